import pytest

from lanwords.core.game_types import Lineup
from lanwords.core.recording import SignedFact
from lanwords.games.jumble.recording import Decided, JumbleRecording
from lanwords.games.jumble.rules import outcome
from tests.games.jumble.table import Game


@pytest.mark.parametrize("ids", ["xy", "yx"])
def test_halves_that_end_alike_make_one_game_which_belongs_to_the_stand_ins_of_both(ids):
    recording, lineup = JumbleRecording(outcome), Lineup(("a", "b"))
    halves = [
        Decided({"a": 0, "b": 1, stand_in: 2}, b"\1", (stayed, stand_in), "a", "the goal is reached")
        for stayed, stand_in in ("ac", "bd")
    ]
    facts = sorted(SignedFact(id, "a", fact) for id, fact in zip(ids, halves, strict=True))
    (game,) = recording.results(recording.deal(Game(goal=1).state, lineup), lineup, facts, abandoned=False)
    assert (sorted(game.owners), game.outcome.scores) == (list("abcd"), {"a": 1, "b": 0, "c": 0, "d": 0})
