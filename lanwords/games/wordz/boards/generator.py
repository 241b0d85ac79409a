"""Makes boards that are worth playing.

Random letters give too few words. So we plant one long common word, change other letters while that
helps, and stop at `MIN_COMMON_WORDS`: boards that are pushed to the maximum all look alike. The search
counts steps and not time, so a seed fixes the board.
"""

from functools import reduce
from math import inf
from random import Random

from lanwords.core.errors import Problem
from lanwords.games.wordz.boards.board import ALL_LINKS, CENTRES, Board
from lanwords.games.wordz.boards.solver import Search, common_trie
from lanwords.games.wordz.reasons import WordzReason
from lanwords.words.lexicon import Lexicon

MIN_COMMON_WORDS = 100
PLANTED_LENGTHS = range(8, 11)
LINKS_LEFT_OUT = (4, 9)
SPARSE_LINKS_LEFT_OUT = (2, 6)
MIN_LINKS_A_PLACE = 2
MAX_OF_ONE_LETTER = 3
RARE_LETTER_WEIGHT = 5  # per thousand; in English J, Q, X and Z
RARE_LETTER_CHANCE = 0.3
IDLE_PLACE_COST = 8  # in words
STEPS = 250
STEPS_PER_TRIE = 50  # a trie that served a long search would take a megabyte, which Python never gives back
TRIAL_STEPS = 10  # in a sparse language, a planted word is given up if its board is not promising by then
PROMISING = 55  # in words
ATTEMPTS = 200
PLACES = range(len(CENTRES))


def generate(lexicon: Lexicon, rng: Random) -> Board:
    """A new board with enough common words. Raises a `Problem` if the word list is too small for one."""
    left_out = SPARSE_LINKS_LEFT_OUT if lexicon.language.sparse else LINKS_LEFT_OUT
    for _ in range(ATTEMPTS):
        shape = Board(("",) * len(PLACES), _links(left_out, rng))
        planted = _plant(_long_word(lexicon, rng), shape, rng)
        if planted and (board := _fill(shape, planted, lexicon, rng)):
            return board
    raise Problem(WordzReason.WORD_LIST_TOO_SMALL(name=lexicon.language.name))


def _links(left_out: tuple[int, int], rng: Random) -> tuple[tuple[int, int], ...]:
    links = list(ALL_LINKS)
    for link in rng.sample(ALL_LINKS, rng.randint(*left_out)):
        if all(sum(place in other for other in links) > MIN_LINKS_A_PLACE for place in link):
            links.remove(link)
    return tuple(links)


def _long_word(lexicon: Lexicon, rng: Random) -> str:
    """A long common word, or nothing this time. Now and then it is one with a rare letter."""
    weights = lexicon.language.letter_weights
    rare = [tile for tile, weight in weights.items() if weight <= RARE_LETTER_WEIGHT]
    wanted = rng.choice(rare) if rare and rng.random() < RARE_LETTER_CHANCE else ""
    first = rng.choices(list(weights), list(weights.values()))[0]
    words = [word for word in lexicon.common_words(first) if len(word) in PLANTED_LENGTHS and wanted in word]
    return rng.choice(words) if words else ""


def _plant(word: str, shape: Board, rng: Random) -> dict[int, str] | None:
    """The word laid along a random walk, unless that runs into a corner."""
    neighbours = shape.neighbours()
    planted: dict[int, str] = {}
    steps = list(PLACES)
    for tile in word:
        fitting = [step for step in steps if planted.get(step, tile) == tile]
        if not fitting:
            return None
        place = rng.choice(fitting)
        planted[place] = tile
        steps = list(neighbours[place])
    return planted


def _fill(shape: Board, planted: dict[int, str], lexicon: Lexicon, rng: Random) -> Board | None:
    weights = lexicon.language.letter_weights
    free = [place for place in PLACES if place not in planted]
    trie = common_trie(lexicon)

    def changed(board: Board, place: int) -> Board:
        tiles = [tile for tile in weights if board.letters.count(tile) < MAX_OF_ONE_LETTER]
        tile = rng.choices(tiles, [weights[tile] for tile in tiles])[0]
        return board.but(letters=(*board.letters[:place], tile, *board.letters[place + 1 :]))

    def judge(board: Board, least: float = -inf) -> tuple[int, list[int]]:
        """What the board is worth, and its idle places. One that cannot reach `least` is not judged to the end."""
        search = Search(board)
        words = search.words(trie)
        worth = min(len(words), MIN_COMMON_WORDS)
        idle = search.idle(free, words) if worth >= least else []
        return worth - IDLE_PLACE_COST * len(idle), idle

    board = reduce(changed, free, shape.but(letters=tuple(planted.get(place, "") for place in PLACES)))
    worth, idle = judge(board)
    for step in range(STEPS):
        if worth == MIN_COMMON_WORDS:
            return board
        if step == TRIAL_STEPS and lexicon.language.sparse and worth < PROMISING:
            break
        if step % STEPS_PER_TRIE == STEPS_PER_TRIE - 1:
            trie = common_trie(lexicon)
        trial = changed(board, rng.choice(idle if idle and step % 2 else free))
        trial_worth, trial_idle = judge(trial, worth)
        if trial_worth >= worth:
            board, worth, idle = trial, trial_worth, trial_idle
    return None
