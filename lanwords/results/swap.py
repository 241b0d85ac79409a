"""How two apps come to hold the same records of the rounds that both hold. It is the same at a table and away.

A round's id is the key to its records. It is named only by a tag that is made from it, and its records travel
encrypted under it, so whoever does not hold a round learns nothing of it.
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
from lanwords.results.journal import MAX_OTHERS, MAX_PLAYED, MAX_ROUND_RECORDS, Journal
from lanwords.results.rounds import RoundLog
from lanwords.results.signed import MAX_RECORD
from lanwords.results.summary import RoundSummary

TAG_BYTES = 8
BATCH = 64 << 10
MAX_MESSAGE = MAX_RECORD + 4 * BATCH
MAX_LISTED = 2 * (MAX_PLAYED + MAX_OTHERS)
COMPARE_AFTER = 0.5
"""The members of a table each write its rulings, so a difference is only worth a word if it lasts."""


class RecordBatch(Record, frozen=True, array_like=True, omit_defaults=False):
    """All that is said about one round. It travels encrypted."""

    records: tuple[bytes, ...]
    ids: Annotated[tuple[Id, ...], Meta(max_length=2 * MAX_ROUND_RECORDS)] | None
    """Of all the sender's records, if it asks for the others."""
    is_reply: bool
    """It asks in return, and so is not asked back. Else a record that one refuses would have no end."""


class SwapMessage(Record, frozen=True, array_like=True):
    digests: Annotated[tuple[tuple[bytes, bytes], ...], Meta(max_length=MAX_LISTED)] = ()
    """By tag."""
    parcels: Annotated[tuple[tuple[bytes, bytes], ...], Meta(max_length=MAX_LISTED)] = ()
    """By tag."""
    gifts: Annotated[tuple[Id, ...], Meta(max_length=MAX_LISTED)] = ()
    """Rounds that the receiver may have, although it does not hold them yet."""


class Tags:
    """The names of some rounds under one salt."""

    def __init__(self, journal: Journal, salt: bytes, includes: Callable[[RoundSummary], bool]) -> None:
        self._journal, self._salt, self._includes = journal, salt, includes
        self._rounds: dict[bytes, str] = {}
        self._revision: int | None = None

    def __contains__(self, round: str) -> bool:
        summary = self._journal.summaries.get(round)
        return summary is not None and self._includes(summary)

    def rounds(self) -> list[str]:
        return [one.id for one in self._journal.summaries.values() if self._includes(one)]

    def find(self, tag: bytes) -> str | None:
        journal = self._journal
        if self._revision != journal.revision:
            new = self.rounds() if self._revision is None else list(journal.since(self._revision))
            self._rounds.update({self.of(round): round for round in new if round in self})
            self._revision = journal.revision
        round = self._rounds.get(tag)
        return round if round and round in self else None

    def of(self, round: str) -> bytes:
        return self._hash(b"tag", round, TAG_BYTES)

    def digest(self, round: str) -> bytes:
        return self._hash(b"digest", round + self._journal.summaries[round].digest, TAG_BYTES)

    def box(self, round: str) -> SecretBox:
        return SecretBox(self._hash(b"key", round, SecretBox.KEY_SIZE))

    def _hash(self, use: bytes, text: str, size: int) -> bytes:
        return blake2b(text.encode(), digest_size=size, key=self._salt, person=use).digest()


