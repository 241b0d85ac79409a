"""Games and matches, as they are kept. These records are the stored format: they change only with its version.

A long history holds very many, and none is in a cycle, so they are kept from the garbage collector.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from lanwords.core.records import Count, Record

Option = str | int | float | bool | None
PlayerResult = Literal["won", "drew", "lost", "solo", "unfinished"]
"""How a game or a match went for one player."""
GameKey = tuple[str, str, str]
"""The table, the game's own id and the player."""
MatchKey = tuple[str, str]
"""The match's id and the player."""

YEAR_3000 = 32_503_680_000
Moment = Annotated[float, Meta(ge=0, le=YEAR_3000)]


class PastPlayer(Record, frozen=True, gc=False):
    """A player of a past game or match, with their score."""

    id: str
    name: str
    colour: Count
    score: int
    won: bool = False
    bot: bool = False
    skill: str | None = None
    """Set for a bot that was added at the table."""
    team: int = 0
    """From 1; 0 is none. Its score is that of each of its players."""
    group: int = 0
    share: float | None = None
    """In a tournament: the shares of the others that they beat in its heats, added up."""
    final: int | None = None
    """Their score in its final, if they were in that."""

    @property
    def points(self) -> int:
        """What they are ranked by: their score or, in a tournament, up to 100 for each heat."""
        return self.score if self.share is None else round(100 * self.share)

    @property
    def standing(self) -> tuple[bool, int, float, int]:
        """A sort key; greater is better."""
        return self.won, -1 if self.final is None else self.final, self.share or 0.0, self.score


class Kind(NamedTuple):
    """The settings that two games must share for their scores to be comparable."""

    game: str
    language: str
    seconds: int | None
    goal: int | None
    """The score that ends the game."""
    solo: bool
    """With nobody else at the table, no word is cancelled."""
    in_teams: bool = False
    """Such a score is nobody's own, and sets no personal best."""

    @staticmethod
    def of(game: str, options: dict[str, Option], solo: bool) -> "Kind":
        seconds, goal = options.get("seconds"), options.get("goal")
        seconds = round(seconds) if isinstance(seconds, int | float) else None
        goal = goal if isinstance(goal, int) else None
        return Kind(game, str(options.get("language", "")), seconds, goal, solo, bool(options.get("teams")))


class Score(Record, frozen=True, gc=False):
    """As much of a game as the personal bests need. It is far quicker to read than the game."""

    ended: float
    kind: Kind
    points: int
    result: PlayerResult
    repeat: bool
    best_word: str
    key: GameKey


class PastGame(Record, frozen=True, gc=False):
    """One result of a round, as one player's history keeps it."""

    table: str
    game_id: str
    """The game's own id."""
    me: str
    ended: Moment
    """When this app first saw the results, in seconds since 1970."""
    table_name: str
    round: int
    game: str
    practice: bool
    options: dict[str, Option]
    players: tuple[PastPlayer, ...]
    """The best first."""
    best_word: str
    source: str = ""
    """The round that it came from. One round can yield several games, as the halves of a split Word Jumble do."""
    awaiting: tuple[str, ...] = ()
    """The players whose turn has not arrived in full."""
    amended: bool = False
    """True if its result has changed since it was first filed."""
    unfinished: bool = False
    """True for a game of Word Jumble that never ended, but in which cards were won. It has no winner."""
    repeat: bool = False
    """True for a further try at a board of the day, which counts for no best and no head-to-head record."""
    series: str | None = None
    """The id of the match that it belongs to."""

    def __post_init__(self) -> None:
        _ = self.mine  # raises if there is none

    @property
    def key(self) -> GameKey:
        return self.table, self.game_id, self.me

    @property
    def series_key(self) -> MatchKey:
        """For a game outside any match, a key that no match has."""
        return self.series or "", self.me

    @property
    def kind(self) -> Kind:
        return Kind.of(self.game, self.options, len(self.players) == 1)

    @property
    def language(self) -> str:
        return self.kind.language

    @property
    def seconds(self) -> int | None:
        return self.kind.seconds

    @property
    def score(self) -> Score:
        return Score(self.ended, self.kind, self.mine.score, self.result, self.repeat, self.best_word, self.key)

    @property
    def mine(self) -> PastPlayer:
        """The player whose history this is."""
        for player in self.players:
            if player.id == self.me:
                return player
        raise ValueError("the player took no part in this game")

    @property
    def others(self) -> list[PastPlayer]:
        return [player for player in self.players if player.id != self.me]

    @property
    def result(self) -> PlayerResult:
        return "unfinished" if self.unfinished else result_of(self.players, self.me)

    def place(self, player: PastPlayer) -> int:
        return place_of(self.players, player)


class PastMatch(Record, frozen=True):
    """A match with its standings, as one player's history keeps it."""

    id: str
    table: str
    me: str
    table_name: str
    game: str
    length: int
    """In rounds."""
    rounds: int
    """Played so far."""
    players: tuple[PastPlayer, ...]
    """The best first. A score is their points in the match, and nobody has won before its last round."""

    @property
    def key(self) -> MatchKey:
        return self.id, self.me

    @property
    def is_tournament(self) -> bool:
        return any(player.share is not None for player in self.players)

    @property
    def finished(self) -> bool:
        return self.rounds >= self.length

    @property
    def mine(self) -> PastPlayer | None:
        return next((player for player in self.players if player.id == self.me), None)

    @property
    def result(self) -> PlayerResult:
        return result_of(self.players, self.me) if self.finished else "unfinished"

    def place(self, player: PastPlayer) -> int:
        return place_of(self.players, player)


class Entry(Record, frozen=True, gc=False):
    """One row of the history: a game, and its details if they have been read."""

    game: PastGame
    details: str | None = None
    """JSON in a form that is particular to the game. It is large, so it is read only on demand."""


class Filing(Record, frozen=True):
    """One update of the history: all the games that one round has yielded for one player so far."""

    table: str
    source: str
    me: str
    entries: tuple[Entry, ...]
    series: PastMatch | None = None
    known: bool = False
    """True if it has been filed before. If the history then has none of its games, the player has deleted them."""


def result_of(players: tuple[PastPlayer, ...], me: str) -> PlayerResult:
    """How it went for `me`. A win that is shared with another side is a draw, and so is a game without one."""
    if len(players) == 1:
        return "solo"
    winners = {player.team or player.id for player in players if player.won}
    if not any(player.won for player in players if player.id == me):
        return "lost" if winners else "drew"
    return "won" if len(winners) == 1 else "drew"


def place_of(players: Sequence[PastPlayer], player: PastPlayer) -> int:
    return 1 + len({other.team or other.id for other in players if other.standing > player.standing})
