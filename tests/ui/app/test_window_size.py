"""The window's size over a restart."""

import json
from contextlib import closing, contextmanager
from functools import partial

import pytest
from PySide6.QtCore import QSize

from lanwords.client import Client
from ui.app.session import Session
from ui.app.window import Window
from ui.app.window_size import SMALLEST


@pytest.fixture
def start(qtbot, tmp_path):
    @contextmanager
    def start():
        session = Session(partial(Client, tmp_path, True))
        with closing(session.client):
            qtbot.addWidget(window := Window(session))
            window.show()
            qtbot.waitExposed(window)
            yield window
            window.close()

    return start


def test_the_size_is_kept_and_so_is_being_maximised(start, until):
    with start() as window:
        window.resize(683, 700)
    with start() as window:
        assert (window.size(), window.isMaximized()) == (QSize(683, 700), False)
        window.showMaximized()
        until(lambda: window.session.client.settings.maximised)  # with no closing, as when the app is killed
    with start() as window:
        assert window.isMaximized()
        window.showNormal()
        until(lambda: window.size() == QSize(683, 700))
    with start() as window:
        assert not window.isMaximized()


def test_neither_an_untouched_window_nor_full_screen_is_written_down(start, tmp_path):
    with start():
        pass
    with start() as window:
        window.showFullScreen()
    assert not (tmp_path / "settings.json").exists()


def test_a_size_that_does_not_fit_this_screen_is_cut_to_it(start, tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "window_size": [10**12, -(10**12)]}))
    with start() as window:
        assert window.size() == QSize(window.screen().availableSize().width(), SMALLEST.height())
