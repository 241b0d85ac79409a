"""The running total of a match, or of an evening without one. It follows from the rounds' tallies alone."""

from collections.abc import Iterable, Mapping

from lanwords.core.game_types import Outcome
from lanwords.core.records import put
from lanwords.table.model import Entrant, Series, Standing, Standings, Table, Tally

MAX_ROWS = 64
DIGITS = 6
"""Sums of shares are rounded, so that equal ones are equal."""


def restarted(table: Table, length: int, game: str = "", tournament: bool = False) -> Table:
    """The table with empty standings, for a new series."""
    return with_series(table, Series(table.standings.number + 1, game, length, tournament))


def with_series(table: Table, series: Series) -> Table:
    """The table with empty standings, for the given series."""
    return table.but(standings=total(series, ()), tallies={})


def before_round(table: Table, game: str) -> Table:
    """Restarts the standings if the round that begins is of another game, or follows a finished match."""
    standings = table.standings
    if standings.game == game and not standings.decided:
        return table
    return restarted(table, standings.length, game, standings.tournament)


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
    shares: dict[str, float] = {}
    for group in set(outcome.groups.values()) or {0}:
        rivals = {
            player: score for player, score in outcome.scores.items() if outcome.groups.get(player, 0) == group
        }
        shares |= shares_beaten(rivals)
    return {
        player: Standing(
            entrant.name,
            entrant.colour,
            outcome.scores[player],
            int(player in outcome.winners and any(outcome.scores.values())),
            round(shares[player], DIGITS),
            team=outcome.teams.get(player, 0),
            best_word=outcome.best_words.get(player, ""),
        )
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
    result = Standings(
        series.length, series.game, len(places), {}, series.number, tuple(sorted(awaiting)), series.tournament
    )
    for place in sorted(places):
        added = {id: _added(result.rows.get(id), row, series.is_final(place)) for id, row in places[place].items()}
        result = _with_lowest_places(result.but(rows=result.rows | added))
    return result.but(rows=dict(result.ranked()[:MAX_ROWS]))


def _added(earlier: Standing | None, row: Standing, is_final: bool) -> Standing:
    """A final adds to no total, since only a few may play in it."""
    earlier = earlier or Standing(row.name, row.colour, 0, 0)
    best_word = max(earlier.best_word, row.best_word, key=len)
    if is_final:
        return earlier.but(final=row.points, wins=earlier.wins + row.wins, best_word=best_word)
    return row.but(
        points=earlier.points + row.points,
        wins=earlier.wins + row.wins,
        share=round(earlier.share + row.share, DIGITS),
        best_word=best_word,
        best_round=max(earlier.best_round, row.points),
        lowest_place=earlier.lowest_place,
    )


def _with_lowest_places(standings: Standings) -> Standings:
    """Only a match has awards, so an evening without an end is spared this."""
    if not standings.length:
        return standings
    places = standings.places()
    return standings.but(
        rows={id: row.but(lowest_place=max(row.lowest_place, places[id])) for id, row in standings.rows.items()}
    )


def _worth(row: Standing) -> tuple[object, ...]:
    return row.points, row.wins, row.share, row.best_word, row.team, row.name, row.colour
