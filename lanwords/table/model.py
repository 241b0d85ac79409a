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
MAX_TEAMS = 4
COUNTDOWN = 3.0
"""The seconds of the 3-2-1."""

Colour = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
"""One of `HUES` hues, in one of four shapes."""
Name = Annotated[str, Meta(max_length=64)]
MatchLength = Annotated[int, Meta(ge=0, le=MAX_MATCH_ROUNDS)]
Team = Annotated[int, Meta(ge=0, le=MAX_TEAMS)]
"""From 1; 0 is none."""
Feeling = Literal["bravo", "wow", "laugh", "ouch"]
Presence = Literal["online", "silent", "absent", "away"]
"""A `silent` player loses nothing. Nobody waits for an `absent` one, and the lobby hides an `away` one."""


class Reaction(Record, frozen=True, array_like=True):
    """A player's last reaction, and its table time."""

    feeling: Feeling
    at: Seconds


class Profile(Record, frozen=True):
    """What a player asks for when they sit down."""

    name: Name
    colour: Colour = 0
    bot: bool = False
    watching: bool = False
    ready: bool = False


class Seat(Record, frozen=True):
    """A player or watcher at the table. The seat stays when their app is closed or restarted."""

    number: Count
    """The order of arrival."""
    name: Name
    colour: Colour
    bot: bool = False
    skill: Skill | None = None
    """Set for a bot that the host drives. Any other seat has an app of its own."""
    watching: bool = False
    ready: bool = False
    presence: Presence = "online"
    offline_since: Seconds | None = None
    round_id: Id | None = None
    """The round on this player's screen, running or over. None in the lobby."""
    objectors: tuple[Id, ...] = ()
    """Who has asked for this player's removal."""
    last_played: Count = 0
    """The number of the last round in which they had a place, in a game that limits its players."""
    reaction: Reaction | None = None
    team: Team = 0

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
    def is_keeper(self) -> bool:
        """Whether it is the place of `lanwords host`, which keeps the table open. No screen lists it."""
        return self.watching and self.bot

    @property
    def entrant(self) -> "Entrant":
        return Entrant(self.name, self.colour, self.bot, self.skill, self.team)


class Standing(Record, frozen=True, array_like=True):
    """One player's row in the standings."""

    name: Name
    colour: Colour
    points: Count
    wins: Count
    share: float = 0.0
    """The shares of the others that they have beaten, added up. A tournament's heats are ranked by it."""
    final: int | None = None
    """Their score in a tournament's final, if they were in it."""
    team: Team = 0
    """In their last round."""
    best_word: Name = ""
    best_round: Count = 0
    lowest_place: Count = 0
    """The worst that they have had after any round."""


class Series(Record, frozen=True, array_like=True, order=True):
    """Identifies the rounds that are added up together: a match or, with length 0, an evening of one game.

    A later series compares greater.
    """

    number: Count
    game: str
    length: MatchLength
    tournament: bool = False
    """True if its last round is a final, and the others are heats."""

    def is_final(self, place: int) -> bool:
        return self.tournament and place >= self.length


class Tally(Record, frozen=True, array_like=True):
    """What one finished round adds to the standings."""

    place: Count
    """The round's position in its series, from 1. Rounds that two halves of a table played side by side share one.
    """
    rows: dict[Id, Standing]
    record_count: Count = 0
    """How many records it was worked out from. A tally from more records replaces it."""
    awaiting: tuple[Id, ...] = ()


class Standings(Record, frozen=True):
    """The total of a series' rounds so far."""

    length: MatchLength = 0
    """The rounds of a match; 0 for an evening without an end."""
    game: str = ""
    rounds: Count = 0
    rows: dict[Id, Standing] = {}
    number: Count = 0
    awaiting: tuple[Id, ...] = ()
    """The players whose turn has not arrived in full, in any round that is counted."""
    tournament: bool = False

    @property
    def series(self) -> Series:
        return Series(self.number, self.game, self.length, self.tournament)

    @property
    def decided(self) -> bool:
        """Whether it is a match, and all its rounds have been played."""
        return 0 < self.length <= self.rounds

    def merit(self, row: Standing) -> tuple[float, ...]:
        """Greater is better: points, then rounds won. A tournament goes by its final, and then by its heats."""
        if self.tournament:
            return -1 if row.final is None else row.final, row.share, row.points
        return row.points, row.wins

    def ranked(self) -> list[tuple[str, Standing]]:
        by_name = sorted(self.rows.items(), key=lambda item: (item[1].name, item[0]))
        return sorted(by_name, key=lambda item: self.merit(item[1]), reverse=True)

    def places(self) -> dict[str, int]:
        """From 1, the best first. Players of equal merit share one."""
        firsts: dict[tuple[float, ...], int] = {}
        return {player: firsts.setdefault(self.merit(row), at) for at, (player, row) in enumerate(self.ranked(), 1)}

    def leaders(self) -> tuple[str, ...]:
        """The players who share first place."""
        return tuple(player for player, place in self.places().items() if place == 1)


