"""Who is in which team. A team is a number from 1, and 0 is none."""

from collections import Counter
from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.table.model import Table
from lanwords.table.reasons import TableReason


def filled(table: Table, count: int) -> Table:
    """Gives each newcomer a place in the smallest of so many teams, and refills a team that all have left."""
    if not count and not any(seat.team for seat in table.seats.values()):
        return table
    for player, seat in table.players().items():
        if not 0 < seat.team <= count:
            table = table.with_seat(player, team=smallest(table, count))
    sizes = _sizes(table)
    for team in range(1, count + 1):
        if sizes and not sizes[team] and (largest := sizes.most_common(1)[0])[1] > 1:
            latest = [player for player, seat in table.players().items() if seat.team == largest[0]][-1]
            sizes = _sizes(table := table.with_seat(latest, team=team))
    return table


def smallest(table: Table, count: int) -> int:
    here = Counter(seat.team for seat in table.players().values() if not seat.absent)
    return min(range(1, count + 1), key=here.__getitem__, default=0)


def mixed(table: Table, count: int, rng: Random) -> Table:
    """New teams by lot, as even as can be in people and in bots."""
    seats = table.players()
    order = sorted(rng.sample(list(seats), len(seats)), key=lambda one: (seats[one].absent, seats[one].bot))
    for at, player in enumerate(order):
        table = table.with_seat(player, team=1 + at % count if count else 0)
    return table


def moved(table: Table, player: str, team: int, count: int) -> Table:
    """Raises `IllegalMove`."""
    if player not in table.players():
        raise IllegalMove(TableReason.NO_SUCH_PLAYER())
    if not 0 < team <= count:
        raise IllegalMove(TableReason.NO_SUCH_TEAM())
    if team != (old := table.seats[player].team) and _sizes(table)[old] == 1:
        raise IllegalMove(TableReason.TEAM_WOULD_BE_EMPTY())
    return table.with_seat(player, team=team)


def _sizes(table: Table) -> Counter[int]:
    return Counter(seat.team for seat in table.players().values())