class Swap:
    """One app's side. Feed it with `receive`, and send what `next_message` gives."""

    def __init__(self, journal: Journal, tags: Tags, neighbour: str, rng: Random, takes_gifts: bool) -> None:
        self._journal, self._tags, self._neighbour, self._rng = journal, tags, neighbour, rng
        self._takes_gifts = takes_gifts
        self._revision = journal.revision
        self._padding = 0
        self._gifted: set[str] = set()
        self._gifts: list[str] = []
        self._to_compare: set[str] = set()
        self._compare_at = float("-inf")
        self._to_ask: set[str] = set()
        self._theirs: dict[str, RecordBatch] = {}
        """What they have asked, until that is answered."""
        self._to_send: dict[str, list[str]] = {}

    @property
    def busy(self) -> bool:
        """It has more to say, or may have."""
        work = self._gifts or self._to_compare or self._to_ask or self._theirs or self._to_send
        return bool(work or self._padding) or self._revision != self._journal.revision

    def is_due(self, now: float) -> bool:
        """It may have something to say now."""
        work = (
            self._gifts or self._to_ask or self._theirs or self._to_send or self._revision != self._journal.revision
        )
        return bool(work) or (self.busy and now >= self._compare_at)

    def compare_all(self, in_multiples_of: int = 1) -> None:
        """Made-up tags fill the list, so that its length does not tell one laptop from another."""
        self._to_compare.update(self._tags.rounds())
        self._padding = -len(self._to_compare) % in_multiples_of
        self._compare_at = float("-inf")

    def restart(self) -> None:
        """The other side may have missed what was said so far."""
        self._gifted = set()

    def give(self, rounds: Iterable[str]) -> None:
        new = [round for round in rounds if round not in self._gifted and round in self._tags]
        self._gifted.update(new)
        self._gifts += new

    def receive(self, data: bytes) -> None:
        """What makes no sense is passed over. The next comparison makes up for it."""
        with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            message = msgspec.msgpack.decode(data, type=SwapMessage)
            for gift in message.gifts if self._takes_gifts else ():
                if self._journal.accept(gift, self._neighbour):
                    self._to_ask.add(gift)
            for tag, digest in message.digests:
                if (round := self._tags.find(tag)) and digest != self._tags.digest(round):
                    self._to_ask.add(round)
            for tag, sealed in message.parcels:
                if round := self._tags.find(tag):
                    self._open(round, sealed)

    def next_message(self, now: float) -> bytes | None:
        if not self.is_due(now):
            return None
        self._collect_news(now)
        digests: list[tuple[bytes, bytes]] = []
        if now >= self._compare_at:
            digests = [
                (self._tags.of(one), self._tags.digest(one)) for one in self._to_compare if one in self._tags
            ]
            digests += [(self._noise(TAG_BYTES), self._noise(TAG_BYTES)) for _ in range(self._padding)]
            self._to_compare, self._padding = set(), 0
        message = SwapMessage(tuple(sorted(digests)), tuple(self._parcels()), tuple(self._gifts))
        self._gifts = []
        return msgspec.msgpack.encode(message) if message != SwapMessage() else None

    def _open(self, round: str, sealed: bytes) -> None:
        with suppress(CryptoError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            parcel = msgspec.msgpack.decode(self._tags.box(round).decrypt(sealed), type=RecordBatch)
            if parcel.records:
                self._journal.load(
                    round, lambda log: self._journal.take(log, parcel.records, self._neighbour, self)
                )
            if parcel.ids is not None:
                self._theirs[round] = parcel.but(records=())

    def _collect_news(self, now: float) -> None:
        """A turn that has just been signed, and whatever has come from a third app, goes at once."""
        for round in [one for one in self._journal.since(self._revision) if one in self._tags]:
            log = self._journal.get(round)
            news = [
                id
                for revision, id, source in (log.news if log else ())
                if revision > self._revision and source is not self
            ]
            if news:
                self._to_send.setdefault(round, []).extend(news)
            if not self._to_compare:
                self._compare_at = now + COMPARE_AFTER
            self._to_compare.add(round)
        self._revision = self._journal.revision

    def _parcels(self) -> Iterable[tuple[bytes, bytes]]:
        room = BATCH
        for round in sorted({*self._to_send, *self._theirs, *self._to_ask}):
            if round not in self._tags:
                self._drop(round)
            elif (log := self._journal.get(round)) and room > 0 and (parcel := self._parcel(log, room)):
                sealed = self._tags.box(round).encrypt(parcel, self._noise(SecretBox.NONCE_SIZE))
                room -= len(sealed)
                yield self._tags.of(round), bytes(sealed)

    def _parcel(self, log: RoundLog, room: int) -> bytes | None:
        round = log.id
        queue, asks = self._to_send.get(round, []), round in self._to_ask
        if asked := self._theirs.get(round):
            theirs = set(asked.ids or ())
            queue = [id for id in log.shared if id not in theirs]
            asks |= not asked.is_reply and not theirs <= log.shared.keys()
        self._drop(round)
        records = []
        while queue and room > 0:
            records.append(log.shared.get(queue.pop(0), b""))
            room -= len(records[-1])
        if queue:
            self._to_send[round] = queue
        parcel = RecordBatch(tuple(records), tuple(log.shared) if asks else None, asked is not None)
        return msgspec.msgpack.encode(parcel) if records or asks else None

    def _drop(self, round: str) -> None:
        self._to_send.pop(round, None)
        self._theirs.pop(round, None)
        self._to_ask.discard(round)

    def _noise(self, size: int) -> bytes:
        return self._rng.randbytes(size)
