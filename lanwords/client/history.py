"""The history, as front ends read it. Every call may wait for the disk, so a window makes it in a job."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.games.registry import GAMES
from lanwords.results.history.bests import Bests, Rivalry, bests_of, rivalries_of
from lanwords.results.history.entries import placed
from lanwords.results.history.model import Entry, MatchKey, PastGame, PastMatch
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.errors import HistoryProblem
from lanwords.store.history.listing import HistoryReader
from lanwords.store.history.recorder import Recorder
from lanwords.store.history.spreadsheet import save_csv, save_standings
from lanwords.table.model import Standings

LONG_HISTORY = 2000
"""With more games, it pays to show the bests while the games are still being read."""


class WholeHistory(NamedTuple):
    games: list[PastGame]
    """The newest first."""
    matches: dict[MatchKey, PastMatch]
    bests: Bests
    rivalries: list[Rivalry]
    trouble: Problem | None
    """Why some games may be missing."""


class HistoryAccess:
    def __init__(self, folder: Path, recorder: Recorder) -> None:
        self._folder, self._recorder = folder, recorder
        self._file = HistoryFile(folder)
        self.path = self._file.path

    def read(self) -> WholeHistory:
        """Includes a game that has only just ended. Raises a `Problem`."""
        self._recorder.settle()
        entries, damaged = self._file.read()
        trouble = self._recorder.trouble or (HistoryProblem("damaged", self.path) if damaged else None)
        games = [entry.game for entry in entries]
        bests = bests_of([game.score for game in games])
        return WholeHistory(games, self._file.series(), bests, rivalries_of(games), trouble)

    def early_bests(self) -> Bests | None:
        """Only for a long history. It waits for no lock and no game on its way to the file: `read` corrects it."""
        scores = HistoryFile(self._folder, patience=0).scores()
        return bests_of(scores) if len(scores) > LONG_HISTORY else None

    def details(self, game: PastGame) -> str | None:
        """JSON in a form that is particular to the game."""
        return self._file.details(game)

    def since(self, moment: float) -> Iterator[Entry]:
        """The games that have ended since then, in seconds since 1970, with their details."""
        return takewhile(lambda entry: entry.game.ended >= moment, HistoryReader(self._file, details=True))

    def export(self, path: Path, separator: str) -> int:
        """Saves every game as CSV, and returns their number. Raises a `Problem`."""
        return save_csv(HistoryReader(self._file, details=True), GAMES, path, separator)

    def export_standings(self, standings: Standings, path: Path, separator: str) -> None:
        """Saves a table's standings as CSV. Raises a `Problem`."""
        save_standings(placed(standings), path, separator)
