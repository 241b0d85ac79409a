import sys
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lanwords.client import Client
from lanwords.client.events import Answered, SessionStart
from lanwords.client.history import HistoryAccess
from lanwords.games.wordz.model import Options
from lanwords.store.history.recorder import Recorder
from lanwords.store.settings import Settings
from lanwords.table.actions import Ready
from tests.apps import PATIENCE
from tests.example import BOARD
from tests.sim.world import World
from tests.ui.audit import audit
from tests.ui.hands import Hands
from ui.app.session import Session
from ui.app.window import Window
from ui.style import theme
from ui.text import language
from ui.widgets.input import accessibility

accessibility.MAX_UNHEARD = sys.maxsize  # the audit reads every window as a screen reader would


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call():
    try:
        result = yield
        for window in QApplication.topLevelWidgets():
            if isinstance(window, Window) and window.isVisible():
                audit(window)
        return result
    finally:
        theme.use("dark")


@pytest.fixture(scope="session")
def qapp(qapp):
    """As a window would, for the tests of single widgets."""
    theme.make_font_the_default()
    return qapp


@pytest.fixture(autouse=True)
def system_languages(monkeypatch):
    """English, whatever the machine's are. A test may put others into the list."""
    codes = ["en"]
    monkeypatch.setattr(language, "of_the_system", lambda: codes)
    language.speak("en")
    yield codes
    language.speak("en")


@pytest.fixture
def until(qtbot):
    """Waits for a condition, while the windows run."""
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE * 1000)


@pytest.fixture
def spoken(monkeypatch):
    """What a screen reader is told to say."""
    said = []
    monkeypatch.setattr(
        "ui.widgets.input.accessibility._send",
        lambda event: hasattr(event, "message") and said.append(event.message()),
    )
    return said


class SimulatedClient:
    """Puts a window in front of an app of the simulator, whose clock the test moves."""

    def __init__(self, app, folder, emit):
        self.app, self.engine, self.settings, self.folder = app, app.world.engine, Settings(), folder
        self._tickets, self.log_path = count(1), folder / "lanwords.log"
        self.history = HistoryAccess(folder, Recorder(folder))
        self.network = SimpleNamespace(post=lambda _action: None)  # the simulator has a gateway of its own
        self._emit, self._shown = emit, None
        app.after_step = self._show

    def _show(self):
        if self.app.scene is not self._shown:
            self._shown = self.app.scene
            self._emit(self._shown)

    has_leagues = False

    def now(self):
        return self.app.now

    def submit(self, action, quietly=False):
        ticket = next(self._tickets)
        self.on_submit(ticket, action)
        self.app.session.enqueue(action, lambda refusal: self._emit(Answered(ticket, None if quietly else refusal)))
        return ticket

    def go_on(self):
        self.app.go_on()

    def leave(self, give_up_seat=True):
        if self.app.session:
            self.app.leave(give_up_seat)

    def remember(self, settings):
        self.settings = settings

    def sit(self, _profile, _request):
        self._emit(SessionStart())
        self._show()

    def browse(self, _browsing):
        pass


class Ear:
    """Stands in for the speaker, and keeps the cues."""

    def __init__(self):
        self.cues = []

    def play(self, cue):
        self.cues.append(cue)


def show(qtbot, session):
    session.sounds.speaker = Ear()
    window = Window(session)
    qtbot.addWidget(window)
    window.resize(1280, 800)
    window.show()
    qtbot.waitExposed(window)
    return Hands(window)


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens the real app, on loopback."""
    clients = []

    def launch(name=None, folder=None, address=None):
        (folder := tmp_path / (folder or name)).mkdir(exist_ok=True)
        hands = show(qtbot, Session(partial(Client, folder, True), name))
        clients.append(hands.window.session.client)
        hands.window.begin(address)
        return hands

    yield launch
    for client in clients:
        client.close()


class Room:
    """A simulated table, with a window on its last member."""

    def __init__(self, qtbot, folder, size=1, playing=True, table=(), **options):
        """`table` is what `World.gather` takes, for another game than Wordz."""
        self.world, self._qtbot, self._folder, self._windows = World(), qtbot, folder, []
        self.apps = self.world.gather(size, *(table or [Options(board=BOARD, **options)]))
        self.hands = self.window_on(self.apps[-1])
        if playing:
            for app in self.apps:
                app.submit(Ready())
        self.wait(3.2 if playing else 0.1)

    def window_on(self, app):
        hands = show(self._qtbot, Session(partial(SimulatedClient, app, self._folder), "Me"))
        hands.window.session.sit(None)
        self._windows.append(hands.window)
        return hands

    def wait(self, seconds):
        """On the fake clock."""
        while seconds > 0:
            self.world.run(min(seconds, 0.1))
            seconds -= 0.1
            QTest.qWait(0)
            for window in self._windows:
                window.tick()


@pytest.fixture
def room(qtbot, tmp_path):
    return partial(Room, qtbot, tmp_path)
