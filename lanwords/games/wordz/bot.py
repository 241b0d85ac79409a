"""A bot that finds words as a person does: one at a time, and short ones more easily."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile
from random import Random

from lanwords.core.game_types import BotMove, Skill
from lanwords.core.records import Record
from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.model import Enter, Finish, State, View, Walk
from lanwords.words.lexicon import Library, Tier

SECONDS_A_LETTER = 0.3


class Habits(Record, frozen=True):
    """How well a bot of one skill plays."""

    search: float
    """Mean seconds to spot a word."""
    lengths: dict[int, float]
    """How readily it spots a word of each length."""
    tiers: dict[Tier, float]
    """How readily a word of each tier comes to its mind."""


HABITS: dict[Skill, Habits] = {
    "easy": Habits(14.0, {3: 6, 4: 4}, {Tier.EVERYDAY: 1}),
    "fair": Habits(7.0, {3: 4, 4: 5, 5: 2, 6: 0.6}, {Tier.EVERYDAY: 3, Tier.COMMON: 1}),
    "sharp": Habits(
        3.8,
        {3: 2, 4: 5, 5: 4, 6: 2, 7: 0.8, 8: 0.3, 9: 0.1},
        {Tier.EVERYDAY: 2, Tier.COMMON: 1.5, Tier.RARE: 0.1},
    ),
}


def bot_move(view: View, skill: Skill, content: Library, rng: Random) -> BotMove | None:
    """The next word of a bot that has an app of its own, or the end of its turn."""
    if not view.playing or view.board is None:
        return None
    entered = {word.word for word in view.words}
    entries = solve(view.board, content.lexicon(view.options.language))
    left = {entry.tiles: entry.tier for entry in entries if entry.tiles not in entered}
    last = max((word.at for word in view.words), default=0.0)
    walk = next(_finds(view.board, left, HABITS[skill], last, rng), None)
    if walk and walk.at < view.options.seconds:
        return BotMove(Enter(walk.path), walk.at)
    return BotMove(Finish(), view.options.seconds)


def whole_turn(state: State, player: str, skill: Skill) -> tuple[Walk, ...]:
    """All the words of a table's bot, with their times. Two halves of a table give the same bot the same turn."""
    rng = Random(f"{player} {state.board.letters}")
    finds = _finds(state.board, state.solution, HABITS[skill], 0.0, rng)
    return tuple(takewhile(lambda walk: walk.at < state.options.seconds, finds))


def _finds(board: Board, words: Mapping[str, Tier], habits: Habits, at: float, rng: Random) -> Iterator[Walk]:
    known = [word for word, tier in words.items() if tier in habits.tiers and len(word) in habits.lengths]
    while known:
        of_length = Counter(map(len, known))
        weights = [habits.tiers[words[word]] * habits.lengths[len(word)] / of_length[len(word)] for word in known]
        word = rng.choices(known, weights)[0]
        known.remove(word)
        at += habits.search * rng.triangular(0.2, 2.0, 0.8) + SECONDS_A_LETTER * len(word)
        yield Walk(rng.choice(board.walks(word)), round(at, 2))
