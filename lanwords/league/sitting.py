"""A day of a league as a front end sees it: the scenes of a round of Wordz, at a table that is on no network."""

from random import Random

from lanwords.core.errors import IllegalMove, Problem
from lanwords.core.game_types import Lineup
from lanwords.core.messages import Message
from lanwords.core.reasons import Common
from lanwords.games.wordz import rules
from lanwords.games.wordz.model import Enter, Finish, Options, State, Turn, Walk
from lanwords.league.league import League
from lanwords.league.overview import Overview
from lanwords.league.reasons import LeagueReason
from lanwords.league.tries import Moment, Try
from lanwords.protocol.session.scene_builder import EXPIRY_MARGIN
from lanwords.table.actions import Action, Play, Ready
from lanwords.table.engine import Engine
from lanwords.table.model import Header, Round, Seat, Series, Table
from lanwords.table.scene import Scene
from lanwords.table.view import LeagueDay, view


class Sitting:
    """Without a `day` it begins in a lobby, where `Ready` begins today's try. With one, it shows its results."""

    def __init__(self, league: League, engine: Engine, rng: Random, day: int | None, moment: Moment) -> None:
        """Raises a `Problem`."""
        self.league, self._engine, self._rng = league, engine, rng
        self.unsaved: Message | None = None
        """Why the try is not reaching the disk. It goes on in memory meanwhile."""
        self.running: Try | None = None
        self._day, self._is_fresh = day, day is None
        self._state: State | None = None
        self._pending: list[Play] = []
        self._latest: Action | None = None
        self._shown_turns: object = None
        if day is not None:
            self._show_results(day, moment)
            return
        league.sign_overdue(moment, 0.0)
        if league.notes.tries():
            self._begin(moment)
        else:
            league.check_unplayed(league.today(moment))

    @property
    def ends_at(self) -> float | None:
        """On the app's clock. A word that was released at the last moment has had time to get here by then."""
        return self.running.started + self.running.seconds + EXPIRY_MARGIN if self.running else None

    def act(self, action: Action, moment: Moment) -> None:
        """Raises a `Problem`."""
        self._latest = action
        match action:
            case Ready(True) if self._state is None:
                self._begin(moment)
            case Ready():
                raise IllegalMove(Common.TURN_BEGUN() if self.running else LeagueReason.DAY_IS_PLAYED())
            case Play(_, at, Enter() | Finish() as move):
                if self._state is None or self.running is None:
                    raise IllegalMove(Common.TURN_OVER() if self._state else Common.TURN_NOT_BEGUN())
                state = rules.play(self._state, self.league.me, move, at, at)
                self._state = state.but(over=False)
                self._pending.append(action)
            case _:
                raise IllegalMove(LeagueReason.NOT_IN_A_LEAGUE_TURN())
        self.step(moment)

    def end_turn(self, moment: Moment) -> None:
        if self.running and self._state and self._state.turns[self.league.me].awaited:
            self.act(Play(self.league.id, self.running.seconds, Finish()), moment)

    def step(self, moment: Moment) -> None:
        """Ends the turn when its time is up, stores what is pending, and takes in colleagues' turns."""
        if (ends_at := self.ends_at) and moment.now >= ends_at:
            self.end_turn(moment)
        try:
            if self.running and self._pending:
                self._store(self.running.day)
            if self._day is not None and self.running is None:
                self._show_results(self._day, moment)
            self.unsaved = None
        except Problem as problem:
            self.unsaved = problem.message

    def scene(self, overview: Overview) -> Scene:
        me, state = overview.me, self._state
        options = state.options if state else Options(overview.language, overview.seconds, own_pace=True)
        players = [id for id in overview.members if state and id in state.turns]
        round_id = overview.id if state else None
        seats = {
            id: Seat(number, member.name, member.colour, round_id=round_id)
            for number, (id, member) in enumerate(overview.members.items())
            if id == me or id in players
        }
        seats = {
            id: Seat(0, "Player", 0, round_id=round_id) for id in (me, *(state.turns if state else ()))
        } | seats
        table = Table(overview.id, overview.name, "wordz", options, seats=seats, current_round_id=round_id)
        if state:
            header = Header(
                table.id, table.name, 1, "wordz", options, Series(0, "wordz", 0), 1, Lineup((me,)), {}, "league"
            )
            table = table.with_round(overview.id, Round(header, state, over=state.over))
        day = overview.today if self._day is None else self._day
        shown = view(self._engine, table, me).but(league=LeagueDay(day, day >= overview.today, self._is_fresh))
        started = self.running.started if self.running else 0.0
        return Scene(shown, tuple(self._pending), "ok", me, (), False, None, None, -started, started, self._latest)

    def _begin(self, moment: Moment) -> None:
        self.running = running = self.league.begin(moment, self._rng)
        deal = self.league.day(running.day).boards[running.board].deal
        state = State(deal.options, deal.board, deal.solution, deal.spellings, {})
        self._day = running.day
        self._state = rules.with_turn(state, self.league.me, rules.with_walks(Turn(0.0), running.walks, state))

    def _store(self, day: int) -> None:
        moves = [(play.at, play.move) for play in self._pending]
        with self.league.database.transaction():
            walks = tuple(Walk(move.path, round(at, 2)) for at, move in moves if isinstance(move, Enter))
            running = self.league.add_walks(day, walks)
            if any(isinstance(move, Finish) for _, move in moves):
                self.league.finish(day)
                running = None
        self.running, self._pending = running, []

    def _show_results(self, day: int, moment: Moment) -> None:
        if (revision := self.league.database.revision()) != self._shown_turns:
            found = self.league.look_at(day, moment)
            board = found.board_of(self.league.me) or found.standing
            assert board is not None
            self._state, self._shown_turns = board.state(), revision
