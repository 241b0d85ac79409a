"""A sheet that reads and writes files, and never makes the window wait for them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from shiboken6 import isValid

from lanwords.core.errors import Problem
from ui.app.session import Session
from ui.text.language import words
from ui.widgets.overlays import Sheet

T = TypeVar("T")


class FileSheet(Sheet):
    """The player or the table may close it while its work is under way. The work goes on, and a failure is told."""

    _session: Session

    @property
    def is_open(self) -> bool:
        return isValid(self) and not self.isHidden()

    def show_failure(self, sentence: str) -> None:
        """Is called only while the sheet is open. After that, failures go to the toast."""
        raise NotImplementedError

    def read(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """`work` runs in another thread, and must not touch Qt. A sheet that has closed is not answered."""
        self._session.jobs.run(work, partial(self._if_open, done), self._fail)

    def write(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        """Like `read`, but `done` is called even if the sheet has closed, so it has to check `is_open`."""
        self._session.jobs.run(work, done, self._fail)

    def _if_open(self, done: Callable[[T], None], result: T) -> None:
        if self.is_open:
            done(result)

    def _fail(self, problem: Problem) -> None:
        if self.is_open:
            self.show_failure(words(problem.message))
        else:
            self._session.refused.emit(words(problem.message))
