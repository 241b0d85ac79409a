"""Messages as bytes: four bytes of length, big-endian, then that much msgpack."""

from typing import Any, NamedTuple

import msgpack

from lanwords.core.errors import BadData
from lanwords.core.records import Codec, to_builtins
from lanwords.protocol.wire.messages import AnyMessage, WireMessage

HEADER = 4


class Limits(NamedTuple):
    """The most bytes in a frame, and the most items in any of its arrays."""

    size: int
    array: int


SMALL = Limits(size=4096, array=64)
LARGE = Limits(size=4 << 20, array=2048)
"""Only for the host that this app has asked for the state."""


def frame(message: WireMessage) -> bytes:
    """A message as the bytes to send."""
    body: bytes = msgpack.packb(to_builtins(message))
    return len(body).to_bytes(HEADER, "big") + body


class Reader:
    """Collects one link's bytes, however they were split, and gives back checked messages."""

    def __init__(self, codec: Codec) -> None:
        self.limits = SMALL
        self._codec = codec
        self._buffer = bytearray()

    def feed(self, data: bytes) -> None:
        self._buffer += data

    def read(self) -> WireMessage | None:
        """The next message, or None until it is whole. Raises `BadData`, whose text never quotes the input."""
        if len(self._buffer) < HEADER:
            return None
        size = int.from_bytes(self._buffer[:HEADER], "big")
        if size > self.limits.size:
            raise BadData(f"a frame of {size} bytes, where {self.limits.size} is the limit")
        if len(self._buffer) < HEADER + size:
            return None
        body = bytes(self._buffer[HEADER : HEADER + size])
        del self._buffer[: HEADER + size]
        try:
            data: Any = msgpack.unpackb(body, max_array_len=self.limits.array, max_ext_len=0)
        except (ValueError, msgpack.UnpackException):
            raise BadData("a frame that is not msgpack within the limits") from None
        try:
            message: WireMessage = self._codec.check(data, AnyMessage)
        except BadData:
            raise BadData("a message of an unknown kind, or with a wrong field") from None
        return message
