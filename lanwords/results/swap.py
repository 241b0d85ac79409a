"""How two apps exchange the records of the rounds that both hold. It works alike at a table and away from one.

A round's id is the secret key to its records. Messages name the round only by a tag made from the id, and its
records are encrypted under the id, so an app that does not hold a round learns nothing of it.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from lanwords.core.records import Id, Record
from lanwords.results.journal import MAX_OTHER_ROUNDS, MAX_PLAYED_ROUNDS, MAX_ROUND_RECORDS, Journal
from lanwords.results.rounds import RoundLog
from lanwords.results.signed import MAX_RECORD_BYTES
from lanwords.results.summary import RoundSummary

TAG_BYTES = 8
BATCH_BYTES = 64 << 10
MAX_MESSAGE_BYTES = MAX_RECORD_BYTES + 4 * BATCH_BYTES
MAX_LISTED = 2 * (MAX_PLAYED_ROUNDS + MAX_OTHER_ROUNDS)
COMPARE_AFTER = 0.5
"""Each member of a table writes the same rulings itself, so a difference matters only if it lasts this long."""


class RecordBatch(Record, frozen=True, array_like=True, omit_defaults=False):
    """The part of a message that is about one round. It travels encrypted."""

    records: tuple[bytes, ...]
    ids: Annotated[tuple[Id, ...], Meta(max_length=2 * MAX_ROUND_RECORDS)] | None
    """The ids of all the sender's records, if it asks for those that it lacks."""
    is_reply: bool
    """True if it answers a request, and so gets no request back. Otherwise a refused record would cause a loop."""


class SwapMessage(Record, frozen=True, array_like=True):
    """One message between two apps. Any of its fields may be empty."""

    digests: Annotated[tuple[tuple[bytes, bytes], ...], Meta(max_length=MAX_LISTED)] = ()
    """Pairs of a round's tag and the digest of its records."""
    batches: Annotated[tuple[tuple[bytes, bytes], ...], Meta(max_length=MAX_LISTED)] = ()
    """Pairs of a round's tag and its encrypted `RecordBatch`."""
    offers: Annotated[tuple[Id, ...], Meta(max_length=MAX_LISTED)] = ()
    """The ids of rounds that the receiver is entitled to, although it may not hold them yet."""


class RoundTags:
    """Derives from a salt the tag, digest and key of each round that `includes` accepts."""

    def __init__(self, journal: Journal, salt: bytes, includes: Callable[[RoundSummary], bool]) -> None:
        self._journal, self._salt, self._includes = journal, salt, includes
        self._rounds: dict[bytes, str] = {}
        self._revision: int | None = None

    def __contains__(self, round_id: str) -> bool:
        summary = self._journal.summaries.get(round_id)
        return summary is not None and self._includes(summary)

    def rounds(self) -> list[str]:
        return [summary.id for summary in self._journal.summaries.values() if self._includes(summary)]

    def find(self, tag: bytes) -> str | None:
        """The id of the round that has this tag, if this app holds it."""
        journal = self._journal
        if self._revision != journal.revision:
            new = self.rounds() if self._revision is None else list(journal.since(self._revision))
            self._rounds.update({self.of(round_id): round_id for round_id in new if round_id in self})
            self._revision = journal.revision
        round_id = self._rounds.get(tag)
        return round_id if round_id and round_id in self else None

    def of(self, round_id: str) -> bytes:
        return self._hash(b"tag", round_id, TAG_BYTES)

    def digest(self, round_id: str) -> bytes:
        return self._hash(b"digest", round_id + self._journal.summaries[round_id].digest, TAG_BYTES)

    def box(self, round_id: str) -> SecretBox:
        return SecretBox(self._hash(b"key", round_id, SecretBox.KEY_SIZE))

    def _hash(self, use: bytes, text: str, size: int) -> bytes:
        return blake2b(text.encode(), digest_size=size, key=self._salt, person=use).digest()


