"""Games and matches, as they are kept. These records are the stored format: they change only with its version.

A long history holds very many, and none is in a cycle, so they are kept from the garbage collector.
"""

from typing import Annotated, Literal

from msgspec import Meta

from lanwords.core.records import Count, Record

Option = str | int | float | bool | None
Result = Literal["won", "drew", "lost", "solo", "unfinished"]
GameKey = tuple[str, str, str]
"""The table, the game's own id and the player."""
SeriesKey = tuple[str, str]
"""The match's id and the player."""

YEAR_3000 = 32_503_680_000


class Player(Record, frozen=True, gc=False):
    id: str
    name: str
    colour: Count
    score: int
    won: bool = False
    bot: bool = False
    skill: str | None = None
    """Set for a bot that was added at the table."""

    @property
    def standing(self) -> tuple[bool, int]:
        """The greater is the better. A game can be won without the highest score, when the others leave."""
        return self.won, self.score


class Game(Record, frozen=True, gc=False):
    table: str
    match: str
    """The game's own id."""
    me: str
    ended: Annotated[float, Meta(ge=0, le=YEAR_3000)]
    """When this app first saw the results, in seconds since 1970."""
    table_name: str
    round: int
    game: str
    practice: bool
    options: dict[str, Option]
    players: tuple[Player, ...]
    """The best first."""
    best_word: str
    source: str = ""
    """The round that it came from. One round can yield several games, as the halves of a split Word Jumble do."""
    awaiting: tuple[str, ...] = ()
    """The players whose turn has not been heard to its end."""
    amended: bool = False
    """Its result has changed since it was first filed."""
    unfinished: bool = False
    """Cards that were won in a game of Word Jumble that never ended. Nobody has won it."""
    repeat: bool = False
    """A further try at a board of the day, which counts for no best and no record."""
    series: str | None = None
    """The match that it belongs to."""

    def __post_init__(self) -> None:
        _ = self.mine  # raises if there is none

    @property
    def key(self) -> GameKey:
        return self.table, self.match, self.me

    @property
    def series_key(self) -> SeriesKey:
        """For a game outside any match, a key that no match has."""
        return self.series or "", self.me

    @property
    def language(self) -> str:
        return str(self.options.get("language", ""))

    @property
    def seconds(self) -> int | None:
        seconds = self.options.get("seconds")
        return round(seconds) if isinstance(seconds, (int, float)) else None

    @property
    def goal(self) -> int | None:
        """The score that ends the game."""
        goal = self.options.get("goal")
        return goal if isinstance(goal, int) else None

    @property
    def mine(self) -> Player:
        for player in self.players:
            if player.id == self.me:
                return player
        raise ValueError("the player took no part in this game")

    @property
    def others(self) -> list[Player]:
        return [player for player in self.players if player.id != self.me]

    @property
    def result(self) -> Result:
        return "unfinished" if self.unfinished else _result(self.players, self.me)

    def place(self, player: Player) -> int:
        return _place(self.players, player)


class Series(Record, frozen=True):
    """A match: several games at one table, with standings."""

    id: str
    table: str
    me: str
    table_name: str
    game: str
    length: int
    """In rounds."""
    rounds: int
    """Played so far."""
    players: tuple[Player, ...]
    """The best first. A score is their points in the match, and nobody has won before its last round."""

    @property
    def key(self) -> SeriesKey:
        return self.id, self.me

    @property
    def finished(self) -> bool:
        return self.rounds >= self.length

    @property
    def mine(self) -> Player | None:
        return next((player for player in self.players if player.id == self.me), None)

    @property
    def result(self) -> Result:
        return _result(self.players, self.me) if self.finished else "unfinished"

    def place(self, player: Player) -> int:
        return _place(self.players, player)


class Entry(Record, frozen=True, gc=False):
    game: Game
    details: str | None = None
    """JSON in a form that is particular to the game. It is large, so it is read only on demand."""


class Filing(Record, frozen=True):
    """All that one round has yielded for one player, so far."""

    table: str
    source: str
    me: str
    entries: tuple[Entry, ...]
    series: Series | None = None
    known: bool = False
    """It has been filed before. If the history has none of its games, the player has deleted them for good."""


def _result(players: tuple[Player, ...], me: str) -> Result:
    if len(players) == 1:
        return "solo"
    winners = [player.id for player in players if player.won]
    return "won" if winners == [me] else "lost" if winners and me not in winners else "drew"


def _place(players: tuple[Player, ...], player: Player) -> int:
    return 1 + sum(other.standing > player.standing for other in players)
