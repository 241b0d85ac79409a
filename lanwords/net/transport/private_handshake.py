"""The handshake of a private table or a league: TLS 1.3, and inside it proof of the code or of the key.

The certificate is a throwaway that nobody verifies. Both proofs cover its fingerprint, so somebody in the
middle, who must show another certificate, fails them. SPAKE2 gives such a person one guess at the code for
each connection, and nothing to guess at offline.
"""

import asyncio
import hmac
import secrets
import ssl
import tempfile
from datetime import UTC, datetime
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from spake2 import SPAKE2_A, SPAKE2_B

from lanwords.core.errors import BadData, Problem
from lanwords.core.token_bucket import TokenBucket
from lanwords.net.reasons import NetworkReason
from lanwords.protocol.wire.codes import KEY_BYTES, Keys
from lanwords.system import now

BY_CODE, BY_KEY = b"C", b"K"
GOOD, WRONG, BUSY = b"+", b"-", b"."
OPENING_BYTES = 33
"""A SPAKE2 message; with the key, a nonce of the same size."""
PROOF_BYTES = 32
MAX_MACHINES = 256


class PrivateHandshake:
    """Both sides of the handshake, with the limits on guessing a code.

    A dialler proves the first keys. A listener takes any key, and the first code that is not empty.
    """

    def __init__(self, keys: Keys, *others: Keys) -> None:
        self._keys, self._ring = keys, (keys, *others)
        self._wrong_at: set[str] = set()
        self._guesses = TokenBucket(1 / 3, 20, now())
        self._machines: dict[str, tuple[TokenBucket, TokenBucket]] = {}

    async def as_dialler(self, address: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Proves the code or the key to a listener, and learns the key. Raises a `Problem`."""
        keys = self._keys
        if address in self._wrong_at:
            raise Problem(NetworkReason.WRONG_CODE())
        await writer.start_tls(_dialling_context())
        fingerprint = sha256(writer.get_extra_info("ssl_object").getpeercert(binary_form=True)).digest()
        spake = None if keys.key else SPAKE2_A(keys.code.encode(), idB=fingerprint)
        mine = spake.start() if spake else secrets.token_bytes(OPENING_BYTES)
        writer.write((BY_CODE if spake else BY_KEY) + mine)
        theirs = await reader.readexactly(OPENING_BYTES)
        shared = _finish(spake, theirs) if spake else keys.key
        writer.write(_proof(shared, b"dialler", fingerprint + mine + theirs))
        verdict = await reader.readexactly(1)
        if verdict == BUSY:
            raise Problem(NetworkReason.TOO_MANY_TRIES())
        expected = _proof(shared, b"listener", fingerprint + mine + theirs)
        if verdict != GOOD or not hmac.compare_digest(await reader.readexactly(PROOF_BYTES), expected):
            if spake:
                self._wrong_at.add(address)
            raise Problem(NetworkReason.WRONG_CODE())
        key = await reader.readexactly(KEY_BYTES)
        keys.key = keys.key or key

    def will_answer(self, ip: str) -> bool:
        """Whether to begin a handshake, which costs time, with this machine."""
        return bool(self._keys.key) and self._buckets(ip)[0].spend(1, now())

    async def as_listener(self, ip: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Keys:
        """Checks a dialler's proof, gives it the key, and returns the keys that it has proved. Raises `BadData`."""
        context, fingerprint = self._identity
        await writer.start_tls(context)
        by_code = await reader.readexactly(1) == BY_CODE
        theirs = await reader.readexactly(OPENING_BYTES)
        inviting = next((keys for keys in self._ring if keys.code), None)
        if by_code and inviting is None:
            raise BadData("a code, where none is shown")
        spake = SPAKE2_B(inviting.code.encode(), idB=fingerprint) if by_code and inviting else None
        # The arithmetic takes tens of milliseconds, which a heartbeat should not wait for.
        mine = await asyncio.to_thread(spake.start) if spake else secrets.token_bytes(OPENING_BYTES)
        writer.write(mine)
        known = {keys.key: keys for keys in self._ring}
        if spake and inviting:
            known = {await asyncio.to_thread(_finish, spake, theirs): inviting}
        proof = await reader.readexactly(PROOF_BYTES)
        buckets = (self._buckets(ip)[1], self._guesses) if by_code else ()
        if not all(bucket.spend(1, now()) for bucket in buckets):
            writer.write(BUSY)
            raise BadData("too many wrong codes")
        transcript = fingerprint + theirs + mine
        shared = next(
            (one for one in known if hmac.compare_digest(proof, _proof(one, b"dialler", transcript))), None
        )
        if shared is None:
            writer.write(WRONG)
            raise BadData("a wrong code or key")
        for bucket in buckets:
            bucket.spend(-1, now())
        writer.write(GOOD + _proof(shared, b"listener", transcript) + known[shared].key)
        return known[shared]

    @cached_property
    def _identity(self) -> tuple[ssl.SSLContext, bytes]:
        """It lasts no longer than this object, since anybody who connects sees the certificate."""
        return _listening_context()

    def _buckets(self, ip: str) -> tuple[TokenBucket, TokenBucket]:
        """One machine's rate limits: for handshakes, and for wrong codes."""
        if ip not in self._machines:
            if len(self._machines) >= MAX_MACHINES:
                del self._machines[next(iter(self._machines))]
            self._machines[ip] = (TokenBucket(10, 60, now()), TokenBucket(1 / 20, 5, now()))
        return self._machines[ip]


def _proof(shared: bytes, role: bytes, transcript: bytes) -> bytes:
    return hmac.digest(shared, role + transcript, "sha256")


def _finish(spake: SPAKE2_A | SPAKE2_B, theirs: bytes) -> bytes:
    """The shared secret. After a false message it is one that no proof can match."""
    try:
        return bytes(spake.finish(theirs))
    except Exception:  # spake2 has no common base for what it raises about a false message
        return secrets.token_bytes(KEY_BYTES)


@cache
def _dialling_context() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def _listening_context() -> tuple[ssl.SSLContext, bytes]:
    """With the fingerprint of its certificate."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "LAN Words")])
    dates = datetime(2000, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *dates)
    certificate = builder.sign(key, hashes.SHA256())
    # ssl reads keys only from files. This one is encrypted with a password that never leaves memory.
    password = secrets.token_hex().encode()
    pem, encryption = serialization.Encoding.PEM, serialization.BestAvailableEncryption(password)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "table.pem")
        file.write_bytes(
            key.private_bytes(pem, serialization.PrivateFormat.PKCS8, encryption) + certificate.public_bytes(pem)
        )
        context.load_cert_chain(file, password=password)
    return context, certificate.fingerprint(hashes.SHA256())
