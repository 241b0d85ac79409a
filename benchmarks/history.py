"""What 20,000 stored games cost: the launch, the history screen and `history --json`, each beside none."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks import player
from benchmarks.desk import Desk, office, until
from benchmarks.launch import LAUNCHES_A_RUN, time_launch
from benchmarks.long_history import write_history
from benchmarks.report import Result, spread
from tests.apps import LANWORDS, ROOT
from ui.style.palettes import DARK

GAMES = 20_000
MAX_TIMES, MAX_MS, MAX_MB = 1.1, 500, 100
SIGNS = (DARK.colours["GREEN"], DARK.colours["blue"])
"""The colours of the personal bests, and of the empty history's podium."""
TABS_BACK_TO_HISTORY = 6
TELLS_ITS_PEAK = """
import sys
from lanwords.__main__ import main
assert main(sys.argv[1:]) == 0
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr)
"""


def rows(runs: int) -> Iterator[Result]:
    with office() as (_, (desk,)):
        long, none = desk.new_home(), desk.new_home()
        write_history(long, GAMES)
        os.sync()
        yield _launch(desk, (long, none), runs * LAUNCHES_A_RUN)
        yield _screen(desk, (long, none), runs)
        yield _json((long, none), runs)


def _app(folder: Path) -> tuple[str, ...]:
    return *LANWORDS, "--data-dir", str(folder)


def _launch(desk: Desk, folders: Sequence[Path], launches: int) -> Result:
    pairs = [
        [time_launch(desk, folder, _app(folder), player.home_answers) for folder in folders]
        for _ in range(1 + launches)
    ]
    ours, none = zip(*pairs[1:], strict=True)  # the first fills the caches of bytecode and of the disk
    times = median(ours) / median(none)
    return Result(
        f"launch to a home screen that answers, with {GAMES:,} games",
        f"{spread(ours, 'ms')}: {times:.2f} times",
        f"with none: {spread(none, 'ms')}",
        f"at most {MAX_TIMES} times",
        times <= MAX_TIMES,
    )


def _screen(desk: Desk, folders: Sequence[Path], runs: int) -> Result:
    pairs = [[_open_history(desk, *one) for one in zip(folders, SIGNS, strict=True)] for _ in range(runs)]
    ours, none = zip(*pairs, strict=True)
    return Result(
        f"a press of *History* to the personal bests, with {GAMES:,} games",
        spread(ours, "ms"),
        f"with none: {spread(none, 'ms')}",
        f"at most {MAX_MS} ms",
        median(ours) <= MAX_MS,
    )


def _open_history(desk: Desk, folder: Path, sign: str) -> float:
    """In milliseconds, for the first time after a launch."""
    desk.until_bare()
    with desk.running(folder, *_app(folder)):
        player.until_home(desk)
        time.sleep(1)  # a player's reach for the button, in which the app ends its start
        desk.press(*["shift+Tab"] * TABS_BACK_TO_HISTORY)
        time.sleep(0.2)
        assert not desk.shows(sign)
        began = time.monotonic()
        desk.press("Return")
        return 1000 * (until("the history", lambda: desk.shows(sign)) - began)


def _json(folders: Sequence[Path], runs: int) -> Result:
    ours, none = ([_list_games(folder) for _ in range(runs)] for folder in folders)
    peaks, seconds = zip(*ours, strict=True)
    return Result(
        f"peak memory of `history --json`, with {GAMES:,} games",
        f"{spread(peaks, 'MB')}, in {spread(seconds, 's')}",
        f"with none: {spread([peak for peak, _ in none], 'MB')}",
        f"at most {MAX_MB} MB",
        max(peaks) <= MAX_MB,
    )


def _list_games(folder: Path) -> tuple[float, float]:
    """Megabytes and seconds. The command tells its own peak, since a child's `ru_maxrss` includes its parent's."""
    command = [sys.executable, "-c", TELLS_ITS_PEAK, "history", "--json", "--data-dir", str(folder)]
    began = time.monotonic()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, cwd=ROOT, check=True)
    return int(done.stderr) * 1024 / 1e6, time.monotonic() - began
