"""The organiser of a table that was opened with one: what only they may do, and who stands in for them."""

from lanwords.core.errors import IllegalMove
from lanwords.table import actions as act
from lanwords.table.model import Seat, Table
from lanwords.table.reasons import TableReason

PASSES_AFTER = 60.0
"""Seconds offline."""
RESERVED = (
    act.SetOptions
    | act.SetMatch
    | act.StartNow
    | act.SetTeam
    | act.MixTeams
    | act.Remove
    | act.NameTable
    | act.HandOver
)


def check(table: Table, player: str, action: act.Action) -> None:
    """Raises `IllegalMove` if the action is the organiser's alone. Anybody may add a bot to a game that waits."""
    if (organiser := table.in_charge) in (None, player):
        return
    is_set_up = isinstance(action, RESERVED) or (isinstance(action, act.Amend) and action.request.sets_up)
    is_between_rounds = isinstance(action, act.AddBot | act.Pause) and not table.running
    guards_the_door = isinstance(action, act.LetPhonesIn) and (table.private or not action.on)
    if is_set_up or is_between_rounds or (guards_the_door and not table.seats[player].is_keeper):
        raise IllegalMove(TableReason.ONLY_THE_ORGANISER(name=table.seats[organiser or ""].name))


def followed(table: Table, now: float) -> Table:
    """Gives the role back to the organiser, or passes it to the person who has sat here longest."""
    if table.organiser is None:
        return table
    seat = table.seats.get(table.organiser)
    if seat and _can_organise(seat) and (seat.online or (table.deputy is None and not _is_gone(seat, now))):
        return table.but(deputy=None)
    if (deputy := table.seats.get(table.deputy or "")) and not _is_gone(deputy, now):
        return table
    people = (player for player, seat in table.players().items() if seat.online and _can_organise(seat))
    chosen = next(people, None)
    return table if chosen == table.deputy else table.but(deputy=chosen)


def handed_over(table: Table, player: str) -> Table:
    """A deputy hands on only their own part: the organiser still gets the role back. Raises `IllegalMove`."""
    if table.organiser is None:
        raise IllegalMove(TableReason.TABLE_HAS_NO_ORGANISER())
    seat = table.seats.get(player)
    if seat is None or not (seat.online and _can_organise(seat)) or player == table.in_charge:
        raise IllegalMove(TableReason.CANNOT_ORGANISE())
    return table.but(deputy=player) if table.deputy else table.but(organiser=player)


def held(table: Table, on_hold: bool) -> Table:
    """Begins or ends a break between rounds. Raises `IllegalMove`."""
    if on_hold == table.on_hold:
        raise IllegalMove(TableReason.ON_A_BREAK() if on_hold else TableReason.NOT_PAUSED())
    return table.but(on_hold=on_hold)


def _can_organise(seat: Seat) -> bool:
    return not (seat.watching or seat.bot)


def _is_gone(seat: Seat, now: float) -> bool:
    return seat.offline_since is not None and now - seat.offline_since > PASSES_AFTER
