"""The state of a table."""

from typing import Annotated, Literal

from msgspec import Meta

from lanwords.core.game_types import GameNotes, GameOptions, GameState, Lineup, Skill
from lanwords.core.messages import Message
from lanwords.core.records import Count, Id, Record, Seconds

MAX_PLAYERS = 32
MAX_WATCHERS = 8
MAX_NAME_LENGTH = 16
MAX_TABLE_NAME_LENGTH = 28
HUES = 8
MAX_MATCH_ROUNDS = 20

Colour = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
"""One of `HUES` hues, in one of four shapes."""
Name = Annotated[str, Meta(max_length=64)]
MatchLength = Annotated[int, Meta(ge=0, le=MAX_MATCH_ROUNDS)]
Feeling = Literal["bravo", "wow", "laugh", "ouch"]
Presence = Literal["online", "silent", "absent", "away"]
"""A `silent` player loses nothing. Nobody waits for an `absent` one, and the lobby hides an `away` one."""


class Reaction(Record, frozen=True, array_like=True):
    feeling: Feeling
    at: Seconds


class Profile(Record, frozen=True):
    """How somebody wishes to be seated."""

    name: Name
    colour: Colour = 0
    bot: bool = False
    watching: bool = False
    ready: bool = False


class Seat(Record, frozen=True):
    """A player. A seat outlives the run of an app that sits in it."""

    number: Count
    """The order of arrival."""
    name: Name
    colour: Colour
    bot: bool = False
    skill: Skill | None = None
    """Set for a bot that whoever hosts drives. Any other seat has an app of its own."""
    watching: bool = False
    ready: bool = False
    presence: Presence = "online"
    offline_since: Seconds | None = None
    round_id: Id | None = None
    """The game on this player's screen, running or over. None in the lobby."""
    objectors: tuple[Id, ...] = ()
    """Who has asked for this player's removal."""
    played: Count = 0
    """The number of the last game in which they had one of the few places."""
    reaction: Reaction | None = None

    @property
    def online(self) -> bool:
        return self.presence == "online"

    @property
    def absent(self) -> bool:
        return self.presence in ("absent", "away")

    @property
    def away(self) -> bool:
        return self.presence == "away"

    @property
    def entrant(self) -> "Entrant":
        return Entrant(self.name, self.colour, self.bot, self.skill)


class Standing(Record, frozen=True, array_like=True):
    name: Name
    colour: Colour
    points: Count
    wins: Count


class Series(Record, frozen=True, array_like=True, order=True):
    """The rounds that are added up together: a match, or an evening of one game. The later is the greater."""

    number: Count
    game: str
    length: MatchLength


class Tally(Record, frozen=True, array_like=True):
    """What one finished round adds to the standings."""

    place: Count
    """In its series, from 1. Rounds that two halves of a table played side by side share a place."""
    rows: dict[Id, Standing]
    records: Count = 0
    """How many records it was worked out from. One from more replaces it."""
    awaiting: tuple[Id, ...] = ()


class Standings(Record, frozen=True):
    length: MatchLength = 0
    """The rounds of a match; 0 for an evening without an end."""
    game: str = ""
    rounds: Count = 0
    rows: dict[Id, Standing] = {}
    number: Count = 0
    awaiting: tuple[Id, ...] = ()
    """The players of whom a round that it counts lacks the end of a turn."""

    @property
    def series(self) -> Series:
        return Series(self.number, self.game, self.length)

    @property
    def decided(self) -> bool:
        return 0 < self.length <= self.rounds

    def ranked(self) -> list[tuple[str, Standing]]:
        """By points, and then by rounds won."""
        return sorted(self.rows.items(), key=lambda item: (-item[1].points, -item[1].wins, item[1].name))

    def leaders(self) -> tuple[str, ...]:
        ranked = [(player, (row.points, row.wins)) for player, row in self.ranked()]
        return tuple(player for player, result in ranked if result == ranked[0][1])


class Entrant(Record, frozen=True, array_like=True):
    """A player as a round's records name them."""

    name: Name
    colour: Colour
    bot: bool = False
    skill: Skill | None = None


class Header(Record, frozen=True):
    """Where a round belongs, and who was there at its start. It is stored, and never changes."""

    table: Id
    table_name: Name
    number: Count
    game: Id
    options: GameOptions
    """The table's, for the round after this one."""
    series: Series
    place: Count
    lineup: Lineup
    people: dict[Id, Entrant]
    salt: Id
    """Makes the round's id one that nobody can guess."""
    prepared: bool = False
    """Somebody chose its board."""
    private: bool = False
    practice: bool = False


class Round(Record, frozen=True):
    """One game at the table."""

    header: Header
    state: GameState
    began: Seconds = 0.0
    over: bool = False
    caller: Id | None = None
    """Who called for it, if it is a revenge."""
    departed: dict[Id, Seat] = {}
    """Those who took part and have left the table. The results still name them."""
    standings: Standings | None = None
    """As this game left them."""
    copy: bool = False
    """Another half's end of a game that the table holds too, kept for that half's players to look at."""

    @property
    def number(self) -> int:
        return self.header.number

    @property
    def game(self) -> str:
        return self.header.game


class Table(Record, frozen=True):
    id: Id
    name: Name
    game: Id
    options: GameOptions
    fewest: Count = 1
    """Play begins when so many are seated."""
    private: bool = False
    drifting: bool = False
    """Founded by *Play now* and not yet played at: its players would move to another open table."""
    opens_at: Seconds = 0.0
    starts_at: Seconds | None = None
    """The end of the 3-2-1."""
    hurried: bool = False
    """The 3-2-1 runs although some are not ready."""
    seats: dict[Id, Seat] = {}
    arrivals: Count = 0
    rounds: dict[Id, Round] = {}
    """Those on somebody's screen. When halves of a table have met, more than one may be open."""
    latest: Id | None = None
    """The one that the lobby offers or waits for."""
    played: Count = 0
    """The greatest number that a game has had."""
    abandoned: tuple[Id, ...] = ()
    """The last games that a fault has ended."""
    banned: tuple[Id, ...] = ()
    trouble: Message | None = None
    """Why the last attempt to start a game failed."""
    notes: dict[Id, GameNotes] = {}
    """By game."""
    standings: Standings = Standings()
    tallies: dict[Id, Tally] = {}
    """By game, for the series of the `standings`."""
    practice: bool = False
    """On no network."""

    @property
    def running(self) -> Round | None:
        round = self.rounds.get(self.latest or "")
        return round if round and not round.over else None

    def open_rounds(self) -> list[str]:
        return [key for key, round in self.rounds.items() if not round.over]

    def with_round(self, key: str, round: Round) -> "Table":
        return self if round is self.rounds.get(key) else self.but(rounds={**self.rounds, key: round})

    def players(self) -> dict[str, Seat]:
        """The seats of those who play, in order of arrival."""
        ordered = sorted(self.seats.items(), key=lambda item: item[1].number)
        return {player: seat for player, seat in ordered if not seat.watching}

    def with_seat(self, player: str, **changes: object) -> "Table":
        seat = self.seats[player].but(**changes)
        return self if seat == self.seats[player] else self.but(seats={**self.seats, player: seat})
