"""What one player sees of a table. Screens get this, and never the state."""

from typing import Any, Literal

from lanwords.core.game_types import GameOptions, Skill, Stage, Timer
from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.table import lobby, tournament
from lanwords.table.engine import Engine
from lanwords.table.model import Reaction, Round, Standings, Table

Phase = Literal["lobby", "playing", "results"]


class PlayerView(Record, frozen=True):
    """What everybody sees of one player or watcher."""

    id: str
    name: str
    colour: int
    bot: bool
    skill: Skill | None
    watching: bool
    online: bool
    left: bool
    ready: bool
    stage: Stage | None
    """In the round on my screen or, if I am in the lobby, in the running round."""
    at_results: bool
    score: int
    objectors: tuple[str, ...]
    reaction: Reaction | None = None
    team: int = 0
    """In the round on my screen or, if I am in the lobby, for the next. From 1; 0 is none."""
    group: int = 0


class LeagueDay(Record, frozen=True):
    """The day of a league that a view shows."""

    day: int
    is_open: bool
    """True while colleagues can still play it."""
    is_my_turn: bool
    """True if the player has come to play it, and not to look at it again."""


class TableView(Record, frozen=True):
    """The table as the player `me` sees it, without any secrets."""

    me: str
    id: str
    name: str
    private: bool
    game: str
    options: GameOptions
    fewest: int
    phase: Phase
    players: tuple[PlayerView, ...]
    round: int
    """The number of the round on my screen or, if I am in the lobby, of the running or the next one."""
    starts_at: float | None
    running: bool
    ends_at: float | None
    """When the last clock of the running round will have run out."""
    can_begin: bool
    """True if I can join the running round."""
    invited_by: str | None
    """The name of the player whose revenge awaits my answer."""
    trouble: Message | None
    round_id: str | None
    game_view: Any
    timer: Timer | None
    winners: tuple[str, ...]
    next_game: str
    """The game of the next round, which `options` are for. `game` is the one on my screen."""
    own_pace: bool
    """True if `options` let players begin one by one."""
    notes: Any
    standings: Standings
    """As they were just after the round on my screen, if it is over. Otherwise as they are now."""
    later_standings: Standings | None = None
    """The standings as they are now, if a later round than the one on my screen is over too."""
    awaiting: tuple[str, ...] = ()
    """In results: the players whose turn has not arrived in full."""
    can_pause: bool = False
    phones: bool = False
    """True if the table lets phones in."""
    league: LeagueDay | None = None
    organiser: str | None = None
    """Who has that role now."""
    on_hold: bool = False
    finalists: tuple[str, ...] = ()
    """Of the table's tournament, once its heats are over."""
    is_final: bool = False
    """True if the round on my screen is a tournament's final or, if I am in the lobby, the next one is."""
    revenge_is_at_once: bool = False
    ended: float | None = None
    """When the round on my screen ended."""
    basis: object = None
    """What `players` was made from, so that the next view can reuse it."""

    @property
    def may_change(self) -> bool:
        """Whether more turns are expected for the results on my screen."""
        return bool(self.awaiting or (self.league and self.league.is_open))

    @property
    def others_play_on(self) -> bool:
        """Whether the results on my screen are my group's, while other groups still play."""
        return self.phase == "results" and self.ended is None and self.running

    @property
    def may_set_up(self) -> bool:
        """Whether I may change the table's options, as everybody may unless it has an organiser."""
        return self.organiser in (None, self.me)

    @property
    def present(self) -> list[PlayerView]:
        """The players who are online, without the watchers."""
        return [player for player in self.players if player.online and not player.watching]

    def player(self, player: str) -> PlayerView:
        return next(other for other in self.players if other.id == player)


