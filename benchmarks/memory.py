"""The memory of the app as it hosts rounds of Wordz, beside that of an empty window."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import player
from benchmarks.desk import Desk, office
from benchmarks.duel import hosted_round, play
from benchmarks.report import Result, spread
from tests.lan.lab import Lab

MAX_MORE_OPEN, MAX_MORE_PRIVATE = 48, 60
"""In MiB, above an empty window."""
ROUNDS, WARM_UP, STRETCH = 200, 40, 20
NOISE = 1.0
"""In MiB: by so much the allocators' holdings drift, although nothing is kept."""


def rows(runs: int) -> Iterator[Result]:
    with office() as (lab, (desk,)):
        yield from (_peak(lab, desk, runs, private) for private in (False, True))
        held = []
        with hosted_round(lab, desk) as (app, rival):
            for _ in range(WARM_UP + ROUNDS):
                play(desk, rival)
                held.append(_mebibytes(app, "RssAnon"))
    early, late = held[WARM_UP - STRETCH : WARM_UP], held[-STRETCH:]
    growth = median(late) - median(early)
    yield Result(
        f"memory of its own, {ROUNDS} rounds later",
        f"{spread(late, 'MiB')}: {growth:+.2f}",
        f"before them: {spread(early, 'MiB')}",
        f"no growth, to within {NOISE:g} MiB",
        growth <= NOISE,
    )


def _peak(lab: Lab, desk: Desk, runs: int, private: bool) -> Result:
    ours, empty = [], []
    for _ in range(runs):
        with hosted_round(lab, desk, private) as (app, rival):
            play(desk, rival)
            ours.append(_mebibytes(app, "VmHWM"))
        with desk.running(desk.new_home(), *player.EMPTY_WINDOW) as window:
            player.empty_window_answers(desk)
            empty.append(_mebibytes(window.pid, "VmHWM"))
    more, limit = median(ours) - median(empty), MAX_MORE_PRIVATE if private else MAX_MORE_OPEN
    return Result(
        f"peak memory in a round, at {'a private' if private else 'an open'} table",
        f"{spread(ours, 'MiB')}: {more:.1f} more",
        f"an empty PySide6 window: {spread(empty, 'MiB')}",
        f"at most {limit} MiB more",
        more <= limit,
    )


def _mebibytes(pid: int, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1024
