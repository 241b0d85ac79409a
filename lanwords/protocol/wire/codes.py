"""The code of a private table, and the invitation for phones."""

from dataclasses import dataclass, field
from random import Random

from lanwords.core.errors import Problem
from lanwords.core.keys import short_hash
from lanwords.protocol.reasons import SessionReason

CODE_LENGTH = 6
CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another
KEY_BYTES = 32
INVITATION_LENGTH = 10


@dataclass
class Keys:
    """What opens a private table. They never enter the shared state."""

    code: str = field(repr=False)
    key: bytes = field(default=b"", repr=False)
    """The table's secret key, which a member is given once it has proved that it knows the code."""


def new_code(rng: Random) -> str:
    return "".join(rng.choices(CODE_SIGNS, k=CODE_LENGTH))


def invitation(table: str, keys: Keys | None) -> str:
    """What a QR code holds, and every gateway of the table accepts. It does not give a private table's key away."""
    return short_hash(b"lanwords invitation " + table.encode() + (keys.key if keys else b""), INVITATION_LENGTH)


def typed_code(text: str) -> str:
    """A code as somebody typed it, in any case and with any spaces or dashes. Raises a `Problem`."""
    code = "".join(sign for sign in text.upper() if sign.isalnum())
    if len(code) != CODE_LENGTH or not code.isascii():
        raise Problem(SessionReason.CODE_FORM(length=CODE_LENGTH))
    return code
