"""LAN Words beside PySyncObj, as real processes in network namespaces. See docs/benchmarks.md."""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks import report
from benchmarks.delay import delayed
from benchmarks.group import KINDS, Member, loaded, room
from tests.lan.lab import why_not

WORDS = 40
"""At each table: what a quick player enters in a round."""
MAX_TIMES = 1.1
IN_MEMORY = ("tmpfs", "ramfs")
HEADER = "| what | LAN Words | PySyncObj, tuned | PySyncObj, default | target | |\n|---|---|---|---|---|---|"
Samples = list[float]


class Row(NamedTuple):
    what: str
    cells: list[str]
    target: str
    met: bool

    def line(self) -> str:
        cells = [self.what, *[*self.cells, "", ""][:3], self.target, "met" if self.met else "missed"]
        return f"| {' | '.join(cells)} |"


def gather(members: list[Member]) -> None:
    for member in members:
        member.send({"do": "start"})
    for member in members:
        member.until(lambda state: state["host"] and state["online"] == len(members))


def play(members: list[Member]) -> tuple[Member, Member]:
    """Starts a round, and returns the host and a guest."""
    gather(members)
    for member in members:
        member.send({"do": "ready"})
    for member in members:
        member.until(lambda state: state["playing"])
    time.sleep(1 + random.random() / 5)  # so that a fault falls anywhere between two heartbeats
    host = next(member for member in members if member.state["hosts"])
    return host, random.choice([member for member in members if member is not host])


def after_pauses(pauses: Samples, measure: Callable[[], float]) -> Samples:
    samples = []
    for pause in pauses:
        time.sleep(pause)
        samples.append(measure())
    return samples


def word_to_safe(kind: str, pauses: Samples) -> tuple[Samples, int]:
    """With the bytes that a word adds to its player's disk."""
    with room(3) as machines, loaded(kind, machines) as members:
        guest = play(members)[1]

        def stored() -> int:
            return sum(file.stat().st_size for file in guest.folder.glob("rounds/*/*.records"))

        before = stored()
        samples = after_pauses(pauses, lambda: guest.word()["safe"])
        return samples, round((stored() - before) / len(pauses))


def bare_sync(size: int, pauses: Samples) -> Samples:
    """Appends to an open file, beside the members' data folders."""
    with tempfile.NamedTemporaryFile("ab", buffering=0) as file:
        record = random.randbytes(size)

        def append() -> float:
            began = time.monotonic()
            file.write(record)
            os.fdatasync(file.fileno())
            return time.monotonic() - began

        append()
        return after_pauses(pauses, append)


def failover(kind: str, fault: str) -> float:
    with room(3) as machines, loaded(kind, machines) as members:
        host, guest = play(members)
        guest.word()
        time.sleep(random.uniform(0.1, 0.3))
        if fault == "cut off":
            host.machine.unplug()
        else:
            host.process.send_signal(signal.SIGKILL if fault == "killed" else signal.SIGSTOP)
        began = time.monotonic()
        if fault == "killed":
            host.process.wait()
        return float(guest.word()["at"] - began)


def play_now_to_seated() -> float:
    with room(3) as machines, loaded("ours", machines) as (first, second, newcomer):
        gather([first, second])
        time.sleep(1.5)
        began = time.monotonic()
        newcomer.send({"do": "start"})
        newcomer.until(lambda state: state["online"] == 3)
        return float(newcomer.state["at"] - began)


def eight_at_once() -> float:
    with room(8) as machines, loaded("ours", machines) as members:
        began = time.monotonic()
        gather(members)
        return float(max(member.state["at"] for member in members) - began)


