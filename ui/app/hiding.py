"""The lock by which a second launch finds an app in the tray, and wakes that one in place of opening another."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

LOCK, KNOCK = "tray.lock", "tray.knock"


class Hiding:
    """An app holds a lock for as long as it is in the tray."""

    def __init__(self, folder: Path) -> None:
        self._lock, self._knock = FileLock(folder / LOCK, blocking=False), folder / KNOCK

    def begin(self) -> bool:
        """False if another app on this folder is in the tray already, or the folder cannot be written."""
        try:
            self._lock.acquire()
            self._knock.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def end(self) -> None:
        self._lock.release(force=True)

    def was_knocked_on(self) -> bool:
        return self._lock.is_locked and self._knock.exists()

    def is_taken(self) -> bool:
        with suppress(OSError):
            try:
                with self._lock:
                    return False
            except Timeout:
                return True
        return False

    def knock(self) -> None:
        """Asks the app in the tray to show its window."""
        with suppress(OSError):
            self._knock.touch()
