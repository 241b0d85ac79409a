"""What a game must provide: a few pure functions over frozen records.

Time, randomness and word data are arguments, so that one seed replays any game.
`now` is table time, in seconds.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, TypeVar

from lanwords.core.errors import IllegalMove
from lanwords.core.reasons import Common
from lanwords.core.recording import Ended, Fact, GameDeal, NoDeal, Recording, Result, Signed, Turns, facts_of
from lanwords.core.records import Id, Part, Record

Skill = Literal["easy", "fair", "sharp"]
SKILLS: tuple[Skill, ...] = ("easy", "fair", "sharp")

GRACE_PERIOD = 7.0
"""Silence that must cost a player nothing: a stall of 5 s, and the time to dial again."""

# A game waits for who is `invited`, but not for who is merely `welcome`. Both may still join it.
Stage = Literal["welcome", "invited", "playing", "finished"]
BEGUN: tuple[Stage, ...] = ("playing", "finished")


class GameOptions(Part):
    """A table's settings for one game."""

    __slots__ = ()
    language: str


class GameState(Part):
    """All that the rules need, so that a new host referees without the old host's files."""

    __slots__ = ()


class GameMove(Part):
    __slots__ = ()
    own: ClassVar[bool] = False
    """It is part of a turn that its player's app keeps and signs; see `Turns`."""
    waited_for: ClassVar[bool] = True
    """A script's next line may depend on its answer."""


class GameNotes(Part):
    """What a table keeps for a game from one round to the next."""

    __slots__ = ()


class GameRequest(Part):
    """Asks for a change of the notes."""

    __slots__ = ()


class NotesChange(Record, frozen=True):
    request: GameRequest
    player: str
    people: tuple[str, ...]
    """The players who are online, without the bots."""


class Lineup(Record, frozen=True):
    """Who a new game is for."""

    players: tuple[Id, ...]
    invited: tuple[Id, ...] = ()
    welcome: tuple[Id, ...] = ()
    bots: dict[Id, Skill] = {}
    """Those of the `players` that have no app of their own."""


class Timer(Record, frozen=True):
    """One player's clock. Their app runs it from the moment that they see what it is for."""

    begins: float
    seconds: float | None
    expiry: GameMove | None = None
    """What their app plays when the time is up. It follows all their moves, however late those arrive."""
    pauses: bool = False
    """It stands while the table has no host. `seconds` then grows by the pause."""
    stopped: float | None = None
    """It has stood since this time."""
    checkpoint: tuple[float, GameMove] | None = None
    """At so many seconds their app plays this move, which shows that no earlier one is still on its way."""


class Outcome(Record, frozen=True):
    scores: dict[str, int]
    winners: tuple[str, ...]
    reason: str
    awaiting: tuple[str, ...] = ()
    """The players whose turn has not been heard to its end. They are not shown the results."""


class BotMove(Record, frozen=True):
    move: GameMove
    at: float
    """When to make it, on the bot's timer."""
    firm: bool = True
    """False if the bot must be asked again until then, because others may spoil the move."""


Options = TypeVar("Options", bound=GameOptions)
State = TypeVar("State", bound=GameState)
Notes = TypeVar("Notes", bound=GameNotes)
View = TypeVar("View")
Content = TypeVar("Content", contravariant=True)


