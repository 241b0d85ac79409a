"""Phones: the first load, a frame while sliding, a crowd on one gateway, and the loss of a gateway."""

import json
import signal
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.frames import MAX_WORST_MS, MOVES_A_LETTER, SLIDE_FOR, random_walk
from benchmarks.phone_crowd import crowd
from benchmarks.report import Result, percentile, spread
from tests.phones.room import PhoneRoom, link

SLOWDOWN = 4
BYTES_A_SECOND, LATENCY_MS = 5_000_000 / 8, 20
MAX_KB, MAX_LOAD_SECONDS = 250, 2.0
BETWEEN_WORDS = 0.15
FAILOVERS = {"killed": (signal.SIGKILL, 1.0), "frozen": (signal.SIGSTOP, 3.0)}
TRACED = ["disabled-by-default-devtools.timeline", "disabled-by-default-devtools.timeline.frame"]
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<body style="height: 100vh; margin: 0; touch-action: none" onpointermove="this.textContent = event.x">"""
UNTIL_TWO_ARE_SAFE = """async () => {
  while (document.querySelectorAll(".words .safe").length < 2) await new Promise(requestAnimationFrame);
}"""
NOTE_THE_FIELD = """new MutationObserver(() => {
  if (document.querySelector("input")) requestAnimationFrame(() => { window.took ??= performance.now(); });
}).observe(document, { childList: true, subtree: true });"""


def rows(runs: int) -> Iterator[Result]:
    yield _first_load(runs)
    yield _frames(runs)
    yield from crowd()
    for what, (mishap, limit) in FAILOVERS.items():
        times = [_failover(mishap) for _ in range(runs)]
        title = f"the gateway, which hosts too, is {what}: to the phone's next safe word"
        yield Result(title, spread(times, "s"), "", f"at most {limit:g} s", median(times) <= limit)


@contextmanager
def _room() -> Iterator[Any]:
    with TemporaryDirectory() as folder, closing(PhoneRoom(Path(folder))) as room:
        yield room


def _first_load(runs: int) -> Result:
    sizes, times = [], []
    with _room() as room:
        address = link(room.wordz(1, "--phones")[0])
        for _ in range(runs):
            phone, received = room.phone(), list[int]()
            slow = {"downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
            phone.devtools.send("Network.enable")
            phone.devtools.send(
                "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS} | slow
            )
            phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            phone.devtools.on(
                "Network.loadingFinished", lambda done, to=received: to.append(done["encodedDataLength"])
            )
            phone.page.add_init_script(NOTE_THE_FIELD)
            phone.page.goto(address, wait_until="networkidle")
            phone.wait("input")
            times.append(phone.page.evaluate("window.took") / 1000)
            sizes.append(sum(received) / 1000)
            phone.context.close()
    return Result(
        f"first load, to the name field, at 5 Mbit/s with the CPU slowed {SLOWDOWN} times",
        f"{median(sizes):.0f} kB, {spread(times, 's')}",
        "",
        f"at most {MAX_KB} kB and {MAX_LOAD_SECONDS:g} s",
        max(sizes) <= MAX_KB and median(times) <= MAX_LOAD_SECONDS,
    )


def _in_a_turn(room: Any, laptops: int, **options: object) -> tuple[Any, list[Any]]:
    players = room.wordz(laptops, "--phones", "--seconds", 600)
    addresses = [link(player) for player in players]
    phone = room.phone(**options).sit(addresses[0], "Fay")
    phone.tap("Ready")
    for player in players:
        player.do("ready")
    phone.enter("CHEF")
    return phone, players


def _frames(runs: int) -> Result:
    ours, bare = [], []
    with _room() as room:
        phone, _ = _in_a_turn(room, 1, device_scale_factor=3)
        letters, baseline = phone.middles("button.letter"), room.phone(device_scale_factor=3)
        baseline.page.set_content(BARE_PAGE)
        for run in range(runs):  # in turns, so that a change of load falls on both
            ours.append(_sliding(phone, letters, Random(run)))
            bare.append(_sliding(baseline, letters, Random(run)))

    def told(samples: list[list[float]]) -> str:
        return (
            f"{spread([percentile(run, 99) for run in samples], 'ms')}; median {median(map(median, samples)):.1f}"
        )

    return Result(
        f"a frame while sliding, with the CPU slowed {SLOWDOWN} times, 99th percentile",
        told(ours),
        f"a bare page that writes the finger's place: {told(bare)}",
        f"at most {MAX_WORST_MS} ms",
        median(percentile(run, 99) for run in ours) <= MAX_WORST_MS,
    )


def _sliding(phone: Any, letters: list[tuple[float, float]], rng: Random) -> list[float]:
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    phone.context.browser.start_tracing(page=phone.page, categories=TRACED)
    end = time.monotonic() + 2 * SLIDE_FOR
    while time.monotonic() < end:
        _slide(phone, [letters[place] for place in random_walk(rng)])
    trace = json.loads(phone.context.browser.stop_tracing())
    phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # the slowing takes a core for itself
    return _frame_times(trace["traceEvents"])


def _slide(phone: Any, spots: list[tuple[float, float]]) -> None:
    """Chromium takes one touch a frame, so half as many moves as the mouse's take as long."""
    moves = MOVES_A_LETTER // 2
    phone.touch("Start", spots[0])
    for (x, y), (to_x, to_y) in pairwise(spots):
        for move in range(1, moves + 1):
            phone.touch("Move", (x + (to_x - x) * move / moves, y + (to_y - y) * move / moves))
    phone.touch("End")
    time.sleep(BETWEEN_WORDS)


def _frame_times(events: list[dict[str, Any]]) -> list[float]:
    """In milliseconds: all that the page's main thread has done from the start of one frame to that of the next."""
    starts = [event for event in events if event["name"] == "BeginMainThreadFrame"]
    thread = (starts[-1]["pid"], starts[-1]["tid"])
    tasks = [one for one in events if one["name"] == "RunTask" and (one["pid"], one["tid"]) == thread]
    times, moments = [0.0], sorted(start["ts"] for start in starts)
    for task in sorted(tasks, key=lambda one: one["ts"]):
        while moments and moments[0] <= task["ts"] + task.get("dur", 0):
            times.append(0.0)
            moments.pop(0)
        times[-1] += task.get("dur", 0) / 1000
    return times[1:]


def _failover(mishap: signal.Signals) -> float:
    with _room() as room:
        phone, (gateway, *_) = _in_a_turn(room, 3)
        time.sleep(1 + Random().random())
        assert gateway.hosts
        phone.hold("BRIEF")
        began = time.monotonic()
        gateway.process.send_signal(mishap)
        phone.touch("End")
        phone.page.evaluate(UNTIL_TWO_ARE_SAFE)
        return time.monotonic() - began
