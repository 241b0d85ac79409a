"""Lines of standard input, in bounded memory."""

from collections.abc import Iterator
from typing import BinaryIO

MAX_LINE_LENGTH = 65_536


def read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """A line that is too long is cut just past the limit, so that its reader can tell."""
    while line := stream.readline(MAX_LINE_LENGTH + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_LENGTH)
