"""Does file work away from the window's thread, since a slow disk or a locked file can take seconds."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from lanwords.core.errors import Problem

T = TypeVar("T")
POLL_MS = 10


class BackgroundJobs(QTimer):
    """One after another. The thread never touches Qt, so the owner may be deleted at any time.

    Work that was asked for is done even then, and before the process ends. Only its answer is lost.
    """

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self.setInterval(POLL_MS)
        self._worker = ThreadPoolExecutor(1, "jobs")
        self._open: deque[tuple[Future[Any], Callable[[Any], None], Callable[[Problem], None]]] = deque()
        self.timeout.connect(self._deliver)

    def run(self, work: Callable[[], T], done: Callable[[T], None], failed: Callable[[Problem], None]) -> None:
        self._open.append((self._worker.submit(work), done, failed))
        self.start()

    def _deliver(self) -> None:
        while self._open and self._open[0][0].done():
            future, done, failed = self._open.popleft()
            if isinstance(problem := future.exception(), Problem):
                failed(problem)
            else:
                done(future.result())
        if not self._open:
            self.stop()
