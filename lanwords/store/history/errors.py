"""The failure of a call on the history's file."""

from pathlib import Path
from typing import Literal

from lanwords.core.errors import Problem
from lanwords.store.history.reasons import HistoryReason

Cause = Literal["newer", "damaged", "busy", "full", "unusable"]


class HistoryProblem(Problem):
    """The history cannot be read or written. Callers branch on `cause`."""

    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(HistoryReason[f"HISTORY_{cause.upper()}"](path=path, cause=detail))
        self.cause = cause
