"""Members of a league with folders and clocks of their own, who meet without a network."""

from random import Random

from lanwords.client.leagues.shelf import Shelf
from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.model import Options, Walk
from lanwords.games.wordz.records.facts import Deal
from lanwords.league import meeting
from lanwords.league.calendar import DAY, monday_of, week_of
from lanwords.league.facts import Charter, DailyBoard
from lanwords.league.overview import overview
from lanwords.league.tries import Moment
from lanwords.table.model import Profile
from tests.example import BOARD, ENGLISH, LIBRARY

MONDAY = monday_of(week_of(20_000))
NOON = 12 * 3600
SOLUTION = {entry.tiles: entry.tier for entry in solve(BOARD, ENGLISH)}
EXAMPLE = DailyBoard(Deal(Options(own_pace=True), BOARD, SOLUTION, {}, {}))


class Laptop:
    def __init__(self, office, name):
        self.office, self.name, self.folder = office, name, office.folder / name
        self.folder.mkdir(exist_ok=True)
        self.error = 0
        """Of its clock, in seconds."""
        self._booted = office.time - 100
        self.shelf = Shelf(self.folder, LIBRARY)
        self.shelf.refresh()

    @property
    def league(self):
        return self.shelf.pick(None)

    @property
    def me(self):
        return self.league.me

    @property
    def moment(self):
        return Moment(self.office.time + self.error, self.office.time - self._booted)

    @property
    def today(self):
        return self.league.today(self.moment)

    @property
    def sees(self):
        self.league.sign_overdue(self.moment)
        return overview(self.league, self.moment)

    def begin(self, *words):
        running = self.league.begin(self.moment, self.office.rng)
        board = self.league.day(running.day).boards[running.board].deal.board
        self.league.add_walks(running.day, tuple(Walk(board.walks(word)[0], 1.0) for word in words))
        return running

    def play(self, *words):
        self.league.finish(self.begin(*words).day)

    def restart(self, machine=False):
        self.shelf.close()
        if machine:
            self._booted = self.office.time
        self.shelf = Shelf(self.folder, LIBRARY)
        self.shelf.refresh()

    def call(self, other, messages=10_000, is_first=False):
        """A meeting, which is cut after so many messages. Returns the bytes that it took."""
        greeting = meeting.Greeting(self.moment.wall)
        requests, size = meeting.call(self.league, greeting, lambda _: None, is_first), 0
        try:
            request = next(requests)
            for _ in range(messages):
                answer, _ = meeting.answer(other.league, request, greeting, lambda _: None)
                size += len(request) + len(answer)
                request = requests.send(answer)
        except StopIteration:
            pass
        return size


class Office:
    """It begins on a Monday at noon."""

    def __init__(self, folder, seed=0, example_days=0):
        self.folder, self.rng, self.time = folder, Random(seed), MONDAY * DAY + NOON
        self.laptops = [founder := Laptop(self, "Ann")]
        league = founder.shelf.enter(self.rng.randbytes(32), Profile("Ann"))
        league.found(Charter("Third floor", "en", 120, 0))
        for day in range(MONDAY, MONDAY + example_days):
            league.records.write(EXAMPLE, day)

    def join(self, name, through=None):
        through, laptop = through or self.laptops[0], Laptop(self, name)
        league = laptop.shelf.enter(through.league.membership.key, Profile(name))
        laptop.call(through, is_first=True)
        laptop.shelf.complete_entry(league)
        laptop.call(through)
        self.laptops.append(laptop)
        return laptop

    def all_meet(self):
        for laptop in 2 * self.laptops[1:]:
            laptop.call(self.laptops[0])

    def next_day(self, days=1):
        self.time += days * DAY

    def close(self):
        for laptop in self.laptops:
            laptop.shelf.close()
