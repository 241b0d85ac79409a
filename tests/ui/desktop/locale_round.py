"""Opens the real window in whatever locale the environment names, plays two words, and prints what it showed.

python -m tests.ui.desktop.locale_round FOLDER [SCREENSHOT.png]
"""

import json
import locale
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from time import monotonic, sleep

from PySide6.QtCore import Qt

from lanwords.client import Client
from lanwords.client.requests import JoinRequest
from lanwords.games.wordz.model import Options
from lanwords.table.actions import Ready
from lanwords.table.joining import NewTable
from tests.apps import PATIENCE
from tests.example import BOARD
from tests.ui.audit import written
from tests.ui.hands import Hands
from ui.app.launch import make_application
from ui.app.session import Session
from ui.app.window import Window


def main(folder, screenshot=None):
    app = make_application()

    def until(condition):
        give_up = monotonic() + PATIENCE
        while not condition():
            assert monotonic() < give_up
            app.processEvents()
            sleep(0.02)

    session = Session(partial(Client, Path(folder), True), "İpek")
    with closing(session.client):
        hands = Hands(window := Window(session))
        window.show()
        window.begin(None)
        session.sit(JoinRequest(new_table=NewTable("wordz", Options(board=BOARD), fewest=1), alone=True))
        until(lambda: hands.phase)
        session.client.submit(Ready())
        until(lambda: hands.phase == "playing" and session.scene.view.timer)
        hands.slide("CHEF")
        hands.keys("gift", Qt.Key.Key_Return)
        until(lambda: len(session.scene.view.game_view.words) == 2)
        if screenshot:
            window.grab().save(screenshot)
        return {
            "locale": locale.setlocale(locale.LC_CTYPE),
            "words": hands.words,
            "mirrored": hands.screen.clock.mapTo(window, window.rect().topLeft()).x() < hands.spot(9).x(),
            "digits": "".join(char for text, _ in written(window) for char in text if char.isdigit()),
        }


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
