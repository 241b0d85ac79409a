"""A bot that finds words as a person does: one at a time, and short ones more easily."""

from collections import Counter
from random import Random

from lanwords.core.game import BotMove, Skill
from lanwords.core.records import Record
from lanwords.games.wordz.model import Enter, Finish, View
from lanwords.games.wordz.solver import solve
from lanwords.words.lexicon import Library, Tier

SECONDS_A_LETTER = 0.3


class Habits(Record, frozen=True):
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
    if not view.playing or view.board is None:
        return None
    habits = HABITS[skill]
    entered = {word.word for word in view.words}
    known = [
        entry
        for entry in solve(view.board, content.lexicon(view.options.language))
        if entry.tier in habits.tiers and len(entry.tiles) in habits.lengths and entry.tiles not in entered
    ]
    if known:
        of_length: Counter[int] = Counter(len(entry.tiles) for entry in known)
        weights = [habits.tiers[e.tier] * habits.lengths[len(e.tiles)] / of_length[len(e.tiles)] for e in known]
        word = rng.choices(known, weights)[0].tiles
        last = max((word.at for word in view.words), default=0.0)
        at = last + habits.search * rng.triangular(0.2, 2.0, 0.8) + SECONDS_A_LETTER * len(word)
        if at < view.options.seconds:
            return BotMove(Enter(rng.choice(view.board.walks(word))), at)
    return BotMove(Finish(), view.options.seconds)
