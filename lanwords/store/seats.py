"""A seat's secret and its last table, kept so that a restarted app can return.

An app locks its record while it runs, so a second app on the same PC takes another, and is another player.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from filelock import FileLock, Timeout
from msgspec import Meta

from lanwords.core.errors import Problem
from lanwords.core.keys import SECRET_BYTES
from lanwords.core.records import Record
from lanwords.protocol.codes import Keys
from lanwords.protocol.state import Destination
from lanwords.store.versioned import VersionedFile

FORMAT = 1
MOST_APPS = 128


class SavedSeat(Record, frozen=True):
    secret: Annotated[bytes, Meta(min_length=SECRET_BYTES, max_length=SECRET_BYTES)]
    name: str = ""
    table: Destination | None = None
    keys: Keys | None = None


class SeatRecord:
    def __init__(self, path: Path) -> None:
        """Raises `Timeout` if another app holds it."""
        self._lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
        self._lock.acquire()
        self._file = VersionedFile(path, SavedSeat, FORMAT)
        self.saved = self._file.load() or SavedSeat(secrets.token_bytes(SECRET_BYTES))

    def keep(self, name: str, table: Destination | None, keys: Keys | None) -> None:
        saved = SavedSeat(self.saved.secret, name, table, keys)
        if saved != self.saved:
            self.saved = saved
            self._file.save(saved)

    def release(self) -> None:
        self._lock.release()


def take_seat_record(folder: Path, role: str, name: str) -> SeatRecord:
    """A record that no running app holds: by preference one with a kept seat, and that under this name."""

    def rank(number: int) -> tuple[bool, bool, int]:
        saved = VersionedFile(path(number), SavedSeat, FORMAT).load()
        kept = saved is not None and saved.table is not None
        return not (kept and saved and saved.name == name), not kept, number

    def path(number: int) -> Path:
        return folder / "seats" / f"{role}-{number}.json"

    try:
        (folder / "seats").mkdir(exist_ok=True)
        for number in sorted(range(1, MOST_APPS + 1), key=rank):
            with suppress(Timeout):
                return SeatRecord(path(number))
    except OSError as error:
        raise Problem(f"LAN Words cannot keep its seat in {folder}: {error.strerror}.") from None
    raise Problem(f"{MOST_APPS} apps are already running with the data in {folder}.")
