"""One member of a measured group: LAN Words' client, PySyncObj, or a bare echo. All speak the same JSON lines.

In:  {"do": "start"}, {"do": "ready"} and {"do": "word"}; for ours also "found", "join" and "browse".
Out: {"host", "hosts", "online", "playing"} on any change; {"safe": seconds taken} for a word; {"listed"} and
     {"ended"}. Each also has "at".
"at" is CLOCK_MONOTONIC, which all processes on a machine share.
"""

import asyncio
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from lanwords.client import Client
from lanwords.client.events import Answered, Event
from lanwords.client.requests import JoinRequest
from lanwords.games.wordz.boards.board import Path as Walk
from lanwords.games.wordz.model import Enter, Options
from lanwords.net.discovery.monitor import Nearby
from lanwords.protocol.member.departure import SessionEnd
from lanwords.table.actions import Ready
from lanwords.table.joining import NewTable, TableFilter
from lanwords.table.model import Profile
from lanwords.table.scene import Scene
from tests.games.wordz.walks import walks

TUNED = {
    "autoTickPeriod": 0.005,
    "appendEntriesPeriod": 0.02,
    "raftMinTimeout": 0.15,
    "raftMaxTimeout": 0.3,
    "appendEntriesUseBatch": False,
}
RESEND_EVERY = 0.01


def say(**fields: object) -> None:
    sys.stdout.write(json.dumps({**fields, "at": time.monotonic()}) + "\n")
    sys.stdout.flush()


class Ours:
    def __init__(self, folder: str) -> None:
        self._client = Client(Path(folder), False, self._hear)
        self._told: object = None
        self._entered: dict[int, float] = {}
        self._lock = threading.Lock()
        self._walks: Iterator[Walk] | None = None

    def start(self) -> None:
        self._client.sit(
            Profile("Player"),
            JoinRequest(table_filter=TableFilter(), new_table=NewTable("wordz", Options(seconds=3600))),
        )

    def found(self) -> None:
        self._client.sit(Profile("Player"), JoinRequest(new_table=NewTable("wordz", Options())))

    def join(self, address: str) -> None:
        self._client.sit(Profile("Player"), JoinRequest(address=address))

    def browse(self) -> None:
        self._client.browse(True)

    def ready(self) -> None:
        self._client.submit(Ready())

    def word(self) -> None:
        self._walks = self._walks or walks(self._scene.view.game_view.board)
        move = Enter(next(self._walks))
        with self._lock:
            began = time.monotonic()
            self._entered[self._client.submit(self._scene.play(move, self._client.now()))] = began

    def _hear(self, event: Event) -> None:
        if isinstance(event, Scene):
            self._scene, view = event, event.view
            online = sum(player.online for player in view.players)
            state = (event.host, event.host == view.me, online, view.phase == "playing")
            if state != self._told:
                self._told = state
                say(**dict(zip(("host", "hosts", "online", "playing"), state, strict=True)))
        elif isinstance(event, SessionEnd):
            say(ended=event.refusal)
        elif isinstance(event, Nearby):
            say(listed=len(event.listings))
        elif isinstance(event, Answered) and not event.refusal:
            with self._lock:
                began = self._entered.pop(event.ticket, None)
            if began:
                say(safe=time.monotonic() - began)


class Theirs:
    def __init__(self, tuned: bool, me: str, others: list[str]) -> None:
        self._tuned, self._me, self._others = tuned, me, others

    def start(self) -> None:
        from pysyncobj import SyncObj, SyncObjConf
        from pysyncobj.batteries import ReplList

        self._words = ReplList()
        self._raft = SyncObj(self._me, self._others, SyncObjConf(**TUNED if self._tuned else {}), [self._words])
        threading.Thread(target=self._watch, daemon=True).start()

    def ready(self) -> None:
        pass

    def word(self) -> None:
        """Resent until one copy is committed, which is the quickest way through a failover."""
        began, committed = time.monotonic(), threading.Event()

        def done(_result: object, error: int) -> None:
            if not error and not committed.is_set():
                committed.set()
                say(safe=time.monotonic() - began)

        self._words.append("CHEF", callback=done)
        committed.wait(0.05 if self._tuned else 0.3)
        while not committed.is_set() and time.monotonic() - began < 20:
            self._words.append("CHEF", callback=done)
            committed.wait(RESEND_EVERY)

    def _watch(self) -> None:
        told = None
        while True:
            status = self._raft.getStatus()
            host = status["leader"] and f"{status['leader']} in term {status['raft_term']}"
            if host != told:
                told = host
                say(host=host, hosts=str(status["leader"]) == self._me, online=3, playing=True)
            time.sleep(0.05)


class Bare(asyncio.Protocol):
    """The least that a word can cost: from a front end's thread by way of asyncio to the host, and back."""

    def __init__(self, me: str, others: list[str]) -> None:
        self._hosts = me < min(others)
        self._host, _, self._port = min(me, *others).partition(":")
        self._loop = asyncio.new_event_loop()
        self._links: list[asyncio.Transport] = []
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        if self._hosts:
            listening = self._loop.create_server(lambda: self, self._host, int(self._port))
            asyncio.run_coroutine_threadsafe(listening, self._loop).result()

    def start(self) -> None:
        if not self._hosts:
            dialling = self._loop.create_connection(lambda: self, self._host, int(self._port))
            asyncio.run_coroutine_threadsafe(dialling, self._loop).result()
        say(host=self._host, hosts=self._hosts, online=3, playing=True)

    def ready(self) -> None:
        pass

    def word(self) -> None:
        self._loop.call_soon_threadsafe(self._links[0].write, json.dumps([os.getpid(), time.monotonic()]).encode())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._links.append(cast(asyncio.Transport, transport))

    def data_received(self, data: bytes) -> None:
        if self._hosts:
            for link in self._links:
                link.write(data + b"\n")
        else:
            for author, began in map(json.loads, data.splitlines()):
                if author == os.getpid():
                    say(safe=time.monotonic() - began)


def main(kind: str, folder: str, me: str, *others: str) -> None:
    member: object = (
        Ours(folder)
        if kind == "ours"
        else Bare(me, list(others))
        if kind == "bare"
        else Theirs(kind == "tuned", me, list(others))
    )
    say(loaded=True)
    for order in map(json.loads, sys.stdin):
        getattr(member, order.pop("do"))(**order)


if __name__ == "__main__":
    main(*sys.argv[1:])
