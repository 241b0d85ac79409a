"""Records in a file that only grows: one a line, in base64.

A line feed stands on either side of each, so a torn or damaged record does not spoil the next.
"""

import binascii
from collections.abc import Iterator
from contextlib import suppress


def as_line(record: bytes) -> bytes:
    return b"\n" + binascii.b2a_base64(record)


def records_in(data: bytes) -> Iterator[bytes]:
    for line in data.split():
        with suppress(binascii.Error):
            yield binascii.a2b_base64(line)
