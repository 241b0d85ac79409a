"""Plays both games in WebKitGTK, from another machine of the lab. That is not iOS, and has only a mouse.

It takes the package webkit2gtk-driver, and leaves its pictures in build/pictures.
"""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import run
from tempfile import TemporaryDirectory
from typing import Any

from proofs.desk import Desk, until
from tests.example import path
from tests.lan import cards
from tests.lan.room import Room
from tests.phones.room import link

DRIVER = "http://127.0.0.1:4444"


class WebKit:
    """Speaks WebDriver through curl, since the driver listens inside the machine's namespace."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        desk.start("WebKitWebDriver", "--port=4444")
        self._session = ""
        found = until("the driver", lambda: self.ask("session", capabilities={}))
        self._session = f"session/{found['sessionId']}/"
        self.ask("window/rect", x=0, y=0, width=460, height=860)

    def ask(self, command: str, **fields: object) -> Any:
        request = ("curl", "-s", "--noproxy", "*", "-d", json.dumps(fields), f"{DRIVER}/{self._session}{command}")
        answer = run([*self.desk.prefix, *request], capture_output=True).stdout
        return json.loads(answer)["value"] if answer else None

    def find(self, selector: str, text: str = "") -> list[Any]:
        script = "return [...document.querySelectorAll(arguments[0])]"
        script += ".filter((one) => one.textContent.includes(arguments[1]))"
        found: list[Any] = until(
            f"{selector} {text}", lambda: self.ask("execute/sync", script=script, args=[selector, text])
        )
        return found

    def press(self, *elements: object) -> None:
        """Goes down on the first, and up on the last."""
        first, *others = ({"type": "pointerMove", "origin": one, "x": 0, "y": 0} for one in elements)
        steps = [first, {"type": "pointerDown", "button": 0}, *others, {"type": "pointerUp", "button": 0}]
        self.ask("actions", actions=[{"type": "pointer", "id": "thumb", "actions": steps}])

    def tap(self, caption: str) -> None:
        self.press(self.find(":not(.is-new) > * > button", caption)[-1])

    def sit(self, address: str) -> None:
        self.ask("url", url=address)
        (field,) = self.find("input")[0].values()
        self.ask(f"element/{field}/clear")
        self.ask(f"element/{field}/value", text="Fay")
        self.tap("Sit down")
        self.tap("Ready")


@contextmanager
def _room() -> Iterator[tuple[Any, WebKit]]:
    with TemporaryDirectory() as folder, closing(Room(Path(folder))) as room, closing(Desk(room.lab)) as desk:
        yield room, WebKit(desk)


def wordz() -> None:
    with _room() as (room, phone):
        (laptop,) = room.wordz(1, "--phones", "--seconds", 10)
        phone.sit(link(laptop))
        laptop.do("ready")
        for word in ("BRIEF", "CHEF"):
            letters = phone.find("button.letter")
            phone.press(*(letters[place] for place in path(word)))
            phone.find(".words .safe", word)
        phone.desk.picture("webkit-turn")
        laptop.enter("CHEF")
        phone.find("h1", "You win!")
        phone.press(phone.find(".missed .chips button")[0])
        phone.find("dialog", "Nobody found it.")
        phone.desk.picture("webkit-results")
        assert [player["score"] for player in laptop.until_phase("results")["players"]] == [0, 6]


def jumble() -> None:
    with _room() as (room, phone):
        (laptop,) = cards.jumble(room, 1, "--phones", "--goal", 1)
        phone.sit(link(laptop))
        laptop.do("ready")
        drawn = phone.ask("execute/sync", script="return arguments[0].textContent", args=phone.find("h1", "drawn"))
        for letter in cards.ANSWERS[drawn.split()[3][0]]:
            phone.press(phone.find(".spares .tile:enabled", letter)[0])
        phone.desk.picture("webkit-race")
        phone.tap("Done!")
        phone.find("h1", "You win!")
        assert cards.cards(laptop.until_phase("results")) == {"Fay": 1}


if __name__ == "__main__":
    wordz()
    jumble()
    print("Both games were played through in WebKit.", file=sys.stderr)
