"""How two members' apps come to hold the same records. The caller asks, and the other only answers.

They compare a hash of everything, then a hash of each week, then the ids of each week that differs. Later releases
must go on speaking this, so a message only ever gains fields at its end.
"""

from collections.abc import Callable, Generator, Iterable
from hashlib import sha256
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

from lanwords.core.errors import BadData
from lanwords.core.records import Count, Id, Record
from lanwords.league.calendar import UNDATED, day_at, week_of
from lanwords.league.league import League
from lanwords.protocol.wire.state import Destination

T = TypeVar("T")

BATCH_BYTES = 1 << 20
MAX_BATCHES = 64
"""For one week in one meeting."""
Week = Annotated[int, Meta(ge=0, le=20_000)]


class _Message(Record, frozen=True, array_like=True, omit_defaults=False):
    """The base of all that is said in a meeting."""


class TableCall(Record, frozen=True):
    """Invites these members to a live table."""

    caller: Id
    invited: tuple[Id, ...]
    table: Destination


class Greeting(Record, frozen=True):
    """What an app says of itself."""

    clock: Annotated[float, Meta(ge=-1e12, le=1e12)]
    announcement: Annotated[str, Meta(max_length=100)] = ""
    """The random name under which it can be found."""
    member: Id | None = None
    """Only if its player has agreed to be shown."""
    call: TableCall | None = None


class Hello(_Message, frozen=True, tag="hello"):
    """The first message each way."""

    digest: bytes
    greeting: Greeting


class Weeks(_Message, frozen=True, tag="weeks"):
    """The caller's digests. They are answered with the weeks that differ."""

    digests: list[tuple[Week, bytes]]


class Compare(_Message, frozen=True, tag="compare"):
    """The caller's ids of one week. They are answered with a `Difference`."""

    week: Week
    ids: list[Id]


class Difference(_Message, frozen=True):
    records: list[bytes]
    wanted: list[Id]


class Give(_Message, frozen=True, tag="give"):
    """It is answered with how many were new."""

    records: list[bytes]


Request = Hello | Weeks | Compare | Give
Conversation = Generator[bytes, bytes, int]
"""It yields each request, is sent its answer, and returns how many records it has gained."""


def call(league: League, greeting: Greeting, greeted: Callable[[Greeting], None], is_first: bool) -> Conversation:
    """The members come first, then this week, then the boards to come, and then the past. Raises `BadData`.

    A newcomer's first meeting leaves the past out.
    """
    database, gained = league.database, 0
    hello: Hello = _decoded((yield _encoded(Hello(_digest(league), greeting))), Hello)
    greeted(hello.greeting)
    if hello.digest == _digest(league):
        return 0
    differing: list[int] = _decoded((yield _encoded(Weeks(list(database.digests().items())))), list[Week])
    now = week_of(day_at(greeting.clock, 0) - 1)  # in any time zone, today is in this week or the next
    fetched: list[bytes] = []
    fetched_bytes = 0
    for week in sorted(set(differing), key=lambda week: (week != UNDATED, week < now, abs(week - now))):
        is_past = UNDATED < week < now
        for _ in range(0 if is_first and is_past else MAX_BATCHES):
            reply = yield _encoded(Compare(week, database.ids(week)))
            difference: Difference = _decoded(reply, Difference)
            given, is_more = _batch(league, week, set(difference.wanted).__contains__)
            moved = _decoded((yield _encoded(Give(given))), Count) if given else 0
            is_more |= sum(map(len, difference.records)) >= BATCH_BYTES
            fetched += difference.records
            fetched_bytes += len(reply)
            if is_past and not is_more and fetched_bytes < BATCH_BYTES:
                break  # past weeks are stored several at a time, since each commit waits for the disk
            taken = league.records.take(fetched)
            gained, fetched, fetched_bytes = gained + taken, [], 0
            if not (is_more and (moved or taken)):
                break
    return gained + league.records.take(fetched)


def answer(
    league: League, request: bytes, greeting: Greeting, greeted: Callable[[Greeting], None]
) -> tuple[bytes, int]:
    """With how many records it has gained. Raises `BadData`."""
    message: Request = _decoded(request, Request)
    match message:
        case Hello():
            greeted(message.greeting)
            return _encoded(Hello(_digest(league), greeting)), 0
        case Weeks():
            mine, theirs = league.database.digests(), dict(message.digests)
            return _encoded([week for week in mine.keys() | theirs if mine.get(week) != theirs.get(week)]), 0
        case Compare(week, ids):
            held = set(ids)
            records, _ = _batch(league, week, lambda id: id not in held)
            return _encoded(Difference(records, sorted(held.difference(league.database.ids(week))))), 0
        case Give(records):
            gained = league.records.take(records)
            return _encoded(gained), gained


def _digest(league: League) -> bytes:
    return sha256(_encoded(list(league.database.digests().items()))).digest()[:16]


def _batch(league: League, week: int, is_wanted: Callable[[str], bool]) -> tuple[list[bytes], bool]:
    """With whether more are left."""
    wanted: Iterable[bytes] = (row.data for row in league.database.rows(week) if is_wanted(row.id))
    batch: list[bytes] = []
    size = 0
    for data in wanted:
        if size >= BATCH_BYTES:
            return batch, True
        batch.append(data)
        size += len(data)
    return batch, False


def _encoded(message: object) -> bytes:
    return msgspec.msgpack.encode(message)


def _decoded(data: bytes, kind: type[T] | Any) -> T:
    try:
        decoded: T = msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadData("a message that no league's app sends") from None
    return decoded
