"""Writes to the history in a thread of its own, so that a slow or locked file delays nobody."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.results.history.model import Filing, PastGame

FILE_NAME = "history.sqlite"
RETRY_AFTER = 5.0
CLOSE_WITHIN = 6.0

log = logging.getLogger(__name__)


class Job(NamedTuple):
    """One round to file. Both functions are called in the recorder's thread."""

    make: Callable[[], Filing]
    done: Callable[[Filing, list[PastGame]], None]
    """Called with what was filed, and the games that this has amended."""


class Recorder:
    """A queue of writes to the history, which are retried until they work. Any thread may call its methods.

    No thread is started, and SQLite is not loaded, until a round ends.
    """

    def __init__(self, folder: Path, on_trouble: Callable[[], None] = lambda: None) -> None:
        self.trouble: Problem | None = None
        """Why the last game is not in the file yet."""
        self._folder, self._on_trouble = folder, on_trouble
        self._changed = threading.Condition()
        self._waiting: dict[str, Job] = {}
        self._due = self._busy = self._closing = False
        self._thread: threading.Thread | None = None

    def file(self, round_id: str, job: Job) -> None:
        """Queues a job and returns at once. It replaces any job for this round that still waits."""
        with self._changed:
            self._waiting[round_id] = job
            self._due = True
            self._changed.notify_all()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="history", daemon=True)
                self._thread.start()

    def settle(self, within: float = CLOSE_WITHIN) -> None:
        """Waits until each game that has ended is in the file, or has just failed to get there."""
        with self._changed:
            self._due = self._due or bool(self._waiting and not self._busy)
            self._changed.notify_all()
            self._changed.wait_for(lambda: not (self._due or self._busy), within)

    def close(self) -> None:
        self.settle()
        with self._changed:
            self._closing = True
            self._changed.notify_all()

    def _run(self) -> None:
        from lanwords.store.history.database import HistoryFile

        file = HistoryFile(self._folder)
        while (batch := self._next_batch()) is not None:
            filings = {}
            for round_id, job in batch.items():
                try:
                    filings[round_id] = job.make()
                except Exception:
                    log.exception("A game could not be kept.")
            try:
                amended = file.file(list(filings.values()))
            except Problem as problem:
                self._tell(problem)
                continue
            self._tell(None)
            for round_id, filing in filings.items():
                batch[round_id].done(filing, [game for game in amended if game.source == round_id])
            with self._changed:
                self._waiting = {
                    waiting_id: job for waiting_id, job in self._waiting.items() if job is not batch.get(waiting_id)
                }

    def _tell(self, trouble: Problem | None) -> None:
        is_news, self.trouble = str(trouble) != str(self.trouble), trouble
        if is_news:
            log.warning("%s", trouble or "Games are kept again.")
            self._on_trouble()

    def _next_batch(self) -> dict[str, Job] | None:
        with self._changed:
            self._busy = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._due or self._closing, RETRY_AFTER if self._waiting else None)
            self._due, self._busy = False, not self._closing
            return None if self._closing else dict(self._waiting)
