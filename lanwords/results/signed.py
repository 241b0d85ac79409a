"""A fact as signed bytes. They are stored and relayed as they came, and never encoded again.

A record is a 64-byte signature, then what it signs: `[version, round, scope, fact, key]` as msgpack.
"""

from typing import Annotated, NamedTuple

import msgpack
import msgspec
from msgspec import Meta

from lanwords.core.errors import BadData
from lanwords.core.keys import SIGNATURE_BYTES, Signer, is_signed, seat_for, short_hash
from lanwords.core.recording import Fact, Scope, SignedFact
from lanwords.core.records import Codec, Count, Id, Record
from lanwords.table.openings import Opening, encode_fact, id_of_opening

VERSION = 1
CONTEXT = b"lanwords record"
"""Prefixed to what is signed, so that no record can pass for anything else that a key signs."""
MAX_RECORD_BYTES = 512 << 10
ID_LENGTH = 12


class _Envelope(Record, frozen=True, array_like=True):
    version: Count
    round_id: Id
    scope: Scope
    fact: bytes
    key: Annotated[bytes, Meta(min_length=32, max_length=32)]


class SignedRecord(NamedTuple):
    """A record whose signature is good: its bytes as `data`, and what they say."""

    id: str
    round_id: str
    scope: Scope
    data: bytes
    signed: SignedFact
    """Its fact is None if this release does not know its kind or version. It is relayed all the same."""


_envelopes = msgspec.msgpack.Decoder(_Envelope)


def sign(signer: Signer, round_id: str, fact: Fact) -> SignedRecord:
    envelope = _Envelope(VERSION, round_id, fact.scope, encode_fact(fact), signer.key)
    text = msgspec.msgpack.encode(envelope)
    return _record(envelope, signer.sign(CONTEXT + text) + text, signer.seat, fact)


def id_of(data: bytes) -> str:
    """A record's id, without the slow check of its signature. Raises `BadData`."""
    return _id(_decode_envelope(data))


def verify(data: bytes, codec: Codec) -> SignedRecord:
    """Decodes a record and checks its signature. Raises `BadData` if it is torn, damaged, forged or oversized."""
    envelope = _signed_envelope(data)
    return _record(envelope, data, seat_for(envelope.key), _fitting_fact(envelope, codec))


def check(data: bytes) -> SignedRecord:
    """Like `verify`, but the fact is left unread, as None."""
    envelope = _signed_envelope(data)
    return _record(envelope, data, seat_for(envelope.key), None)


def read(data: bytes, codec: Codec) -> Fact | None:
    """The fact of a record that has passed `check`. Raises `BadData`."""
    return _fitting_fact(_decode_envelope(data), codec)


def _signed_envelope(data: bytes) -> _Envelope:
    envelope = _decode_envelope(data)
    if not is_signed(envelope.key, data[:SIGNATURE_BYTES], CONTEXT + data[SIGNATURE_BYTES:]):
        raise BadData("a record with a false signature")
    return envelope


def _fitting_fact(envelope: _Envelope, codec: Codec) -> Fact | None:
    fact = _fact(envelope, codec)
    if fact is not None and fact.scope != envelope.scope:
        raise BadData("a record in the wrong scope")
    if isinstance(fact, Opening) and id_of_opening(envelope.fact) != envelope.round_id:
        raise BadData("the opening of another round")
    return fact


def _decode_envelope(data: bytes) -> _Envelope:
    if len(data) > MAX_RECORD_BYTES:
        raise BadData("an oversized record")
    try:
        return _envelopes.decode(data[SIGNATURE_BYTES:])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadData("a damaged record") from None


def _fact(envelope: _Envelope, codec: Codec) -> Fact | None:
    if envelope.version != VERSION:
        return None
    try:
        fact: Fact = codec.check(msgpack.unpackb(envelope.fact, max_ext_len=0), Fact)
    except (BadData, ValueError, msgpack.UnpackException):
        return None
    return fact


def _id(envelope: _Envelope) -> str:
    signer = b"" if envelope.scope is Scope.RULING else envelope.key
    return short_hash(msgspec.msgpack.encode(envelope.but(key=signer)), ID_LENGTH)


def _record(envelope: _Envelope, data: bytes, author: str, fact: Fact | None) -> SignedRecord:
    name = _id(envelope)
    return SignedRecord(name, envelope.round_id, envelope.scope, data, SignedFact(name, author, fact))
