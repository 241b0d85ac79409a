"""Rounds outlive the window: they wait on the home screen, or are taken up at the next start."""

import os
import sys
import threading
from datetime import date

import pytest
from PySide6.QtCore import Qt

from lanwords.client.events import SessionEnd, WaitingRounds
from lanwords.client.requests import JoinRequest
from lanwords.games.wordz.model import Options
from lanwords.net.discovery.monitor import Nearby
from lanwords.net.transport.adapters import Adapters
from lanwords.protocol.member.summary import summarise_table
from lanwords.protocol.session.matchmaking import Listing
from lanwords.results.unattended import WaitingRound
from lanwords.store.history.database import HistoryFile
from lanwords.table.actions import Ready, Revenge
from lanwords.table.joining import NewTable
from tests.example import BOARD
from tests.lan.screen import until as wait_until
from tests.ui.steps import finish, settle, tell, texts
from ui.games.wordz.daily import play_daily

pytestmark = pytest.mark.xdist_group("loopback")

ROUND = WaitingRound("r", "t", "Ben's table", "wordz", "en", False, "to play", ("Ben",), ("Cy",))
PRACTICE = "You have played this board today, so this try is practice."


def begin(hands, until, alone=True, **options):
    new_table = NewTable("wordz", Options(board=BOARD, **options), first=(Ready(),))
    hands.window.session.sit(JoinRequest(new_table=new_table, alone=alone))
    until(lambda: hands.phase == "playing")
    hands.keys("gift", Qt.Key.Key_Return)
    until(lambda: hands.screen.words.lines[0].word.status == "safe")


def games_of(hands):
    return [entry.game for entry in HistoryFile(hands.window.session.client.folder).read().entries]


def quit_app(hands):
    assert hands.window.close()
    hands.window.session.client.close()


@pytest.mark.parametrize("alone", [True, False])
def test_a_solo_round_is_back_after_a_quit_paused_and_with_its_words(launch, until, alone):
    first = launch("Ada")
    begin(first, until, alone)
    quit_app(first)
    again = launch("Ada")
    until(lambda: again.phase == "playing")
    assert not again.screen.board.isVisible()
    again.click("Continue")
    until(lambda: again.screen.board.isVisible())
    assert again.words == ["GIFT"]


def test_the_way_back_from_the_tray_leads_to_the_paused_round(launch, until, monkeypatch):
    hands = launch("Ada")
    window = hands.window
    monkeypatch.setattr("ui.app.tray.has_tray", lambda: True)
    monkeypatch.setattr(window.herald.notifier, "stay", lambda _menu: None)
    window.session.remember(stays_in_tray=True)
    begin(hands, until)
    window.close()
    until(lambda: window.session.scene is None)
    window.show()
    until(lambda: hands.phase == "playing")


def test_an_address_goes_before_a_paused_round_which_then_waits_at_home(launch, until):
    first = launch("Ada")
    begin(first, until)
    quit_app(first)
    again = launch("Ada", address="127.0.0.1:no port")
    again.window.session.client.kept_table(again.window.session.profile)
    until(lambda: again.button("Continue"))
    assert again.phase is None
    again.click("Continue")
    until(lambda: again.phase == "playing")
    assert "Paused" in texts(again)


def test_leaving_a_solo_round_records_it(launch, until):
    hands = launch("Ada")
    begin(hands, until)
    for caption in ("Leave", "Leave now"):
        hands.click(caption)
    until(lambda: games_of(hands))
    assert ([game.best_word for game in games_of(hands)], hands.window.session.waiting) == (["GIFT"], ())


def test_an_own_pace_round_waits_at_home_and_opens_its_table_again(launch, until):
    first = launch("Ada")
    begin(first, until, alone=False, own_pace=True, open_minutes=60)
    table = first.window.session.scene.view.id
    first.click("Finish early")
    until(lambda: first.window.session.scene.view.timer is None)
    first.click("Leave")
    until(lambda: first.button("Open"))
    quit_app(first)
    again = launch("Ada")
    until(lambda: again.button("Open"))
    assert "you have played · others can still drop in" in texts(again)
    again.click("Open")
    until(lambda: again.phase == "playing")
    assert (again.window.session.scene.view.id, again.words) == (table, ["GIFT"])


def test_whoever_has_played_and_gone_home_gets_the_result_there(launch, until):
    ada = launch("Ada")
    begin(ada, until, alone=False, own_pace=True, open_minutes=60)
    ben = launch("Ben", address=ada.window.session.scene.address)
    until(lambda: ben.button("Begin my turn") or ben.button("Accept"))
    ada.click("Finish early")
    until(lambda: ada.window.session.scene.view.timer is None)
    ada.click("Leave")
    until(lambda: ada.button("Open"))
    ben.click(ben.screen.ready)
    for caption in ("Finish early", "Show results now…", "End it"):
        until(lambda caption=caption: ben.button(caption))
        ben.click(caption)
    until(lambda: ada.button("See the result") and not ada.window.session.waiting)
    assert "Ada 3, Ben 0" in texts(ada)


