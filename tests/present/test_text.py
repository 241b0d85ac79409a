import pytest

from lanwords.present.naming import clock, names, table_name
from lanwords.present.table.reasons import LobbyNote
from lanwords.present.text import dotted, worded


@pytest.mark.parametrize(
    ("people", "text"),
    [("", ""), ("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C"), ("ABCDE", "A, B and 3 others")],
)
def test_a_long_list_of_names_is_cut_short(people, text):
    assert str(names(list(people))) == text


def test_every_nested_phrase_is_translated_and_no_name_is():
    german = {"Waiting for {names}.": "Warten auf {names}.", "{names} and {last}": "{names} und {last}", "A": "!"}
    text = dotted(LobbyNote.WAITING_FOR_PLAYERS(names=names(["A", "{last}"])), "", "A")
    assert worded(text, lambda template: german[template]) == "Warten auf A und {last}. · A"


def test_a_number_chooses_the_form():
    assert [str(LobbyNote.PLAYERS_AT_TABLE(n=n)) for n in (1, 2)] == [
        "1 player at the table",
        "2 players at the table",
    ]


def test_only_a_table_that_nobody_has_named_is_translated():
    shown = [worded(table_name(name), lambda _: "Tisch von {name}") for name in ("Ada's table", "Kitchen")]
    assert shown == ["Tisch von Ada", "Kitchen"]


def test_a_clock_shows_zero_only_when_the_time_is_up():
    assert [clock(seconds) for seconds in (120, 59.2, 0.01, 0)] == ["2:00", "1:00", "0:01", "0:00"]