class Game(Protocol, Generic[Options, State, Notes, View, Content]):
    name: str
    title: str
    min_players: int
    max_players: int | None
    """With a limit, the others look on, and a revenge goes by way of the lobby so that they get their turn."""
    blank_notes: Notes
    parts: tuple[type[Record], ...]
    """Its options, state, moves, notes, requests, deal and facts."""
    needs_order: bool
    """Its players' moves depend on each other, so half of a table goes on with it only if a player asks."""

    @property
    def recording(self) -> Recording: ...

    @property
    def turns(self) -> Turns | None: ...

    def defaults(self, language: str) -> Options: ...

    def check(self, options: Options, content: Content) -> None:
        """Raises a `Problem` if no game could start with these options."""

    def own_pace(self, options: Options) -> bool:
        """True if players begin one by one, and not after a countdown."""

    def start(
        self, options: Options, lineup: Lineup, content: Content, rng: Random, now: float, notes: Notes
    ) -> tuple[State, Options]:
        """The first state, and the options for the game after this one."""

    def join(self, state: State, player: str, now: float, skill: Skill | None = None) -> State:
        """A player, or with a `skill` a bot of the table, begins after the start. Raises `IllegalMove`."""

    def play(self, state: State, player: str, move: GameMove, at: float, now: float) -> State:
        """The state after a move made `at` seconds on the player's timer. Raises `IllegalMove`."""

    def advance(self, state: State, now: float) -> State:
        """Applies the deadlines that are due. Returns the same object if none is."""

    def leave(self, state: State, player: str, now: float) -> State:
        """A player is gone for good, or has declined."""

    def attend(self, state: State, online: tuple[str, ...], now: float) -> State:
        """These players are there, or only briefly silent. Returns the same object if that changes nothing."""

    def stand_still(self, state: State, seconds: float) -> State:
        """The table has had no host for so long."""

    def stages(self, state: State) -> dict[str, Stage]: ...

    def timer(self, state: State, player: str) -> Timer | None: ...

    def view(self, state: State, player: str | None) -> View:
        """What that player may see. `None` is a watcher."""

    def next_view(self, state: State, player: str | None, before: View) -> View:
        """Equals `view`. It may reuse parts of the same player's view of this game from `before`."""

    def scores(self, state: State) -> dict[str, int]:
        """As far as all may know them before the end."""

    def outcome(self, state: State) -> Outcome | None: ...

    def with_sent(self, view: View, moves: Sequence[GameMove]) -> View:
        """A view with the moves that its player has made, and that are not safe yet."""

    def amend(self, notes: Notes, petition: NotesChange, content: Content) -> Notes:
        """Raises a `Problem`."""

    def view_notes(self, notes: Notes, player: str) -> object:
        """What that player may see of them."""

    def read_move(
        self, line: Mapping[str, object], view: View | None, at: float, content: Content
    ) -> GameMove | None:
        """The move that a line of `lanwords seat` asks for; None if it names none of this game's.

        Raises a `Problem`.
        """

    def describe(self, view: View | None, notes: Any) -> dict[str, object]:
        """A view, and one of the notes, as `lanwords seat` prints it. None stands for the lobby."""

    def bot_move(self, view: View, skill: Skill, content: Content, rng: Random) -> BotMove | None: ...


class ScoresOnly:
    """A `Recording` of final scores alone. A round that is cut short is gone."""

    scoring = 1

    def __init__(self, game: Any = None) -> None:
        self._game = game

    def deal(self, state: Any, lineup: Lineup) -> GameDeal:
        return NoDeal()

    def rulings(
        self, state: Any, lineup: Lineup, absent: Container[str], facts: Sequence[Signed]
    ) -> Iterable[Fact]:
        outcome = self._game.outcome(state)
        return [Ended(outcome.scores, outcome.winners)] if outcome and not facts_of(facts, Ended) else []

    def restore(self, deal: Any, lineup: Lineup, now: float, age: float) -> Any:
        return None

    def merge(self, state: Any, facts: Sequence[Signed], now: float, age: float) -> Any:
        return state

    def conclude(self, state: Any) -> Any:
        return state

    def results(self, deal: Any, lineup: Lineup, facts: Sequence[Signed], abandoned: bool) -> list[Result]:
        ends = facts_of(facts, Ended)[:1]
        return [Result(Outcome(end.scores, end.winners, ""), True, tuple(end.scores)) for end in ends]

    def note_rulings(self, notes: Any, facts: Sequence[Signed]) -> Iterable[Fact]:
        return ()

    def merge_notes(self, notes: Any, facts: Sequence[Signed]) -> Any:
        return notes


class Plain:
    """The answers of a game that keeps no notes, minds no absence and hides its scores. Override what differs."""

    min_players = 1
    max_players: int | None = None
    blank_notes: Any = GameNotes()
    needs_order = True

    @property
    def recording(self) -> Recording:
        return ScoresOnly(self)

    @property
    def turns(self) -> Turns | None:
        return None

    def check(self, options: Any, content: Any) -> None:
        pass

    def attend(self, state: Any, online: tuple[str, ...], now: float) -> Any:
        return state

    def stand_still(self, state: Any, seconds: float) -> Any:
        return state

    def next_view(self: Any, state: Any, player: str | None, before: Any) -> Any:
        return self.view(state, player)

    def scores(self, state: Any) -> dict[str, int]:
        return {}

    def with_sent(self, view: Any, moves: Sequence[GameMove], /) -> Any:
        return view

    def amend(self, notes: Any, petition: NotesChange, content: Any) -> Any:
        raise IllegalMove(Common.NO_NOTES())

    def view_notes(self, notes: Any, player: str) -> object:
        return None


AnyGame = Game[Any, Any, Any, Any, Any]
