"""Keeps a data folder's leagues while an app runs: swaps their records, makes boards, and tells the news."""

from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import Any, TypeVar

from lanwords.client.leagues.colleagues import Colleagues, Invitation, Sighting
from lanwords.client.leagues.seat import LeagueSeat
from lanwords.client.leagues.shelf import Shelf, present_moment
from lanwords.client.leagues.worker import Worker
from lanwords.core.errors import BadData, Problem
from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.league import meeting
from lanwords.league.league import League
from lanwords.league.overview import Overview, overview
from lanwords.league.reasons import LeagueReason
from lanwords.net.league_meetings import LeagueMeetings
from lanwords.net.reasons import NetworkReason
from lanwords.net.thread import NetworkThread
from lanwords.protocol.wire.codes import CODE_LENGTH, Keys, new_code, typed_code
from lanwords.protocol.wire.state import Destination
from lanwords.system import now
from lanwords.table.engine import Engine
from lanwords.table.model import Profile
from lanwords.table.scene import Scene

T = TypeVar("T")

POLL_EVERY = 2.0
"""For what other apps on this folder have done."""
WEEKS_AT_ONCE = 8
LOOK_FOR = 1.5
JOIN_WITHIN = 10.0
REFUSALS = {
    NetworkReason.WRONG_CODE(): LeagueReason.WRONG_LEAGUE_CODE(),
    NetworkReason.TOO_MANY_TRIES(): LeagueReason.TOO_MANY_LEAGUE_CODES(),
}


class LeagueNews(Record, frozen=True):
    """All that a front end knows of the leagues."""

    leagues: tuple[Overview, ...] = ()
    around: tuple[Sighting, ...] = ()
    invitation: Invitation | None = None
    is_a_clock_off: bool = False
    trouble: Message | None = None


