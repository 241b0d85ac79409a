"""What a game provides so that its play is kept as records, and results follow from records alone.

A round is a *deal*, which never changes, and a set of *facts*, which only grows. Both are stored and travel
between releases, so their fields change only with `Recording.scoring`.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from enum import IntEnum
from typing import Any, ClassVar, NamedTuple, Protocol

from lanwords.core.game_types import GameMove, GameState, Lineup, Outcome
from lanwords.core.records import Id, Part, Record


class Scope(IntEnum):
    """Whose word a fact is, and who gets it."""

    RULING = 0
    """The table's. Each member signs what it has seen committed, and equal rulings are one record."""
    PLAYER = 1
    """Its signer's own."""
    PRIVATE = 2
    """Its signer's own, and it never leaves their machine."""


class GameDeal(Part):
    """All that is fixed when a round starts."""

    __slots__ = ()


class Fact(Part):
    __slots__ = ()
    scope: ClassVar[Scope] = Scope.RULING


class Signed(NamedTuple):
    """A fact whose signature has been checked."""

    id: str
    author: str
    fact: Any


class Result(NamedTuple):
    """One way in which a round has gone. A round that two halves of a table played apart can have several."""

    outcome: Outcome
    finished: bool
    owners: tuple[str, ...]
    """The players in whose history it belongs."""
    state: GameState | None = None
    suffix: str = ""
    """Tells it from the round's other results. Empty for the one that stands."""


class Recording(Protocol):
    """Pure functions. `facts` are sorted by id, and may be any game's or nonsense that somebody has signed."""

    scoring: int
    """Raise it when a deal and its facts would give another result, and keep scoring the old ones as before."""

    def deal(self, state: Any, lineup: Lineup) -> GameDeal:
        """The same for every state of one round."""

    def rulings(
        self, state: Any, lineup: Lineup, absent: Container[str], facts: Sequence[Signed]
    ) -> Iterable[Fact]:
        """What a committed state shows, and `facts` lack."""

    def restore(self, deal: Any, lineup: Lineup, now: float, age: float) -> Any:
        """The first state of a round that started `age` seconds ago; None if it cannot be taken up again."""

    def merge(self, state: Any, facts: Sequence[Signed], now: float, age: float) -> Any:
        """The state with all that the facts add. Returns the same object if that is nothing."""

    def conclude(self, state: Any) -> Any:
        """Ends a round that, after a `merge`, waits for nobody."""

    def results(self, deal: Any, lineup: Lineup, facts: Sequence[Signed], abandoned: bool) -> list[Result]:
        """The one that stands comes first. Empty while there is nothing to tell."""

    def note_rulings(self, notes: Any, facts: Sequence[Signed]) -> Iterable[Fact]:
        """What the table's notes hold that must outlive it, and `facts` lack."""

    def merge_notes(self, notes: Any, facts: Sequence[Signed]) -> Any: ...


class Turns(Protocol):
    """For a game in which each player has a turn that depends on nobody else's, and so signs it alone."""

    def ends(self, move: GameMove) -> bool:
        """Whether this move is the last of a turn."""

    def moves(self, state: Any, player: str) -> list[tuple[float, GameMove]]:
        """Those that a state holds of this player's turn, each with its time."""

    def holds(self, state: Any, player: str, move: GameMove) -> bool: ...

    def is_whole(self, state: Any, player: str) -> bool:
        """The state has this player's turn to its end."""

    def blank(self, deal: Any, player: str) -> Any:
        """A state in which this player alone has a turn, with nothing in it."""

    def finished(self, state: Any, player: str, attempt: str, interrupted: bool) -> Fact:
        """The whole turn. If it was `interrupted`, the table may have heard moves that its player's app forgot."""

    def resume(self, state: Any, player: str, begins: float | None) -> Any:
        """The player is back: in a turn whose clock started at `begins`, or else to have a turn."""

    def pause(self, state: Any, paused: bool, now: float) -> Any:
        """Returns the same object if the round is as asked."""

    def puzzle(self, deal: Any) -> str:
        """Equal for two rounds if playing one would give away the other."""


class NoDeal(Record, GameDeal, frozen=True, tag="no-deal"):
    pass


class Ended(Record, Fact, frozen=True, tag="ended"):
    scores: dict[Id, int]
    winners: tuple[Id, ...]
    state: GameState


def facts_of(facts: Iterable[Signed], kind: type) -> list[Any]:
    return [one.fact for one in facts if isinstance(one.fact, kind)]


class EndOnly:
    """A `Recording` of how a round has ended, and no more. A round that is cut short is gone."""

    scoring = 1

    def __init__(self, outcome: Callable[[Any], Outcome | None]) -> None:
        self._outcome = outcome

    def deal(self, state: Any, lineup: Lineup) -> GameDeal:
        return NoDeal()

    def rulings(
        self, state: Any, lineup: Lineup, absent: Container[str], facts: Sequence[Signed]
    ) -> Iterable[Fact]:
        outcome = self._outcome(state)
        return [Ended(outcome.scores, outcome.winners, state)] if outcome and not facts_of(facts, Ended) else []

    def restore(self, deal: Any, lineup: Lineup, now: float, age: float) -> Any:
        return None

    def merge(self, state: Any, facts: Sequence[Signed], now: float, age: float) -> Any:
        return state

    def conclude(self, state: Any) -> Any:
        return state

    def results(self, deal: Any, lineup: Lineup, facts: Sequence[Signed], abandoned: bool) -> list[Result]:
        ends = facts_of(facts, Ended)[:1]
        return [Result(Outcome(end.scores, end.winners, ""), True, tuple(end.scores), end.state) for end in ends]

    def note_rulings(self, notes: Any, facts: Sequence[Signed]) -> Iterable[Fact]:
        return ()

    def merge_notes(self, notes: Any, facts: Sequence[Signed]) -> Any:
        return notes
