"""What the first screen waits for."""

import os
import subprocess
import sys

from lanwords.games.registry import GAMES
from tests.apps import ROOT
from ui.screens.home.welcome import OFFERED

HOME_SCREEN = """
import sys
from functools import partial
from pathlib import Path

import lanwords.__main__
import ui.app.launch
from PySide6.QtWidgets import QApplication
from lanwords.client import Client
from ui.app.session import Session
from ui.app.window import Window

app = QApplication(["", "-platform", "offscreen"])
window = Window(Session(partial(Client, Path(sys.argv[1]), True)))
window.begin(None)
window.grab()
print(*sys.modules)
"""
LATER = (
    "asyncio",
    "zeroconf",
    "nacl",
    "hashlib",
    "logging.handlers",
    "sqlite3",
    "lanwords.protocol",
    "lanwords.games",
    "ui.games.wordz",
    "ui.games.jumble",
)


def test_the_home_screen_is_painted_before_the_network_and_the_games_are_loaded(tmp_path):
    command = [sys.executable, "-c", HOME_SCREEN, tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True, cwd=ROOT).stdout.split()
    assert "ui.screens.home.screen" in loaded
    assert not [name for name in loaded if name.startswith(LATER)]


def test_pyside_keeps_no_source_of_the_modules_that_are_imported_after_it():
    script = "import ui.app.launch; ui.app.launch.make_application(); "
    script += "import linecache, ui.app.window; print(*linecache.cache)"
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, cwd=ROOT, env=offscreen)
    assert b"window.py" not in done.stdout


def test_the_first_screen_calls_the_games_by_their_own_titles():
    assert OFFERED.items() <= {game.name: game.title for game in GAMES}.items()
