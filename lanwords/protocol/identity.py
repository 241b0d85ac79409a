"""Who is who.

A *seat* is known by the hash of a public key, and only the holder of the secret can sit in it. A *member*
is one stay of one app at a table: the seat's id followed by a random run.
"""

from base64 import b32encode
from hashlib import sha256

# libsodium takes a tenth of the memory of the OpenSSL that `cryptography` brings, which only private tables need.
from nacl.exceptions import BadSignatureError
from nacl.signing import SigningKey, VerifyKey

SECRET_BYTES = 32
SEAT_LENGTH = 12
RUN_LENGTH = 6


class Identity:
    def __init__(self, secret: bytes, run: str) -> None:
        self._secret = SigningKey(secret)
        self.key = bytes(self._secret.verify_key)
        self.run = run
        self.seat = seat_for(self.key)
        self.member = self.seat + run

    def sign(self, text: bytes) -> bytes:
        return self._secret.sign(text).signature


def is_signed(key: bytes, signature: bytes, text: bytes) -> bool:
    try:
        VerifyKey(key).verify(text, signature)
    except BadSignatureError:
        return False
    return True


def seat_for(key: bytes) -> str:
    return b32encode(sha256(key).digest()).decode().lower()[:SEAT_LENGTH]


def seat_of(member: str) -> str:
    return member[:SEAT_LENGTH]
