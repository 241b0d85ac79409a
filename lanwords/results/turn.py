"""The turn of this app's own player. The app checks each move, stores it, and signs the whole turn at the end."""

from collections.abc import Callable
from contextlib import suppress

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import GameMove
from lanwords.core.reasons import Common
from lanwords.core.recording import Turns
from lanwords.results.facts import Begun, Moved, Rested
from lanwords.results.journal import Journal
from lanwords.results.rounds import RecordedRound, RoundLog

SAME_BOOT = 2.0
"""If the wall clock and the app's clock have moved apart by more seconds, the machine has been restarted."""
LAST_ATTEMPT = "z" * 8
"""The attempt id of a turn that this app never saw begin. It sorts last, so any real attempt counts instead."""


def begin(journal: Journal, log: RoundLog, attempt: str, started: float, now: float) -> None:
    """Records that the player takes part. A second call keeps the attempt's id, and only sets its clock anew."""
    round = log.round(journal.engine.games)
    puzzle = round.game.turns.puzzle(round.deal) if round and round.game.turns else None
    repeat = any(summary.puzzle == puzzle and summary.id != log.id for summary in journal.summaries.values())
    first = next(iter(log.private_facts(Begun)), Begun(attempt, started, 0.0, repeat))
    journal.write(log, first.but(started=started, boot=journal.wall() - now))


class OwnTurn:
    """The player's turn in one round, rebuilt from the moves that are stored for it."""

    def __init__(self, journal: Journal, log: RoundLog, round: RecordedRound, turns: Turns) -> None:
        self.id, self.turns = log.id, turns
        self.solo = journal.summaries[log.id].solo
        self.interrupted = True
        """True if this app may have missed or lost some of its moves."""
        self._journal, self._log, self._game = journal, log, round.game
        self._state = turns.blank(round.deal, journal.me)
        timer = round.game.clock.timer(self._state, journal.me)
        self.seconds = (timer and timer.seconds) or 0.0
        for moved in log.private_facts(Moved):
            with suppress(IllegalMove):
                self._state = self._after(moved.move, moved.at)

    @classmethod
    def of(cls, journal: Journal, round_id: str) -> "OwnTurn | None":
        """The turn in this round. None while the round is being read, and for a game without `Turns`."""
        log, round = journal.get(round_id), journal.round(round_id)
        return cls(journal, log, round, round.game.turns) if log and round and round.game.turns else None

    @property
    def is_over(self) -> bool:
        return self._log.is_writing_turn or self._log.has_turn_of(self._journal.me)

    def moves(self) -> list[tuple[float, GameMove]]:
        return self.turns.moves(self._state, self._journal.me)

    def elapsed(self, now: float) -> float | None:
        """The seconds on the turn's clock, by the records. None if that is unknown because the machine was off."""
        if self.solo:
            return float(
                max(
                    (fact.at for fact in (*self._log.private_facts(Moved), *self._log.private_facts(Rested))),
                    default=0.0,
                )
            )
        last = next(reversed(self._log.private_facts(Begun)), None)
        same_boot = last and now >= last.started and abs(self._journal.wall() - now - last.boot) < SAME_BOOT
        return float(now - last.started) if last and same_boot else None

    def check(self, move: GameMove, at: float) -> object:
        """Tries a move, and returns the state after it to pass to `accept`. Raises `IllegalMove`."""
        if self.is_over:
            raise IllegalMove(Common.TURN_OVER())
        return self._after(move, at)

    def accept(self, checked: object) -> None:
        self._state = checked

    def store(self, move: GameMove, at: float, synced: Callable[[], None] | None = None) -> None:
        """Writes a move to the journal. `synced` is called when the disk has it."""
        self._journal.write(self._log, Moved(at, move), synced)

    def record_pause(self, at: float) -> None:
        self._journal.write(self._log, Rested(at))

    def finish(self, synced: Callable[[], None] | None = None) -> None:
        """Signs the whole turn. `synced` is called when the disk has it."""
        attempt = next((begun.attempt for begun in self._log.private_facts(Begun)), LAST_ATTEMPT)
        self._journal.write(
            self._log, self.turns.finished(self._state, self._journal.me, attempt, self.interrupted), synced
        )

    def _after(self, move: GameMove, at: float) -> object:
        return self._game.play(self._state, self._journal.me, move, at, at)
