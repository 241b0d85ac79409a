"""The running total of an evening, or of a match of so many rounds. It follows from the rounds' tallies alone."""

from collections.abc import Iterable, Mapping

from lanwords.core.game_types import Outcome
from lanwords.core.records import put
from lanwords.table.model import Entrant, Series, Standing, Standings, Table, Tally

MAX_ROWS = 64


def anew(table: Table, length: int, game: str = "") -> Table:
    return switched(table, Series(table.standings.number + 1, game, length))


def switched(table: Table, series: Series) -> Table:
    return table.but(standings=total(series, ()), tallies={})


def before(table: Table, game: str) -> Table:
    """As a round begins. Another game starts from nothing, and so does the match after a finished one."""
    standings = table.standings
    return table if standings.game == game and not standings.decided else anew(table, standings.length, game)


def next_place(table: Table) -> int:
    return 1 + max((tally.place for tally in table.tallies.values()), default=0)


def rows_of(outcome: Outcome, players: Iterable[str], entrants: Mapping[str, Entrant]) -> dict[str, Standing]:
    return {
        player: Standing(entrant.name, entrant.colour, outcome.scores[player], int(player in outcome.winners))
        for player in players
        if (entrant := entrants.get(player))
    }


def with_tally(table: Table, key: str, series: Series, tally: Tally) -> Table:
    """Counts a round, or counts it anew. Results that are on a screen get the standings as they now left them."""
    if series != table.standings.series or table.tallies.get(key) == tally:
        return table
    tallies = put(table.tallies, key, tally)
    table = table.but(standings=total(series, tallies.values()), tallies=tallies)
    for other in table.rounds:
        table = stamped(table, other)
    return table


def stamped(table: Table, key: str) -> Table:
    """Gives a game that is over the standings as it left them."""
    round = table.rounds[key]
    if not round.over or round.header.series != table.standings.series:
        return table
    then = total(round.header.series, (one for one in table.tallies.values() if one.place <= round.header.place))
    return table if then == round.standings else table.with_round(key, round.but(standings=then))


def total(series: Series, tallies: Iterable[Tally]) -> Standings:
    """Of two rounds that share a place, a player counts in their better one."""
    places: dict[int, dict[str, Standing]] = {}
    awaiting: set[str] = set()
    for tally in tallies:
        awaiting.update(tally.awaiting)
        counted = places.setdefault(tally.place, {})
        for player, row in tally.rows.items():
            counted[player] = max(row, counted.get(player, row), key=_worth)
    rows: dict[str, Standing] = {}
    for place in sorted(places):
        for player, row in places[place].items():
            earlier = rows.get(player)
            rows[player] = (
                row.but(points=row.points + earlier.points, wins=row.wins + earlier.wins) if earlier else row
            )
    kept = sorted(rows, key=lambda player: (-rows[player].points, player))[:MAX_ROWS]
    rows = {player: rows[player] for player in kept}
    return Standings(series.length, series.game, len(places), rows, series.number, tuple(sorted(awaiting)))


def _worth(row: Standing) -> tuple[int, int, str, int]:
    return row.points, row.wins, row.name, row.colour
