"""Finds the apps of colleagues, and carries the messages of their meetings.

An app announces a port under a random name, and nothing that depends on its leagues. So it calls every app that
does the same, and the handshake of a private table tells whether they share one. An outsider who replays an
announcement learns nothing from who calls, and a wrong clock hides nobody.
"""

import asyncio
import secrets
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from random import sample
from typing import Any, Protocol, TypeVar

from lanwords.core.errors import BadData, Problem
from lanwords.net.discovery.mdns import Announcement, Kind, OwnPort
from lanwords.net.discovery.monitor import NetworkMonitor
from lanwords.net.reasons import NetworkReason
from lanwords.net.transport.address import dial, listen
from lanwords.net.transport.private_handshake import PrivateHandshake
from lanwords.protocol.wire.codes import Keys
from lanwords.protocol.wire.framing import HEADER
from lanwords.system import now

T = TypeVar("T")

GREETING = b"lanwords league\n"
MAX_MESSAGE_BYTES = 4 << 20
CONNECT_WITHIN, HANDSHAKE_WITHIN, ANSWER_WITHIN = 1.0, 5.0, 30.0
MAX_CALLS, MAX_CALLERS, MAX_CALLERS_FROM_ONE_MACHINE = 8, 64, 16
MEET_EVERY, MEET_WHILE_WATCHED = 600.0, 120.0
FIRST_RETRY = 1.0
RENAME_EVERY = 3600.0
PASS_ON_TO = 3
"""Apps that are told of records which have come from another. That other tells all whom it reaches."""


class Correspondent(Protocol):
    """The leagues' side. Its methods are called through `run`, since they wait for the disk."""

    def run(self, work: Callable[[], T]) -> Future[T]: ...

    def call(self, key: bytes, is_first: bool) -> Generator[bytes, bytes, Any]:
        """The requests of a meeting. A newcomer's first fetches only what it takes to play."""

    def answer(self, key: bytes, request: bytes) -> bytes: ...


@dataclass
class _Contact:
    """Another app, as a member of one league."""

    met: float = float("-inf")
    due: float = 0.0
    retry: float = FIRST_RETRY
    is_stranger: bool = False
    task: asyncio.Task[None] | None = None