class LeagueKeeper:
    """Any thread but the network's may call it. `on_news` is called in a thread of its own, and must not block.

    A method that returns no `Future` waits, and raises a `Problem`.
    """

    def __init__(self, folder: Path, engine: Engine, network: NetworkThread) -> None:
        self.on_news: Callable[[LeagueNews], None] = lambda _news: None
        self.news: LeagueNews | None = None
        self.gained = 0
        """How many records colleagues have brought."""
        self._shelf, self._colleagues = Shelf(folder, engine.library), Colleagues()
        self._network, self._worker = network, Worker(self._tend)
        self.seat = LeagueSeat(self._shelf, engine, self.run)
        self._began = now()
        self._keys: list[Keys] = []
        self._code: tuple[str, str] = ("", "")
        """A league's id, and the code that lets people into it."""
        self._overviews: dict[str, tuple[object, Overview | None]] = {}
        self._passed_on: dict[str, tuple[object, object]] = {}
        """Each league's revision and digests, when its colleagues were last told."""
        self._has_gained: set[str] = set()
        self._meetings: LeagueMeetings = self._on_network(self._make_meetings())

    def start(self, is_player_here: bool = False) -> None:
        self._colleagues.is_player_here = is_player_here
        self._worker.start()

    def do(self, work: Callable[[Shelf], T]) -> T:
        def refreshed() -> T:
            self._shelf.refresh()
            return work(self._shelf)

        return self.run(refreshed).result()

    def join(self, code: str, player: Profile) -> str:
        """Returns the league's id as soon as today's board can be played. The past follows by itself."""
        try:
            code = typed_code(code)
        except Problem:
            raise Problem(LeagueReason.LEAGUE_CODE_FORM(length=CODE_LENGTH)) from None
        self.do(lambda _shelf: None)
        try:
            key = self._on_network(
                self._meetings.join(code, JOIN_WITHIN, partial(self._shelf.enter, player=player))
            )
        except Problem as problem:
            raise Problem(REFUSALS.get(problem.message, problem.message)) from None
        league = self.do(lambda shelf: shelf.enter(key, player))
        self.do(lambda shelf: shelf.complete_entry(league))
        return league.id

    def invite(self, id: str) -> str:
        """Returns, at once, a code that lets people into this league. It takes the place of any earlier one."""
        self._code = (id, new_code(SystemRandom()))
        self.run(self._follow_shelf)
        return self._code[1]

    def stop_inviting(self, code: str) -> None:
        if code == self._code[1]:
            self._code = ("", "")
            self.run(self._follow_shelf)

    def rename(self, id: str, name: str, colour: int) -> None:
        def change(shelf: Shelf) -> None:
            shelf.change(league := shelf.get(id), name=name, colour=colour)
            league.introduce_me(anew=True)

        self.do(change)

    def leave(self, id: str) -> None:
        """Tells the colleagues nearby, and deletes this folder's copy."""
        with suppress(Problem):  # a copy that cannot be read can still be deleted
            self.do(lambda shelf: (league := shelf.get(id)).retire(league.me, present_moment()))
            self.sync()
        self.do(lambda shelf: shelf.remove(shelf.get(id)))

    def sync(self) -> int:
        """Swaps records with all the members nearby. Returns on how many machines this app has met any."""
        self.do(lambda _shelf: self._follow_shelf())
        self._on_network(self._meetings.settle(self._began + LOOK_FOR))
        return len(self._meetings.met)

    def show_me(self, id: str, shown: bool) -> None:
        def change(shelf: Shelf) -> None:
            shelf.change(league := shelf.get(id), shows_me=shown)
            self._hurry(league)

        self.do(change)

    def call_to_table(self, who: tuple[Sighting, ...], scene: Scene) -> Future[None]:
        table = Destination((scene.address,) if scene.address else (), scene.view.id)

        def call() -> None:
            for league in self._shelf.leagues.values():
                if members := tuple(one.member for one in who if one.league == league.id):
                    self._colleagues.invite(league, members, table, now())
                    self._hurry(league)

        return self.run(call)

    def watch(self, is_watched: bool) -> None:
        """Whether the player can see who is around."""
        self._network.post(partial(self._meetings.watch, is_watched))

    def close(self) -> None:
        self.run(self._shelf.close)
        self._worker.close()

    # As the meetings' `Correspondent`

    def run(self, work: Callable[[], T]) -> Future[T]:
        return self._worker.submit(work)

    def call(self, key: bytes, is_first: bool) -> Generator[bytes, bytes, None]:
        league, moment = self._with_key(key), present_moment()
        greeting = self._colleagues.greeting(league, self._meetings.name, moment)
        gained = yield from meeting.call(league, greeting, partial(self._greeted, league), is_first)
        self._count(league, gained)

    def answer(self, key: bytes, request: bytes) -> bytes:
        league = self._with_key(key)
        greeting = self._colleagues.greeting(league, self._meetings.name, present_moment())
        answer, gained = meeting.answer(league, request, greeting, partial(self._greeted, league))
        self._count(league, gained)
        return answer

    # In the worker's thread

    def _tend(self) -> float:
        trouble, has_more = None, False
        self._shelf.refresh()
        for league in self._shelf.leagues.values():
            try:
                has_more |= self._look_after(league)
            except Problem as problem:
                trouble = problem.message
        self._follow_shelf()
        overviews = {id: found for id in self._shelf.leagues if (found := self._overviews.get(id, (None, None))[1])}
        self.seat.step(overviews)
        colleagues, time = self._colleagues, now()
        news = LeagueNews(
            tuple(sorted(overviews.values(), key=lambda one: (one.name.casefold(), one.id))),
            colleagues.around(self._meetings.heard, time),
            colleagues.invitation(time),
            colleagues.is_a_clock_off(time),
            trouble,
        )
        if news != self.news:
            self.news = news
            self.on_news(news)
        return 0.0 if has_more else min(POLL_EVERY, self.seat.seconds_to_next_step)

    def _look_after(self, league: League) -> bool:
        """Returns whether there is more to do. While the player is in a turn, nothing slow is."""
        moment = present_moment()
        basis = (league.database.revision(), league.today(moment), league.membership)
        known_basis, known = self._overviews.get(league.id, (None, None))
        is_in_turn = self.seat.is_in_turn(league)
        if known and (is_in_turn or (known_basis == basis and known.my_try != "begun")):
            return False
        league.recover()
        league.sign_overdue(moment)
        found = overview(league, moment, WEEKS_AT_ONCE)
        has_more = found is not None and (not found.is_whole or _has_dealt(league))
        self._overviews[league.id] = (None if has_more else basis, found)
        return has_more

    def _follow_shelf(self) -> None:
        """Has the meetings know every league, and pass on what is new."""
        leagues = self._shelf.leagues
        keys = [
            Keys(self._code[1] if id == self._code[0] else "", one.membership.key) for id, one in leagues.items()
        ]
        if keys != self._keys:
            self._keys = keys
            self._network.post(partial(self._meetings.set_keys, keys))
        for league in leagues.values():
            with suppress(Problem):
                revision, digests = self._passed_on.get(league.id, (None, None))
                if revision != league.database.revision():
                    self._passed_on[league.id] = (league.database.revision(), league.database.digests())
                    if digests != self._passed_on[league.id][1]:
                        self._hurry(league, only_a_few=league.id in self._has_gained and not self.seat.has_finished)
        self._has_gained.clear()
        self.seat.has_finished = False

    def _hurry(self, league: League, only_a_few: bool = False) -> None:
        self._network.post(partial(self._meetings.hurry, league.membership.key, only_a_few))

    def _with_key(self, key: bytes) -> League:
        for league in self._shelf.leagues.values():
            if league.membership.key == key:
                return league
        raise BadData("a league that has been left")

    def _greeted(self, league: League, greeting: meeting.Greeting) -> None:
        self._colleagues.greeted(league, greeting, present_moment())

    def _count(self, league: League, gained: int) -> None:
        self.gained += gained
        if gained:
            self._has_gained.add(league.id)

    async def _make_meetings(self) -> LeagueMeetings:
        return LeagueMeetings(self._network.monitor, self)

    def _on_network(self, work: Coroutine[Any, Any, T]) -> T:
        return self._network.run(work).result()


def _has_dealt(league: League) -> bool:
    """An app that lacks the league's language plays the boards that its colleagues make."""
    with suppress(Problem):
        return league.deal_ahead(present_moment())
    return False
