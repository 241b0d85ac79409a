"""A player's one try at a day's board, and what they have looked at. These notes never leave this machine."""

from contextlib import suppress
from typing import NamedTuple, TypeVar

import msgspec

from lanwords.core.records import Record
from lanwords.games.wordz.model import Walk
from lanwords.results.turn import SAME_BOOT
from lanwords.store.leagues.database import LeagueDatabase

T = TypeVar("T")


class Moment(NamedTuple):
    """The present, by two clocks."""

    wall: float
    now: float
    """The app's clock, which nobody can set, and which starts anew with the machine."""


class Try(Record, frozen=True):
    """A turn that has begun, and is not signed yet. It is deleted then, and its time of day with it."""

    day: int
    board: str
    attempt: str
    seconds: int
    started: float
    boot: float
    """The wall time at which the app's clock read zero."""
    walks: tuple[Walk, ...] = ()

    def elapsed(self, moment: Moment) -> float:
        """The clock runs on through a crash. After a restart of the machine, the time is up."""
        is_same_boot = moment.now >= self.started and abs(moment.wall - moment.now - self.boot) < SAME_BOOT
        return moment.now - self.started if is_same_boot else float("inf")


class Look(Record, frozen=True):
    """The player has been shown words of this day, so a try at it would be practice."""

    players: tuple[str, ...] = ()
    """Whose turns the results had then."""


class PrivateNotes:
    """All apps on one data folder share them."""

    def __init__(self, database: LeagueDatabase) -> None:
        self._database = database

    def tries(self) -> dict[int, Try]:
        found = (_decoded(value, Try) for value in self._database.notes("try ").values())
        return {one.day: one for one in found if one}

    def put_try(self, day: int, running: Try | None) -> None:
        self._database.put_note(f"try {day}", msgspec.msgpack.encode(running) if running else None)

    def look(self, day: int) -> Look | None:
        stored = self._database.note(f"look {day}")
        return None if stored is None else _decoded(stored, Look) or Look()

    def put_look(self, day: int, look: Look) -> None:
        if look != self.look(day):
            self._database.put_note(f"look {day}", msgspec.msgpack.encode(look))


def _decoded(data: bytes, kind: type[T]) -> T | None:
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.msgpack.decode(data, type=kind)
    return None
