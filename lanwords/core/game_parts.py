"""The optional parts of a `Game`. Each default suits a game that does not need the part.

`content` is the word lists, or what the game's `Files` part has opened.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, NoReturn, TypeVar

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import (
    GameMove,
    GameNotes,
    GameOptions,
    GameRequest,
    GameState,
    NotesChange,
    Outcome,
    Timer,
)
from lanwords.core.reasons import Common

Options = TypeVar("Options", bound=GameOptions)
State = TypeVar("State", bound=GameState)
Date = tuple[int, int, int]
"""Year, month and day."""


def _unchanged(value: Any, *_: object) -> Any:
    return value


def _nothing(*_: object) -> None:
    return None


def _no_notes(*_: object) -> NoReturn:
    raise IllegalMove(Common.NO_NOTES())


class Lifecycle(NamedTuple):
    """How players come into a round, and what happens between rounds."""

    min_players: int = 1
    others: Literal["wait", "look_on"] = "wait"
    """Players without a place in a round either stay on their screen, or are shown the round."""
    revenge: Literal["at_once", "by_lobby"] = "at_once"
    """A call for revenge starts the next round, or makes its caller ready in the lobby."""
    on_split: Literal["go_on", "ask"] = "ask"
    """What each half of a split table does: go on by itself, or ask its players first.

    Going on is safe only if no move depends on another player's.
    """


@dataclass(frozen=True)
class Settings(Generic[Options]):
    """For a game whose options can be wrong, or decide how a round begins."""

    check: Callable[[Options, Any], None] = _nothing
    """(options, content): raises a `Problem` if no round could start with them."""
    own_pace: Callable[[Options], bool] = lambda _options: False
    """True if players begin one by one, and not after a countdown."""
    max_players: Callable[[Options], int | None] = _nothing
    """If more are ready, those who have waited longest play."""


@dataclass(frozen=True)
class Sides(Generic[Options, State]):
    """For a game whose players form teams, or groups that play side by side. Both are numbered from 1."""

    team_count: Callable[[Options], int] = lambda _options: 0
    """The table keeps its players in so many teams, and names them in the `Lineup`."""
    teams: Callable[[State], dict[str, int]] = lambda _state: {}
    groups: Callable[[State], dict[str, int]] = lambda _state: {}
    group_outcome: Callable[[State, str], Outcome | None] = _nothing
    """(state, player): the outcome of that player's group, as soon as it has one."""


@dataclass(frozen=True)
class Clock(Generic[State]):
    """For a game with deadlines. A bot plays only while it has a timer."""

    timer: Callable[[State, str], Timer | None] = _nothing
    """(state, player): that player's timer, if one is running."""
    advance: Callable[[State, float], State] = _unchanged
    """(state, now): applies the deadlines that are due. Returns the same object if none is."""


@dataclass(frozen=True)
class Secrets(Generic[State]):
    """For a game that hides something. Without it, everybody's view is the whole state."""

    view: Callable[[State, str | None], Any] = _unchanged
    """(state, player): what that player may see. None is a watcher."""
    next_view: Callable[[State, str | None, Any], Any] | None = None
    """(state, player, their last view): equals `view`, but may save time by reusing the last."""
    scores: Callable[[State], dict[str, int]] = lambda _state: {}
    """The scores that everybody may see while the round runs."""
    with_sent: Callable[[Any, Sequence[GameMove]], Any] = _unchanged
    """(view, moves): the view as it will be after its player's moves that are not safe yet."""


@dataclass(frozen=True)
class Race(Generic[State]):
    """For a game in which players act against each other at the same time, so that an absence matters."""

    attend: Callable[[State, tuple[str, ...], float], State] = _unchanged
    """(state, the players who are present, now): tells the game who can play.

    Returns the same object if that changes nothing.
    """
    stand_still: Callable[[State, float], State] = _unchanged
    """(state, seconds): makes up for the seconds in which the table had no host, and nobody could play."""


class Notebook(NamedTuple):
    """For a game that keeps something at the table from round to round, such as a house list."""

    blank: GameNotes = GameNotes()
    amend: Callable[[Any, NotesChange, Any], GameNotes] = _no_notes
    """(notes, change, content): the notes after the change. Raises a `Problem`."""
    view: Callable[[Any, str], object] = _nothing
    """(notes, player): what that player may see of them."""


class Flag(NamedTuple):
    """A flag of `lanwords seat` and `lanwords bot` that sets an option, if they found the table."""

    name: str
    option: str
    help: str
    takes: bool | range | str
    """A bool is the value that the bare flag sets. A range is the numbers allowed. Text names a text argument."""


class Script(NamedTuple):
    """For a game that the command line can play."""

    read_move: Callable[[Mapping[str, object], Any, float, Any], GameMove | None] = _nothing
    """(a line of `seat`, view, seconds on the player's timer, content): None if it names no move of this game."""
    read_request: Callable[[Mapping[str, object], str], GameRequest | None] = _nothing
    """(a line of `seat`, the table's language): None if it asks for no change of this game's notes."""
    describe: Callable[[Any, Any], dict[str, object]] = lambda _view, _notes: {}
    """(view, view of the notes), as `seat` prints them. The view is None in the lobby."""
    flags: tuple[Flag, ...] = ()
    read_flags: Callable[[dict[str, Any], str], tuple[dict[str, Any], Sequence[GameRequest]]] = (
        lambda given, _folder: (given, ())
    )
    """(options as the flags gave them, data folder): the options to set, and the requests that the founder sends.
    """


class History(NamedTuple):
    """For a game of which the history keeps more than scores."""

    details: Callable[[Any], tuple[str, str | None]] = lambda _view: ("", None)
    """(a player's view of the results): their best word, and the details as JSON."""
    read_details: Callable[[str | None], Any] = _nothing
    """Decodes the JSON from `details`. None if it is missing or damaged."""
    in_effect: Callable[[Any], dict[str, object]] = lambda _options: {}
    """(options): the values that really applied, where one option overrides another."""
    is_daily: Callable[[Any, Sequence[Date], Any], bool] = lambda _deal, _days, _library: False
    """(deal, days, word lists): whether it is the puzzle of one of those days."""
    columns: Mapping[str, Callable[[Any, str], str]] = {}
    """For the CSV export: each heading, and how its cell follows from the details and a player's id."""


class Files(NamedTuple):
    """For a game that draws on more than word lists."""

    open: Callable[[str], Any]
    """(data folder): the `content` that the game's functions are given."""
    shown: Callable[[Any, Any], None] = _nothing
    """(content, view): called when this app's player has been shown that view."""
