"""One league as one member's app holds it: its charter and members, its boards, and this player's tries."""

from contextlib import suppress
from random import Random

from lanwords.core.errors import IllegalMove, Problem
from lanwords.core.game_types import Lineup
from lanwords.core.keys import Signer
from lanwords.core.records import new_id
from lanwords.games.wordz.game import WORDZ
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import Options, Walk
from lanwords.games.wordz.records.facts import Deal, Finished
from lanwords.games.wordz.rules import MAX_WORDS
from lanwords.league.calendar import LAST_DAY, UNDATED, day_at, week_of
from lanwords.league.days import Day
from lanwords.league.facts import Charter, DailyBoard, Joined, Retired
from lanwords.league.ladder import WeekResults
from lanwords.league.reasons import LeagueReason
from lanwords.league.records import MAX_KEYS, LeagueRecords, facts_in
from lanwords.league.roster import Member, roster
from lanwords.league.tries import Look, Moment, PrivateNotes, Try
from lanwords.store.leagues.database import LeagueDatabase
from lanwords.store.leagues.membership import Membership
from lanwords.words.lexicon import Library

DAYS_AHEAD = 21
"""Boards are made so far ahead, so that colleagues have the same one even if their word lists differ."""
SIGN_AFTER = 5.0
"""Seconds past its end after which any app signs a try. The app that shows it gets there first."""


