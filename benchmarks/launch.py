"""From the start of a process to a screen that answers, beside an empty window and beside Tanglet."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import player
from benchmarks.desk import HEIGHT, WIDTH, Desk, office
from benchmarks.report import Result, spread
from lanwords.table.model import COUNTDOWN
from tests.apps import LANWORDS

MAX_TIMES_TO_HOME = 1.5
MAX_TIMES_TO_BOARD = 2.5
LAUNCHES_A_RUN = 3


def rows(runs: int) -> Iterator[Result]:
    with office() as (_, (desk,)):
        yield _home_screen(desk, runs * LAUNCHES_A_RUN)
        yield from _practice(desk, runs)


def _home_screen(desk: Desk, launches: int) -> Result:
    home = desk.new_home()
    pairs = [
        (
            time_launch(desk, home, LANWORDS, player.home_answers),
            time_launch(desk, home, player.EMPTY_WINDOW, player.empty_window_answers),
        )
        for _ in range(1 + launches)
    ]
    ours, empty = zip(*pairs[1:], strict=True)  # the first fills the caches of bytecode and of the disk
    times = median(ours) / median(empty)
    return Result(
        "launch to a home screen that answers",
        f"{spread(ours, 'ms')}: {times:.2f} times",
        f"an empty PySide6 window: {spread(empty, 'ms')}",
        f"at most {MAX_TIMES_TO_HOME} times",
        times <= MAX_TIMES_TO_HOME,
    )


def _practice(desk: Desk, runs: int) -> Iterator[Result]:
    ours: dict[bool, list[float]] = {True: [], False: []}
    tanglet: dict[bool, list[float]] = {True: [], False: []}
    empty = []
    for _ in range(runs):
        home = desk.new_home()
        for is_first in (True, *[False] * LAUNCHES_A_RUN):
            ours[is_first].append(time_launch(desk, home, LANWORDS, _practise) - 1000 * COUNTDOWN)
            for rounds in list(home.glob("**/rounds")):  # or the next launch would take this round up again
                shutil.rmtree(rounds)
            tanglet[is_first].append(time_launch(desk, home, [player.TANGLET], partial(_tanglet, first=is_first)))
            empty.append(time_launch(desk, home, player.EMPTY_WINDOW, player.empty_window_answers))
    yield Result(
        "a first launch to a practice board, less the 3-2-1",
        spread(ours[True], "ms"),
        f"Tanglet: {spread(tanglet[True], 'ms')}",
        "faster",
        median(ours[True]) < median(tanglet[True]),
    )
    times = median(ours[False]) / median(empty)
    yield Result(
        "a later launch to a practice board, less the 3-2-1",
        f"{spread(ours[False], 'ms')}: {times:.2f} times",
        f"an empty PySide6 window: {spread(empty, 'ms')}; Tanglet: {spread(tanglet[False], 'ms')}",
        f"at most {MAX_TIMES_TO_BOARD} times",
        times <= MAX_TIMES_TO_BOARD,
    )


def _practise(desk: Desk) -> float:
    player.practise(desk)
    taken = player.take(desk, (WIDTH / 2, HEIGHT / 2 + 70))
    player.let_go(desk)
    return taken


def _tanglet(desk: Desk, first: bool) -> float:
    answered = player.tanglet_answers(desk, first)
    desk.press("ctrl+q")  # so that it saves its settings and its board
    desk.until_bare()
    time.sleep(0.2)
    return answered


def time_launch(desk: Desk, home: Path, command: Sequence[str], use: Callable[[Desk], float]) -> float:
    """In milliseconds."""
    desk.point(0, 0)
    desk.until_bare()
    began = time.monotonic()
    with desk.running(home, *command):
        return 1000 * (use(desk) - began)
