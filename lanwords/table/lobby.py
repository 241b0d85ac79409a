"""The lobby: when the next round starts, and who plays in it."""

from lanwords.core.game import AnyGame
from lanwords.core.game_types import Lineup
from lanwords.table.model import COUNTDOWN, Seat, Table


def can_play(seat: Seat, game: AnyGame) -> bool:
    """False for a watcher, and for a bot if the game has no bots."""
    return not seat.watching and (game.bot is not None or not seat.bot)


def update_countdown(table: Table, game: AnyGame, now: float) -> tuple[Table, bool]:
    """Decides whether to start. Returns the table with its 3-2-1 begun or called off, and whether it is time."""
    present = [seat for seat in table.seats.values() if can_play(seat, game) and (not seat.absent or seat.ready)]
    with_app = [seat for seat in present if seat.skill is None]
    people = [seat for seat in with_app if not seat.bot] or with_app
    enough = len(present) >= max(table.fewest, game.lifecycle.min_players)
    ready = sum(seat.ready for seat in present)
    if not enough or ready < game.lifecycle.min_players or not any(seat.ready for seat in people):
        return table.but(starts_at=None, forced_start=False), False
    if not game.settings.own_pace(table.options) and table.starts_at is None:
        return table.but(starts_at=now + COUNTDOWN) if table.forced_start or ready == len(present) else table, False
    return table, now >= max(table.opens_at, table.starts_at or now)


def lineup(table: Table, game: AnyGame, invite: bool) -> Lineup:
    """The next round's players: all who are ready.

    If they are too many, people go before bots, and then those who have waited longest.
    """
    seats = {player: seat for player, seat in table.players().items() if can_play(seat, game)}
    ready = [player for player, seat in seats.items() if seat.ready]
    queue = sorted(ready, key=lambda player: (seats[player].absent, seats[player].bot, seats[player].last_played))
    players = tuple(player for player in ready if player in queue[: game.lifecycle.max_players])
    invited = tuple(player for player, seat in seats.items() if invite and not seat.absent and not seat.ready)
    welcome = tuple(player for player in seats if player not in players + invited)
    return Lineup(players, invited, welcome, {bot: skill for bot in players if (skill := seats[bot].skill)})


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
