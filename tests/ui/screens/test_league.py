"""A league in real windows, on loopback."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from lanwords.core.errors import Problem
from lanwords.league.league import League
from lanwords.store.reasons import FileReason
from tests.ui.steps import texts
from ui.app.hiding import Hiding
from ui.desktop import autostart
from ui.screens.league.forms import InviteSheet
from ui.screens.league.sheet import LeagueSheet

pytestmark = pytest.mark.xdist_group("loopback")
SHOW_ME = "Show colleagues when my app is open"


@pytest.fixture
def pair(launch, until):
    """Ann has founded a league, and Ben has joined it. Only he has agreed to be shown."""
    ann, ben = launch("Ann"), launch("<b>Ben", "Ben")
    for caption in ("Found a league", "Start the league"):
        ann.click(caption)
    until(lambda: isinstance(ann.window.sheet, InviteSheet))
    for caption in ("Join a league", SHOW_ME):
        ben.click(caption)
    ben.window.sheet.field.edit.setText(ann.window.sheet.code.text)
    ben.click("Join")
    until(lambda: "2 members: <b>Ben and Ann" in texts(ann) and ben.window.sheet is None)
    ann.click("Close")
    return ann, ben


def begin_turn(hands, until):
    until(lambda: hands.button("Play today's board"))
    for caption in ("Play today's board", "Begin my turn"):
        hands.click(caption)
    until(lambda: hands.phase == "playing")


def play(hands, until, *ranks):
    """Types the board's words that are these in length, from the longest, and returns them."""
    begin_turn(hands, until)
    leagues = hands.window.session.leagues
    (league,) = leagues.all
    solution = leagues.keeper.do(lambda shelf: shelf.get(league.id).day(league.today).standing.deal.solution)
    words = sorted((word for word in solution if solution[word].offered), key=lambda word: (-len(word), word))
    for rank in ranks:
        hands.keys(words[rank].lower(), Qt.Key.Key_Return)
    hands.click("Finish early")
    until(lambda: hands.phase == "results")
    return [words[rank] for rank in ranks]


def test_a_day_from_the_first_turn_to_the_ladder(pair, until):
    ann, ben = pair
    kept, lost = play(ann, until, 0, 1)
    ann.click("Copy")
    copied = QGuiApplication.clipboard().text()
    assert (copied.endswith(2 * "\N{LARGE GREEN SQUARE}"), kept in copied.upper()) == (True, False)
    ann.click("Back to the league")
    until(lambda: isinstance(ann.window.sheet, LeagueSheet))

    until(lambda: "Today's board: 1 of 2 has played" in texts(ben))
    ben.click("Whole league")
    for page in ("Days", "Members", "Ladder"):
        ben.click(page)
        assert kept not in texts(ben).upper()
        assert "1.00" not in texts(ben)
    ben.click("Close")
    play(ben, until, 1)

    until(lambda: f"<b>Ben also found {lost}" in texts(ann))
    assert f"{kept}, by Ann" in texts(ann)
    for caption in ("Days", "See the words"):
        ann.click(caption)
    until(lambda: "You are ahead so far" in texts(ann))


def test_only_who_has_agreed_is_shown_and_one_click_invites_them(pair, until):
    ann, ben = pair
    until(lambda: "<b>Ben is around" in texts(ann))
    assert "is around" not in texts(ben)
    ann.click("Invite them to a table")
    until(lambda: "Ann invites you to a table" in texts(ben))
    ben.click("Join them")
    until(lambda: ben.phase == "lobby" and len(ann.window.session.scene.view.present) == 2)


def test_leaving_deletes_the_copy_and_tells_the_others(pair, until):
    ann, ben = pair
    until(lambda: ben.button("Whole league"))
    for caption in ("Whole league", "Members", "Leave the league", "Leave now"):
        ben.click(caption)
    until(lambda: "An office league" in texts(ben))
    until(lambda: [one.active for one in ann.window.session.leagues.all[0].members.values()] == [True, False])
    assert list((ben.window.session.client.folder / "leagues").iterdir()) == []


def test_a_turn_that_cannot_be_saved_is_said_until_another_table_begins(pair, until, monkeypatch):
    def refuse(*_arguments):
        raise Problem(FileReason.PLAY_NOT_SAVED())

    ann, _ = pair
    session = ann.window.session
    monkeypatch.setattr(League, "add_walks", refuse)
    begin_turn(ann, until)
    ann.click("Finish early")
    until(lambda: "disk is full" in texts(ann))
    session.leave()
    until(lambda: ann.button("Practise with bots"))
    assert "disk is full" in texts(ann)
    ann.click("Practise with bots")
    until(lambda: "disk is full" not in texts(ann))


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_in_the_tray_it_says_once_a_day_that_colleagues_have_played(pair, until, monkeypatch):
    ann, ben = pair
    window, said = ben.window, []
    monkeypatch.setattr("ui.app.tray.has_tray", lambda: True)
    monkeypatch.setattr(window.herald.notifier, "stay", lambda _menu: None)
    monkeypatch.setattr(window.herald.notifier, "send", lambda *both: said.append(both))
    window.session.remember(stays_in_tray=True)
    window.close()
    play(ann, until, 0)
    until(lambda: said)
    window.session.leagues.changed.emit()
    assert said == [("Ann's league", "Ann has played today's board")]
    second_launch = Hiding(window.session.client.folder)
    assert second_launch.is_taken()
    second_launch.knock()
    until(window.isVisible)
    assert not second_launch.is_taken()


@pytest.mark.skipif(sys.platform == "win32", reason="there it would change the user's own registry")
@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_it_starts_with_the_system_only_while_asked(tmp_path, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    assert not autostart.is_on()
    autostart.switch(True, tmp_path / "my data")
    (entry,) = (file for file in tmp_path.rglob("*") if file.is_file())
    assert (autostart.is_on(), "--tray" in entry.read_text(), "my data" in entry.read_text()) == (True, True, True)
    autostart.switch(False, tmp_path)
    assert not entry.exists()


def test_a_desktop_entry_escapes_its_arguments_twice():
    assert r'Exec="/a b" "100%%" "\\$x" "\\\\"' in autostart.desktop_entry(["/a b", "100%", "$x", "\\"])
