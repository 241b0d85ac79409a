"""What the whole app costs while it waits in a full lobby."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from benchmarks import player
from benchmarks.desk import office
from benchmarks.report import Result, spread
from tests.apps import LANWORDS, Seat

AT_THE_TABLE = 8
MAX_PERCENT = 2
SETTLE_FOR, WATCH_FOR = 5.0, 4.0


def rows(runs: int) -> Iterator[Result]:
    with office(2) as (lab, desks), ExitStack() as stack:
        apps = {}
        for role, desk in zip(("host", "guest"), desks, strict=True):
            apps[role] = stack.enter_context(desk.running(desk.new_home(), *LANWORDS, "--name", role)).pid
            player.until_home(desk)
            desk.press("Return")
            player.until_round_is_offered(desk)
        for number in range(AT_THE_TABLE - len(apps)):
            seat = Seat(f"Seat {number}", desks[0].new_home(), prefix=lab.add().prefix)
            stack.callback(seat.kill)
        seat.until_online(AT_THE_TABLE)
        time.sleep(SETTLE_FOR)
        shares = [cpu_shares(apps, WATCH_FOR) for _ in range(runs)]
        view = seat.until_online(AT_THE_TABLE)
        assert [one["name"] for one in view["players"] if one["id"] == view["host"]] == ["host"]
    for role in apps:
        samples = [share[role] for share in shares]
        yield Result(
            f"idle in the lobby, {AT_THE_TABLE} at the table, as {role}",
            f"{spread(samples, '%')} of a core",
            "",
            f"at most {MAX_PERCENT}%",
            median(samples) <= MAX_PERCENT,
        )


def cpu_shares(apps: dict[str, int], seconds: float) -> dict[str, float]:
    """For each process, the percentage of a core that it uses in the next so many seconds."""
    began, before = time.monotonic(), {role: _seconds_run(pid) for role, pid in apps.items()}
    time.sleep(seconds)
    return {
        role: 100 * (_seconds_run(pid) - before[role]) / (time.monotonic() - began) for role, pid in apps.items()
    }


def _seconds_run(pid: int) -> float:
    """By all its threads. The number is Linux's for the clock of another process's CPU time."""
    return time.clock_gettime(~pid << 3 | 2)