class Entrant(Record, frozen=True, array_like=True):
    """A player as a round's records name them."""

    name: Name
    colour: Colour
    bot: bool = False
    skill: Skill | None = None
    team: Team = 0


class Header(Record, frozen=True):
    """Where a round belongs, and who was there at its start. It is stored, and never changes."""

    table: Id
    table_name: Name
    number: Count
    game: Id
    options: GameOptions
    """The table's options for the round after this one."""
    series: Series
    place: Count
    lineup: Lineup
    people: dict[Id, Entrant]
    salt: Id
    """Random, so that nobody can guess the round's id."""
    prepared: bool = False
    """True if somebody chose the round's board."""
    private: bool = False
    practice: bool = False

    @property
    def is_final(self) -> bool:
        return self.series.is_final(self.place)


class Round(Record, frozen=True):
    """One playing of a game at the table."""

    header: Header
    state: GameState
    began: Seconds = 0.0
    over: bool = False
    caller: Id | None = None
    """Who called for it, if it is a revenge."""
    departed: dict[Id, Seat] = {}
    """Those who took part and have left the table. The results still name them."""
    standings: Standings | None = None
    """The standings just after this round."""
    copy_of: Id | None = None
    """The round whose other ending this is, where both halves of a table finished it. Only its players see it."""
    ended: Seconds | None = None
    """When the table first had it as over. All screens unfold its results from then on, and so in step."""

    @property
    def number(self) -> int:
        return self.header.number

    @property
    def game(self) -> str:
        return self.header.game


class Table(Record, frozen=True):
    """All that the members of a table agree on. It changes only through the `Engine`, and by merging records."""

    id: Id
    name: Name
    game: Id
    options: GameOptions
    fewest: Count = 1
    """Play begins only when this many are seated."""
    private: bool = False
    provisional: bool = False
    """True if *Play now* founded it, and it has had no round and no phones. Its players may still move on."""
    opens_at: Seconds = 0.0
    """No round starts before this time."""
    starts_at: Seconds | None = None
    """The end of the 3-2-1."""
    forced_start: bool = False
    """True if the 3-2-1 runs although some are not ready."""
    seats: dict[Id, Seat] = {}
    arrivals: Count = 0
    """How many seats it has given out, which numbers the next one."""
    rounds: dict[Id, Round] = {}
    """The rounds on somebody's screen, by id. When halves of a table have met, more than one may be open."""
    current_round_id: Id | None = None
    """The round that the lobby offers or waits for."""
    last_round_number: Count = 0
    """The greatest number that a round has had."""
    abandoned: tuple[Id, ...] = ()
    """The last few rounds that a bug has ended."""
    banned: tuple[Id, ...] = ()
    trouble: Message | None = None
    """Why the last attempt to start a round failed."""
    notes: dict[Id, GameNotes] = {}
    """By game."""
    standings: Standings = Standings()
    tallies: dict[Id, Tally] = {}
    """By round id, for the rounds that the `standings` count."""
    practice: bool = False
    """True for a table that is on no network."""
    phones: bool = False
    """True while its apps serve the page for phones."""
    organiser: Id | None = None
    """Who runs the evening, if the table was opened that way."""
    deputy: Id | None = None
    """Who does so while the organiser is gone."""
    on_hold: bool = False
    """True during a break that the organiser has called. No round starts."""

    @property
    def in_charge(self) -> str | None:
        """Who has the organiser's role now. Without anybody, the table is everybody's."""
        seat = self.seats.get(holder := self.deputy or self.organiser or "")
        return holder if seat and not (seat.watching or seat.bot) else None

    @property
    def running(self) -> Round | None:
        """The current round, unless it is over."""
        round = self.rounds.get(self.current_round_id or "")
        return round if round and not round.over else None

    def open_rounds(self) -> list[str]:
        """The ids of the rounds that are not over."""
        return [round_id for round_id, round in self.rounds.items() if not round.over]

    def with_round(self, round_id: str, round: Round) -> "Table":
        return self if round is self.rounds.get(round_id) else self.but(rounds={**self.rounds, round_id: round})

    def players(self) -> dict[str, Seat]:
        """The seats of those who play, in order of arrival."""
        ordered = sorted(self.seats.items(), key=lambda item: item[1].number)
        return {player: seat for player, seat in ordered if not seat.watching}

    def with_seat(self, player: str, **changes: object) -> "Table":
        seat = self.seats[player].but(**changes)
        return self if seat == self.seats[player] else self.but(seats={**self.seats, player: seat})
