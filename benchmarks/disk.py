"""Whether the window's thread ever waits for the disk: the longest gap of a timer in it, with a very slow one."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.desk import Desk, office
from benchmarks.duel import hosted_round, play
from benchmarks.report import Result, spread
from lanwords.store.history.database import HistoryFile
from tests.lan.lab import Lab
from tests.lan.screen import until

SLOW_MS = 200


def rows(runs: int) -> Iterator[Result]:
    with office() as (lab, (desk,)):
        pairs = [(_watch(lab, desk, 0), _watch(lab, desk, SLOW_MS)) for _ in range(runs)]
    normal, slow = ([report["gap"] for report in reports] for reports in zip(*pairs, strict=True))
    calls = median(report["calls"] for _, report in pairs)
    yield Result(
        f"the longest gap in the window's thread, with {SLOW_MS} ms for each write and sync",
        f"{spread(slow, 'ms')}, over {calls:.0f} of them",
        f"a normal disk: {spread(normal, 'ms')}",
        f"never waits: under {SLOW_MS} ms in every run",
        max(slow) < SLOW_MS,
    )


def _watch(lab: Lab, desk: Desk, delay_ms: int) -> dict[str, float]:
    """From the lobby, through a round and a change of settings, until both are on the disk."""
    folder = desk.new_home()
    library, report, data = folder / "slow_disk.so", folder / "report", folder / "data"
    source = Path(__file__).with_name("slow_disk.c")
    subprocess.run(["cc", "-shared", "-fPIC", f"-DDELAY_MS={delay_ms}", "-o", library, source, "-ldl"], check=True)
    program = (f"LD_PRELOAD={library}", sys.executable, "-m", "benchmarks.watched_app", report, "--data-dir", data)
    with hosted_round(lab, desk, program=program) as (app, rival):
        os.kill(app, signal.SIGUSR1)
        time.sleep(0.5)
        play(desk, rival)
        os.kill(app, signal.SIGUSR1)
        until("the settings to be saved", lambda: _read(data / "settings.json").get("sound") is False)
        until("the round to be in the history", lambda: HistoryFile(data, 60).games_by_player(), every=0.5)
        os.kill(app, signal.SIGUSR1)
        return until("the report", lambda: _read(report))


def _read(path: Path) -> dict[str, float]:
    return dict(json.loads((path.exists() and path.read_text()) or "{}"))
