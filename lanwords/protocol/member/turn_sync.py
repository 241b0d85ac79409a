"""Keeps the player's own turn and the table's copy of it in step.

The app is the turn's author. A move is checked here, then goes to the disk and to the table side by side, and is
safe when both have it. The end of the turn travels as a signed record alone.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import BEGUN
from lanwords.core.messages import Message
from lanwords.core.reasons import Common
from lanwords.core.records import new_id
from lanwords.protocol.member.outbox import Outbox
from lanwords.protocol.raft.clock import TableClock, timer_start
from lanwords.results import turn as own
from lanwords.results.journal import Journal
from lanwords.results.merging import Resume
from lanwords.results.reopening import finished_race
from lanwords.results.turn import OwnTurn
from lanwords.table.actions import Play
from lanwords.table.model import Round, Table

MAX_DRIFT = 0.05

Answer = Callable[[Message | None], None]
"""Called with the reason why an action was refused, or with None when it is safe."""


@dataclass
class _Pending:
    play: Play
    answer: Answer | None
    on_disk: bool = False


class TurnSync:
    """Runs the `OwnTurn` of the round on the player's screen, and tracks which of its moves are safe."""

    def __init__(self, journal: Journal, outbox: Outbox, clock: TableClock, rng: Random) -> None:
        self.wanted: str | None = None
        """The round that the player has come for."""
        self.starts_paused = False
        self._journal, self._outbox, self._clock, self._rng = journal, outbox, clock, rng
        self._table: Table | None = None
        self._round_id: str | None = None
        """The round on the screen, once the player takes part in it."""
        self._turn: OwnTurn | None = None
        self._started = 0.0
        self._paused_at: float | None = None
        self._pending: list[_Pending] = []
        self._unstored: list[tuple[OwnTurn, _Pending]] = []

    @property
    def pending(self) -> tuple[Play, ...]:
        return tuple(pending.play for pending in self._pending)

    @property
    def is_delivering(self) -> bool:
        """Whether the turn is over here, and its end has not reached the table yet."""
        turn, round = self._turn, self._round()
        return bool(turn and round and turn.is_over and not turn.turns.is_whole(round.state, self._journal.me))

    def started_at(self, round_id: str) -> float | None:
        """When the player's turn in this round started, on this app's clock."""
        return self._started if self._turn and self._turn.id == round_id else None

    def resume_point(self, table_id: str | None, table: Table | None, now: float) -> Resume | None:
        """Where the player was, to tell a new host: from the `table` as last seen, or else from the records."""
        resume = self._resume_point(table_id, table, now)
        log = self._journal.get(resume.round_id) if resume and resume.round_id else None
        return resume.but(last_record=next(reversed(log.shared), None)) if resume and log else resume

    def follow(self, table: Table, is_new_branch: bool, now: float) -> None:
        """Begins, times and ends the turn as the committed table requires. Call it at every step."""
        journal, was_there = self._journal, self._table is not None
        if table is self._table and self._round_id and not is_new_branch and not (self._turn and self._turn.solo):
            return
        round_id = table.seats[journal.me].round_id
        journal.table, journal.on_table, journal.on_screen = table.id, table.rounds, round_id
        self._table = table
        if self._round_id and (self._round_id != round_id or (is_new_branch and not self._has_turn(table))):
            self._finish()
            self._round_id = self._turn = None
        if (round := table.rounds.get(round_id or "")) is None or round_id is None:
            return
        if self._round_id is None and not self._take_up(round_id, round, was_there, now):
            return
        if self._turn and not self._turn.is_over:
            self._keep_time(self._turn, round, now)
        if is_new_branch:
            self._reconcile(round)

    def play(self, play: Play, answer: Answer) -> None:
        """Checks a move and sends it. `answer` is called when it is safe. Raises `IllegalMove`."""
        turn, round = self._turn, self._round()
        if turn is None or play.round_id != turn.id or (round and round.over and not self._is_awaited(round)):
            on_table = self._table.rounds.get(play.round_id) if self._table else None
            if on_table is None or on_table.over:
                raise IllegalMove(Common.ROUND_OVER())
            raise IllegalMove(Common.TURN_OVER() if play.round_id == self._round_id else Common.TURN_NOT_BEGUN())
        checked, pending = turn.check(play.move, play.at), _Pending(play, answer)
        if turn.turns.ends(play.move):
            turn.finish(partial(self._synced, pending))
        else:
            self._outbox.add(play)
            turn.accept(checked)
            self._unstored.append((turn, pending))
        self._pending.append(pending)

    def store(self) -> None:
        """Signs the new moves for the disk. Call it once they have been sent, since the table takes longer."""
        while self._unstored:
            turn, pending = self._unstored.pop(0)
            turn.store(pending.play.move, pending.play.at, partial(self._synced, pending))

    def answers(self) -> list[tuple[Answer, Message | None]]:
        """Takes the answers of the moves that have become safe, in order."""
        safe = []
        while self._pending and self._is_safe(self._pending[0]):
            safe.append(self._pending.pop(0).answer)
        return [(answer, None) for answer in safe if answer]

    def unanswered(self) -> list[Answer]:
        return [pending.answer for pending in self._pending if pending.answer]

    def depart(self, give_up_seat: bool, now: float) -> None:
        """Ends the turn if the seat is given up. Otherwise it pauses a solo turn."""
        if give_up_seat:
            self._finish()
        elif self._turn and self._turn.solo and not self._turn.is_over:
            self._turn.record_pause(self._elapsed(now))

    def _resume_point(self, table_id: str | None, table: Table | None, now: float) -> Resume | None:
        journal = self._journal
        if table and (seat := table.seats.get(journal.me)):
            if self._turn and not self._turn.is_over:
                return Resume(seat.round_id, self._elapsed(now), self._paused_at is not None, has_turn=True)
            return None if seat.watching else Resume(seat.round_id, ready=seat.ready, has_turn=bool(self._round_id))
        begun = [summary for summary in journal.at_table(table_id) if summary.begun and summary.has_turns]
        running = next((summary.id for summary in reversed(begun) if summary.unsigned), None)
        round_id = (
            running or self.wanted or next((summary.id for summary in reversed(begun) if not summary.over), None)
        )
        turn, has_turn = (
            OwnTurn.of(journal, running) if running else None,
            any(summary.id == round_id for summary in begun),
        )
        if round_id:
            return Resume(round_id, turn.elapsed(now) if turn else None, self.starts_paused, has_turn=has_turn)
        finished = finished_race(journal, table_id)
        return Resume(finished, only_if_shown=True) if finished else None

    def _round(self) -> Round | None:
        return self._table.rounds.get(self._round_id or "") if self._table else None

    def _has_turn(self, table: Table) -> bool:
        return self._journal.engine.stages(table.rounds.get(self._round_id or "")).get(self._journal.me) in BEGUN

    def _is_awaited(self, round: Round) -> bool:
        return self._journal.me in self._journal.engine.rounds.awaiting(round)

    def _elapsed(self, now: float) -> float:
        return now - self._started if self._paused_at is None else self._paused_at

    def _synced(self, pending: _Pending) -> None:
        pending.on_disk = True
        if self._is_safe(pending):  # otherwise the table's answer is still to come, and causes a step then
            self._journal.on_change()

    def _is_safe(self, pending: _Pending) -> bool:
        """Whether the disk and the table both have the move.

        Once its round has left the screen, the disk is enough: the signed turn reaches the table by itself.
        """
        turn, round, me = self._turn, self._round(), self._journal.me
        if not pending.on_disk or turn is None or round is None or turn.id != pending.play.round_id:
            return pending.on_disk
        return turn.turns.is_whole(round.state, me) or turn.turns.holds(round.state, me, pending.play.move)

    def _take_up(self, round_id: str, round: Round, was_there: bool, now: float) -> bool:
        """Begins or continues the player's turn. False if they take no part, or the records are not read yet."""
        journal = self._journal
        game = journal.engine.games[round.game]
        log = journal.get(round_id)
        if game.stages(round.state).get(journal.me) not in BEGUN or log is None or log.opening is None:
            return False
        has_begun, timer = journal.summaries[round_id].begun, game.clock.timer(round.state, journal.me)
        self._round_id, self._paused_at = round_id, None
        turn = self._turn = OwnTurn.of(journal, round_id)
        if turn and not has_begun and turn.turns.is_whole(round.state, journal.me):  # on another machine
            self._turn = None
            return True
        elapsed = turn.elapsed(now) if turn and has_begun else None
        if elapsed is not None:
            self._started = now - elapsed
        elif not (turn and turn.is_over) and (turn or not has_begun):
            self._started = timer_start(timer, self._clock, now, was_there and not has_begun) if timer else now
            own.begin(journal, log, new_id(self._rng), self._started, now)
        if turn:
            turn.interrupted = has_begun or not was_there
            self._reconcile(round)
        return True

    def _keep_time(self, turn: OwnTurn, round: Round, now: float) -> None:
        """A solo turn follows the table's clock, which a pause and a sleep stop. Any other has its own."""
        timer = self._journal.engine.games[round.game].clock.timer(round.state, self._journal.me)
        if timer is None:
            self._finish()
        elif turn.solo and timer.stopped is not None:
            if self._paused_at is None:
                self._paused_at = timer.stopped - timer.begins
                turn.record_pause(self._paused_at)
        elif turn.solo:
            by_table = now - (self._clock.at(now) - timer.begins)
            self._started, self._paused_at = (
                by_table if abs(by_table - self._started) > MAX_DRIFT else self._started,
                None,
            )

    def _reconcile(self, round: Round) -> None:
        """After a restart or a change of branch, each side gets the moves that only the other has."""
        turn, me = self._turn, self._journal.me
        if turn is None or turn.is_over:
            return
        for at, move in turn.turns.moves(round.state, me):
            with suppress(IllegalMove):
                turn.accept(turn.check(move, at))
                turn.store(move, at)
        sent = [
            action.move
            for action in self._outbox.waiting.values()
            if isinstance(action, Play) and action.round_id == turn.id
        ]
        shown = [pending.play.move for pending in self._pending if pending.play.round_id == turn.id]
        again = []
        for at, move in turn.moves():
            if not turn.turns.holds(round.state, me, move):
                play = Play(turn.id, at, move)
                if move not in sent:
                    with suppress(IllegalMove):  # the outbox is full, and the signed turn will bring the word
                        self._outbox.add(play)
                if move not in shown:
                    again.append(_Pending(play, None, on_disk=True))
        self._pending[:0] = again

    def _finish(self) -> None:
        if self._turn and not self._turn.is_over:
            self._turn.finish()
