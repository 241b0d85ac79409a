"""The thread in which the leagues' files are used, so that neither the window nor a table waits for them."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from lanwords.system import now

T = TypeVar("T")

TEND_WITHIN = 0.5
"""However many jobs wait."""

log = logging.getLogger(__name__)


class Worker:
    """Runs jobs in order. Between them it calls `tend`, which returns the seconds until its next call."""

    def __init__(self, tend: Callable[[], float]) -> None:
        self._tend = tend
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="leagues", daemon=True)
        self._is_closed = False

    def start(self) -> None:
        self._thread.start()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        if self._is_closed:
            future.cancel()
        self._jobs.put((work, future))
        return future

    def close(self) -> None:
        """After the jobs that wait."""
        self._is_closed = True
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        while True:
            try:
                pause = self._tend()
            except Exception:
                log.exception("The leagues could not be tended.")
                pause = 60.0
            with suppress(Empty):
                job = self._jobs.get(timeout=pause)
                ends = now() + TEND_WITHIN
                while job:
                    _do(*job)
                    if now() > ends:
                        break
                    job = self._jobs.get(timeout=0.01)  # a meeting's next request is worth waiting for
                else:
                    return


def _do(work: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