class LeagueMeetings:
    """It runs in the network's thread. It opens no port while it has no keys."""

    def __init__(self, monitor: NetworkMonitor, correspondent: Correspondent) -> None:
        self.name = ""
        """The random name that is announced."""
        self.heard: frozenset[str] = frozenset()
        """The names that others announce."""
        self.met: set[str] = set()
        """The addresses of the machines that have been met."""
        self._monitor, self._correspondent = monitor, correspondent
        self._keys: tuple[Keys, ...] = ()
        self._meet_every = MEET_EVERY
        self._contacts: dict[tuple[str, bytes], _Contact] = {}
        self._callers: dict[asyncio.Task[None], str] = {}
        self._woken = asyncio.Event()
        monitor.listeners.append(self._woken.set)
        self._task = asyncio.create_task(self._run())

    @property
    def is_busy(self) -> bool:
        is_calling = any(one.task or (one.due <= now() and not one.is_stranger) for one in self._contacts.values())
        return is_calling or bool(self._callers)

    def set_keys(self, keys: Sequence[Keys]) -> None:
        """One for each league. One with a code lets in whoever knows that."""
        self._keys = tuple(keys)
        self._woken.set()

    def watch(self, is_watched: bool) -> None:
        """While the player can see who is around, that is checked more often."""
        self._meet_every = MEET_WHILE_WATCHED if is_watched else MEET_EVERY
        for contact in self._contacts.values():
            contact.due = min(contact.due, contact.met + self._meet_every)
        self._woken.set()

    def hurry(self, key: bytes, only_a_few: bool = False) -> None:
        """Calls a league's members now."""
        members = [one for (_, its_key), one in self._contacts.items() if its_key == key and not one.is_stranger]
        for contact in sample(members, min(len(members), PASS_ON_TO)) if only_a_few else members:
            contact.due = 0.0
        self._woken.set()

    async def settle(self, look_until: float) -> None:
        """Returns when all who have been heard of by that time have been called."""
        await asyncio.sleep(max(0.05, look_until - now()))
        with suppress(TimeoutError):
            async with asyncio.timeout(10 * ANSWER_WITHIN):
                while self.is_busy:
                    await asyncio.sleep(0.02)

    async def join(self, code: str, within: float, admit: Callable[[bytes], object]) -> bytes:
        """Tries the code on each app that invites. `admit` is given the key, before the first meeting.

        Raises a `Problem`: the last refusal, or that nobody answers.
        """
        refused: dict[str, Problem] = {}
        ends = now() + within
        while now() < ends:
            for name, found in self._monitor.peers("invitation").items():
                if name not in refused:
                    keys = Keys(code)
                    try:
                        reader, writer = await self._connect(found, keys)
                    except Problem as problem:
                        refused[name], ends = problem, min(ends, now() + 2 * FIRST_RETRY)
                    except (OSError, EOFError):
                        continue
                    else:
                        with closing(writer), suppress(OSError, EOFError, BadData):
                            await self._in_worker(partial(admit, keys.key))
                            await self._converse(keys.key, True, reader, writer)
                        return keys.key
            await asyncio.sleep(0.1)
        raise next(reversed(refused.values()), Problem(NetworkReason.NOBODY_INVITES()))

    async def _run(self) -> None:
        """The name, the port and the certificate all change together, so that none links one place to the next."""
        monitor = self._monitor
        while True:
            keys, visit, renews_at = self._keys, monitor.visit, now() + RENAME_EVERY
            if not keys:
                await self._sleep(RENAME_EVERY)
                continue
            accept = partial(self._accept, PrivateHandshake(*keys))
            host = monitor.adapters.listen_on
            with closing(await listen(accept, host, 0, MAX_CALLERS)) as server:
                self.name = secrets.token_hex(6)
                kind: Kind = "invitation" if any(one.code for one in keys) else "league"
                monitor.announce_port("leagues", OwnPort(kind, self.name, server.sockets[0].getsockname()[1]))
                while (keys, visit) == (self._keys, monitor.visit) and now() < renews_at:
                    await self._sleep(min(self._call_those_due(), renews_at - now()))
            monitor.announce_port("leagues", None)

    async def _sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        self._woken.clear()

    def _call_those_due(self) -> float:
        """Returns the seconds until the next is."""
        peers = self._monitor.peers("league", "invitation")
        self.heard = frozenset(peers)
        pairs = [(name, one.key) for name in peers for one in self._keys]
        self._contacts = {pair: self._contacts.get(pair) or _Contact() for pair in pairs}
        idle = {pair: one for pair, one in self._contacts.items() if not (one.task or one.is_stranger)}
        room = MAX_CALLS - sum(bool(one.task) for one in self._contacts.values())
        for (name, key), contact in [item for item in idle.items() if item[1].due <= now()][: max(room, 0)]:
            contact.due = float("inf")
            contact.task = asyncio.create_task(self._call(peers[name], key, contact))
        return min((one.due - now() for one in idle.values() if one.due > now()), default=MEET_EVERY)

    async def _call(self, found: Announcement, key: bytes, contact: _Contact) -> None:
        """If it is hurried meanwhile, it is due again at once."""
        pause, contact.retry = contact.retry, min(4 * contact.retry, MEET_EVERY)
        try:
            try:
                reader, writer = await self._connect(found, Keys("", key))
            except Problem:
                contact.is_stranger = True
                return
            with closing(writer):
                await self._converse(key, False, reader, writer)
            pause, contact.retry, contact.met = self._meet_every, FIRST_RETRY, now()
        except (OSError, EOFError, BadData, Problem):
            pass  # it is tried again, less and less often
        finally:
            contact.due, contact.task = min(contact.due, now() + pause), None
            self._woken.set()

    async def _connect(self, found: Announcement, keys: Keys) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """Raises a `Problem` if the other app does not know these keys."""
        for address in found.addresses:
            try:
                async with asyncio.timeout(CONNECT_WITHIN):
                    reader, writer = await dial(address, self._monitor.adapters)
            except OSError:
                continue
            try:
                async with asyncio.timeout(HANDSHAKE_WITHIN):
                    writer.write(GREETING)
                    if await reader.readexactly(len(GREETING)) != GREETING:
                        raise EOFError
                    await PrivateHandshake(keys).as_dialler(address, reader, writer)
            except BaseException:
                writer.transport.abort()
                raise
            self.met.add(address.partition(":")[0])
            return reader, writer
        raise ConnectionError

    async def _converse(
        self, key: bytes, is_first: bool, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        requests = self._correspondent.call(key, is_first)

        def next_request(answer: bytes | None) -> bytes | None:
            with suppress(StopIteration):
                return next(requests) if answer is None else requests.send(answer)
            return None

        answer = None
        while request := await self._in_worker(partial(next_request, answer)):
            await _write(writer, request)
            answer = await _read(reader)

    def _accept(
        self, handshake: PrivateHandshake, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        peer, own = writer.get_extra_info("peername"), writer.get_extra_info("sockname")
        ips = list(self._callers.values())
        has_room = peer and len(ips) < MAX_CALLERS and ips.count(peer[0]) < MAX_CALLERS_FROM_ONE_MACHINE
        if has_room and self._monitor.adapters.allows(own[0]) and handshake.will_answer(peer[0]):
            task = asyncio.create_task(self._serve(handshake, peer[0], reader, writer))
            self._callers[task] = peer[0]
            task.add_done_callback(self._callers.pop)
        else:
            writer.transport.abort()

    async def _serve(
        self, handshake: PrivateHandshake, ip: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
    ) -> None:
        with closing(writer), suppress(OSError, EOFError, BadData, Problem):
            async with asyncio.timeout(HANDSHAKE_WITHIN):
                if await reader.readexactly(len(GREETING)) != GREETING:
                    return
                writer.write(GREETING)
                key = (await handshake.as_listener(ip, reader, writer)).key
            self.met.add(ip)
            while True:
                request = await _read(reader)
                await _write(writer, await self._in_worker(partial(self._correspondent.answer, key, request)))

    async def _in_worker(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._correspondent.run(work))


async def _read(reader: asyncio.StreamReader) -> bytes:
    async with asyncio.timeout(ANSWER_WITHIN):
        if (size := int.from_bytes(await reader.readexactly(HEADER))) > MAX_MESSAGE_BYTES:
            raise BadData("an oversized message")
        return await reader.readexactly(size)


async def _write(writer: asyncio.StreamWriter, message: bytes) -> None:
    writer.write(len(message).to_bytes(HEADER) + message)
    async with asyncio.timeout(ANSWER_WITHIN):
        await writer.drain()
