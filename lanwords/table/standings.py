"""The running total of a match, or of an evening without one. It follows from the rounds' tallies alone."""

from collections.abc import Iterable, Mapping

from lanwords.core.game_types import Outcome
from lanwords.core.records import put
from lanwords.table.model import Entrant, Series, Standing, Standings, Table, Tally

MAX_ROWS = 64


def restarted(table: Table, length: int, game: str = "") -> Table:
    """The table with empty standings, for a new series."""
    return with_series(table, Series(table.standings.number + 1, game, length))


def with_series(table: Table, series: Series) -> Table:
    """The table with empty standings, for the given series."""
    return table.but(standings=total(series, ()), tallies={})


def before_round(table: Table, game: str) -> Table:
    """Restarts the standings if the round that begins is of another game, or follows a finished match."""
    standings = table.standings
    return table if standings.game == game and not standings.decided else restarted(table, standings.length, game)


def shares_beaten(scores: Mapping[str, int]) -> dict[str, float]:
    """For each player, the share of the others that they beat. A tie counts half, and so does playing alone."""
    others = len(scores) - 1
    return {
        player: (sum((score > other) + (score >= other) for other in scores.values()) - 1) / 2 / others
        if others
        else 0.5
        for player, score in scores.items()
    }


def next_place(table: Table) -> int:
    return 1 + max((tally.place for tally in table.tallies.values()), default=0)


def rows_of(outcome: Outcome, players: Iterable[str], entrants: Mapping[str, Entrant]) -> dict[str, Standing]:
    """What an outcome adds to the standings of these players."""
    return {
        player: Standing(entrant.name, entrant.colour, outcome.scores[player], int(player in outcome.winners))
        for player in players
        if (entrant := entrants.get(player))
    }


def with_tally(table: Table, round_id: str, series: Series, tally: Tally) -> Table:
    """Counts a round, or counts it anew. Results that are still on a screen get updated standings too."""
    if series != table.standings.series or table.tallies.get(round_id) == tally:
        return table
    tallies = put(table.tallies, round_id, tally)
    table = table.but(standings=total(series, tallies.values()), tallies=tallies)
    for other in table.rounds:
        table = with_round_standings(table, other)
    return table


def with_round_standings(table: Table, round_id: str) -> Table:
    """Stores in a round that is over the standings as they were just after it."""
    round = table.rounds[round_id]
    if not round.over or round.header.series != table.standings.series:
        return table
    then = total(
        round.header.series, (tally for tally in table.tallies.values() if tally.place <= round.header.place)
    )
    return table if then == round.standings else table.with_round(round_id, round.but(standings=then))


def total(series: Series, tallies: Iterable[Tally]) -> Standings:
    """Adds up the tallies. If a player has two rounds in one place, only their better one counts."""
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
