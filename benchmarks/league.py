"""A league of 30 after a year, and after ten: its meetings, its screen, the launch, and the tray."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median

from benchmarks import player
from benchmarks.desk import Desk, office, until
from benchmarks.idle import cpu_shares
from benchmarks.launch import LAUNCHES_A_RUN, time_launch
from benchmarks.long_league import write_league
from benchmarks.report import Result, spread
from tests.apps import LANWORDS, Process, lanwords
from tests.lan.lab import Lab, Machine
from ui.style.palettes import DARK

YEAR = 365
MAX_KB, MAX_TURN_S, MAX_CATCH_UP_S, MAX_SCREEN_MS, MAX_TIMES, MAX_PERCENT = 8, 2, 10, 200, 1.1, 0.2
SETTLE_FOR, WATCH_FOR = 8.0, 10.0
GOLD = DARK.colours["yellow"]
AROUND_THE_BUTTON = (300, 400)
"""The rows of the screen in which nothing else is gold."""
TO_THE_LINK = 85
"""Pixels from the top of the gold button to *Whole league*."""
SIZE = "SELECT total(size) FROM weeks"
COUNTERS = """table inet bytes_seen {
  chain in { type filter hook input priority 0; meta l4proto tcp counter; tcp flags syn counter; }
  chain out { type filter hook output priority 0; meta l4proto tcp counter; }
}"""


def rows(runs: int) -> Iterator[Result]:
    with office() as (lab, (desk,)):
        for years in (1, 10):
            folder = desk.new_home()
            label = f"{write_league(folder, years * YEAR):,} records"
            os.sync()
            for row in (*_between_members(lab, desk, folder, runs), *_in_the_window(lab, desk, folder, runs)):
                yield row._replace(what=f"{label}: {row.what}")


@contextmanager
def _running(machine: Machine, folder: Path, action: str) -> Iterator[Process]:
    process = Process([*machine.prefix, *LANWORDS, "league", action, "--data-dir", folder])
    try:
        process.wait_for(lambda: process.lines)
        yield process
    finally:
        process.kill()


def _ask(folder: Path, query: str) -> int:
    """Looks into the file, since a command would take longer than what is measured."""
    for file in folder.glob("leagues/*.sqlite"):
        with suppress(sqlite3.Error), closing(sqlite3.connect(file)) as connection:
            return int(next(connection.execute(query), (0,))[0])
    return 0


def _size(folder: Path) -> int:
    return _ask(folder, SIZE)


def _between_members(lab: Lab, desk: Desk, folder: Path, runs: int) -> Iterator[Result]:
    samples = []
    with _running(lab.add(), folder, "invite") as inviting:
        for _ in range(runs):
            machine, home = lab.add(), desk.new_home()
            playable, whole = _catch_up(machine, home, inviting.lines[0]["text"].strip(), folder)
            samples.append((_meet(machine, home), _pass_on(machine, home, folder), playable, whole))
    sizes, turns, playables, wholes = zip(*samples, strict=True)
    yield Result("two who agree meet", spread(sizes, "kB"), "", f"at most {MAX_KB} kB", max(sizes) <= MAX_KB)
    yield Result(
        "a turn reaches a member", spread(turns, "s"), "", f"at most {MAX_TURN_S} s", median(turns) <= MAX_TURN_S
    )
    yield Result(
        "a newcomer has all",
        f"{spread(wholes, 's')}; can play after {spread(playables, 's')}",
        "",
        f"at most {MAX_CATCH_UP_S} s",
        median(wholes) <= MAX_CATCH_UP_S,
    )


def _catch_up(machine: Machine, home: Path, code: str, folder: Path) -> tuple[float, float]:
    """From the start of `league join`: until it has today's board and is a member, and until it has all."""
    began, members = time.monotonic(), "SELECT size FROM weeks WHERE week = 0"
    before, size = _ask(folder, members), _size(folder)
    joining = Process([*machine.prefix, *LANWORDS, "league", "join", code, "--data-dir", home])
    moments = []
    for query, had in ((members, before), (SIZE, size)):
        while _ask(home, query) <= had:
            assert joining.process.poll() is None
            time.sleep(0.05)
        moments.append(time.monotonic() - began)
    assert joining.end() == (0, "")
    return moments[0], moments[1]


