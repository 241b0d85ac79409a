"""python -m tests.monkey.driver SEED PAUSE PLANTS ARGUMENT...: the real entry point, with a monkey in its loop.

The room starts this inside a network namespace, with a home of its own.
"""

import sys
import traceback
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from lanwords.__main__ import main
from tests.monkey.fence import Doorman, confine
from tests.monkey.hands import covering
from tests.monkey.journal import Journal
from tests.monkey.plants import AFTER_ACTIONS, PLANTS
from tests.monkey.sights import Sights
from tests.monkey.whims import Whims
from ui.app import launch
from ui.app.window import Window
from ui.widgets.input import accessibility

WITHIN_A_GESTURE_MS = 25


class Monkey:
    """Makes one motion at a time, so that the table moves on in the middle of a gesture."""

    def __init__(self, rng, pause, plants, journal):
        self._rng, self._pause, self._plants, self._journal = rng, pause, plants, journal
        self._whims = self._sights = self._cover = None
        self._motions, self._actions, self._moving = [], 0, 0

    def step(self):
        """The next step is set before the motion, which does not return while a dialog that it opens shows."""
        if self._moving and not covering():  # a motion lets timers run
            QTimer.singleShot(WITHIN_A_GESTURE_MS, self.step)
            return
        if self._whims is None:
            self._find_window()
        elif not self._motions or covering() is not self._cover:
            self._choose()
        motion = self._motions.pop(0) if self._motions else None
        pause = WITHIN_A_GESTURE_MS if self._motions else self._rng.uniform(0, 2000 * self._pause)
        QTimer.singleShot(int(pause), self.step)
        if motion:
            self._moving += 1
            try:
                motion()
            finally:
                self._moving -= 1

    def _find_window(self):
        for window in QApplication.topLevelWidgets():
            if isinstance(window, Window) and window.isVisible():
                qInstallMessageHandler(_tell)
                self._sights = Sights(window, self._journal)
                self._whims = Whims(window, self._rng, self._sights)

    def _choose(self):
        self._sights.look()
        self._cover = covering()
        name, detail, self._motions = self._whims.next()
        self._journal.note("did", name, detail)
        self._actions += 1
        if self._actions == AFTER_ACTIONS:
            self._motions = [lambda: [PLANTS[plant]() for plant in self._plants]]


def _tell(kind, _context, message):
    if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
        print(f"Qt warning: {message}\n{''.join(traceback.format_stack(limit=12)[:-1])}", file=sys.stderr)


def drive(seed, pause, plants, *arguments):
    home, make_application = Path.home(), launch.make_application
    journal = Journal(home.parent, home.name)
    monkey = Monkey(Random(int(seed)), float(pause), list(filter(None, plants.split(","))), journal)

    def with_a_monkey(*given, **named):
        app = make_application(*given, **named)
        app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        Doorman(app, journal)
        QTimer.singleShot(0, monkey.step)
        return app

    accessibility.MAX_UNHEARD = sys.maxsize  # the monkey reads the window as a screen reader would
    confine(home.parent)
    launch.make_application = with_a_monkey
    return main(arguments)


if __name__ == "__main__":
    sys.exit(drive(*sys.argv[1:]))
