"""The records of a round of Wordz."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from lanwords.core.game_types import GameMove, GameOptions, GameState
from lanwords.core.records import Id, Record, Seconds, put
from lanwords.games.wordz.boards.board import Board, Path
from lanwords.words.lexicon import Tier

MIN_TURN_SECONDS = 1
MAX_TURN_SECONDS = 3600
PAGE = 32
MAX_OPEN_MINUTES = 24 * 60
TEAM_COUNTS = range(2, 5)

Verdict = Literal["counts", "shared", "unknown"]


class Options(Record, GameOptions, frozen=True, tag="wordz"):
    """A table's settings for Wordz. They are stored in each round's records."""

    language: Id = "en"
    seconds: Annotated[int, Meta(ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)] = 120
    own_pace: bool = False
    typing: bool = True
    check_as_i_go: bool = False
    board: Board | None = None
    """The board of the next round only, in place of a generated one."""
    open_minutes: Annotated[int, Meta(ge=0, le=MAX_OPEN_MINUTES)] = 0
    """An own-pace round waits this long for whoever may drop in."""
    strict: bool = False
    """Any shared word is cancelled, however many play."""
    teams: Literal[0, 2, 3, 4] = 0
    penalty: bool = False
    """A non-word costs a point."""


class Enter(Record, GameMove, frozen=True, tag="enter"):
    """Enters the word along a path."""

    own: ClassVar[bool] = True
    waited_for: ClassVar[bool] = False
    path: Path
    typed: bool = False


class Finish(Record, GameMove, frozen=True, tag="finish"):
    """Ends the player's turn."""

    own: ClassVar[bool] = True


class Walk(Record, frozen=True, array_like=True):
    """An entered word's path, and its time on the player's timer."""

    path: Path
    at: Seconds


class Turn(Record, frozen=True):
    """One player's words in a round."""

    begins: Seconds
    pages: dict[str, dict[str, Walk]] = {}
    """The words in their order, by page number. A new word copies only its page, however many came before."""
    finished: bool = False
    """True if the table no longer waits for it."""
    whole: bool = False
    """True if it has arrived in full."""
    seal: str = ""
    """Identifies the signed turn that it came from. If its player has signed two, the lesser counts."""
    script: tuple[Walk, ...] | None = None
    """For a table's bot, its whole turn. The words move to `pages` as their times come."""

    @property
    def awaited(self) -> bool:
        """Whether more of it may still arrive from its player."""
        return not self.whole and self.script is None

    @property
    def words(self) -> dict[str, Walk]:
        return {word: walk for page in self.pages.values() for word, walk in page.items()}

    @property
    def count(self) -> int:
        return sum(map(len, self.pages.values()))

    def __contains__(self, word: object) -> bool:
        return any(word in page for page in self.pages.values())

    def with_word(self, word: str, walk: Walk) -> "Turn":
        number = str(self.count // PAGE)
        return self.but(pages=put(self.pages, number, put(self.pages.get(number, {}), word, walk)))


class State(Record, GameState, frozen=True, tag="wordz-round"):
    """All of a round, the solution included."""

    options: Options
    board: Board
    solution: dict[str, Tier]
    """The board's words, by the word list of the app that made the round. Every app judges by these."""
    spellings: dict[str, str]
    """For those words that the dictionary writes otherwise than their tiles."""
    turns: dict[Id, Turn]
    invited: tuple[Id, ...] = ()
    welcome: tuple[Id, ...] = ()
    over: bool = False
    open_until: Seconds | None = None
    paused_at: Seconds | None = None
    amended_by: tuple[Id, ...] = ()
    """The players whose turns have arrived since the round was closed."""
    teams: dict[Id, int] = {}

    def spelling(self, word: str) -> str:
        return self.spellings.get(word) or word.lower()


class StopWaiting(Record, GameMove, frozen=True, tag="stop-waiting"):
    """Closes the round without the players who have not begun."""


class Word(Record, frozen=True):
    """A word as one player may see it."""

    player: str | None
    """None for a word that nobody found."""
    word: str
    spelling: str
    path: Path
    """Empty for a masked word, which its walk would give away."""
    points: int
    status: Verdict | Literal["sent", "safe", "missed"]
    exists: bool | None = None
    """During a turn, only with *check as I go*."""
    common: bool = False
    at: float = 0.0
    offered: bool = True
    """False in the results for a word that scores, but that the app would not bring up by itself."""


class View(Record, frozen=True):
    """A round as one player or watcher may see it."""

    me: str | None
    options: Options
    board: Board | None
    """Hidden until my turn begins, and during a pause. Without a turn, hidden while anybody may yet begin one."""
    words: tuple[Word, ...]
    counts: dict[str, int]
    """How many words each player who has begun has entered."""
    playing: bool
    can_stop_waiting: bool
    over: bool
    missed: tuple[Word, ...] = ()
    open_until: float | None = None
    turn: Turn | None = None
    """My turn, from which `words` was made. None once the round is over."""
    paused: bool = False
    amended_by: tuple[str, ...] = ()
    teams: dict[str, int] = {}
    """Of the players who have begun."""
    penalties: dict[str, int] = {}
    """In the results: what non-words have cost each player, or their team."""
    ends_at: float = 0.0
    """When the time of the last turn is up, a table's bot's too."""
