"""Steps that the tests of several screens take."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from lanwords.games.wordz.model import Enter, Finish
from lanwords.protocol.plan import Plan
from lanwords.table.model import Profile
from tests.example import path
from tests.ui.audit import written
from tests.ui.hands import LEFT, PLAIN

QUIZ = "definition,A,B,C,D\n<b>Our</b> printers,Zorbo,Inky,Jammy,Toner\n"
opens_dialogs = pytest.mark.qt_log_ignore("This plugin does not support")  # says the offscreen platform of any


def drop(window, path):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(path)])
    enter = QDragEnterEvent(QPoint(300, 300), copy, data, LEFT, PLAIN)
    QApplication.sendEvent(window, enter)
    if enter.isAccepted():
        QApplication.sendEvent(window, QDropEvent(QPointF(300, 300), copy, data, LEFT, PLAIN))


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
    table.hands.click("Skip")


def big_screen(table):
    app = table.world.add()
    app.profile = Profile("Projector", watching=True)
    app.start(Plan(address=table.world.destination()))
    table.world.expect(lambda: app.scene, 2)
    hands = table.window_on(app)
    table.wait(0.1)
    return hands


def texts(hands):
    return " | ".join(text for text, _ in written(hands.window))
