"""Results that come while they are not on the screen, and play that does not reach the disk."""

from contextlib import closing
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanwords.client import Client
from lanwords.client.events import LateResult, Unsaved
from lanwords.results.history.model import PastGame, PastPlayer
from lanwords.store.history.database import HistoryFile
from lanwords.store.reasons import FileReason
from tests.past import entry, keep
from tests.ui.conftest import show
from tests.ui.steps import big_screen, finish, tell, texts
from ui.app.session import Session

FULL = "The disk is full, so your play is not being saved on this machine. Free some room."
PLAYERS = (PastPlayer("me", "Ada", 0, 12, won=True), PastPlayer("ben", "<b>Ben", 1, 7))
GAME = PastGame("t", "m", "me", 1e9, "Lunch", 1, "wordz", False, {}, PLAYERS, "", awaiting=("ben",))
NEWS = "A result from Lunch: Ada 12, <b>Ben 7 · So far, without <b>Ben's last words"


def cards(hands):
    shown = hands.window.home.results.cards.values()
    return [(card.name.text, card.scores.text, card.remark.text) for card in shown]


def test_a_game_has_one_card_which_follows_its_amendments_until_it_is_dismissed(launch, spoken):
    hands = launch("Ada")
    tell(hands, LateResult(GAME))
    assert cards(hands) == [("Ahead so far · Lunch", "Ada 12, <b>Ben 7", "So far, without <b>Ben's last words")]
    assert NEWS in spoken
    tell(hands, LateResult(GAME.but(awaiting=())))
    assert cards(hands) == [("Won · Lunch", "Ada 12, <b>Ben 7", "Amended")]
    hands.tab_to("Dismiss")
    hands.press(Qt.Key.Key_Return)
    assert (cards(hands), "New results" in texts(hands), hands.focus) == ([], False, "Play now")


def test_a_card_opens_the_history_at_its_game(launch, until, tmp_path):
    hands, kept = launch("Ada"), [entry(number) for number in range(3)]
    keep(HistoryFile(tmp_path / "Ada"), kept)
    tell(hands, LateResult(kept[1].game))
    hands.click("See the result")
    until(lambda: hands.window.sheet.pages.games.isVisible())
    assert hands.window.sheet.pages.games.game.key == kept[1].game.key


def test_a_result_that_comes_before_the_window_is_made_gets_its_card(qtbot, tmp_path):
    session = Session(partial(Client, tmp_path, True), "Ada")
    with closing(session.client):
        session.client._emit(LateResult(GAME))
        hands = show(qtbot, session)
        QTest.qWait(0)
        assert len(cards(hands)) == 1


def test_only_the_newest_few_have_a_card_and_my_score_is_on_each(launch):
    hands = launch("Ada")
    crowd = (*(PastPlayer(name, name, 1, 20, won=True) for name in "VWXYZ"), PLAYERS[0].but(won=False))
    for number in range(5):
        tell(hands, LateResult(GAME.but(game_id=str(number), table_name=str(number), players=crowd, awaiting=())))
    assert cards(hands) == [(f"Place 6 of 6 · {n}", "V 20, W 20, X 20, Ada 12, …", "") for n in (4, 3, 2)]


def test_at_a_table_it_is_mentioned_after_the_turn_and_not_on_the_big_screen(room):
    table = room(2)
    big = big_screen(table)
    for hands in (table.hands, big):
        tell(hands, LateResult(GAME))
    table.wait(1)
    assert not table.hands.window.toast.text
    finish(table, "", "")
    assert (table.hands.window.toast.text, big.window.toast.text, len(cards(table.hands))) == (NEWS, "", 1)


def test_a_result_that_is_on_the_screen_needs_no_card(room):
    table = room(2)
    view = table.apps[0].view
    tell(table.hands, LateResult(GAME.but(table=view.id, game_id=view.round_id)))
    finish(table, "", "")
    assert (table.hands.window.toast.text, cards(table.hands)) == ("", [])


def test_unsaved_play_is_said_for_as_long_as_it_lasts_and_moves_no_board(room, spoken):
    table = room()
    hands = table.hands
    before = hands.spot(0)
    tell(hands, Unsaved(FileReason.PLAY_NOT_SAVED()))
    table.wait(10)
    assert (FULL in texts(hands), spoken.count(FULL), hands.spot(0)) == (True, 1, before)
    hands.window.session.leave()
    assert FULL in texts(hands)
    tell(hands, Unsaved(None))
    assert (FULL in texts(hands), spoken[-1]) == (False, "Your play is being saved again.")


def test_while_nothing_is_saved_no_round_is_promised_to_be_kept(room):
    paused, played = room(), room(own_pace=True, open_minutes=60)
    for table, caption, promise in ((paused, "Pause", "waits for you"), (played, "Finish early", "words are kept")):
        table.hands.click(caption)
        table.wait(0.3)
        assert promise in texts(table.hands)
        tell(table.hands, Unsaved(FileReason.PLAY_NOT_SAVED()))
        table.wait(0.1)
        assert promise not in texts(table.hands)


@pytest.mark.parametrize("at_home", [True, False])
def test_closing_on_unsaved_play_is_asked_about_until_saving_works_again(room, at_home):
    hands = room().hands
    window = hands.window
    if at_home:
        window.session.leave()
    tell(hands, Unsaved(FileReason.PLAY_NOT_SAVED()))
    assert not window.close()
    assert (window.sheet.about.text.startswith(FULL), hands.focus) == (True, "Stay")
    tell(hands, Unsaved(None))
    assert (window.sheet, window.isVisible()) == (None, True)
    tell(hands, Unsaved(FileReason.PLAY_NOT_SAVED()))
    window.close()
    hands.click("Close anyway")
    assert not window.isVisible()
