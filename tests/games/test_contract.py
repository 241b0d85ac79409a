"""What every game in the registry must do, shown by letting bots play it."""

from functools import cache
from itertools import pairwise
from random import Random

import msgpack
import pytest

from lanwords.core.game_types import SKILLS, GameState, Lineup
from lanwords.core.records import Codec, to_builtins
from lanwords.games.registry import GAMES
from lanwords.protocol.wire.delta import diff, patch
from tests.example import LIBRARY

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)

SHORTER = {"jumble": {"goal": 3}}
SECRETS = {
    "wordz": lambda state: state.solution,
    "jumble": lambda round: (
        set((one := round.games["1"]).card.answers) - {*(one.last.card.answers if one.last else ())}
    ),
}


def play(game, seed):
    rng, now = Random(seed), 0.0
    options = game.defaults("en").but(**SHORTER.get(game.name, {}))
    states = [game.start(options, Lineup(SKILLS), LIBRARY, rng, now, game.notebook.blank)[0]]
    while game.outcome(state := states[-1]) is None:
        assert now < 3600, "the game does not end"
        plans = {bot: game.bot(game.secrets.view(state, bot), bot, LIBRARY, rng) for bot in SKILLS}
        due = [(game.clock.timer(state, bot).begins + plan.at, bot) for bot, plan in plans.items() if plan]
        time, bot = min(due, default=(now + 1, None))
        now = max(now, time)
        after = game.clock.advance(state, now)
        if bot and after is state:
            after = game.play(state, bot, plans[bot].move, now - game.clock.timer(state, bot).begins, now)
        if after is not state:
            states.append(after)
    return states


history = cache(play)


def over_the_wire(data):
    return msgpack.unpackb(msgpack.packb(data))


def test_a_seed_fixes_the_game(game):
    assert history(game, 1) == play(game, 1) != history(game, 2)


def test_states_survive_the_codec(game):
    for state in history(game, 1):
        assert Codec(game.record_types).check(over_the_wire(to_builtins(state)), GameState) == state


def test_deltas_rebuild_states(game):
    for old, new in pairwise(history(game, 2)):
        assert patch(old, over_the_wire(diff(old, new)), Codec(game.record_types)) == new


def test_a_view_that_is_made_from_the_last_one_equals_a_fresh_one(game):
    states = history(game, 1)
    seen = game.secrets.view(states[0], "sharp")
    for state in states:
        seen = (
            game.secrets.next_view(state, "sharp", seen)
            if game.secrets.next_view
            else game.secrets.view(state, "sharp")
        )
        assert seen == game.secrets.view(state, "sharp")


def test_a_watcher_sees_no_secret_before_the_end(game):
    for state in history(game, 1)[:-1]:
        shown = str(to_builtins(game.secrets.view(state, None)))
        assert not any(f"'{word}'" in shown for word in SECRETS[game.name](state))


def test_the_game_has_a_winner_with_the_best_score(game):
    outcome = game.outcome(history(game, 1)[-1])
    assert {outcome.scores[winner] for winner in outcome.winners} == {max(outcome.scores.values())} != {0}
