"""How long the window takes over a frame while words are slid on a full screen."""

import signal
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import median

from benchmarks import player
from benchmarks.desk import HEIGHT, Desk, office, until
from benchmarks.report import Result, percentile, spread
from lanwords.games.wordz.boards.board import ALL_LINKS

MAX_MS = 8
SLIDE_FOR = 5.0
MOUSE_HERTZ = 125
MOVES_A_LETTER = 15
LETTERS = 8
LIT = 0.8
"""So much of the board is bright again once the app has caught up with the end of a word."""


def rows(runs: int) -> Iterator[Result]:
    with office() as (_, (desk,)):
        frames = [_frames(desk, Random(run)) for run in range(runs)]
    worst = [percentile(run, 99) for run in frames]
    every = [frame for run in frames for frame in run]
    yield Result(
        "a frame while sliding, 1920x1080, 99th percentile",
        f"{spread(worst, 'ms')}; all frames: {spread(every, 'ms')}",
        "a screen of 60 Hz: 16.7 ms",
        f"at most {MAX_MS} ms",
        median(worst) <= MAX_MS,
    )


def _frames(desk: Desk, rng: Random) -> list[float]:
    home = desk.new_home()
    log = home / "frames"
    desk.until_bare()
    with desk.running(home, sys.executable, "-m", "benchmarks.timed_app", log) as app:
        player.practise(desk)
        desk.press("F11")
        until("the full screen", lambda: any(desk.glance(HEIGHT - 1)))
        time.sleep(0.5)
        places, untouched = player.places(desk), desk.area(player.CREAM)
        app.send_signal(signal.SIGUSR1)
        until("the first frame", log.read_text)
        end = time.monotonic() + SLIDE_FOR
        while time.monotonic() < end:
            _slide(desk, [places[place] for place in _walk(rng)])
            until("the letters to light up again", lambda: desk.area(player.CREAM) > LIT * untouched)
        return [float(line) for line in log.read_text().splitlines()]


def _walk(rng: Random) -> list[int]:
    """From neighbour to neighbour. As with a real hand, a step is lost where the board has no line."""
    walk = [rng.choice(rng.choice(ALL_LINKS))]
    while len(walk) < LETTERS:
        walk.append(rng.choice([sum(link) - walk[-1] for link in ALL_LINKS if walk[-1] in link]))
    return walk


def _slide(desk: Desk, spots: Sequence[player.Spot]) -> None:
    player.take(desk, spots[0])
    for (x, y), (to_x, to_y) in pairwise(spots):
        for move in range(1, MOVES_A_LETTER + 1):
            time.sleep(1 / MOUSE_HERTZ)
            desk.point(x + (to_x - x) * move / MOVES_A_LETTER, y + (to_y - y) * move / MOVES_A_LETTER)
    player.let_go(desk)
