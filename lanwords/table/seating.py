"""Who gets a seat, under which name and colour, and who loses one."""

from itertools import count

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import GRACE_PERIOD, Skill
from lanwords.core.records import put
from lanwords.table.model import HUES, MAX_NAME_LENGTH, MAX_PLAYERS, MAX_WATCHERS, Profile, Seat, Table
from lanwords.table.reasons import TableReason
from lanwords.table.seat_states import PRESENCE, NetworkEvent

ABSENT_AFTER = GRACE_PERIOD - 1.0
"""Seconds offline. A seat goes offline after about a second of silence, so together that is the grace period."""
AWAY_AFTER = 300.0
BOT_NAMES = (
    *("Dot", "Pip", "Zed", "Kit", "Max", "Fig", "Gus", "Ivy"),
    *("Ace", "Bea", "Cog", "Dex", "Elm", "Fox", "Gem", "Hex"),
    *("Ink", "Jet", "Koi", "Lux", "Mo", "Nib", "Oak", "Pax"),
    *("Quin", "Rex", "Sky", "Tab", "Uno", "Vox", "Wix", "Yam"),
)


def is_full(table: Table, watching: bool) -> bool:
    taken = sum(seat.watching == watching for seat in table.seats.values())
    return taken >= (MAX_WATCHERS if watching else MAX_PLAYERS)


def spare_seat(table: Table, watching: bool) -> str | None:
    """The seat that a full table gives to a newcomer: the one longest offline, unless it is in a running round."""
    offline = [
        (seat.offline_since, player)
        for player, seat in table.seats.items()
        if seat.offline_since is not None
        and seat.absent
        and seat.watching == watching
        and not (table.running and seat.round_id == table.current_round_id)
    ]
    return min(offline)[1] if offline else None


def add(table: Table, player: str, profile: Profile, skill: Skill | None = None) -> Table:
    """Gives a newcomer a seat, with a name and a colour that no other has. Raises `IllegalMove` if it is full."""
    if is_full(table, profile.watching):
        if profile.watching:
            raise IllegalMove(TableReason.NO_ROOM_TO_WATCH(limit=MAX_WATCHERS))
        raise IllegalMove(TableReason.TABLE_FULL(limit=MAX_PLAYERS))
    seat = Seat(
        number=table.arrivals,
        name=_distinct(table, profile.name or "Player"),
        colour=0 if profile.watching else _free_colour(table, profile.colour),
        bot=profile.bot,
        skill=skill,
        watching=profile.watching,
        ready=profile.ready and not profile.watching,
    )
    return table.but(seats=put(table.seats, player, seat), arrivals=table.arrivals + 1)


def add_bot(table: Table, player: str, skill: Skill) -> Table:
    taken = {seat.name for seat in table.seats.values()}
    name = next((name for short in BOT_NAMES if (name := f"Bot {short}") not in taken), "Bot")
    return add(table, player, Profile(name, bot=True, ready=True), skill)


def recolour(table: Table, player: str, colour: int) -> Table:
    """Changes a player's colour, swapping with a table's bot. Raises `IllegalMove` if anybody else has it."""
    for other, seat in table.players().items():
        if seat.colour == colour and other != player:
            if seat.skill is None:
                raise IllegalMove(TableReason.COLOUR_TAKEN(name=seat.name))
            table = table.with_seat(other, colour=table.seats[player].colour)
    return table.with_seat(player, colour=colour)


def on_network_event(table: Table, player: str, event: NetworkEvent, now: float) -> Table:
    """Changes a seat's presence. A player who becomes absent is no longer ready, unless the 3-2-1 already runs."""
    seat = table.seats[player]
    if (presence := PRESENCE[seat.presence].get(event)) is None:
        return table
    since = None if presence == "online" else now if seat.online else seat.offline_since
    ready = seat.ready and (event != "gone" or table.starts_at is not None)
    return table.with_seat(player, presence=presence, offline_since=since, ready=ready)


def mark_absences(table: Table, now: float) -> Table:
    """Makes the seats that have been offline for long enough absent, or away."""
    for player, seat in table.seats.items():
        if seat.offline_since is not None and now - seat.offline_since > ABSENT_AFTER:
            table = on_network_event(table, player, "gone", now)
            if now - seat.offline_since > AWAY_AFTER:
                table = on_network_event(table, player, "long_gone", now)
    return table


def voted_out(table: Table, player: str) -> bool:
    """Whether more than half of the other people who are present have asked for this player's removal.

    A single vote is enough only against a bot, an absent player, or somebody who sat down later than the voter.
    """
    seat = table.seats[player]
    others = {other: s for other, s in table.players().items() if other != player and not s.absent and not s.bot}
    objectors = [others[other] for other in seat.objectors if other in others]
    if 2 * len(objectors) <= len(others):
        return False
    return len(objectors) > 1 or objectors[0].number < seat.number or seat.bot or seat.absent


def _distinct(table: Table, name: str) -> str:
    taken = {seat.name.casefold() for seat in table.seats.values()}
    numbered = (f"{name[: MAX_NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
    return name if name.casefold() not in taken else next(n for n in numbered if n.casefold() not in taken)


def _free_colour(table: Table, preferred: int) -> int:
    taken = {seat.colour for seat in table.players().values()}
    return next(colour for colour in (preferred % HUES, *range(MAX_PLAYERS)) if colour not in taken)
