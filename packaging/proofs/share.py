"""python -m proofs.share: one machine shares its frozen app, and another fetches it with Chromium and runs it."""

import json
import os
import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from installers.product import run
from lanwords.client import Client
from lanwords.core.records import to_builtins
from lanwords.games.wordz.boards.solver import common_words
from lanwords.web.server import PORTS
from proofs.desk import Desk, built, room, until
from tests.apps import Seat, finish_round, start_round
from tests.example import BOARD, ENGLISH

NEIGHBOURS = 7
SLOW_WIFI = ("tbf", "rate", "20mbit", "burst", "16kb", "latency", "2s")
WORDS = 30
KEEP = (704, 108)
"""Where Chromium asks whether to keep a download that came by plain HTTP."""


def fetch_and_run(desk: Desk, address: str, folder: Path) -> None:
    (profile := folder / "profile/Default").mkdir(parents=True)
    (downloads := folder / "downloads").mkdir()
    (profile / "Preferences").write_text(json.dumps({"download": {"default_directory": str(downloads)}}))
    quiet = ("--no-sandbox", "--no-first-run", "--disable-background-networking", "--disable-gpu", "--log-level=3")
    desk.start("chromium", *quiet, f"--user-data-dir={profile.parent}", address)
    browser = desk.window("^LAN Words - Chromium")
    desk.picture("share-page")
    desk.press("Tab", "Tab", "Return")  # the second download

    def keep() -> Path | None:
        # Chromium ignores a click that comes at once.
        desk.run("xdotool", "mousemove", "--window", browser, *KEEP, "sleep", 3, "click", 1, "sleep", 1)
        desk.picture("share-download")
        return next(downloads.glob("*.tar.gz"), None)

    archive = until("the download", keep)
    run("tar", "-xf", archive, cwd=downloads)
    desk.run(downloads / "lanwords/lanwords", "smoke-test")


def play_beside_downloads(desk: Desk, other: Desk, url: str, folder: Path) -> None:
    """The sharing machine hosts, on a slow link with a long queue."""
    (board := folder / "board.json").write_text(json.dumps(to_builtins(BOARD)))
    desk.run("tc", "qdisc", "add", "dev", "eth0", "root", *SLOW_WIFI)
    with ExitStack() as stack:
        host = Seat("Host", folder / "host", "--new", "--board", board, prefix=desk.prefix)
        stack.callback(host.kill)
        guest = Seat("Guest", folder / "guest", "--join", host.until()["address"], prefix=other.prefix)
        stack.callback(guest.kill)
        downloads = [other.start("curl", "-fsS", "-o", os.devnull, url) for _ in range(NEIGHBOURS)]
        start_round([host, guest])
        waits = []
        for word in sorted(common_words(BOARD, ENGLISH))[:WORDS]:
            began = time.perf_counter()
            guest.enter(word)
            waits.append(1000 * (time.perf_counter() - began))
        desk.picture("share-sheet")
        finish_round([host, guest])
        assert all(download.poll() is None for download in downloads)
        assert {(view["host"], view["link"]) for view in host.lines + guest.lines} == {(host.view["me"], "ok")}
    print(f"Beside {NEIGHBOURS} downloads, safe in {statistics.median(waits):.0f} ms; at worst {max(waits):.0f}.")


def place_of_the_button(folder: Path) -> tuple[int, int]:
    """The frozen window is laid out as this one is."""
    from PySide6.QtWidgets import QApplication

    from ui.app.session import Session
    from ui.app.window import Window
    from ui.app.window_size import USUAL

    app = QApplication(["lanwords", "-platform", "offscreen"])
    session = Session(partial(Client, folder, True))
    with closing(session.client):
        window = Window(session)
        window.resize(USUAL)
        window.show()
        app.processEvents()
        spot = window.home.share.mapTo(window, window.home.share.rect().center())
    return spot.x(), spot.y()


def main() -> None:
    with tempfile.TemporaryDirectory() as name, room() as (desk, other):
        folder, package = Path(name), built("linux", ".deb")
        run("dpkg-deb", "--extract", package, folder / "installed")
        (folder / "data/share").mkdir(parents=True)
        shutil.copy(package, folder / "data/share")
        desk.start(folder / "installed/usr/games/lanwords", "--data-dir", folder / "data")
        desk.click(place_of_the_button(folder))
        address = f"http://{desk.machine.address}:{PORTS[0]}"
        page = folder / "page.html"
        fetch = ("sh", "-c", 'curl -fs -o "$0" "$1" || touch "$0"', page, address)
        until("the app to be packed", lambda: other.run(*fetch) or ".tar.gz" in page.read_text())
        fetch_and_run(other, address, folder)
        play_beside_downloads(desk, other, f"{address}/{package.name}", folder)
        desk.press("Escape")
        until("the server to stop", lambda: other.start("curl", "-fs", "-o", os.devnull, address).wait())
        print("With the sheet closed, nothing answers.")


if __name__ == "__main__":
    main()
