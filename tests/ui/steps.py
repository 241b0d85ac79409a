"""Steps that the tests of several screens take."""

from time import monotonic, sleep

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.table.actions import Ready, SetMatch, SetOptions, ToLobby
from lanwords.table.model import Profile
from tests.apps import PATIENCE
from tests.example import BOARD, path
from tests.ui.audit import written
from tests.ui.hands import LEFT, PLAIN

QUIZ = "definition,A,B,C,D\n<b>Our</b> printers,Zorbo,Inky,Jammy,Toner\n"
opens_dialogs = pytest.mark.qt_log_ignore("This plugin does not support")  # says the offscreen platform of any


def settle(window):
    """Until the files that were asked for have been read or written, and the window has been told."""
    give_up = monotonic() + PATIENCE
    while window.session.jobs.isActive():
        assert monotonic() < give_up, "a background job does not end"
        QTest.qWait(1)
        sleep(0.001)  # lets the background jobs run


def drop(window, path):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(path)])
    enter = QDragEnterEvent(QPoint(300, 300), copy, data, LEFT, PLAIN)
    QApplication.sendEvent(window, enter)
    if enter.isAccepted():
        QApplication.sendEvent(window, QDropEvent(QPointF(300, 300), copy, data, LEFT, PLAIN))
    settle(window)


def file_dialog(window):
    return next((dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()), None)


def choose_file(window, path):
    dialog = file_dialog(window)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def to_results(here):
    for app in here.apps[:-1]:
        app.play(Enter(path("CHEF")))
        app.play(Finish())
    for word in ("ALOS", "CHEF", "GIFT"):
        here.hands.slide(word)
    here.hands.click("Finish early")
    here.wait(0.2)


def finish(table, *words):
    """Each player enters their words, and the reveal is skipped."""
    for app, entered in zip(table.apps, words, strict=True):
        for word in entered.split():
            app.play(Enter(path(word)))
        if app.view.timer:
            app.play(Finish())
    table.wait(0.2)
    wait_until(table, lambda: table.hands.phase == "results")
    table.hands.click("Skip")


def play_round(table, *words, **options):
    """From the lobby or the results, to the beginning of the next reveal."""
    to_lobby(table)
    table.apps[0].submit(SetOptions("wordz", Options(board=BOARD, **options)))
    table.wait(0.1)
    for app in table.apps:
        app.submit(Ready())
    table.wait(3.3)
    for app, entered in zip(table.apps, words, strict=True):
        for word in entered.split():
            app.play(Enter(path(word)))
        app.play(Finish())
    table.wait(0.2)


def to_lobby(table):
    for app in table.apps:
        if app.view.phase == "results":
            app.submit(ToLobby())
    table.wait(0.2)


def lobby_after(room, rounds, length=0):
    """A table of two, where A has won so many rounds of a match, or of an evening."""
    table = room(2, playing=False)
    table.apps[0].submit(SetMatch(length))
    for _ in range(rounds):
        play_round(table, "CHEF", "")
    to_lobby(table)
    return table


def amend(hands, **points):
    """Shows a window the standings as a late turn would change them: these players now have these points."""
    session = hands.window.session
    view = session.scene.view
    rows = {key: row.but(points=points.get(row.name, row.points)) for key, row in view.standings.rows.items()}
    session.scene = session.scene.but(view=view.but(standings=view.standings.but(rows=rows)))
    session.scene_changed.emit(session.scene)


def without_the_last_words(room, size=2, rounds=0):
    """A has entered CHEF and BRIEF, and froze before the table heard of them. The reveal has begun."""
    table = room(size, playing=False, seconds=10)
    absent = table.apps[0]
    table.world.announce()
    absent.submit(SetMatch(rounds))
    for app in table.apps:
        app.submit(Ready())
    table.wait(3.3)
    absent.play(Enter(path("POLO")))
    table.wait(0.2)
    table.world.network.cut([absent], table.apps[1:])
    for word in ("CHEF", "BRIEF"):
        absent.play(Enter(path(word)))
    table.wait(0.2)
    absent.freeze()
    for word in ("ALOS", "CHEF", "GIFT"):
        table.apps[-1].play(Enter(path(word)))
    wait_until(table, lambda: table.hands.phase == "results")
    return table


def bring_the_last_words(table):
    table.world.network.heal()
    table.apps[0].wake()
    wait_until(table, lambda: not table.apps[-1].view.awaiting)
    table.wait(0.1)


def wait_until(table, condition, within=60):
    """On the fake clock."""
    for _ in range(10 * within):
        if condition():
            return
        table.wait(0.1)
    raise AssertionError(f"not so within {within} s")


def tell(hands, event):
    """As if the client had."""
    hands.window.session.client._emit(event)
    QTest.qWait(0)


def big_screen(table):
    app = table.world.add()
    app.profile = Profile("Projector", watching=True)
    app.start(JoinPlan(address=table.world.destination()))
    table.world.expect(lambda: app.scene, 2)
    hands = table.window_on(app)
    table.wait(0.1)
    return hands


def row_names(view):
    """What a screen reader is told of each row of a list."""
    interface = QAccessible.queryAccessibleInterface(view)
    return [interface.child(at).text(QAccessible.Text.Name) for at in range(interface.childCount())]


def texts(hands):
    return " | ".join(text for text, _ in written(hands.window))
