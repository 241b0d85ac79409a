"""Whether the history's file may be written to: a write to a damaged one could destroy what can still be read."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

CLOCK_STEP = 2 * 10**9
"""In nanoseconds: the coarsest step of any file system's clock."""


class IntegrityCheck:
    """Remembers that the file has passed SQLite's integrity check, which reads every page.

    An app checks once, and again only if something else has changed the file. Each write leaves a note of the
    file's size and time, so that two apps on one folder trust each other's writes.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._note = path, path.with_suffix(".checked")
        self._checked = False

    def is_sound(self) -> bool:
        """Whether this app has checked the file, and only apps like it have written to it since."""
        try:
            return self._checked and self._note.read_bytes() == self._stamp()
        except OSError:
            return False

    def mark_sound(self) -> None:
        """Notes that the file is sound as it is now.

        It is dated back a little, so that even an immediate change shows.
        """
        self._checked = True
        if not self.is_sound():
            with suppress(OSError):  # then the next write checks again
                found = self._path.stat()
                os.utime(self._path, ns=(found.st_atime_ns, found.st_mtime_ns - CLOCK_STEP))
                self._note.write_bytes(self._stamp())

    def mark_suspect(self) -> None:
        """Notes that damage has been seen, so that every app checks before its next write."""
        with suppress(OSError):
            self._note.unlink()

    def _stamp(self) -> bytes:
        found = self._path.stat()
        return f"{found.st_ino} {found.st_size} {found.st_mtime_ns}".encode()


def passes_check(database: sqlite3.Connection) -> bool:
    """Runs SQLite's integrity check with a tiny cache. With the usual one, memory would grow with the history."""
    (usual,) = database.execute("PRAGMA cache_size").fetchone()
    database.execute("PRAGMA cache_size = 16")
    verdict = database.execute("PRAGMA integrity_check(1)").fetchone()
    database.execute(f"PRAGMA cache_size = {usual}")
    return bool(verdict == ("ok",))
