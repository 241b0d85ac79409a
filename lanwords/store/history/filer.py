"""Keeps the history in step with the journal. A round that has not reached it is filed at the next start."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from lanwords.results.facts import Begun, Filed
from lanwords.results.history.entries import Participation, filing_for
from lanwords.results.history.model import Filing, PastGame
from lanwords.results.journal import Journal
from lanwords.results.rounds import RecordedRound, RoundLog
from lanwords.store.history.recorder import Job, Recorder

AWAIT_FOR = 0.5
"""How long a result waits for missing turns. They are often just behind it, and should not count as amendments."""


def filing_of(journal: Journal, log: RoundLog, round: RecordedRound) -> Callable[[], Filing]:
    """A function that works out a round's `Filing`. It takes a while, and any thread may call it."""
    summary = journal.summaries[round.id]
    repeat = any(begun.repeat for begun in log.private_facts(Begun))
    opened = date.fromtimestamp(summary.opened)
    days = tuple((day.year, day.month, day.day) for day in (opened, opened - timedelta(days=1)))
    part = Participation(journal.me, summary.begun, repeat, days, journal.wall(), summary.in_history)
    tallies = [
        other.tally for other in journal.at_table(summary.table) if other.series == summary.series and other.tally
    ]
    return partial(filing_for, round, part, tallies, journal.engine.library)


class Filer:
    """Hands each changed round of the journal to the `Recorder`.

    It lives in the journal's thread, in which `post` runs a function. `tell` is called with each new or amended
    result that is not on the screen.
    """

    def __init__(
        self,
        journal: Journal,
        recorder: Recorder,
        has_history: Callable[[], bool],
        post: Callable[[Callable[[], None]], None],
        tell: Callable[[PastGame], None],
    ) -> None:
        self._journal, self._recorder, self._has_history = journal, recorder, has_history
        self._post, self._tell = post, tell
        self._revision: int | None = None
        self._due: dict[str, float] = {}
        """The rounds that wait to be filed, each with the time since when."""
        self._handed_in: dict[str, int] = {}

    def poll(self, now: float, closing: bool = False) -> None:
        """Files the rounds that have changed. When `closing`, none waits for missing turns."""
        journal = self._journal
        if not journal.ready or (journal.revision == self._revision and not self._due):
            return
        if self._revision is None:
            self._forget_deleted()
        for round_id in list(journal.summaries if self._revision is None else journal.since(self._revision)):
            self._due.setdefault(round_id, now)
        self._revision = journal.revision
        self._due = {
            round_id: since
            for round_id, since in self._due.items()
            if not self._file(round_id, closing or now >= since + AWAIT_FOR)
        }

    def _forget_deleted(self) -> None:
        """If the player has deleted the history, deletes the records too, except those of rounds still to play."""
        summaries = list(self._journal.summaries.values())
        if any(summary.in_history for summary in summaries) and not self._has_history():
            for summary in summaries:
                if summary.table and (summary.over or not summary.has_turns):
                    self._journal.forget(summary.id)

    def _file(self, round_id: str, has_waited: bool) -> bool:
        """Hands a round to the recorder if it needs filing. False if that must be tried again."""
        journal = self._journal
        summary = journal.summaries.get(round_id)
        if summary is None or not summary.unfiled or summary.unsigned:  # the history would show them the answers
            return True
        if not (summary.begun or (summary.series and summary.series.length)):
            return True
        log = journal.get(round_id)
        if log is None or (summary.awaiting and not has_waited):
            return False
        if (round := journal.round(round_id)) and self._handed_in.get(round_id) != round.record_count:
            self._handed_in[round_id] = round.record_count
            done = partial(
                self._filed, round.record_count, summary.tally is not None, round_id != journal.on_screen
            )
            self._recorder.file(round_id, Job(filing_of(journal, log, round), done))
        return True

    def _filed(
        self, record_count: int, finished: bool, unseen: bool, filing: Filing, amended: list[PastGame]
    ) -> None:
        """Notes in the journal that a round is filed. It is called in the recorder's thread."""

        def note() -> None:
            if self._handed_in.get(filing.source) == record_count:
                del self._handed_in[filing.source]
            if filing.source in self._journal:
                filed = Filed(record_count, finished and bool(filing.entries))
                self._journal.load(filing.source, lambda log: self._journal.write(log, filed))

        self._post(note)
        new = [] if filing.known else [entry.game for entry in filing.entries if not entry.game.unfinished]
        for game in (amended or new) if unseen else ():
            self._tell(game)
