"""Setting a round up: which cards, in which order, and who draws which letter."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import Lineup
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.anagrams import anagrams
from lanwords.games.jumble.decks.deck import (
    LETTERS,
    MAX_DEFINITION_LENGTH,
    MAX_WORD_LENGTH,
    Card,
    DeckLibrary,
    card_faults,
    card_key,
)
from lanwords.games.jumble.decks.deck_transfer import Notes, unpack
from lanwords.games.jumble.decks.scramble import scramble
from lanwords.games.jumble.decks.signs import frame_of, tiles_of
from lanwords.games.jumble.groups import MAX_FOR_GROUPS, dealt_into_groups, pile
from lanwords.games.jumble.model import Dealt, Groups, Hand, Options, State
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.words.lexicon import Lexicon, Tier

MAX_DEALT = 400
"""Four even players need 77 cards for a game to 20. Scrambling many more would delay the host's heartbeat."""
MAX_WITHOUT_CLUE = 80
"""Each needs a search for the other words of its letters, which takes far longer than a scramble."""
MAX_FULLY_SEARCHED = 10
"""Letters. For a longer word, the search keeps to the common words."""
TRIES_FOR_ANOTHER = 6
"""For a scramble that no other player has. A short word may not have four."""


def check(options: Options, content: DeckLibrary) -> None:
    """Raises a `Problem` if this app lacks the language, or the chosen built-in deck."""
    content.lexicon(options.language)
    if options.deck and not options.own and all(d.name != options.deck for d in content.decks(options.language)):
        raise IllegalMove(JumbleReason.NO_SUCH_DECK(deck=one_line(options.deck, 40)))


def start(
    options: Options, lineup: Lineup, content: DeckLibrary, rng: Random, now: float, notes: Notes
) -> tuple[Groups, Options]:
    """Shuffles and scrambles the cards, and gives each player a group and a letter."""
    lexicon = content.lexicon(options.language)
    if options.own:
        brought = _shuffled(unpack(notes), lexicon, content, rng)[:MAX_DEALT]
        clueless = count(1)
        playable = (card for card in brought if not card_faults(card, lexicon))
        cards = [card for card in playable if card.definition or next(clueless) <= MAX_WITHOUT_CLUE]
    else:
        cards = _built_in(options, lexicon, content, rng)
    groups = dealt_into_groups(lineup, rng)
    dealt = tuple(islice(_scrambled(cards, lexicon, rng), MAX_DEALT if len(groups) == 1 else MAX_FOR_GROUPS))
    if not dealt:
        raise IllegalMove(JumbleReason.NO_DECK_IN_LANGUAGE())
    games = {}
    for number, players in enumerate(groups, 1):
        letters = rng.sample(range(len(LETTERS)), len(players))
        hands = {player: Hand(letter) for player, letter in zip(players, letters, strict=True)}
        own = pile(dealt, number, len(groups))
        games[str(number)] = State(options, lexicon.alphabet.tiles, own, hands, players, rng.choice(players), now)
    return Groups(games), options


def max_players(options: Options) -> int | None:
    return len(LETTERS) if options.four_seats else None


def _built_in(options: Options, lexicon: Lexicon, content: DeckLibrary, rng: Random) -> list[Card]:
    """The chosen deck, then the others of its level."""
    decks = content.decks(options.language)
    chosen = [deck for deck in decks if deck.name == options.deck]
    has_junior = any(deck.level == "junior" for deck in decks)
    level = chosen[0].level if chosen else "junior" if options.young and has_junior else "standard"
    others = [deck for deck in decks if deck.level == level and deck.name != options.deck]
    return [
        card
        for pile in (chosen, others)
        for card in _shuffled((card for deck in pile for card in deck.cards), lexicon, content, rng)
    ]


def _shuffled(cards: Iterable[Card], lexicon: Lexicon, content: DeckLibrary, rng: Random) -> list[Card]:
    """The cards in a random order, but with those that were shown lately towards the end."""
    seen, pile = content.seen(), list(cards)

    def shown_at(card: Card) -> int:
        word = "" if card.definition else "".join(card.words)[: 2 * MAX_WORD_LENGTH]
        return seen.get(card_key(card.definition, word and tiles_of(word, lexicon.alphabet)), -1)

    rng.shuffle(pile)
    pile.sort(key=shown_at)
    fresh = bisect_left(pile, 0, key=shown_at)
    stale = (len(pile) + fresh) // 2  # or a deck that has been played through would repeat its order
    pile[fresh:stale] = rng.sample(pile[fresh:stale], stale - fresh)
    pile[stale:] = rng.sample(pile[stale:], len(pile) - stale)
    return pile


def _scrambled(cards: Iterable[Card], lexicon: Lexicon, rng: Random) -> Iterator[Dealt]:
    for card in cards:
        words = card.words * (len(LETTERS) // len(card.words))
        answers = tuple(tiles_of(word, lexicon.alphabet) for word in words)
        scrambles = _scrambles(answers, lexicon, rng)
        if len(scrambles) == len(LETTERS):
            clue = one_line(card.definition, MAX_DEFINITION_LENGTH)
            frames = tuple(frame_of(word, lexicon.alphabet) for word in words)
            also = () if clue or frames[0] else _other_words(answers[0], lexicon)
            yield Dealt(clue, answers, scrambles, words, frames if any(frames) else (), also)


def _scrambles(answers: Iterable[str], lexicon: Lexicon, rng: Random) -> tuple[str, ...]:
    found: list[str | None] = []
    for answer in answers:
        tries = (scramble(answer, lexicon, rng) for _ in range(TRIES_FOR_ANOTHER))
        found.append(next((one for one in tries if one not in found), None) or scramble(answer, lexicon, rng))
    return tuple(filter(None, found))


def _other_words(answer: str, lexicon: Lexicon) -> tuple[str, ...]:
    """A winning word is shown on the card, so an obscenity cannot be one."""
    found = anagrams(answer, lexicon, only_common=len(answer) > MAX_FULLY_SEARCHED)
    entries = (lexicon.entry(word) for word in found if word != answer)
    return tuple(entry.tiles for entry in entries if entry and entry.tier is not Tier.NEVER_OFFERED)
