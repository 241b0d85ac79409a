"""A year of an office: `python -m tests.league.year SEED [MEMBERS [DAYS]]`.

People come and go, take holidays, crash in mid-turn, restore backups and have wrong clocks. Meetings are cut short.
"""

import shutil
import sys
from collections import Counter, defaultdict
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from lanwords.core.errors import IllegalMove
from lanwords.games.wordz.records.facts import Finished
from lanwords.league.calendar import DAY, is_weekend, week_of
from lanwords.league.records import facts_in
from lanwords.words.lexicon import Tier
from tests.league.office import MONDAY, NOON, Office

CLOCK_ERRORS = (3600, -9 * 3600, 17 * 3600, DAY, -DAY, -3 * DAY, 40 * DAY)


class Year:
    def __init__(self, folder, seed, members, days):
        self.office, self.members, self.days = Office(folder, seed), members, days
        self.rng, self.events = self.office.rng, Counter()
        self._entered = {}
        """For each try that has begun: its player, its day and its words."""
        self._seen = defaultdict(set)
        """By laptop: the days of which it has been shown a word."""
        self._away_until, self._backups = Counter(), {}

    def run(self):
        with closing(self.office):
            for day in range(MONDAY, MONDAY + self.days):
                self.office.time = day * DAY + NOON - 3 * 3600
                self._live(day)
            self._check_the_end()
        return self.events

    def _happens(self, event, chance):
        happens = self.rng.random() < chance
        self.events[event] += happens
        return happens

    def _live(self, day):
        office, rng = self.office, self.rng
        while len(office.laptops) < min(self.members, self.members * (0.5 + (day - MONDAY) / self.days)):
            office.join(f"Member {len(office.laptops)}", rng.choice(office.laptops))
        chance = 0.05 if is_weekend(day) else 0.65
        here = [one for one in office.laptops if self._away_until[one] <= day and rng.random() < chance]
        for laptop in rng.sample(here, len(here)):
            office.time += rng.randrange(200, 900)
            self._meet(laptop, here)
            self._mishap(laptop, day)
            self._look(laptop)
            if rng.random() < 0.85:
                self._play(laptop)
            self._meet(laptop, here)
            self._look(laptop)

    def _meet(self, laptop, here):
        if (other := self.rng.choice(here)) is not laptop:
            laptop.call(other, self.rng.randrange(5) if self._happens("meetings cut", 0.15) else 10_000)

    def _mishap(self, laptop, day):
        if laptop.error and self.rng.random() < 0.5:
            laptop.error = 0
        elif self._happens("wrong clocks", 0.08):
            laptop.error = self.rng.choice(CLOCK_ERRORS)
        if self._happens("holidays", 0.02):
            self._away_until[laptop] = day + self.rng.randrange(3, 22)
        if self._happens("retirements", 0.01):
            laptop.league.retire(self.rng.choice(self.office.laptops).me, laptop.moment)
        if laptop in self._backups and self._happens("backups restored", 0.1):
            self._restore(laptop)
        elif self.rng.random() < 0.05:
            laptop.restart()
            shutil.copytree(laptop.folder, f"{laptop.folder} backup", dirs_exist_ok=True)
            self._backups[laptop] = set(self._seen[laptop])

    def _restore(self, laptop):
        """What has reached nobody else is gone with the disk, so a colleague is met first."""
        laptop.league.sign_overdue(laptop.moment, -DAY)
        laptop.call(next(one for one in self.office.laptops if one is not laptop))
        laptop.shelf.close()
        shutil.copytree(f"{laptop.folder} backup", laptop.folder, dirs_exist_ok=True)
        laptop.restart(machine=True)
        self._seen[laptop] = self._backups.pop(laptop)

    def _play(self, laptop):
        try:
            running = laptop.begin()
        except IllegalMove:
            self.events["tries refused"] += 1
            return
        assert running.day not in self._seen[laptop], "a spoiler: a try at a day whose words were seen"
        solution = laptop.league.day(running.day).boards[running.board].deal.solution
        words = self.rng.sample(sorted(word for word in solution if solution[word] is Tier.EVERYDAY), 12)
        laptop.begin(*words)
        self._entered.setdefault(running.attempt, (laptop.me, running.day, set()))[2].update(words)
        if self._happens("crashes in a turn", 0.05):
            laptop.restart(machine=self.rng.random() < 0.5)
        else:
            laptop.league.finish(running.day)
        self.events["turns"] += 1

    def _look(self, laptop):
        sees, seen = laptop.sees, self._seen[laptop]
        is_open = laptop.me not in sees.days[0].played and sees.today not in seen
        if is_open:
            assert sees.days[0].scores is None, "a spoiler: today's scores"
            earlier = [one for one in sees.days[1:] if week_of(one.day) == week_of(sees.today)]
            assert set(sees.week) == {id for one in earlier for id in one.played}, "a spoiler: the ladder"
        seen.update(shown.day for shown in (sees.longest, *sees.changes) if shown)
        with suppress(IllegalMove):
            day = laptop.league.look_at(self.rng.choice(sees.days[:3]).day, laptop.moment).day
            assert day < sees.today or not is_open, "a spoiler: today's words"
            seen.add(day)

    def _check_the_end(self):
        office = self.office
        office.next_day(50)
        for laptop in office.laptops:
            laptop.error = 0
            laptop.league.sign_overdue(laptop.moment)
        office.all_meet()
        first, *others = (laptop.sees for laptop in office.laptops)
        for sees in others:
            same = (sees.days, sees.past_weeks, sees.members) == (first.days, first.past_weeks, first.members)
            assert same, "the ladders differ"
        scores = {one.day: one.scores for one in first.days}
        league = office.laptops[-1].league
        for attempt, (player, day, words) in self._entered.items():
            assert player in scores.get(day, ()), "a turn is lost"
            boards, rows = league.day(day).boards, league.database.rows(week_of(day), day)
            kept = [
                {boards[row.board].deal.board.spell(walk.path) for walk in turn.walks}
                for row, turn in facts_in(rows, Finished)
                if turn.attempt == attempt
            ]
            assert words in kept, "words are lost"


if __name__ == "__main__":
    seed, members, days = [*map(int, sys.argv[1:]), *(0, 30, 365)[len(sys.argv) - 1 :]]
    with TemporaryDirectory() as folder:
        print(dict(Year(Path(folder), seed, members, days).run()))