def needless_elections(seconds: float) -> dict[str, int]:
    """Times that a member lost or changed its host. All three kinds share the cables, and enter words."""
    with room(3) as machines, ExitStack() as stack:
        for machine in machines:
            stack.enter_context(delayed(machine, 50, 40))
        groups = {kind: stack.enter_context(loaded(kind, machines)) for kind in KINDS}
        for members in groups.values():
            for member in members:
                member.send({"do": "start"})
        time.sleep(5)
        for member in groups["ours"]:
            member.until(lambda state: state["online"] == 3)
            member.send({"do": "ready"})
        time.sleep(6)
        before = {member: len(member.said("host")) for members in groups.values() for member in members}
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for members in groups.values():
                random.choice(members).send({"do": "word"})
            time.sleep(1)
        safe = [line["safe"] for member in groups["ours"] for line in member.said("safe")]
        print(f"On those links {len(safe)} of our words became safe, in {spread(safe)}.\n", file=sys.stderr)
        return {
            kind: max(len({line["host"] for line in one.said("host")[before[one] - 1 :]}) - 1 for one in members)
            for kind, members in groups.items()
        }


def spread(samples: Samples) -> str:
    return report.spread([1000 * sample for sample in samples], "ms")


def word_rows(options: argparse.Namespace) -> Iterator[Row]:
    for when, rested in (("after a pause", True), ("straight after the last", False)):
        words: dict[str, Samples] = {kind: [] for kind in (*KINDS, "bare")}
        syncs: Samples = []
        for _ in range(options.runs):
            pauses = [random.uniform(0.02, 0.07) if rested else 0 for _ in range(WORDS)]
            for kind in words:
                samples, stored = word_to_safe(kind, pauses)
                words[kind] += samples
                if kind == "ours":
                    size = stored
                    syncs += bare_sync(size, pauses)
        times = median(words["ours"]) / (median(words["tuned"]) + median(syncs))
        ours, *theirs = (spread(words[kind]) for kind in KINDS)
        yield Row(
            f"a guest's word, entered to safe, {when}",
            [f"{ours}: {times:.2f} times", *theirs],
            f"at most {MAX_TIMES} times tuned plus an `fdatasync` of {size} bytes, {spread(syncs)}",
            times <= MAX_TIMES,
        )
        print(f"A bare echo {when} took {spread(words['bare'])}.", file=sys.stderr)


def failover_rows(options: argparse.Namespace) -> Iterator[Row]:
    for fault, rival, share in (("killed", "tuned", 0.5), ("frozen", "default", 1), ("cut off", "default", 1)):
        samples = {kind: [failover(kind, fault) for _ in range(options.runs)] for kind in KINDS}
        yield Row(
            f"host {fault}, to the next safe word",
            [spread(samples[kind]) for kind in KINDS],
            f"at most {share:g} of {rival}",
            median(samples["ours"]) <= share * median(samples[rival]),
        )


def seating_rows(options: argparse.Namespace) -> Iterator[Row]:
    for what, measure, most in (
        ("*Play now* to seated, with a table nearby", play_now_to_seated, 0.5),
        ("eight apps at once to one table", eight_at_once, 3),
    ):
        times = [measure() for _ in range(options.runs)]
        yield Row(what, [spread(times)], f"{most} s", median(times) <= most)


def election_rows(options: argparse.Namespace) -> Iterator[Row]:
    elections = needless_elections(options.seconds)
    what = f"needless elections in {options.seconds:g} s, each cable at 50 ± 40 ms"
    yield Row(what, [str(elections[kind]) for kind in KINDS], "0", elections["ours"] == 0)


ROWS = {"word": word_rows, "failover": failover_rows, "seating": seating_rows, "elections": election_rows}


def why_no_disk() -> str | None:
    """A sync to memory costs nothing."""
    folder = tempfile.gettempdir()
    kind = subprocess.check_output(["stat", "--file-system", "--format=%T", folder], text=True).strip()
    return f"{folder} is on {kind}; set TMPDIR to a folder on a real disk" if kind in IN_MEMORY else None


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.network", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; default: all")
    parser.add_argument("--runs", type=int, default=5, help="of each measurement; default: 5")
    parser.add_argument("--seconds", type=float, default=300, help="to watch for needless elections")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}")
    if options.runs < 1:
        parser.error("--runs takes 1 or more")
    if reason := why_not() or why_no_disk():
        sys.exit(f"The benchmark cannot run: {reason}.")
    print(HEADER, flush=True)
    met = True
    for name in options.rows or ROWS:
        for row in ROWS[name](options):
            print(row.line(), flush=True)
            met &= row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
