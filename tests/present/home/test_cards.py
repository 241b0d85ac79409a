import pytest

from lanwords.present.home.cards import home_lists, round_text, table_text
from lanwords.present.home.joining import KEPT_SEAT, listed_table
from lanwords.present.home.late_results import ResultInbox
from lanwords.protocol.session.matchmaking import Listing
from lanwords.protocol.wire.messages import TableSummary
from lanwords.results.unattended import WaitingRound
from tests.past import entry
from tests.table.evening import Evening

TITLES = {"wordz": "Wordz"}, {"en": "English"}
ROUND = WaitingRound("r", "t", "Kitchen", "wordz", "en", False, "to play", ("Ben",), ())


def listing(**changes):
    summary = TableSummary("t", "Kitchen", "wordz", "en", False, (1,), 31, True, False, False, None, False)
    return Listing(summary.but(**changes), ("192.0.2.1:4000",))


@pytest.mark.parametrize(
    ("changes", "state"),
    [
        ({}, "in the lobby"),
        ({"free": 0}, "full"),
        ({"hosted": False}, "reconnecting"),
        ({"seconds_left": 65}, "playing, 1:05 left"),
        ({"seconds_left": 65, "own_pace": True}, "a round is open: drop in"),
        ({"private": True}, "in the lobby · needs a code"),
    ],
)
def test_a_table_card_says_what_goes_on_there(changes, state):
    assert str(table_text(listing(**changes), *TITLES).about) == f"Wordz · English · {state}"


def test_a_table_with_a_round_that_waits_has_one_card():
    lists = home_lists([ROUND], [listing(), listing(table="other")])
    assert (lists.rounds, lists.tables) == (((ROUND, listing()),), (listing(table="other"),))
    text = round_text(ROUND, *TITLES)
    assert (str(text.verb), str(text.about)) == ("Play", "Wordz · English · your turn · played by Ben")


def test_a_private_table_asks_for_its_code_unless_a_seat_is_kept_there():
    private = listing(private=True)
    assert listed_table(private, False, lambda: "t") == KEPT_SEAT
    assert listed_table(private, False, lambda: "other") is None
    assert listed_table(private, True, lambda: "t") is None


def test_a_late_result_waits_for_the_end_of_a_turn_and_is_told_once():
    inbox, evening = ResultInbox(), Evening("a")
    in_lobby, in_turn = evening["a"], evening.begin("a")["a"]
    inbox.add(entry(1).game)
    assert inbox.take_news(in_turn) == ""
    assert str(inbox.take_news(in_lobby)) == "A result from Kitchen: Ben 6, Me 3"
    assert inbox.take_news(in_lobby) == ""
    inbox.add(entry(1, mine=9).game)
    assert (str(inbox.take_news(None)), len(inbox.games)) == ("A result from Kitchen: Me 9, Ben 6 · Amended", 1)
