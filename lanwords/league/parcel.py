"""A league's records as a file, for somebody who works from home.

It is a line that names the format, a line with the league's id, and then each week on a line of its own, sealed
with the league's key. So it spoils nothing, and an outsider learns no name from it, unless it holds the key too.
"""

import binascii
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from lanwords.core.errors import Problem
from lanwords.league.league import League
from lanwords.league.reasons import LeagueReason

FORMAT = 1
HEADER = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*LAN Words league (\d{1,6})\s+(?:id (\w{8})\s+(?:key ([0-9a-f]{64})\s)?)?"
)
MAX_MB = 200
END = b"end"


class Parcel(NamedTuple):
    league: str
    key: bytes | None
    """Only in a file that lets its reader join."""
    sealed: list[bytes]
    is_whole: bool


def pack(league: League, with_key: bool) -> bytes:
    box, key = _box(league.membership.key), f"key {league.membership.key.hex()}\n" if with_key else ""
    weeks = ([row.data for row in league.database.rows(week)] for week in league.database.digests())
    lines = (binascii.b2a_base64(box.encrypt(msgspec.msgpack.encode(records))) for records in weeks)
    return f"LAN Words league {FORMAT}\nid {league.id}\n{key}".encode() + b"".join(lines) + END + b"\n"


def open_parcel(data: bytes, name: str) -> Parcel:
    """Raises a `Problem`."""
    if (header := HEADER.match(data)) is None:
        raise Problem(LeagueReason.NOT_A_LEAGUE_FILE(name=name))
    if int(header[1]) > FORMAT:
        raise Problem(LeagueReason.LEAGUE_FILE_IS_NEWER(name=name))
    if header[2] is None:
        raise Problem(LeagueReason.LEAGUE_FILE_DAMAGED(name=name))
    lines = data[header.end() :].split()
    key = bytes.fromhex(header[3].decode()) if header[3] else None
    return Parcel(header[2].decode(), key, [line for line in lines if line != END], END in lines)


def unseal(lines: Iterable[bytes], key: bytes) -> Iterator[list[bytes] | None]:
    """Each week's records, or None for a week that is damaged."""
    box = _box(key)
    for line in lines:
        records = None
        with suppress(CryptoError, ValueError):
            records = msgspec.msgpack.decode(box.decrypt(binascii.a2b_base64(line)), type=list[bytes])
        yield records


def _box(key: bytes) -> SecretBox:
    return SecretBox(sha256(b"lanwords league file " + key).digest())
