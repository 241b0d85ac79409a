"""What a word costs in bytes and in the host's time, and how full tables and full rooms fare."""

import random
import time
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import Any

from benchmarks.group import Member, loaded, room
from benchmarks.report import Result, percentile, spread
from lanwords.games.wordz.model import Enter, Options
from lanwords.protocol.wire.framing import frame
from lanwords.protocol.wire.messages import InstallSnapshot
from lanwords.table.actions import Ready
from tests.games.wordz.walks import walks
from tests.sim.world import World

MAX_BYTES = 300
USUAL_PLAYERS, USUAL_WORDS = 8, 30
NOISE = 1.1
CROWD, CROWD_SECONDS, MAX_MS = 32, 30, 50
TABLES, AT_EACH, LISTED_WITHIN = 16, 4, 2.0


class Round:
    """Real nodes on the simulator's network, where every byte and every step can be counted."""

    def __init__(self, size: int, seed: int = 0) -> None:
        world: Any = World(seed)
        self.world = world
        self.world.checks.after_step = self.world.checks.answered = lambda *_: None
        self.world.network.sent = None
        self.apps = self.world.gather(size, Options(seconds=3600))
        self.host = next(app for app in self.apps if app.hosts)
        for app in self.apps:
            app.submit(Ready())
        self.world.run(6)
        self._walks = {app: walks(app.view.game_view.board) for app in self.apps}

    def fill(self, words: int) -> "Round":
        for number in range(words):
            self.enter(self.apps[number % len(self.apps)])
            self.world.run(0.012 if number % len(self.apps) == 0 else 0)
        self.world.run(1)
        return self

    def enter(self, app: Any) -> None:
        app.play(Enter(next(self._walks[app])))

    def most_bytes(self) -> int:
        """That any member gets in the 20 ms of a word, any heartbeat included."""
        received = dict.fromkeys(self.apps, 0)
        for app in self.apps:

            def count(end: Any, data: bytes, app: Any = app) -> None:
                received[app] += len(data or b"") * (end.other.app is self.host)
                type(app).on_data(app, end, data)

            app.on_data = count
        self.enter(self.apps[-1])
        self.world.run(0.02)
        for app in self.apps:
            del app.on_data
        return max(received.values())

    def snapshot_bytes(self) -> int:
        return len(frame(InstallSnapshot(1, 1, (1, 1), 0.0, self.host.node.state)))

    def host_seconds(self) -> float:
        """Its processor time for one word of each player, its own included, with its view and the others' acks."""
        spent = 0.0

        def timed(action: Any, *arguments: object) -> None:
            nonlocal spent
            began = time.thread_time()
            action(*arguments)
            spent += time.thread_time() - began

        self.host.on_data = lambda *arguments: timed(type(self.host).on_data, self.host, *arguments)
        for app in self.apps:
            timed(self.enter, app) if app is self.host else self.enter(app)
            self.world.run(0.25)
        del self.host.on_data
        return spent / len(self.apps)


def bytes_a_word() -> Iterator[Result]:
    for size in (3, CROWD):
        table = Round(size)
        for what, before in (("first", 0), ("2,000th", 1998)):
            sent, snapshot = table.fill(before).most_bytes(), table.snapshot_bytes()
            title = f"bytes sent to one member for the {what} word, {size} players"
            yield Result(title, str(sent), f"a snapshot: {snapshot}", f"at most {MAX_BYTES}", sent <= MAX_BYTES)


def work_a_word(runs: int) -> Result:
    usual, tenfold = (Round(USUAL_PLAYERS, times).fill(times * USUAL_PLAYERS * USUAL_WORDS) for times in (1, 10))
    pairs = [(1e6 * usual.host_seconds(), 1e6 * tenfold.host_seconds()) for _ in range(3 * runs)]
    few, many = zip(*pairs, strict=True)
    return Result(
        f"the host's work for a word, after {10 * USUAL_PLAYERS * USUAL_WORDS:,} words",
        spread(many, "µs"),
        f"after {USUAL_PLAYERS * USUAL_WORDS}: {spread(few, 'µs')}",
        f"no more, within {NOISE - 1:.0%} for noise",
        median(after / before for before, after in pairs) <= NOISE,
    )


def seat_together(members: list[Member]) -> None:
    founder, *guests = members
    founder.send({"do": "found"})
    founder.until(lambda state: state["host"])
    for guest in guests:
        guest.send({"do": "join", "address": founder.machine.address})
        guest.until(lambda state: state["host"])
    for member in members:
        member.until(lambda state: state["online"] == len(members))


def crowd() -> Result:
    with room(CROWD) as machines, loaded("ours", machines) as members:
        seat_together(members)
        for member in members:
            member.send({"do": "ready"})
        for member in members:
            member.until(lambda state: state["playing"])
        time.sleep(3)
        before = {member: len(member.said("host")) for member in members}
        began = time.monotonic()
        plan = sorted((second + random.random(), at) for second in range(CROWD_SECONDS) for at in range(CROWD))
        for when, at in plan:
            time.sleep(max(0.0, began + when - time.monotonic()))
            members[at].send({"do": "word"})
        for member in members:
            member.wait_for(lambda member=member: len(member.said("safe")) == CROWD_SECONDS)
        times = [1000 * line["safe"] for member in members for line in member.said("safe")]
        elections = max(len({line["host"] for line in one.said("host")[before[one] - 1 :]}) - 1 for one in members)
    worst = percentile(times, 99)
    return Result(
        f"{CROWD} players, a word a second each: entered to safe, 99th percentile",
        f"{worst:.1f} ms; median {spread(times, 'ms')}; {elections} elections",
        "",
        f"at most {MAX_MS} ms, no election",
        worst <= MAX_MS and not elections,
    )


def full_room(runs: int) -> Result:
    with room(TABLES * AT_EACH + runs) as machines, loaded("ours", machines) as members:
        waiting = iter(members)
        for _ in range(TABLES):
            seat_together(list(islice(waiting, AT_EACH)))
        time.sleep(5)
        times = []
        for newcomer in waiting:
            began = time.monotonic()
            newcomer.send({"do": "browse"})
            newcomer.wait_for(lambda one=newcomer: any(line["listed"] == TABLES for line in one.said("listed")))
            times.append(next(line["at"] for line in newcomer.said("listed") if line["listed"] == TABLES) - began)
            newcomer.kill()
            time.sleep(1.5)
    what = f"{TABLES} tables of {AT_EACH} on one network: all listed"
    return Result(what, spread(times, "s"), "", f"within {LISTED_WITHIN:g} s", median(times) <= LISTED_WITHIN)


def rows(runs: int) -> Iterator[Result]:
    yield from bytes_a_word()
    yield work_a_word(runs)
    yield crowd()
    yield full_room(runs)
