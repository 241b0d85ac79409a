"""How long the halves of a table take to agree when they meet, after many rounds apart and after none."""

import socket
import struct
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.report import Result, spread
from tests.apps import PATIENCE
from tests.lan.room import NAMES, Player, Room, heal, split, together
from tests.lan.screen import until
from tests.outcomes import begin_turn, standings, words_on_board

ROUNDS, WORDS, SECONDS = 20, 10, 10
WITHIN = 1.0
LOOK_EVERY, SETTLE_FOR = 0.005, 4
ESTABLISHED = "01"


def rows(runs: int) -> Iterator[Result]:
    many, none = ([_meeting(rounds) for _ in range(runs)] for rounds in (ROUNDS, 0))
    yield Result(
        f"two halves with {ROUNDS} rounds each meet, until both agree",
        _told(many),
        f"with only the round in which they parted: {_told(none)}",
        f"{WITHIN:g} s after they have found each other",
        median(map(max, many)) <= WITHIN,
    )


def _told(runs: list[tuple[float, float]]) -> str:
    on_screen, on_disk = zip(*runs, strict=True)
    return f"standings {spread(on_screen, 's')}, history {spread(on_disk, 's')}"


def _meeting(rounds: int) -> tuple[float, float]:
    """From the first connection between the halves to the last change of standings, and of a history.

    They part in the middle of a round, so that every history has something to learn.
    """
    with TemporaryDirectory() as folder, closing(Room(Path(folder))) as room, ThreadPoolExecutor() as pool:
        players = room.wordz(4, "--own-pace", "--seconds", SECONDS)
        halves = players[:2], players[2:]
        list(pool.map(begin_turn, players))
        split(*halves)
        list(pool.map(_play, halves, [rounds] * 2))
        for player in players:
            player.until_history([True] * (1 + rounds), bool)
        changes, stale = _Changes(players), _connections(*halves)
        looks = [time.monotonic()]

        def have_met() -> bool:
            looks.append(time.monotonic())
            return bool(_connections(*halves) - stale)

        healing = pool.submit(heal, players)
        until("a connection", have_met, LOOK_EVERY)
        found = looks[-2]  # a look takes a while, and the doubt goes against us
        for _ in range(PATIENCE // SETTLE_FOR):
            changes.watch(SETTLE_FOR)
            # Only now, since reading the histories takes the processor from those who write them.
            if _agree(players, rounds) and not changes.look():
                healing.result()
                return changes.standings - found, changes.history - found
        raise TimeoutError("The halves have not agreed.")


class _Changes:
    """When the standings on any screen, and any history's file, were last seen to change."""

    def __init__(self, players: list[Player]) -> None:
        self.standings = self.history = time.monotonic()
        self._players = players
        self._seen = self._read()

    def watch(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.look()
            time.sleep(LOOK_EVERY)

    def look(self) -> bool:
        before, self._seen = self._seen, self._read()
        if before[0] != self._seen[0]:
            self.standings = time.monotonic()
        if before[1] != self._seen[1]:
            self.history = time.monotonic()
        return before != self._seen

    def _read(self) -> tuple[object, object]:
        files = [(player.folder / "history.sqlite").stat().st_mtime_ns for player in self._players]
        return [player.view["standings"] for player in self._players], files


def _play(half: list[Player], rounds: int) -> None:
    for number in range(1 + rounds):
        for player in half if number else ():
            begin_turn(player, "revenge")
        for player in half:
            for word in words_on_board(player)[NAMES.index(player.name) :: len(NAMES)][:WORDS]:
                player.do("word", text=word)
            player.do("finish")
        for player in half:
            player.until_phase("results")
    together(half)


def _connections(some: list[Player], others: list[Player]) -> set[tuple[str, str]]:
    far = {f"{struct.unpack('=I', socket.inet_aton(str(one.machine.address)))[0]:08X}" for one in others}
    tables = (Path(f"/proc/{one.process.pid}/net/tcp").read_text() for one in some)
    sockets = (line.split() for table in tables for line in table.splitlines())
    return {(near, peer) for _, near, peer, state, *_ in sockets if state == ESTABLISHED and peer[:8] in far}


def _agree(players: list[Player], rounds: int) -> bool:
    """The histories with each other, and all standings with the sum of the histories."""
    histories = [player.history() for player in players]
    games = {game["match"]: game for history in histories for game in history}
    points = dict.fromkeys((player.view["me"] for player in players), 0)
    for one in (one for game in games.values() for one in game["players"]):
        points[one["id"]] += one["score"]
    return (
        all(len(history) == 1 + rounds for history in histories)
        and all(
            (game["players"], game["awaiting"]) == (games[game["match"]]["players"], [])
            for history in histories
            for game in history
        )
        and all(standings(player.view) == (1 + rounds, points) for player in players)
    )
