"""A short round of Wordz in the real window, against a second player on loopback."""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from lanwords.client import Client
from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from lanwords.games.wordz.boards.solver import common_words
from lanwords.games.wordz.model import Finish, Options
from lanwords.table.actions import Ready
from lanwords.table.joining import NewTable
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.app.window import Window
from ui.smoke.reasons import SmokeReason

TIMEOUT_MS = 60_000
STEP_MS = 20


def play_a_round(folder: Path) -> str:
    """Returns the winning word."""
    host, guest = (Session(partial(Client, folder, True), name) for name in ("North", "South"))
    with closing(host.client), closing(guest.client):
        window = Window(host)
        window.show()
        window.begin(None)
        try:
            return _Round(window, guest).play()
        finally:
            window.close()


class _Round:
    def __init__(self, window: Window, guest: Session) -> None:
        self._window, self._both = window, (window.session, guest)
        self._troubles: list[str] = []
        sys.excepthook = lambda _kind, error, _trace: self._troubles.append(repr(error))  # from Qt's slots
        for session in self._both:
            session.refused.connect(self._troubles.append)
            session.ended.connect(self._troubles.append)

    def play(self) -> str:
        host, guest = self._both
        self._until("the window to open", self._window.windowHandle().isExposed)
        # The table is private, so that TLS and SPAKE2 are tried as well.
        host.sit(JoinRequest(new_table=NewTable("wordz", Options(), fewest=2, private=True)))
        self._until("a table", lambda: host.scene and host.scene.address)
        guest.sit(JoinRequest(address=_scene(host).address, code=_scene(host).code))
        self._until_both("the second player", lambda scene: len(scene.view.players) == len(self._both))
        for session in self._both:
            session.client.submit(Ready())
        self._until_both("the turn", lambda scene: scene.view.timer and scene.view.phase == "playing")

        words = common_words(_scene(host).view.game_view.board, host.client.engine.library.lexicon("en"))
        word = max(words, key=len)
        self._type(word)
        self._until("the typed word", lambda: _scene(host).view.game_view.words)
        for session in self._both:
            session.client.submit(_scene(session).play(Finish(), session.now()))
        self._until_both("the results", lambda scene: scene.view.phase == "results")
        if any(_scene(session).view.winners != (_scene(host).view.me,) for session in self._both):
            raise Problem(SmokeReason.ROUND_NOT_WON(word=word))
        self._window.repaint()
        self._until("the results to be painted", lambda: True)
        return word

    def _type(self, word: str) -> None:
        for key, text in (*((ord(letter), letter) for letter in word), (Qt.Key.Key_Return, "\r")):
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(self._window.focusWidget(), event)

    def _until_both(self, what: str, holds: Callable[[Scene], object]) -> None:
        self._until(what, lambda: all(session.scene and holds(session.scene) for session in self._both))

    def _until(self, what: str, holds: Callable[[], object]) -> None:
        deadline = QDeadlineTimer(TIMEOUT_MS)
        while True:
            loop = QEventLoop()
            QTimer.singleShot(STEP_MS, loop.quit)
            loop.exec()
            if self._troubles or deadline.hasExpired():
                cause = self._troubles[0] if self._troubles else "it never came."
                raise Problem(SmokeReason.STEP_FAILED(what=what, cause=cause))
            if holds():
                return


def _scene(session: Session) -> Scene:
    if session.scene is None:
        raise Problem(SmokeReason.AT_NO_TABLE(name=session.name))
    return session.scene
