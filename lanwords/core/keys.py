"""A player is an Ed25519 key, and their id is its hash."""

from base64 import b32encode
from functools import lru_cache
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

# libsodium takes a tenth of the memory of the OpenSSL that `cryptography` brings, which only private tables need.
from nacl.exceptions import BadSignatureError
from nacl.signing import SigningKey, VerifyKey

SECRET_BYTES = 32
SIGNATURE_BYTES = 64
SEAT_LENGTH = 12

Secret = Annotated[bytes, Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]


class Signer:
    """A player's secret key, with the public `key` and the `seat` id that follow from it."""

    def __init__(self, secret: bytes) -> None:
        self._secret = SigningKey(secret)
        self.key = bytes(self._secret.verify_key)
        self.seat = seat_for(self.key)

    def sign(self, text: bytes) -> bytes:
        return self._secret.sign(text).signature


def is_signed(key: bytes, signature: bytes, text: bytes) -> bool:
    try:
        VerifyKey(key).verify(text, signature)
    except BadSignatureError:
        return False
    return True


@lru_cache(maxsize=256)
def seat_for(key: bytes) -> str:
    """The id of the player who has this public key."""
    return short_hash(key, SEAT_LENGTH)


def short_hash(data: bytes, length: int) -> str:
    """An id for these bytes: the start of their SHA-256, in lower-case base32, up to 16 characters."""
    return b32encode(sha256(data).digest()[:10]).decode().lower()[:length]
