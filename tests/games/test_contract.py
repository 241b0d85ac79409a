"""What every game in the catalogue must do, shown by letting bots play it."""

from itertools import pairwise
from random import Random

import msgpack
import pytest

from lanwords.core.game import SKILLS, GameState, Lineup
from lanwords.core.records import Codec, plain
from lanwords.games.catalogue import GAMES
from lanwords.protocol.delta import diff, patch
from tests.example import LIBRARY

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def history(game, seed):
    rng = Random(seed)
    states = [game.start(game.defaults("en"), Lineup(SKILLS), LIBRARY, rng, 0.0)[0]]
    while game.outcome(states[-1]) is None:
        assert len(states) < 5000, "the game does not end"
        state = states[-1]
        plans = {bot: game.bot_move(game.view(state, bot), bot, LIBRARY, rng) for bot in SKILLS}
        at, bot = min((plan.at, bot) for bot, plan in plans.items() if plan)
        states.append(game.advance(game.play(state, bot, plans[bot].move, at, at), at))
    return states


def over_the_wire(data):
    return msgpack.unpackb(msgpack.packb(data))


def test_a_seed_fixes_the_game(game):
    assert history(game, 1) == history(game, 1) != history(game, 2)


def test_states_survive_the_codec(game):
    for state in history(game, 3):
        assert Codec(game.parts).check(over_the_wire(plain(state)), GameState) == state


def test_deltas_rebuild_states(game):
    for old, new in pairwise(history(game, 4)):
        assert patch(old, over_the_wire(diff(old, new)), Codec(game.parts)) == new


def test_a_watcher_sees_no_word_of_the_board_before_the_end(game):
    for state in history(game, 5)[:-1]:
        shown = str(plain(game.view(state, None)))
        assert not any(f"'{word}'" in shown for word in state.solution)
