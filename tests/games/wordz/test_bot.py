from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from lanwords.core.game_types import SKILLS, Lineup
from lanwords.games.wordz import rules
from lanwords.games.wordz.bot import bot_move
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import Options
from lanwords.games.wordz.scoring import points
from lanwords.games.wordz.view import view
from lanwords.words.lexicon import Tier
from tests.example import LIBRARY


@pytest.fixture(scope="module")
def rounds():
    played = []
    for seed in range(25):
        rng = Random(seed)
        state = rules.start(Options(), Lineup(SKILLS), LIBRARY, rng, 0, Notes())[0]
        for skill in SKILLS:
            while plan := bot_move(view(state, skill), skill, LIBRARY, rng):
                state = rules.play(state, skill, plan.move, plan.at, plan.at)
        played.append(state)
    return played


def test_skills_are_well_apart_and_ten_short_words_beat_the_easy_one(rounds):
    easy, fair, sharp = (mean(sum(map(points, r.turns[skill].words)) for r in rounds) for skill in SKILLS)
    assert easy < 5 * points("CAT") + 5 * points("CATS")
    assert 2 * easy < fair < sharp / 1.5


def test_bots_keep_a_human_pace(rounds):
    for turn in (turn for state in rounds for turn in state.turns.values()):
        times = [0, *(walk.at for walk in turn.words.values())]
        assert min(later - earlier for earlier, later in pairwise(times)) > 1.5


def test_a_bot_s_vocabulary_fits_its_skill(rounds):
    assert {tier for state in rounds for tier in state.solution.values()} == set(Tier)
    tiers = {skill: {r.solution[word] for r in rounds for word in r.turns[skill].words} for skill in SKILLS}
    assert tiers == {
        "easy": {Tier.EVERYDAY},
        "fair": {Tier.EVERYDAY, Tier.COMMON},
        "sharp": {Tier.EVERYDAY, Tier.COMMON, Tier.RARE},
    }