def _meet(machine: Machine, home: Path) -> float:
    """All of a connection's packets, both ways and with their headers."""
    subprocess.run([*machine.prefix, "nft", "-f", "-"], input=COUNTERS + "\n", text=True, check=True)
    assert lanwords("league", "sync", "--data-dir", home, prefix=machine.prefix)[0] == 0
    listed = subprocess.run([*machine.prefix, "nft", "list", "ruleset"], capture_output=True, text=True).stdout
    (_, got), (connections, _), (_, sent) = re.findall(r"packets (\d+) bytes (\d+)", listed)
    return (int(got) + int(sent)) / int(connections) / 1000


def _pass_on(machine: Machine, home: Path, folder: Path) -> float:
    with _running(machine, home, "play") as turn:
        turn.send({"do": "ready"})
        turn.wait_for(lambda: turn.lines[-1]["phase"] == "playing")
        time.sleep(3)
        size, began = _size(folder), time.monotonic()
        turn.send({"do": "finish"})
        return until("the turn", lambda: _size(folder) > size) - began


def _in_the_window(lab: Lab, desk: Desk, folder: Path, runs: int) -> Iterator[Result]:
    homes = (folder, desk.new_home())
    pairs = [
        [time_launch(desk, home, (*LANWORDS, "--data-dir", str(home)), player.home_answers) for home in homes]
        for _ in range(1 + runs * LAUNCHES_A_RUN)
    ]
    ours, none = zip(*pairs[1:], strict=True)  # the first fills the caches of bytecode and of the disk
    times = median(ours) / median(none)
    launch = (f"{spread(ours, 'ms')}: {times:.2f} times", f"no league: {spread(none, 'ms')}")
    yield Result("launch", *launch, f"at most {MAX_TIMES} times", times <= MAX_TIMES)
    cards, screens = zip(*(_open_screen(desk, folder) for _ in range(runs)), strict=True)
    yield Result(
        "the league's screen opens",
        f"{spread(screens, 'ms')}; its card shows {spread(cards, 'ms')} after the launch",
        "",
        f"at most {MAX_SCREEN_MS} ms",
        median(screens) <= MAX_SCREEN_MS,
    )
    shares = _in_the_tray(lab, desk, folder, runs)
    yield Result(
        "idle in the tray", spread(shares, "%"), "", f"at most {MAX_PERCENT}%", median(shares) <= MAX_PERCENT
    )


def _open_screen(desk: Desk, folder: Path) -> tuple[float, float]:
    desk.until_bare()
    launched = time.monotonic()
    with desk.running(folder, *LANWORDS, "--data-dir", folder):
        card = until("today's board", lambda: desk.area(GOLD) > player.A_BUTTON)
        time.sleep(1.5)  # a player's reach for the button
        button = desk.patch(GOLD, *AROUND_THE_BUTTON)
        before, began = desk.glance(button.top, button.bottom), time.monotonic()
        desk.click(button.right - 40, button.top + TO_THE_LINK)
        shown = until("the league", lambda: desk.glance(button.top, button.bottom) != before)
        return 1000 * (card - launched), 1000 * (shown - began)


def _in_the_tray(lab: Lab, desk: Desk, folder: Path, runs: int) -> list[float]:
    """With one colleague's app nearby."""
    (folder / "settings.json").write_text(json.dumps({"version": 1, "stays_in_tray": True}))
    twin = shutil.copytree(folder, desk.new_home(), dirs_exist_ok=True)
    with desk.running(folder, "trayer"), _running(lab.add(), twin, "keep"):
        time.sleep(1)
        with desk.running(folder, *LANWORDS, "--tray", "--data-dir", folder) as app:
            time.sleep(SETTLE_FOR)
            assert (folder / "tray.lock").exists()
            return [cpu_shares({"app": app.pid}, WATCH_FOR)["app"] for _ in range(runs)]
