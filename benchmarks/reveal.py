"""How long the big screen takes over a frame while it reveals the words of a full table."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from benchmarks.desk import HEIGHT, WIDTH, Desk, office, until
from benchmarks.frames import LIMITS, read_frames
from benchmarks.report import Result, percentile, spread
from lanwords.core.game_types import SKILLS
from lanwords.table.model import MAX_PLAYERS
from tests.apps import Seat
from tests.lan.lab import Lab

WATCH_FOR = 30.0
"""Seconds. A reveal of so many words is longer."""


def rows(runs: int) -> Iterator[Result]:
    with office() as (lab, (desk,)):
        frames = [_frames(lab, desk) for _ in range(runs)]
    for name, rank, limit in LIMITS:
        samples = [percentile(run, rank) for run in frames]
        yield Result(
            f"a frame of the reveal, {MAX_PLAYERS} players, {WIDTH}x{HEIGHT}, {name}",
            f"{spread(samples, 'ms')}, of {median(map(len, frames)):.0f} frames",
            "",
            f"at most {limit} ms",
            median(samples) <= limit,
        )


def _frames(lab: Lab, desk: Desk) -> list[float]:
    """One person hosts, and finishes at once, so that the bots play out their whole turns."""
    with ExitStack() as stack:
        seat = Seat("Host", desk.new_home(), "--new", prefix=lab.add().prefix)
        stack.callback(seat.kill)
        for number in range(MAX_PLAYERS - 1):
            seat.do("add_bot", skill=SKILLS[number % len(SKILLS)])
        address, home = seat.until_online(MAX_PLAYERS)["address"], desk.new_home()
        command = (sys.executable, "-m", "benchmarks.timed_app", home / "frames", "--join", address, "--big-screen")
        desk.until_bare()
        app = stack.enter_context(desk.running(home, *command))
        until("the full screen", lambda: any(desk.glance(HEIGHT - 1)))
        seat.do("ready")
        seat.until_phase("playing")
        app.send_signal(signal.SIGUSR1)
        seat.finish()
        seat.until_phase("results")
        time.sleep(WATCH_FOR)
        return read_frames(home / "frames")
