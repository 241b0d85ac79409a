"""What a game provides so that its play is kept as records, and results follow from records alone.

A round is a *deal*, which never changes, and a set of *facts*, which only grows. Both are stored and travel
between releases, so their fields change only with `Recording.scoring`.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from enum import IntEnum
from typing import Any, ClassVar, NamedTuple, Protocol

from lanwords.core.game_types import GameMove, GameState, Lineup, Outcome
from lanwords.core.records import Id, Record, Tagged


class Scope(IntEnum):
    """Who vouches for a fact, and who receives it."""

    RULING = 0
    """A decision of the table. Each member signs those that it sees committed, and equal ones are one record."""
    PLAYER = 1
    """A statement of the player who signs it, which is shared with others."""
    PRIVATE = 2
    """A note of the player who signs it, which never leaves their machine."""


class GameDeal(Tagged):
    """All that is fixed when a round starts."""

    __slots__ = ()


class Fact(Tagged):
    """The base of everything that is signed and stored about a round or a table."""

    __slots__ = ()
    scope: ClassVar[Scope] = Scope.RULING


class SignedFact(NamedTuple):
    """A fact whose signature has been checked."""

    id: str
    author: str
    fact: Any


class RoundResult(NamedTuple):
    """The result of a round. A round that two halves of a table played apart can have several."""

    outcome: Outcome
    finished: bool
    owners: tuple[str, ...]
    """The players in whose history it belongs."""
    state: GameState | None = None
    suffix: str = ""
    """Tells it apart from the round's other results. Empty for the main one, which counts for the table."""
    is_early: bool = False
    """True for the result of one group, while another still plays. The round counts when all have ended."""


class Recording(Protocol):
    """Pure functions from a game's state to facts, and back.

    `facts` are sorted by id. They may be another game's, or nonsense that somebody has signed.
    """

    scoring: int
    """The version of the scoring. Raise it if the same records would give another result; old ones score as before.
    """

    def deal(self, state: Any, lineup: Lineup) -> GameDeal:
        """The part of a state that was fixed at the start. It is the same for every state of one round."""

    def rulings(
        self, state: Any, lineup: Lineup, absent: Container[str], facts: Sequence[SignedFact]
    ) -> Iterable[Fact]:
        """The facts that follow from a committed state, and are not among `facts` yet."""

    def restore(self, deal: Any, lineup: Lineup, now: float, age: float) -> Any:
        """The first state of a round that started `age` seconds ago; None if it cannot be taken up again."""

    def merge(self, state: Any, facts: Sequence[SignedFact], now: float, age: float) -> Any:
        """The state with all that the facts add. Returns the same object if that is nothing."""

    def conclude(self, state: Any) -> Any:
        """Ends the round if, after a `merge`, it waits for nobody."""

    def results(self, deal: Any, lineup: Lineup, facts: Sequence[SignedFact], abandoned: bool) -> list[RoundResult]:
        """The round's results, the main one first. Empty while it has none."""

    def note_rulings(self, notes: Any, facts: Sequence[SignedFact]) -> Iterable[Fact]:
        """The facts that would keep the table's notes after it closes, and are not among `facts` yet."""

    def merge_notes(self, notes: Any, facts: Sequence[SignedFact]) -> Any:
        """The notes with all that the facts add. Returns the same object if that is nothing."""


class Turns(Protocol):
    """For a game in which no player's turn depends on another's, so that each player signs their own."""

    def ends(self, move: GameMove) -> bool:
        """Whether this move is the last of a turn."""

    def moves(self, state: Any, player: str) -> list[tuple[float, GameMove]]:
        """The moves of this player's turn that the state holds, each with its time."""

    def holds(self, state: Any, player: str, move: GameMove) -> bool:
        """Whether the state has this move in this player's turn."""

    def is_whole(self, state: Any, player: str) -> bool:
        """Whether the state has this player's turn to its end."""

    def blank(self, deal: Any, player: str) -> Any:
        """A state in which this player alone has a turn, with nothing in it."""

    def finished(self, state: Any, player: str, attempt: str, interrupted: bool) -> Fact:
        """The whole turn as a fact. If it was `interrupted`, the table may hold moves that this app lost."""

    def resume(self, state: Any, player: str, begins: float | None) -> Any:
        """The state once a player is back. Their clock started at `begins`, if they are in a turn and know when.

        A player without a turn may be invited to one.
        """

    def pause(self, state: Any, paused: bool, now: float) -> Any:
        """Pauses the round or continues it. Returns the same object if it already is as asked."""

    def puzzle(self, deal: Any) -> str:
        """A text that is equal for two rounds if playing one would give away the other."""


class NoDeal(Record, GameDeal, frozen=True, tag="no-deal"):
    """The deal of a game that records only how its rounds end."""


class Ended(Record, Fact, frozen=True, tag="ended"):
    """The final result of a round of such a game."""

    scores: dict[Id, int]
    winners: tuple[Id, ...]
    state: GameState


def facts_of(facts: Iterable[SignedFact], kind: type) -> list[Any]:
    """The facts of one type, without their signatures."""
    return [record.fact for record in facts if isinstance(record.fact, kind)]


class EndOnly:
    """A `Recording` that keeps only how a round ended. A round that is cut short is lost."""

    scoring = 1

    def __init__(self, outcome: Callable[[Any], Outcome | None]) -> None:
        self._outcome = outcome

    def deal(self, state: Any, lineup: Lineup) -> GameDeal:
        return NoDeal()

    def rulings(
        self, state: Any, lineup: Lineup, absent: Container[str], facts: Sequence[SignedFact]
    ) -> Iterable[Fact]:
        outcome = self._outcome(state)
        return [Ended(outcome.scores, outcome.winners, state)] if outcome and not facts_of(facts, Ended) else []

    def restore(self, deal: Any, lineup: Lineup, now: float, age: float) -> Any:
        return None

    def merge(self, state: Any, facts: Sequence[SignedFact], now: float, age: float) -> Any:
        return state

    def conclude(self, state: Any) -> Any:
        return state

    def results(self, deal: Any, lineup: Lineup, facts: Sequence[SignedFact], abandoned: bool) -> list[RoundResult]:
        ends = facts_of(facts, Ended)[:1]
        return [RoundResult(Outcome(end.scores, end.winners), True, tuple(end.scores), end.state) for end in ends]

    def note_rulings(self, notes: Any, facts: Sequence[SignedFact]) -> Iterable[Fact]:
        return ()

    def merge_notes(self, notes: Any, facts: Sequence[SignedFact]) -> Any:
        return notes
