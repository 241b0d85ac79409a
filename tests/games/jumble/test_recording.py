import pytest

from lanwords.core.game_types import Lineup
from lanwords.core.recording import SignedFact
from lanwords.games.jumble.groups import outcome
from lanwords.games.jumble.recording import Decided, JumbleRecording
from tests.games.jumble.table import Game


def results(decided, goal):
    recording, lineup = JumbleRecording(outcome), Lineup(("a", "b"))
    facts = [SignedFact(id, "a", decided[id]) for id in sorted(decided)]
    return recording.results(
        recording.deal(Game(goal=goal).table.running.state, lineup), lineup, facts, abandoned=False
    )


@pytest.mark.parametrize("ids", ["xy", "yx"])
def test_halves_that_end_alike_make_one_game_which_belongs_to_the_stand_ins_of_both(ids):
    halves = [
        Decided({"a": 0, "b": 1, stand_in: 2}, b"\1", (stayed, stand_in), "a", "the goal is reached")
        for stayed, stand_in in ("ac", "bd")
    ]
    (game,) = results(dict(zip(ids, halves, strict=True)), goal=1)
    assert (sorted(game.owners), game.outcome.scores) == (list("abcd"), {"a": 1, "b": 0, "c": 0, "d": 0})


def test_a_card_won_by_a_call_just_before_a_split_stays_in_its_winner_s_history():
    letters = {"a": 0, "b": 1, "c": 2}
    finished = Decided(letters, b"\3\3", ("c",), "c", "the goal is reached")
    yielding = Decided(letters, b"\1", ("b",), "b")
    stands, unfinished = results({"x": finished, "y": yielding}, goal=2)
    assert (sorted(stands.owners), sorted(unfinished.owners)) == (list("abc"), list("ab"))
    assert unfinished.outcome.scores["a"] == 1
