"""The TCP connections of one node."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from lanwords.core.errors import BadData, Problem
from lanwords.core.messages import Message
from lanwords.core.token_bucket import TokenBucket
from lanwords.net.reasons import NetworkReason
from lanwords.net.transport.adapters import Adapters
from lanwords.net.transport.address import dial
from lanwords.protocol.links.link import Close, CloseCause, Dial, Effect, Send
from lanwords.protocol.member.node import Node
from lanwords.protocol.wire.codes import Keys
from lanwords.system import now

if TYPE_CHECKING:
    from lanwords.net.transport.private_handshake import PrivateHandshake

TLS_PREAMBLE = b"\xffTLS"
"""Each end sends it before the handshake of a private table. No frame can start like this."""
READ_SIZE = 16384
"""Bytes read at one go, so that a link with a backlog does not starve the others."""
MAX_UNSENT = 8 << 20
FLUSH_WITHIN = 1.0

log = logging.getLogger(__name__)


class Connections:
    """Carries out a node's effects on real sockets, and feeds the node what happens on them."""

    def __init__(
        self, node: Node, keys: Keys | None, adapters: Callable[[], Adapters], woken: Callable[[], None]
    ) -> None:
        self.node = node
        self._handshake = _private_handshake(keys) if keys else None
        self._adapters, self._woken = adapters, woken
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._writers: dict[int, asyncio.StreamWriter] = {}
        self._log_rate = TokenBucket(1, 30, now())

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer, own = writer.get_extra_info("peername"), writer.get_extra_info("sockname")
        if not peer or not self._adapters().allows(own[0]):
            writer.transport.abort()
            return
        link = self.node.accept(peer[0], now())
        self._writers[link] = writer
        self._tasks[link] = asyncio.create_task(self._serve(link, peer[0], reader, writer))
        self._woken()

    def carry_out(self, effects: list[Effect]) -> None:
        out: dict[int, list[bytes]] = {}
        for effect in effects:
            match effect:
                case Dial(link, address):
                    self._tasks[link] = asyncio.create_task(self._dial(link, address))
                case Send(link, data):
                    out.setdefault(link, []).append(data)
                case Close(link, reason):
                    self._write(link, out.pop(link, []))
                    self._log_close(link, reason)
                    if task := self._tasks.get(link):
                        task.cancel()
                    self._release(link)
        for link, frames in out.items():
            self._write(link, frames)

    def _write(self, link: int, frames: list[bytes]) -> None:
        writer = self._writers.get(link)
        if writer is None or writer.is_closing():
            return
        writer.write(b"".join(frames))
        if writer.transport.get_write_buffer_size() > MAX_UNSENT:
            self._log_close(link, "Dropped for not reading.")
            self._writers.pop(link).transport.abort()

    def _log_close(self, link: int, reason: str) -> None:
        if reason and link in self._writers and self._log_rate.spend(1, now()):
            log.info("Link with %s: %s", self._writers[link].get_extra_info("peername"), reason)

    def _release(self, link: int) -> None:
        self._tasks.pop(link, None)
        if writer := self._writers.pop(link, None):
            writer.close()
            asyncio.get_running_loop().call_later(FLUSH_WITHIN, writer.transport.abort)

    def _lost(self, link: int, cause: CloseCause = "failed", rejection: Message | None = None) -> None:
        self._release(link)
        self.node.closed(link, now(), cause, rejection)
        self._woken()

    def _ended(self, link: int, cause: CloseCause) -> None:
        """If this end has closed the link, that says nothing about the other."""
        self._lost(link, cause if link in self._writers else "failed")

    async def _dial(self, link: int, address: str) -> None:
        try:
            reader, writer = await dial(address, self._adapters())
            self._writers[link] = writer
            if self._handshake:
                writer.write(TLS_PREAMBLE)
                if await reader.readexactly(len(TLS_PREAMBLE)) != TLS_PREAMBLE:
                    raise Problem(NetworkReason.NOT_PRIVATE())
                await self._handshake.as_dialler(address, reader, writer)
            self.node.connected(link, now())
            await self._receive_directly(link, reader, writer, b"")
        except Problem as problem:
            self._lost(link, rejection=problem.message)
        except ConnectionResetError:
            self._lost(link, "reset")
        except (OSError, EOFError) as error:
            self._lost(link, "refused" if isinstance(error, ConnectionRefusedError) else "failed")

    async def _serve(self, link: int, ip: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            first = await reader.readexactly(len(TLS_PREAMBLE))
            if first == TLS_PREAMBLE and self._handshake:
                if not self._handshake.will_answer(ip):
                    raise BadData("too many handshakes")
                writer.write(TLS_PREAMBLE)
                await self._handshake.as_listener(ip, reader, writer)
                self.node.mesh.secured(link)
                first = b""
            await self._receive_directly(link, reader, writer, first)
        except BadData as bad:
            self._log_close(link, f"Dropped for {bad}.")
            self._lost(link)
        except (OSError, EOFError):
            self._lost(link)

    async def _receive_directly(
        self, link: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, first: bytes
    ) -> None:
        """From here on, bytes go straight to the node. Through a stream, each would wait for a task to wake."""
        if writer.is_closing():
            raise EOFError
        writer.transport.set_protocol(_Receiver(partial(self._received, link), partial(self._ended, link)))
        reader.feed_eof()
        self._received(link, first + await reader.read())

    def _received(self, link: int, data: bytes) -> None:
        if self.node.receive(link, data, now()):
            self._woken()


class _Receiver(asyncio.BufferedProtocol):
    def __init__(self, received: Callable[[bytes], None], lost: Callable[[CloseCause], None]) -> None:
        self._received, self._lost = received, lost
        self._buffer = memoryview(bytearray(READ_SIZE))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self._received(bytes(self._buffer[:nbytes]))

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost("reset" if exc is None or isinstance(exc, ConnectionResetError | BrokenPipeError) else "failed")


def _private_handshake(keys: Keys) -> "PrivateHandshake":
    from lanwords.net.transport.private_handshake import (
        PrivateHandshake,  # certificates and SPAKE2 are slow to import, and most tables are open
    )

    return PrivateHandshake(keys)
