"""The tables of a seat's states are whole."""

from typing import get_args

import pytest

from lanwords.games.wordz.model import Options
from lanwords.table.actions import Decline, Ready, Revenge, ToLobby
from lanwords.table.model import Presence, Seat, Table
from lanwords.table.seat_states import ACTIVITY, PRESENCE, Activity
from lanwords.table.seating import ABSENT_AFTER, AWAY_AFTER, mark_absences, on_network_event


def test_every_activity_has_an_answer_to_every_action():
    assert {name: set(row) for name, row in ACTIVITY.items()} == {
        name: {Ready, Revenge, Decline, ToLobby} for name in get_args(Activity)
    }
    assert PRESENCE.keys() == set(get_args(Presence))


@pytest.mark.parametrize(
    ("silence", "presence", "ready"),
    [(ABSENT_AFTER - 1, "silent", True), (ABSENT_AFTER + 1, "absent", False), (AWAY_AFTER + 1, "away", False)],
)
def test_a_seat_fades_with_its_silence_and_is_back_once_it_is_heard(silence, presence, ready):
    table = Table("t", "", "wordz", Options(), seats={"a": Seat(0, "A", 0, ready=True)})
    table = mark_absences(on_network_event(table, "a", "fell_silent", 10.0), 10.0 + silence)
    assert (table.seats["a"].presence, table.seats["a"].ready) == (presence, ready)
    assert on_network_event(table, "a", "heard", 500.0).seats["a"] == Seat(0, "A", 0, ready=ready)
