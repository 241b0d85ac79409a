"""Saves the small files of a data folder in a thread of its own, so that nobody waits for the disk."""

import atexit
import errno
import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason

FIRST_RETRY, LAST_RETRY = 0.1, 30.0
"""Seconds. The pause doubles from the first to the last."""
TRIES = 3
"""How many failures in a row count as trouble, and end a `flush`. A virus scanner may hold a file for a moment."""
FLUSH_WITHIN = 6.0

log = logging.getLogger(__name__)


class SaveProblem(Problem):
    """A file cannot be saved. `full` says whether the cause is a full disk."""

    def __init__(self, path: Path, error: OSError) -> None:
        self.full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        failed = FileReason.SAVE_FAILED(path=path, cause=error.strerror or error)
        super().__init__(FileReason.SAVE_DISK_FULL(path=path) if self.full else failed)


@dataclass
class _Save:
    data: bytes
    write: Callable[[bytes], None]
    tries: int = 0
    """Since it was put, or since the last `flush` began."""


class BackgroundWriter:
    """A queue of files to save. Only each file's latest value is written, and a failed write is tried again.

    Any thread may call its methods, and only `flush` waits. The thread lives while there is something to write.
    """

    def __init__(self) -> None:
        self.trouble: SaveProblem | None = None
        """Why a file is not on the disk yet."""
        self.on_trouble: Callable[[SaveProblem | None], None] = lambda _trouble: None
        """Called with each change of `trouble`, in the writer's thread. None means that saving works again."""
        self._changed = threading.Condition()
        self._waiting: dict[Path, _Save] = {}
        self._failures: dict[Path, tuple[int, SaveProblem]] = {}
        self._running = self._due = False

    def put(self, path: Path, data: bytes, write: Callable[[bytes], None]) -> None:
        """Queues a save. `write` will be called with the data, and may raise `OSError`."""
        with self._changed:
            self._waiting[path] = _Save(data, write)
            self._due = True
            self._changed.notify_all()
            if not self._running:
                threading.Thread(target=self._run, name="writer", daemon=True).start()
                self._running = True

    def pending(self, path: Path) -> bytes | None:
        """What this file will hold, if it does not yet."""
        with self._changed:
            save = self._waiting.get(path)
        return save.data if save else None

    def flush(self, within: float | None = FLUSH_WITHIN, only: Path | None = None) -> bool:
        """Waits until every file, or only this one, is on the disk. False if that fails, or takes too long."""

        def awaited() -> list[_Save]:
            return [save for path, save in self._waiting.items() if only in (None, path)]

        with self._changed:
            for save in awaited():
                save.tries, self._due = 0, True
            self._changed.notify_all()
            self._changed.wait_for(lambda: all(save.tries >= TRIES for save in awaited()), within)
            return not awaited()

    def _run(self) -> None:
        pause = FIRST_RETRY
        while True:
            with self._changed:
                if not self._waiting:
                    self._running = False
                    return
                hurried = self._changed.wait_for(lambda: self._due, pause)
                pause = FIRST_RETRY if hurried else min(2 * pause, LAST_RETRY)
                self._due, paths = False, list(self._waiting)
            for path in paths:
                self._try(path)

    def _try(self, path: Path) -> None:
        with self._changed:
            save = self._waiting[path]
        try:
            save.write(save.data)
            self._failures.pop(path, None)
        except OSError as error:
            self._failures[path] = (self._failures.get(path, (0,))[0] + 1, SaveProblem(path, error))
        except Exception:
            self._failures.pop(path, None)
            log.exception("%s could not be saved.", path.name)
        self._report()
        with self._changed:
            save.tries += 1
            if path not in self._failures and self._waiting[path] is save:
                del self._waiting[path]
            self._changed.notify_all()

    def _report(self) -> None:
        trouble = next((problem for count, problem in self._failures.values() if count >= TRIES), None)
        if str(trouble) != str(self.trouble):
            self.trouble = trouble
            log.warning("%s", trouble or "Saving works again.")
            try:
                self.on_trouble(trouble)
            except Exception:
                log.exception("Trouble with saving could not be told.")


_writers: dict[Path, BackgroundWriter] = {}


def writer_for(folder: Path) -> BackgroundWriter:
    """The one writer of a data folder in this process."""
    return _writers.setdefault(folder, BackgroundWriter())


@atexit.register
def _flush_all() -> None:
    """For an app that ends without closing. What has failed for good is not waited for again."""
    for writer in list(_writers.values()):
        if not writer.trouble:
            writer.flush()