class League:
    """Its methods wait for the disk, and raise a `Problem`."""

    def __init__(self, membership: Membership, database: LeagueDatabase, library: Library) -> None:
        self.membership, self.database, self.library = membership, database, library
        signer = Signer(membership.secret)
        self.id, self.me = membership.id, signer.seat
        self.records = LeagueRecords(self.id, signer, database)
        self.notes, self.weeks = PrivateNotes(database), WeekResults(database)
        self._undated: tuple[object, Charter | None, dict[str, Member]] = (None, None, {})

    @property
    def charter(self) -> Charter | None:
        """None until a newcomer has fetched it."""
        return self._read_undated()[0]

    @property
    def members(self) -> dict[str, Member]:
        """The retired too."""
        return self._read_undated()[1]

    def today(self, moment: Moment) -> int:
        return day_at(moment.wall, charter.utc_offset if (charter := self.charter) else 0)

    def day(self, day: int) -> Day:
        return Day(day, self.database.rows(week_of(day), day))

    # Members

    def found(self, charter: Charter) -> None:
        with self.database.transaction():
            self.records.write(charter)
            self.introduce_me()

    def introduce_me(self, anew: bool = False) -> None:
        """Tells colleagues the player's name and colour, if they lack them. `anew` also ends a retirement."""
        name, colour, mine = self.membership.name, self.membership.colour, self.members.get(self.me)
        if mine is None and len(self.records.keys()) >= MAX_KEYS:
            raise Problem(LeagueReason.LEAGUE_FULL(limit=MAX_KEYS))
        if mine is None:
            self.records.write(Joined(name, colour, 1, len(self.members)))
        elif anew and (mine.retired_after is not None or (mine.joined.name, mine.joined.colour) != (name, colour)):
            self.records.write(Joined(name, colour, mine.joined.change + 1, mine.joined.place))

    def retire(self, member: str, moment: Moment) -> None:
        if known := self.members.get(member):
            self.records.write(Retired(member, known.joined.change, self.today(moment)))

    # Boards

    def deal_ahead(self, moment: Moment) -> bool:
        """Makes the next board that is missing, if any is. That takes a twentieth of a second."""
        today = self.today(moment)
        for day in range(today, min(today + DAYS_AHEAD, LAST_DAY) + 1):
            if not any(author == "" for author, _ in self.database.authors(week_of(day), day)):
                self._deal(day)
                return True
        return False

    # Tries

    def has_played(self, day: int) -> bool:
        return self.day(day).board_of(self.me) is not None

    def begin(self, moment: Moment, rng: Random) -> Try:
        """Begins today's try, or goes on with the one that runs. It is on the disk before any board shows."""
        self.sign_overdue(moment, 0.0)
        with self.database.transaction():
            if running := next(iter(self.notes.tries().values()), None):
                return running
            today = self.today(moment)
            self.check_unplayed(today)
            if self.day(today).standing is None:
                self._deal(today)
            if (board := self.day(today).standing) is None:
                raise Problem(LeagueReason.LEAGUE_NOT_FETCHED())
            begun = Try(
                today, board.id, new_id(rng), board.deal.options.seconds, moment.now, moment.wall - moment.now
            )
            self.notes.put_try(today, begun)
            return begun

    def check_unplayed(self, day: int) -> None:
        if self.has_played(day):
            raise IllegalMove(LeagueReason.DAY_IS_PLAYED())
        if self.notes.look(day):
            raise IllegalMove(LeagueReason.DAY_IS_SEEN())

    def add_walks(self, day: int, walks: tuple[Walk, ...]) -> Try | None:
        """None if another app on this folder has signed the try meanwhile."""
        with self.database.transaction():
            if running := self.notes.tries().get(day):
                running = running.but(walks=(*running.walks, *walks)[:MAX_WORDS])
                self.notes.put_try(day, running)
            return running

    def finish(self, day: int) -> None:
        with self.database.transaction():
            if running := self.notes.tries().get(day):
                self.records.write(Finished(running.attempt, running.walks), day, running.board)
                self.notes.put_try(day, None)

    def sign_overdue(self, moment: Moment, margin: float = SIGN_AFTER) -> None:
        for day, running in self.notes.tries().items():
            if running.elapsed(moment) >= running.seconds + margin:
                self.finish(day)

    def would_spoil(self, day: int, moment: Moment) -> bool:
        """Whether all of this day must be kept from the player, except who has played."""
        if day in self.notes.tries():
            return True
        return day >= self.today(moment) and not self.has_played(day) and not self.notes.look(day)

    def look_at(self, day: int, moment: Moment) -> Day:
        """Notes that the player is about to see this day's words. A wrong clock can then win them no second try."""
        with self.database.transaction():
            if self.would_spoil(day, moment):
                raise IllegalMove(LeagueReason.DAY_WOULD_SPOIL())
            found = self.day(day)
            if (board := found.board_of(self.me) or found.standing) is None or not board.turns:
                raise IllegalMove(LeagueReason.DAY_IS_EMPTY())
            self.notes.put_look(day, Look(tuple(sorted(board.turns))))
            return found

    def recover(self) -> None:
        """Takes in what could be read of a damaged file, and completes a joining that was cut short."""
        if salvaged := self.database.notes("salvaged "):
            with self.database.transaction():
                self.records.take(salvaged.values())
                for number in salvaged:
                    self.database.put_note(f"salvaged {number}", None)
        if self.charter and self.me not in self.members:
            with suppress(Problem):  # the league is full
                self.introduce_me()

    def _deal(self, day: int) -> None:
        """Apps with the same word list make the same board, and so the same record."""
        if charter := self.charter:
            options = Options(charter.language, charter.seconds, own_pace=True)
            seed = Random(self.membership.key + day.to_bytes(4, "big"))
            state, _ = WORDZ.start(options, Lineup(()), self.library, seed, 0.0, Notes())
            solution, spellings = dict(sorted(state.solution.items())), dict(sorted(state.spellings.items()))
            self.records.write(DailyBoard(Deal(options, state.board, solution, spellings, {})), day)

    def _read_undated(self) -> tuple[Charter | None, dict[str, Member]]:
        if (ids := sorted(self.database.ids(UNDATED))) != self._undated[0]:
            rows = self.database.rows(UNDATED)
            charter = next((fact for _, fact in facts_in(rows, Charter)), None)
            self._undated = (ids, charter, roster(rows))
        return self._undated[1:]
