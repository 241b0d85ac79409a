"""How long the window takes over a frame while words are slid on a full screen, beside a bare Qt widget."""

import signal
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from subprocess import Popen

from benchmarks import player
from benchmarks.desk import HEIGHT, WIDTH, Desk, office, until
from benchmarks.report import Result, percentile, spread
from lanwords.games.wordz.boards.board import ALL_LINKS

MAX_WORST_MS, MAX_MEDIAN_MS = 16.7, 3
"""The first is one frame at 60 Hz, and bounds the 99th percentile."""
LIMITS = (("99th percentile", 99, MAX_WORST_MS), ("median", 50, MAX_MEDIAN_MS))
SLIDE_FOR = 5.0
MOUSE_HERTZ = 125
MOVES_A_LETTER = 15
LETTERS = 8
LIT = 0.8
"""So much of the board is bright again once the app has caught up with the end of a word."""
Spots = Sequence[player.Spot]


def rows(runs: int) -> Iterator[Result]:
    ours, bare = [], []
    with office() as (_, (desk,)):
        for run in range(runs):  # in turns, so that a change of load falls on both
            frames, slides = _app_frames(desk, Random(run))
            ours.append(frames)
            bare.append(_bare_frames(desk, slides))
    for name, rank, limit in LIMITS:
        mine, baseline = ([percentile(run, rank) for run in program] for program in (ours, bare))
        yield Result(
            f"a frame while sliding, {WIDTH}x{HEIGHT}, {name}",
            spread(mine, "ms"),
            f"a bare Qt widget that fills the window: {spread(baseline, 'ms')}",
            f"at most {limit} ms",
            median(mine) <= limit,
        )


def _app_frames(desk: Desk, rng: Random) -> tuple[list[float], list[Spots]]:
    """The milliseconds of each frame, and the slides that caused them."""
    home = desk.new_home()
    desk.until_bare()
    with desk.running(home, sys.executable, "-m", "benchmarks.timed_app", home / "frames") as app:
        player.practise(desk)
        return slide_for(desk, app, home / "frames", rng, SLIDE_FOR)


def slide_for(
    desk: Desk, app: Popen[bytes], log: Path, rng: Random, seconds: float
) -> tuple[list[float], list[Spots]]:
    """On the full screen of a `timed_app` that shows an untouched board."""
    desk.press("F11")
    until("the full screen", lambda: any(desk.glance(HEIGHT - 1)))
    time.sleep(0.5)
    places, untouched, slides = player.places(desk), desk.area(player.CREAM), list[Spots]()
    app.send_signal(signal.SIGUSR1)
    until("the first frame", log.read_text)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        slides.append(spots := [places[place] for place in random_walk(rng)])
        player.take(desk, spots[0])
        _drag(desk, spots)
        until("the letters to light up again", lambda: desk.area(player.CREAM) > LIT * untouched)
    return read_frames(log), slides


def _bare_frames(desk: Desk, slides: Sequence[Spots]) -> list[float]:
    """The pointer repeats the slides that the app has had."""
    home = desk.new_home()
    log = home / "frames"
    desk.until_bare()
    with desk.running(home, sys.executable, "-m", "benchmarks.timed_widget", log, player.EMPTY_BEFORE) as widget:
        until("the bare widget", lambda: desk.area(player.EMPTY_BEFORE, HEIGHT - 1))
        time.sleep(0.5)
        widget.send_signal(signal.SIGUSR1)
        for spots in slides:
            desk.point(*spots[0])
            desk.do("mousedown 1")
            _drag(desk, spots)
        until("the first frame", log.read_text)
        return read_frames(log)


def read_frames(log: Path) -> list[float]:
    return [float(line) for line in log.read_text().splitlines()]


def random_walk(rng: Random) -> list[int]:
    """From neighbour to neighbour. As with a real hand, a step is lost where the board has no line."""
    walk = [rng.choice(rng.choice(ALL_LINKS))]
    while len(walk) < LETTERS:
        walk.append(rng.choice([sum(link) - walk[-1] for link in ALL_LINKS if walk[-1] in link]))
    return walk


def _drag(desk: Desk, spots: Spots) -> None:
    """From the first spot, where the button is down already, to the last, where it is let go."""
    for (x, y), (to_x, to_y) in pairwise(spots):
        for move in range(1, MOVES_A_LETTER + 1):
            time.sleep(1 / MOUSE_HERTZ)
            desk.point(x + (to_x - x) * move / MOVES_A_LETTER, y + (to_y - y) * move / MOVES_A_LETTER)
    player.let_go(desk)
