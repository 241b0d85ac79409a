"""One player's play on this machine: their journal, its files, and the history that is filed from it."""

import time
from collections.abc import Callable
from pathlib import Path

from lanwords.client.events import LateResult, WaitingRounds
from lanwords.core.keys import Signer
from lanwords.results.journal import Journal
from lanwords.results.memory import MemoryDisk
from lanwords.results.unattended import WaitingRound, waiting_rounds
from lanwords.store.history.filer import Filer
from lanwords.store.history.recorder import FILE_NAME, Recorder
from lanwords.store.round_files import RoundFiles
from lanwords.store.seats import SeatFile
from lanwords.system import now
from lanwords.table.engine import Engine

Post = Callable[[Callable[[], None]], None]


class PlayStore:
    """`open`, `poll` and `finish` run in the journal's thread. Without a `folder`, nothing outlives the app."""

    def __init__(
        self,
        folder: Path | None,
        seat: SeatFile,
        engine: Engine,
        recorder: Recorder,
        emit: Callable[[WaitingRounds | LateResult], None],
        on_trouble: Callable[[], None],
    ) -> None:
        self.files: RoundFiles | None = None
        self._folder, self._seat, self._engine, self._recorder = folder, seat, engine, recorder
        self._emit, self._on_trouble = emit, on_trouble
        self._filer: Filer | None = None
        self._waiting: tuple[WaitingRound, ...] = ()

    def open(self, post: Post) -> Journal:
        folder, saved = self._folder, self._seat.saved
        signer = Signer(saved.secret)
        if folder:
            rounds = folder / "rounds" / signer.seat
            self.files = RoundFiles(rounds, post, self._seat.wait_for_secret, self._on_trouble)
        boot = time.time() - now()  # so that setting the clock ends no round early
        self._journal = Journal(signer, self._engine, self.files or MemoryDisk(), lambda: boot + now())
        self._journal.table = saved.table.table if saved.table else None
        if folder:
            has_history = (folder / FILE_NAME).exists
            self._filer = Filer(
                self._journal, self._recorder, has_history, post, lambda game: self._emit(LateResult(game))
            )
        return self._journal

    def poll(self, at_home: bool) -> None:
        if self._filer:
            self._filer.poll(now())
        if at_home and self._journal.ready and (waiting := waiting_rounds(self._journal)) != self._waiting:
            self._waiting = waiting
            self._emit(WaitingRounds(waiting))

    def finish(self) -> None:
        if self._filer:
            self._filer.poll(now(), closing=True)

    def close(self) -> None:
        """After the history has answered, so that what it has is not filed again."""
        self._journal.save_index()
