"""The journal's disk: a file for each round, written in a thread of its own."""

import logging
import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec

from lanwords.core.records import Record
from lanwords.results.summary import RoundSummary
from lanwords.store.atomic import sync_folder, write_whole
from lanwords.store.writer import SaveProblem

INDEX_FORMAT = 1
RETRY_AFTER = 2.0
CLOSE_WITHIN = 6.0
MAX_FILE_BYTES = 16 << 20
"""Several times what a round can hold. No more of a file is read."""
NAME = re.compile(r"([a-z0-9]{1,24})\.records")
SYNCED = getattr(os, "O_DSYNC", 0)
"""Makes a write and its sync one call. After each call this thread must wait for the interpreter's lock."""
APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT | SYNCED | getattr(os, "O_BINARY", 0)

log = logging.getLogger(__name__)


class _Index(Record, frozen=True):
    """Saves a launch from reading every round. It may be lost or stale: a file of another size is read anew."""

    version: int
    rounds: list[tuple[int, RoundSummary]]


class RoundFiles:
    """The `Disk` of a real app. Only `close` waits. What cannot be written stays in memory, and is tried again.

    `post` runs an answer in the journal's thread. `may_write` is false until the signer's secret is stored.
    """

    def __init__(
        self,
        folder: Path,
        post: Callable[[Callable[[], None]], None],
        may_write: Callable[[], bool] = lambda: True,
        on_trouble: Callable[[], None] = lambda: None,
    ) -> None:
        self.trouble: SaveProblem | None = None
        self._folder, self._post, self._may_write, self._on_trouble = folder, post, may_write, on_trouble
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._unwritten: dict[str, bytes] = {}
        self._waiting: list[Callable[[], None]] = []
        self._named: set[str] = set()
        """The files whose names are known to be on the disk."""
        self._open: tuple[str, int] | None = None
        """The round that was last written, and its file. A turn writes to one file many times."""
        self._retry_at = 0.0
        self._thread = threading.Thread(target=self._run, name="records", daemon=True)
        self._thread.start()

    def scan(self, done: Callable[[list[RoundSummary], list[str]], None]) -> None:
        self._jobs.put(lambda: self._post(partial(done, *self._scan())))

    def read(self, round_id: str, done: Callable[[bytes], None]) -> None:
        self._jobs.put(lambda: self._post(partial(done, self._read(round_id))))

    def append(self, round_id: str, data: bytes, done: Callable[[], None] | None) -> None:
        self._jobs.put(partial(self._collect, round_id, data, done))

    def remove(self, round_id: str) -> None:
        self._jobs.put(partial(self._remove, round_id))

    def index(self, summaries: list[RoundSummary]) -> None:
        self._jobs.put(partial(self._write_index, summaries))

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(CLOSE_WITHIN)

    def _run(self) -> None:
        """Runs the jobs. All that is appended while one sync runs is written with the next sync."""
        while True:
            with suppress(Empty):
                job = self._jobs.get(timeout=RETRY_AFTER if self._unwritten else None)
                while job:
                    job()
                    job = self._jobs.get_nowait()
                self._sync()
                self._close_file()
                return
            if time.monotonic() >= self._retry_at:
                self._sync()
            waiting, self._waiting = self._waiting, []
            for done in waiting:
                self._post(done)

    def _collect(self, round_id: str, data: bytes, done: Callable[[], None] | None) -> None:
        self._unwritten[round_id] = self._unwritten.get(round_id, b"") + data
        self._waiting += [done] if done else []

    def _sync(self) -> None:
        trouble = None
        for round_id, data in list(self._unwritten.items()):
            try:
                if self._may_write():
                    self._write(round_id, data)
                    del self._unwritten[round_id]
            except OSError as error:
                trouble = SaveProblem(self._folder, error)
                self._close_file()
        self._retry_at = time.monotonic() + RETRY_AFTER if self._unwritten else 0.0
        if str(trouble) != str(self.trouble):
            self.trouble = trouble
            log.warning("%s", trouble or "Rounds are saved again.")
            self._on_trouble()

    def _write(self, round_id: str, data: bytes) -> None:
        if self._open is None or self._open[0] != round_id:
            self._close_file()
            self._folder.mkdir(parents=True, exist_ok=True)
            self._open = (round_id, os.open(self._path(round_id), APPEND, 0o600))
        while data:
            data = data[os.write(self._open[1], data) :]
        if not SYNCED:
            os.fsync(self._open[1])
        if round_id not in self._named:
            for folder in (self._folder, *(() if self._named else self._folder.parents[:2])):
                sync_folder(folder)
            self._named.add(round_id)

    def _close_file(self) -> None:
        opened, self._open = self._open, None
        if opened:
            with suppress(OSError):
                os.close(opened[1])

    def _read(self, round_id: str) -> bytes:
        try:
            with self._path(round_id).open("rb") as file:
                stored = file.read(MAX_FILE_BYTES)
        except OSError as error:
            log.warning("A round cannot be read: %s", error.strerror)
            stored = b""
        return stored + self._unwritten.get(round_id, b"")

    def _remove(self, round_id: str) -> None:
        self._unwritten.pop(round_id, None)
        self._named.discard(round_id)
        self._close_file()
        with suppress(OSError):
            self._path(round_id).unlink()

    def _scan(self) -> tuple[list[RoundSummary], list[str]]:
        sizes, known = self._sizes(), []
        with suppress(OSError, ValueError, RecursionError):
            index = msgspec.msgpack.decode((self._folder / "index").read_bytes(), type=_Index)
            rounds = index.rounds if index.version == INDEX_FORMAT else []
            known = [summary for size, summary in rounds if sizes.get(summary.id) == size]
        return known, sorted(sizes.keys() - {summary.id for summary in known})

    def _write_index(self, summaries: list[RoundSummary]) -> None:
        self._sync()
        sizes = {round_id: size for round_id, size in self._sizes().items() if round_id not in self._unwritten}
        if sizes:
            index = _Index(
                INDEX_FORMAT, [(sizes[summary.id], summary) for summary in summaries if summary.id in sizes]
            )
            with suppress(OSError):
                write_whole(self._folder / "index", msgspec.msgpack.encode(index))

    def _sizes(self) -> dict[str, int]:
        try:
            with os.scandir(self._folder) as entries:
                return {name[1]: entry.stat().st_size for entry in entries if (name := NAME.fullmatch(entry.name))}
        except OSError:
            return {}

    def _path(self, round_id: str) -> Path:
        return self._folder / f"{round_id}.records"
