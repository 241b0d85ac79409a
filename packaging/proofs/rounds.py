"""A round between a real window and a player of this checkout on another machine. Nobody types an address."""

import json
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from lanwords.core.records import to_builtins
from proofs.desk import Desk
from tests.apps import Seat
from tests.example import BOARD

TURN = 10
TO_SHOW = 2
"""Seconds. Nothing outside the window tells when it shows the lobby or the board."""


def play(desk: Desk, app: Sequence[object], other: Desk, hosting: bool, picture: str) -> None:
    """The window becomes host when the player who founded the table leaves it."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (board := folder / "board.json").write_text(json.dumps(to_builtins(BOARD)))

        def sit(name: str, *options: object) -> Seat:
            seat = Seat(name, folder / name, *options, prefix=other.prefix)
            stack.callback(seat.kill)
            seat.until()
            return seat

        seat = sit("Founder", "--new", "--board", board, "--seconds", TURN, "--players", 2)
        process = desk.start(*app, "--name", "Window")
        desk.window()
        desk.press("Return")  # Play now
        seat.until_online(2)
        if hosting:
            seat.do("leave")
            seat.end()
            seat = sit("Guest")
            seat.until_online(2)
        assert seat.hosts != hosting
        seat.do("ready")
        time.sleep(TO_SHOW)
        desk.press("Return")  # Ready
        seat.until_phase("playing")
        seat.enter("CHEF")
        time.sleep(TO_SHOW)
        desk.press(*"polo", "Return")
        desk.picture(f"{picture}-turn")
        seat.do("finish")
        results = seat.until_phase("results")
        scores = {player["name"]: player["score"] for player in results["players"]}
        assert scores["Window"] == 3, results
        print(f"Played as {'host' if hosting else 'guest'}: {scores}")
        desk.press("alt+F4")
        assert process.wait(60) == 0