def test_the_board_of_the_day_is_continued_and_a_further_try_is_called_practice(launch, until):
    first = launch("Ada")
    first.click("Board of the day")
    until(lambda: first.phase == "playing")
    settle(first.window)
    round, session = first.window.session.scene.view.round_id, first.window.session
    assert not first.window.toast.text
    session.client.leave(give_up_seat=False)
    until(lambda: first.button("Continue"))
    assert date.today().isoformat() in texts(first)
    first.click("Board of the day")
    until(lambda: first.phase == "playing")
    assert (session.scene.view.round_id, session.scene.view.game_view.paused) == (round, True)
    session.leave()
    until(lambda: games_of(first) and not session.waiting)
    first.click("Board of the day")
    until(lambda: first.window.toast.text == PRACTICE)


@pytest.mark.parametrize(
    ("mine", "about", "verb"),
    [
        ("to play", "your turn · played by Ben", "Play"),
        ("paused", "paused", "Continue"),
        ("begun", "your turn has begun, and its clock runs", "Continue"),
        ("played", "you have played · waiting for Cy", "Open"),
    ],
)
def test_each_kind_of_round_has_its_card(launch, mine, about, verb):
    hands, asked = launch("Ada"), []
    session = hands.window.session
    session.sheet_wanted.emit(None)  # the player has done something, so nothing resumes by itself
    tell(hands, WaitingRounds((ROUND.but(mine=mine),)))
    assert hands.window.home.rounds.cards["r"].about.text == f"Wordz · English · {about}"
    session.client.sit = lambda _profile, request: asked.append(request)
    hands.click(verb)
    assert asked == [JoinRequest(round="r", paused=True)]


def test_a_table_nearby_with_a_round_for_me_is_shown_once(room, launch, monkeypatch):
    monkeypatch.setattr("lanwords.client.Client.browse", lambda *_: None)  # or what is really nearby is told too
    playing, hands = room(own_pace=True), launch("Ada")
    summary, home = (
        summarise_table(playing.world.engine, playing.apps[0].node.state.table, True, 4.0),
        hands.window.home,
    )
    tell(hands, WaitingRounds((ROUND.but(table=summary.table),)))
    tell(hands, Nearby(Adapters(loopback_only=True), (Listing(summary, ("192.0.2.1:1",)),)))
    assert (list(home.rounds.cards), home.tables.cards, home.lonely.isVisible()) == (["r"], {}, False)
    tell(hands, WaitingRounds(()))
    assert (home.rounds.cards, list(home.tables.cards)) == ({}, [summary.table])


@pytest.mark.parametrize("own_pace", [True, False])
def test_closing_keeps_the_seat_for_an_own_pace_round_that_i_may_still_play(room, own_pace):
    table = room(2, own_pace=own_pace)
    finish(table, "", "")
    table.apps[0].submit(Revenge())
    table.wait(0.5)
    assert table.apps[1].view.can_begin
    assert table.hands.window.close()
    table.wait(3)
    assert table.apps[1].ending.seat_kept == own_pace


def test_the_end_of_the_last_table_does_not_cancel_the_way_to_the_next(launch, until):
    hands = launch("Ada")
    session = hands.window.session
    hands.click("Practise with bots")
    until(lambda: hands.phase == "lobby")
    session.leave()
    wait_until("its end", lambda: any(isinstance(event, SessionEnd) for event in tuple(session._events)))
    play_daily(session)
    until(lambda: hands.phase and session.scene.view.options.board)


def test_the_window_s_thread_writes_no_file_during_play(launch, until):
    writes, is_watched = [], threading.Event()

    def watch(event, arguments):
        if is_watched.is_set() and threading.current_thread() is threading.main_thread():
            opens_to_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            is_change = opens_to_write or event in ("os.rename", "os.remove", "os.mkdir", "sqlite3.connect")
            if is_change and "__pycache__" not in str(arguments[0]):
                writes.append((event, arguments[0]))

    sys.addaudithook(watch)
    hands = launch("Ada")
    hands.window.session.client.kept_table(hands.window.session.profile)
    is_watched.set()
    try:
        begin(hands, until, alone=False)
        for caption in ("Pause", "Continue", "Finish early", "Skip", "Lobby", "green", "Leave", "Board of the day"):
            until(lambda caption=caption: hands.button(caption))
            hands.click(caption)
        until(lambda: hands.phase == "lobby")
        settle(hands.window)
        assert not writes
        (hands.window.session.client.folder / "planted").write_text("")
        assert len(writes) == 1
    finally:
        is_watched.clear()
