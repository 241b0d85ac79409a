"""Closing, quitting and starting, for a player who has asked that the app stay in the tray."""

from functools import partial

import pytest

from lanwords.client import Client
from lanwords.client.events import Unsaved
from lanwords.store.reasons import FileReason
from tests.ui.steps import tell
from ui.app.session import Session
from ui.app.window import Window
from ui.text import language

NO_REAL_TRAY = pytest.mark.qt_log_ignore("This plugin does not support", "systemTrayWindowChanged")
pytestmark = [pytest.mark.xdist_group("loopback"), NO_REAL_TRAY]


@pytest.fixture(autouse=True)
def tray(monkeypatch):
    monkeypatch.setattr("ui.app.tray.has_tray", lambda: True)


@pytest.mark.parametrize(("way", "stays"), [(Window.close, True), (lambda window: window.tray.quit(), False)])
def test_a_question_does_not_turn_quitting_into_closing(launch, way, stays):
    hands = launch("Ann")
    window = hands.window
    window.session.remember(stays_in_tray=True)
    tell(hands, Unsaved(FileReason.PLAY_NOT_SAVED()))
    way(window)
    hands.click("Close anyway")
    assert (window.isVisible(), window.tray.is_hiding) == (False, stays)


def test_the_menu_speaks_the_language_of_the_window(launch):
    window, menus = launch("Ann").window, []
    window.session.remember(stays_in_tray=True)
    for code in ("en", "de"):
        language.speak(code)
        window.close()
        menus.append([entry.text() for entry in window.herald.notifier._tray.contextMenu().actions()])
        window.show()
    assert menus == [["Open LAN Words", "Quit"], ["LAN Words öffnen", "Beenden"]]


def test_an_app_that_starts_in_the_tray_takes_its_kept_seat_only_when_it_is_opened(qtbot, tmp_path, monkeypatch):
    session, asked = Session(partial(Client, tmp_path, True), "Ann"), []
    monkeypatch.setattr(session.client, "kept_table", lambda _profile: "Lunch")
    monkeypatch.setattr(session, "sit", lambda *_, **__: asked.append(window.isVisible()))
    session.remember(stays_in_tray=True)
    qtbot.addWidget(window := Window(session))
    assert window.tray.hide_here()
    with qtbot.waitSignal(session.preloaded):
        window.begin(None)
    assert asked == []
    window.show()
    session.client.close()
    assert asked == [True]
