"""The lobby: when the next round starts, and who plays in it."""

from lanwords.core.game import AnyGame
from lanwords.core.game_types import GameOptions, Lineup
from lanwords.core.messages import Message
from lanwords.table import tournament
from lanwords.table.model import COUNTDOWN, Seat, Table
from lanwords.table.reasons import TableReason


def can_play(seat: Seat, game: AnyGame) -> bool:
    """False for a watcher, and for a bot if the game has no bots."""
    return not seat.watching and (game.bot is not None or not seat.bot)


def fewest(table: Table, game: AnyGame) -> int:
    """How many must be here for a round. Once a tournament runs, it goes on with whoever is left."""
    is_under_way = table.standings.tournament and table.standings.rounds and not table.standings.decided
    least = 1 if is_under_way else max(table.fewest, 2 if table.standings.tournament else 1)
    return max(least, game.lifecycle.min_players)


def conflict(game: AnyGame, options: GameOptions, is_tournament: bool) -> Message | None:
    """Why these options do not go with a tournament, if they do not."""
    if is_tournament and game.sides.team_count(options):
        return TableReason.TOURNAMENT_WITH_TEAMS()
    if is_tournament and (game.settings.own_pace(options) or game.settings.max_players(options)):
        return TableReason.TOURNAMENT_NEEDS_ALL()
    return None


def too_few_for_teams(table: Table, game: AnyGame, options: GameOptions) -> Message | None:
    teams = game.sides.team_count(options)
    here = sum(can_play(seat, game) and not seat.absent for seat in table.seats.values()) if teams else 0
    return TableReason.TOO_FEW_FOR_TEAMS(teams=teams, players=here) if here < teams else None


def update_countdown(table: Table, game: AnyGame, now: float) -> tuple[Table, bool]:
    """Decides whether to start. Returns the table with its 3-2-1 begun or called off, and whether it is time."""
    present = {
        id: seat for id, seat in table.seats.items() if can_play(seat, game) and (not seat.absent or seat.ready)
    }
    due = [present[id] for id in _candidates(table, game) if id in present]
    ready = sum(seat.ready for seat in due)
    enough = len(present) >= fewest(table, game) and ready >= game.lifecycle.min_players
    if not enough or not _is_wanted(table, list(present.values())) or too_few_for_teams(table, game, table.options):
        return table.but(starts_at=None, forced_start=False), False
    if not game.settings.own_pace(table.options) and table.starts_at is None:
        return table.but(starts_at=now + COUNTDOWN) if table.forced_start or ready == len(due) else table, False
    return table, now >= max(table.opens_at, table.starts_at or now)


def lineup(table: Table, game: AnyGame, invite: bool) -> Lineup:
    """The next round's players: all who are ready, or in a final the finalists who are.

    If they are too many, people go before bots, and then those who have waited longest.
    """
    seats = _candidates(table, game)
    ready = [player for player, seat in seats.items() if seat.ready]
    queue = sorted(ready, key=lambda player: (seats[player].absent, seats[player].bot, seats[player].last_played))
    players = tuple(player for player in ready if player in queue[: game.settings.max_players(table.options)])
    others = [] if tournament.is_final_next(table) else [player for player in seats if player not in players]
    invited = tuple(player for player in others if invite and not seats[player].absent and not seats[player].ready)
    # An organiser who starts the round without being ready only runs it.
    sitting_out = (*invited, table.in_charge)
    welcome = tuple(player for player in others if player not in sitting_out and not seats[player].away)
    bots = {bot: skill for bot in players if (skill := seats[bot].skill)}
    return Lineup(
        players, invited, welcome, bots, {player: seat.team for player, seat in seats.items() if seat.team}
    )


def clear_ready(table: Table) -> Table:
    """Makes everybody press *Ready* again. A bot that the host drives is always ready."""
    seats = {player: seat.but(ready=seat.skill is not None) for player, seat in table.seats.items()}
    return table.but(seats=seats, starts_at=None, forced_start=False)


def caller(table: Table, player: str) -> str | None:
    """Somebody who is ready in the lobby while this player is still at the results."""
    if table.running or table.seats[player].round_id is None:
        return None
    waiting = (other for other, seat in table.players().items() if seat.ready and seat.online and not seat.skill)
    return next((other for other in waiting if other != player), None)


def _candidates(table: Table, game: AnyGame) -> dict[str, Seat]:
    seats = {player: seat for player, seat in table.players().items() if can_play(seat, game)}
    if not tournament.is_final_next(table):
        return seats
    finalists = tournament.finalists(table)
    return {player: seat for player, seat in seats.items() if player in finalists}


def _is_wanted(table: Table, present: list[Seat]) -> bool:
    """Whether somebody has asked for a round: the organiser, or else a person, or else a bot with an app."""
    if organiser := table.in_charge:
        return not table.on_hold and (table.forced_start or table.seats[organiser].ready)
    with_app = [seat for seat in present if seat.skill is None]
    return any(seat.ready for seat in [seat for seat in with_app if not seat.bot] or with_app)
