"""A real window is the gateway of a table of phones, while its own player slides words.

Run as a module with the page's address, it is those phones, and prints the seconds that each word took to be safe.
"""

import asyncio
import json
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random, random

from benchmarks import frames, player
from benchmarks.desk import office
from benchmarks.report import Result, percentile, spread
from lanwords.games.wordz.boards.board import Board
from tests.apps import Process, Seat
from tests.games.wordz.walks import walks
from tests.phones.script import ScriptedPhone

PHONES, SECONDS, MAX_MS = 24, 30, 50


def crowd() -> Iterator[Result]:
    with office() as (lab, (desk,)):
        founder = Seat("Founder", desk.new_home(), "--new", "--phones", prefix=lab.add().prefix)
        home = desk.new_home()
        app = (sys.executable, "-m", "benchmarks.timed_app", home / "frames", "--join", founder.until()["address"])
        with desk.running(home, *app) as window:
            founder.until_online(2)
            player.until_round_is_offered(desk)
            founder.leave()
            address = f"http://{desk.machine.address}:8000"
            phones = Process([*lab.add().prefix, sys.executable, "-m", __name__, address])
            phones.wait_for(lambda: phones.lines)
            desk.press("Return")
            player.until_board(desk)
            drawn, _ = frames.slide_for(desk, window, home / "frames", Random(0), SECONDS - 3)
            phones.wait_for(lambda: len(phones.lines) > 1)
    times = [1000 * seconds for seconds in phones.lines[1]["safe"]]
    worst = percentile(times, 99)
    title = f"{PHONES} phones on one gateway, a word a second each: entered to safe, 99th percentile"
    yield Result(
        title, f"{worst:.1f} ms; median {spread(times, 'ms')}", "", f"at most {MAX_MS} ms", worst <= MAX_MS
    )
    for name, rank, limit in frames.LIMITS:
        taken = percentile(drawn, rank)
        title = f"a frame of that gateway's window meanwhile, {name}"
        yield Result(title, f"{taken:.2f} ms", "", f"at most {limit} ms", taken <= limit)


async def _play(phone: ScriptedPhone) -> list[float]:
    shown = (await phone.until(lambda parts: "turn" in parts))["board"]
    links = tuple((a, b) for a, others in enumerate(shown["neighbours"]) for b in others if a < b)
    board, loop = Board(tuple(shown["letters"]), links), asyncio.get_running_loop()
    paths, began, times = list(islice(walks(board), SECONDS)), loop.time() + 1, []
    for second, path in enumerate(paths):
        await asyncio.sleep(began + second + random() - loop.time())
        times.append(await phone.time_until_safe(path, board.spell(path)))
    return times


async def _be_the_phones(address: str) -> None:
    phones = [ScriptedPhone(address) for _ in range(PHONES)]
    for number, phone in enumerate(phones):
        await phone.sit(f"Phone {number}")
        await phone.act("ready")
    print(json.dumps({"seated": PHONES}), flush=True)
    times = await asyncio.gather(*map(_play, phones))
    print(json.dumps({"safe": [seconds for one in times for seconds in one]}), flush=True)
    await asyncio.gather(*(phone.close() for phone in phones))


if __name__ == "__main__":
    asyncio.run(_be_the_phones(sys.argv[1]))
