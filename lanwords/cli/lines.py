"""Lines of standard input, in bounded memory."""

from collections.abc import Iterator
from typing import BinaryIO

LONGEST_LINE = 65_536


def read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """A line that is too long is cut just past the limit, so that its reader can tell."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LONGEST_LINE)
