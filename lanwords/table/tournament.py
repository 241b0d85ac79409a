"""A tournament is a match whose last round is a final. The rounds before it are heats, in which everybody plays."""

from lanwords.table import standings
from lanwords.table.model import Table

FINALISTS = 4
USUAL_HEATS = 3


def is_final_next(table: Table) -> bool:
    """Whether the next round to start is a final."""
    now = table.standings
    return now.game == table.game and not now.decided and now.series.is_final(standings.next_place(table))


def finalists(table: Table) -> tuple[str, ...]:
    """Who is in the final, once the heats are over.

    Until it starts, those are the best who are here, so whoever has left makes way for the next. Its start fixes
    them, whatever turns of the heats arrive later.
    """
    now = table.standings
    if not now.tournament:
        return ()
    if played := tuple(player for player, row in now.ranked() if row.final is not None):
        return played
    for round in table.rounds.values():
        if round.header.series == now.series and round.header.is_final and not round.over:
            return round.header.lineup.players
    if not is_final_next(table):
        return ()
    here = [player for player, seat in table.players().items() if not seat.absent]
    ranked = [player for player, _ in now.ranked() if player in here]
    return tuple(dict.fromkeys((*ranked, *here)))[:FINALISTS]