def view(engine: Engine, table: Table, me: str, before: TableView | None = None) -> TableView:
    """One player's view of a table. Given their last view as `before`, it reuses the parts that are unchanged."""
    my_seat = table.seats[me]
    round_id = table.current_round_id if my_seat.watching else my_seat.round_id
    round, running = table.rounds.get(round_id or ""), table.running
    game = engine.games[round.game if round else table.game]
    outcome = game.outcome_for(round.state, me) if round else None
    outcome = outcome if outcome and me not in outcome.awaiting else None
    scores = (game.secrets.scores(round.state) if round else {}) | (outcome.scores if outcome else {})
    stages = engine.stages(round or running)
    basis = (table.seats, table.current_round_id, running is None, round and round.departed, stages, scores)
    players = (
        before.players if before and before.basis == basis else _players(engine, table, me, round, stages, scores)
    )
    viewer = None if my_seat.watching else me
    if round and before and game.secrets.next_view and (before.id, before.round_id) == (table.id, round_id):
        game_view = game.secrets.next_view(round.state, viewer, before.game_view)
    else:
        game_view = game.secrets.view(round.state, viewer) if round else None
    invited = engine.is_invited(table, me)
    next_game = engine.games[table.game]
    open_to_all = my_seat.round_id != table.current_round_id and takes_latecomers(engine, table)
    caller = None if my_seat.watching else engine.caller(table, me)
    return TableView(
        me=me,
        id=table.id,
        name=table.name,
        private=table.private,
        game=game.name,
        options=table.options,
        fewest=lobby.fewest(table, game),
        phase="lobby" if round is None else "results" if outcome else "playing",
        players=players,
        round=round.number if round else table.last_round_number + (running is None),
        starts_at=table.starts_at,
        running=running is not None,
        ends_at=ends_at(engine, table, round if round and not round.over else running),
        can_begin=(invited or open_to_all) and not my_seat.watching,
        invited_by=(table.seats[caller].name if caller in table.seats else "Somebody") if caller else None,
        trouble=table.trouble or (None if running else lobby.too_few_for_teams(table, next_game, table.options)),
        round_id=round_id if round else None,
        game_view=game_view,
        timer=game.clock.timer(round.state, me) if round else None,
        winners=outcome.winners if outcome else (),
        next_game=table.game,
        own_pace=next_game.settings.own_pace(table.options),
        notes=game.notebook.view(engine.notes(table, game.name), me),
        standings=(round and round.standings) or table.standings,
        later_standings=table.standings
        if round and round.number < table.last_round_number and not running
        else None,
        awaiting=outcome.awaiting if outcome else (),
        can_pause=engine.rounds.can_pause(table, me),
        phones=table.phones,
        organiser=table.in_charge,
        on_hold=table.on_hold and table.in_charge is not None,
        finalists=tournament.finalists(table),
        is_final=round.header.is_final if round else tournament.is_final_next(table),
        revenge_is_at_once=engine.revenge_is_at_once(table),
        ended=round.ended if round else None,
        basis=basis,
    )


def _players(
    engine: Engine, table: Table, me: str, round: Round | None, stages: dict[str, Stage], scores: dict[str, int]
) -> tuple[PlayerView, ...]:
    seats = {**(round.departed if round else {}), **table.seats}
    sides = engine.games[round.game].sides if round else None
    teams, groups = (sides.teams(round.state), sides.groups(round.state)) if round and sides else (None, {})
    return tuple(
        PlayerView(
            id=player,
            name=seat.name,
            colour=seat.colour,
            bot=seat.bot,
            skill=seat.skill,
            watching=seat.watching,
            online=seat.online,
            left=player not in table.seats,
            ready=seat.ready or (player in table.seats and _takes_part(engine, table, player)),
            stage=stages.get(player),
            at_results=seat.round_id in table.rounds and table.rounds[seat.round_id].over and not seat.ready,
            score=scores.get(player, 0),
            objectors=seat.objectors,
            reaction=seat.reaction,
            team=seat.team if teams is None else teams.get(player, 0),
            group=groups.get(player, 0),
        )
        for player, seat in sorted(seats.items(), key=lambda item: item[1].number)
        if not (seat.away or seat.is_keeper) or player == me or stages.get(player) in ("playing", "finished")
    )


def _takes_part(engine: Engine, table: Table, player: str) -> bool:
    return engine.takes_part(table, player) or engine.rounds.is_playing(table, player)


def takes_latecomers(engine: Engine, table: Table) -> bool:
    """Whether a round runs at own pace. The table's options may already be those of the next."""
    running = table.running
    return running is not None and engine.games[running.game].settings.own_pace(running.header.options)


def ends_at(engine: Engine, table: Table, round: Round | None) -> float | None:
    """When the round's last timer runs out. None for a game that does not end by the clock."""
    timers = [engine.games[round.game].clock.timer(round.state, player) for player in table.seats] if round else []
    ends = (timer.begins + timer.seconds for timer in timers if timer and timer.expiry and timer.seconds)
    return max(ends, default=None)
