"""LAN Words beside PySyncObj, as real processes in network namespaces. See docs/benchmarks.md."""

import argparse
import random
import signal
import sys
import time
from contextlib import ExitStack
from itertools import product
from statistics import median

from benchmarks import report
from benchmarks.delay import delayed
from benchmarks.group import KINDS, Member, loaded, room
from tests.lan.lab import why_not

WORDS = 40
"""At each table: what a quick player enters in a round."""
Samples = list[float]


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


def word_to_safe(kind: str, rested: bool) -> Samples:
    with room(3) as machines, loaded(kind, machines) as members:
        guest = play(members)[1]
        samples = []
        for _ in range(WORDS):
            time.sleep(random.uniform(0.02, 0.07) if rested else 0)
            samples.append(guest.word()["safe"])
        return samples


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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each failover and each start")
    parser.add_argument("--seconds", type=float, default=300, help="to watch for needless elections")
    options = parser.parse_args()
    if reason := why_not():
        sys.exit(f"The benchmark cannot run: {reason}.")
    runs, met = range(options.runs), []

    def row(what: str, cells: list[str], target: str, good: bool) -> None:
        met.append(good)
        print("|", " | ".join([what, *[*cells, "", ""][:3], target, "met" if good else "missed"]), "|", flush=True)

    def compare(what: str, samples: dict[str, Samples], rival: str, share: float) -> None:
        good = median(samples["ours"]) <= share * median(samples[rival])
        row(what, [spread(samples[kind]) for kind in KINDS], f"at most {share:g} of {rival}", good)

    print("| what | LAN Words | PySyncObj, tuned | PySyncObj, default | target | |\n|---|---|---|---|---|---|")
    for when, rested in (("after a pause", True), ("straight after the last", False)):
        words: dict[str, Samples] = {kind: [] for kind in (*KINDS, "bare")}
        for _, kind in product(runs, words):
            words[kind] += word_to_safe(kind, rested)
        compare(f"a guest's word, entered to safe, {when}", words, "tuned", 0.5)
        print(f"A bare echo {when} took {spread(words['bare'])}.", file=sys.stderr)
    for fault, rival, share in (("killed", "tuned", 0.5), ("frozen", "default", 1), ("cut off", "default", 1)):
        samples = {kind: [failover(kind, fault) for _ in runs] for kind in KINDS}
        compare(f"host {fault}, to the next safe word", samples, rival, share)
    for what, measure, most in (
        ("*Play now* to seated, with a table nearby", play_now_to_seated, 0.5),
        ("eight apps at once to one table", eight_at_once, 3),
    ):
        times = [measure() for _ in runs]
        row(what, [spread(times)], f"{most} s", median(times) <= most)
    elections = needless_elections(options.seconds)
    what = f"needless elections in {options.seconds:g} s, each cable at 50 ± 40 ms"
    row(what, [str(elections[kind]) for kind in KINDS], "0", elections["ours"] == 0)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
