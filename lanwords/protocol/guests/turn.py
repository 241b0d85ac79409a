"""A guest's turn at its gateway. The phone is its author and its disk; the gateway checks it and signs it."""

from typing import Annotated, Any

from msgspec import Meta

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import BEGUN, GameMove
from lanwords.core.keys import Signer
from lanwords.core.messages import Message
from lanwords.core.records import Id, Record, Seconds
from lanwords.results.journal import Journal
from lanwords.results.rounds import RecordedRound
from lanwords.table.actions import Play
from lanwords.table.model import Round

MAX_MOVES = 1000


class TurnReport(Record, frozen=True):
    """What a phone says of its turn. On one connection, each report adds its moves to the earlier ones."""

    round: Id
    attempt: Id
    elapsed: Seconds = 0.0
    moves: Annotated[tuple[tuple[Seconds, GameMove], ...], Meta(max_length=MAX_MOVES)] = ()
    over: bool = False


class GuestTurn:
    """Collects a phone's reports of one turn. They wait here for as long as the journal lacks their round."""

    def __init__(self, journal: Journal, signer: Signer, report: TurnReport, now: float) -> None:
        self.id, self.over = report.round, False
        self.started = now - report.elapsed
        """When the phone's timer started, on this app's clock."""
        self.is_signed = False
        self.unsent: list[Play] = []
        """The moves that the rules allow, and that have yet to be sent to the table."""
        self._journal, self._signer, self._attempt = journal, signer, report.attempt
        self._unchecked: list[tuple[float, GameMove]] = []
        self._round: RecordedRound | None = None
        self._state: Any = None

    def add(self, report: TurnReport) -> None:
        if not self.over:
            self._unchecked += report.moves[: MAX_MOVES - len(self._unchecked)]
            self.over = report.over

    def send_again(self) -> None:
        """For a new branch, which may lack any of the moves."""
        if self._round and (turns := self._round.game.turns):
            self.unsent = [Play(self.id, at, move) for at, move in turns.moves(self._state, self._signer.seat)]

    def step(self, table_id: str, on_table: Round | None) -> Message | None:
        """Checks the new moves, and signs the turn once it is over. Returns why a move was refused, if one was."""
        if self.is_signed or not (self._unchecked or self.over or self.unsent):
            return None
        round = self._round = self._round or self._find_round(table_id)
        if round is None or (turns := round.game.turns) is None:
            return None
        seat, refusal = self._signer.seat, None
        self._state = self._state or turns.blank(round.deal, seat)
        while self._unchecked:
            refusal = self._take(round, *self._unchecked.pop(0)) or refusal
        held = on_table.state if on_table else None
        is_begun = held is not None and round.game.stages(held).get(seat) in BEGUN
        if is_begun:
            is_whole = turns.is_whole(held, seat)
            self.unsent = [play for play in self.unsent if not (is_whole or turns.holds(held, seat, play.move))]
        if self.over and (log := self._journal.get(self.id)):
            # A phone that has lost its storage no longer knows the moves that it made before.
            for at, move in turns.moves(held, seat) if is_begun else ():
                self._take(round, at, move)
            if not log.has_turn_of(seat):
                self._journal.write_for(self._signer, log, turns.finished(self._state, seat, self._attempt, True))
            self.is_signed, self.unsent = True, []
        return refusal

    def _find_round(self, table_id: str) -> RecordedRound | None:
        round = self._journal.round(self.id)
        return round if round and round.header.table == table_id and self._signer.seat in round.entrants() else None

    def _take(self, round: RecordedRound, at: float, move: GameMove) -> Message | None:
        if not move.own or (round.game.turns and round.game.turns.ends(move)):
            return None
        try:
            self._state = round.game.play(self._state, self._signer.seat, move, at, at)
        except IllegalMove as refusal:
            return refusal.message
        self.unsent.append(Play(self.id, at, move))
        return None