class RecordSwap:
    """One app's side of a swap. Feed it with `receive`, and send what `next_message` gives."""

    def __init__(self, journal: Journal, tags: RoundTags, neighbour: str, rng: Random, takes_offers: bool) -> None:
        self._journal, self._tags, self._neighbour, self._rng = journal, tags, neighbour, rng
        self._takes_offers = takes_offers
        self._revision = journal.revision
        self._padding = 0
        self._offered: set[str] = set()
        self._offers: list[str] = []
        self._to_compare: set[str] = set()
        self._compare_at = float("-inf")
        self._to_ask: set[str] = set()
        self._requests: dict[str, RecordBatch] = {}
        """The other side's requests by round, until they are answered."""
        self._to_send: dict[str, list[str]] = {}

    @property
    def busy(self) -> bool:
        """Whether it has more to send, or may have."""
        work = self._offers or self._to_compare or self._to_ask or self._requests or self._to_send
        return bool(work or self._padding) or self._revision != self._journal.revision

    def is_due(self, now: float) -> bool:
        """Whether it may have something to send now."""
        work = (
            self._offers
            or self._to_ask
            or self._requests
            or self._to_send
            or self._revision != self._journal.revision
        )
        return bool(work) or (self.busy and now >= self._compare_at)

    def compare_all(self, in_multiples_of: int = 1) -> None:
        """Sends the digest of every round. Made-up tags pad the list, so that its length identifies no laptop."""
        self._to_compare.update(self._tags.rounds())
        self._padding = -len(self._to_compare) % in_multiples_of
        self._compare_at = float("-inf")

    def restart(self) -> None:
        """Forgets which rounds it has offered, because the other side may have missed that."""
        self._offered = set()

    def offer(self, rounds: Iterable[str]) -> None:
        """Tells the other side the ids of these rounds, so that it can ask for their records."""
        new = [round_id for round_id in rounds if round_id not in self._offered and round_id in self._tags]
        self._offered.update(new)
        self._offers += new

    def receive(self, data: bytes) -> None:
        """Takes one message. Anything malformed is skipped, and the next comparison makes up for it."""
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            message = msgspec.msgpack.decode(data, type=SwapMessage)
            for offer in message.offers if self._takes_offers else ():
                if self._journal.accept(offer, self._neighbour):
                    self._to_ask.add(offer)
            for tag, digest in message.digests:
                if (round_id := self._tags.find(tag)) and digest != self._tags.digest(round_id):
                    self._to_ask.add(round_id)
            for tag, sealed in message.batches:
                if round_id := self._tags.find(tag):
                    self._open(round_id, sealed)

    def next_message(self, now: float) -> bytes | None:
        if not self.is_due(now):
            return None
        self._collect_arrivals(now)
        digests: list[tuple[bytes, bytes]] = []
        if now >= self._compare_at:
            digests = [
                (self._tags.of(round_id), self._tags.digest(round_id))
                for round_id in self._to_compare
                if round_id in self._tags
            ]
            digests += [
                (self._rng.randbytes(TAG_BYTES), self._rng.randbytes(TAG_BYTES)) for _ in range(self._padding)
            ]
            self._to_compare, self._padding = set(), 0
        message = SwapMessage(tuple(sorted(digests)), tuple(self._batches()), tuple(self._offers))
        self._offers = []
        return msgspec.msgpack.encode(message) if message != SwapMessage() else None

    def _open(self, round_id: str, sealed: bytes) -> None:
        with suppress(CryptoError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            batch = msgspec.msgpack.decode(self._tags.box(round_id).decrypt(sealed), type=RecordBatch)
            if batch.records:
                self._journal.load(
                    round_id, lambda log: self._journal.take(log, batch.records, self._neighbour, self)
                )
            if batch.ids is not None:
                self._requests[round_id] = batch.but(records=())

    def _collect_arrivals(self, now: float) -> None:
        """Queues for sending at once a turn that has just been signed, and whatever has come from a third app."""
        for round_id in [changed for changed in self._journal.since(self._revision) if changed in self._tags]:
            log = self._journal.get(round_id)
            arrivals = [
                id
                for revision, id, source in (log.arrivals if log else ())
                if revision > self._revision and source is not self
            ]
            if arrivals:
                self._to_send.setdefault(round_id, []).extend(arrivals)
            if not self._to_compare:
                self._compare_at = now + COMPARE_AFTER
            self._to_compare.add(round_id)
        self._revision = self._journal.revision

    def _batches(self) -> Iterable[tuple[bytes, bytes]]:
        room = BATCH_BYTES
        for round_id in sorted({*self._to_send, *self._requests, *self._to_ask}):
            if round_id not in self._tags:
                self._drop(round_id)
            elif (log := self._journal.get(round_id)) and room > 0 and (batch := self._batch(log, room)):
                sealed = self._tags.box(round_id).encrypt(batch, self._rng.randbytes(SecretBox.NONCE_SIZE))
                room -= len(sealed)
                yield self._tags.of(round_id), bytes(sealed)

    def _batch(self, log: RoundLog, room: int) -> bytes | None:
        round_id = log.id
        queue, asks = self._to_send.get(round_id, []), round_id in self._to_ask
        if asked := self._requests.get(round_id):
            theirs = set(asked.ids or ())
            queue = [id for id in log.shared if id not in theirs]
            asks |= not asked.is_reply and not theirs <= log.shared.keys()
        self._drop(round_id)
        records = []
        while queue and room > 0:
            records.append(log.shared.get(queue.pop(0), b""))
            room -= len(records[-1])
        if queue:
            self._to_send[round_id] = queue
        batch = RecordBatch(tuple(records), tuple(log.shared) if asks else None, asked is not None)
        return msgspec.msgpack.encode(batch) if records or asks else None

    def _drop(self, round_id: str) -> None:
        self._to_send.pop(round_id, None)
        self._requests.pop(round_id, None)
        self._to_ask.discard(round_id)
