"""A seat's secret and its last table, kept so that a restarted app can return.

The first app on a data folder is its main person. An app locks its seat file while it runs, so a further app takes
another, and is another player.
"""

import errno
import os
import secrets
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from filelock import FileLock, Timeout
from msgspec import Meta

from lanwords.core.errors import Problem
from lanwords.core.keys import SECRET_BYTES, Secret, Signer
from lanwords.core.records import Record
from lanwords.protocol.wire.codes import Keys
from lanwords.protocol.wire.state import Destination
from lanwords.store.reasons import FileReason
from lanwords.store.versioned import VersionedFile
from lanwords.store.writer import FLUSH_WITHIN, writer_for

FORMAT = 1
MAX_APPS = 128
READ_TRIES, READ_PAUSE = 4, 0.05
SECRET_TRIES = 100
HISTORY_LOCK_TIMEOUT = 0.2
"""Seconds to wait for a locked history."""


class SavedSeat(Record, frozen=True):
    """What a seat's file holds."""

    secret: Secret
    name: str = ""
    table: Destination | None = None
    keys: Keys | None = None


class MainPerson(Record, frozen=True):
    """Which seat the first app on a data folder takes."""

    number: Annotated[int, Meta(ge=1, le=MAX_APPS)]
    """The number of that seat's file."""


class SeatFile:
    """A seat's file, which this app has locked. A new one gets a new secret."""

    def __init__(self, folder: Path, role: str, number: int) -> None:
        """Raises `Timeout` if another app holds it, and `OSError` if it cannot be read."""
        self.path, self._writer = _path(folder, role, number), writer_for(folder)
        self._file = VersionedFile(self.path, SavedSeat, FORMAT, self._writer)
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._lock.acquire()
        try:
            found = _read_patiently(self._file)
        except OSError:
            self._lock.release()
            raise
        self.saved = found or SavedSeat(secrets.token_bytes(SECRET_BYTES))
        self._secret_is_stored = found is not None and self._writer.pending(self.path) is None
        if found is None:
            self._file.save(self.saved)

    def keep(self, name: str, table: Destination | None, keys: Keys | None) -> None:
        """Saves the table to return to, in the background. None means that no seat is kept."""
        saved = SavedSeat(self.saved.secret, name, table, keys)
        if saved != self.saved:
            self.saved = saved
            self._file.save(saved)

    def wait_for_secret(self, within: float | None = FLUSH_WITHIN) -> bool:
        """Whether the secret is on the disk. Only a new one is waited for, so later calls cost nothing."""
        self._secret_is_stored = self._secret_is_stored or self._writer.flush(within, only=self.path)
        return self._secret_is_stored

    def release(self) -> None:
        """Unlocks the file. It first waits for the disk, so that the next app reads what this one has kept."""
        self._writer.flush(only=self.path)
        self._lock.release()


def take_seat_file(folder: Path, role: str, name: str) -> SeatFile:
    """Locks a seat file that no running app holds. Raises a `Problem`.

    By preference it is one with a seat kept under this name, then the main person's, then any with a kept seat.
    """

    def rank(number: int) -> tuple[bool, bool, bool, int]:
        saved = seats.get(number)
        kept = saved is not None and saved.table is not None
        return not (kept and saved and saved.name == name), number != main, not kept, number

    numbers = range(1, MAX_APPS + 1)
    unreadable: OSError | None = None
    try:
        (folder / "seats").mkdir(exist_ok=True)
    except OSError as error:
        raise _no_seat(folder, error) from None
    seats = _saved_seats(folder, role)
    main = _main_person(folder, seats) if role == "player" else None
    for number in sorted(numbers, key=rank):
        try:
            return SeatFile(folder, role, number)
        except Timeout:
            continue
        except OSError as error:
            if not os.path.exists(_path(folder, role, number)):
                raise _no_seat(folder, error) from None
            unreadable = error  # its secret must not be written over, so this app is another player
    if unreadable:
        raise _no_seat(folder, unreadable)
    raise Problem(FileReason.TOO_MANY_APPS(limit=MAX_APPS, folder=folder))


def main_secret(folder: Path) -> bytes:
    """The secret of the folder's main person, whichever app has their seat. Raises a `Problem`."""
    writer = writer_for(folder)
    for _ in range(SECRET_TRIES):
        try:
            (folder / "seats").mkdir(exist_ok=True)
            number = _main_person(folder, _saved_seats(folder, "player"))
            if saved := VersionedFile(_path(folder, "player", number), SavedSeat, FORMAT, writer).read():
                return saved.secret
            SeatFile(folder, "player", number).release()
        except Timeout:
            time.sleep(READ_PAUSE)  # the app that has just taken it is about to save it
        except OSError as error:
            raise _no_seat(folder, error) from None
    raise _no_seat(folder, TimeoutError(errno.ETIMEDOUT, os.strerror(errno.ETIMEDOUT)))


def _saved_seats(folder: Path, role: str) -> dict[int, SavedSeat]:
    writer, numbers = writer_for(folder), range(1, MAX_APPS + 1)
    files = {number: VersionedFile(_path(folder, role, number), SavedSeat, FORMAT, writer) for number in numbers}
    return {number: saved for number, file in files.items() if (saved := file.load())}


def _main_person(folder: Path, seats: dict[int, SavedSeat]) -> int:
    """The number of the seat with the most games. It is decided once, so later launches leave the history alone."""
    file = VersionedFile(folder / "seats" / "main.json", MainPerson, FORMAT, writer_for(folder))
    if decided := file.load():
        return decided.number
    main = min(seats, default=1)
    with suppress(Problem):  # the history cannot be read now, so the next launch decides
        if len(seats) > 1:
            games = _games_by_player(folder)
            main = max(seats, key=lambda number: games[Signer(seats[number].secret).seat])
        file.save(MainPerson(main))
    return main


def _games_by_player(folder: Path) -> Counter[str]:
    from lanwords.store.history.database import HistoryFile  # with SQLite, which no other launch needs

    return HistoryFile(folder, HISTORY_LOCK_TIMEOUT).games_by_player()


def _read_patiently(file: VersionedFile[SavedSeat]) -> SavedSeat | None:
    """A virus scanner may hold the file for a moment, and that is no reason to be somebody else."""
    for _ in range(READ_TRIES - 1):
        with suppress(OSError):
            return file.read()
        time.sleep(READ_PAUSE)
    return file.read()


def _path(folder: Path, role: str, number: int) -> Path:
    return folder / "seats" / f"{role}-{number}.json"


def _no_seat(folder: Path, error: OSError) -> Problem:
    return Problem(FileReason.SEAT_NOT_KEPT(folder=folder, cause=error.strerror))
