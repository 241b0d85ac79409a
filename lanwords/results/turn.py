"""This app's player's own turn. Its app checks each move, keeps it, and signs the whole at the end."""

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
"""If the wall clock and the app's have moved apart by more, the machine has been started again."""
LAST_ATTEMPT = "z" * 8
"""For a turn that this app never saw begin. Any real try counts before it."""


def begin(journal: Journal, log: RoundLog, attempt: str, started: float, now: float) -> None:
    """Takes note that the player takes part. Another call keeps the try, and sets its clock anew."""
    round = log.round(journal.engine.games)
    puzzle = round.game.turns.puzzle(round.deal) if round and round.game.turns else None
    repeat = any(one.puzzle == puzzle and one.id != log.id for one in journal.summaries.values())
    first = next(iter(log.own(Begun)), Begun(attempt, started, 0.0, repeat))
    journal.write(log, first.but(started=started, boot=journal.wall() - now))


class OwnTurn:
    def __init__(self, journal: Journal, log: RoundLog, round: RecordedRound, turns: Turns) -> None:
        self.id, self.turns = log.id, turns
        self.solo = journal.summaries[log.id].solo
        self.interrupted = True
        """Its app may have missed or forgotten some of it."""
        self._journal, self._log, self._game = journal, log, round.game
        self._state = turns.blank(round.deal, journal.me)
        timer = round.game.clock.timer(self._state, journal.me)
        self.seconds = (timer and timer.seconds) or 0.0
        for moved in log.own(Moved):
            with suppress(IllegalMove):
                self._state = self._after(moved.move, moved.at)

    @classmethod
    def of(cls, journal: Journal, key: str) -> "OwnTurn | None":
        """None while the round is being read, and for a game without such turns."""
        log, round = journal.get(key), journal.round(key)
        return cls(journal, log, round, round.game.turns) if log and round and round.game.turns else None

    @property
    def is_over(self) -> bool:
        return self._log.is_sealing or self._log.has_turn_of(self._journal.me)

    def moves(self) -> list[tuple[float, GameMove]]:
        return self.turns.moves(self._state, self._journal.me)

    def elapsed(self, now: float) -> float | None:
        """By the records. None if nobody can tell, since the machine has been off."""
        if self.solo:
            return float(max((fact.at for fact in (*self._log.own(Moved), *self._log.own(Rested))), default=0.0))
        last = next(reversed(self._log.own(Begun)), None)
        same_boot = last and now >= last.started and abs(self._journal.wall() - now - last.boot) < SAME_BOOT
        return float(now - last.started) if last and same_boot else None

    def check(self, move: GameMove, at: float) -> object:
        """Raises `IllegalMove`. What it returns is for `accept`."""
        if self.is_over:
            raise IllegalMove(Common.TURN_OVER())
        return self._after(move, at)

    def accept(self, checked: object) -> None:
        self._state = checked

    def store(self, move: GameMove, at: float, synced: Callable[[], None] | None = None) -> None:
        self._journal.write(self._log, Moved(at, move), synced)

    def rest(self, at: float) -> None:
        self._journal.write(self._log, Rested(at))

    def finish(self, synced: Callable[[], None] | None = None) -> None:
        attempt = next((begun.attempt for begun in self._log.own(Begun)), LAST_ATTEMPT)
        self._journal.write(
            self._log, self.turns.finished(self._state, self._journal.me, attempt, self.interrupted), synced
        )

    def _after(self, move: GameMove, at: float) -> object:
        return self._game.play(self._state, self._journal.me, move, at, at)
