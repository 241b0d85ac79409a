"""The little that an app remembers of a round whose records are not in memory."""

from collections.abc import Mapping

from lanwords.core.game import AnyGame
from lanwords.core.records import Record
from lanwords.results.facts import Begun, Filed, Moved, Noted
from lanwords.results.rounds import RoundLog
from lanwords.table.model import Series, Tally
from lanwords.table.rounds import is_solo


class RoundSummary(Record, frozen=True, array_like=True):
    """What the journal needs to know of a round without reading its file."""

    id: str
    digest: str
    opened: float
    """By this machine's wall clock."""
    table: str = ""
    """Empty for a table's own records, and for a round that this release cannot score."""
    number: int = 0
    series: Series | None = None
    tally: Tally | None = None
    over: bool = False
    awaiting: tuple[str, ...] = ()
    """For a round that is over: the players whose turn has not arrived in full."""
    own_pace: bool = False
    has_turns: bool = False
    solo: bool = False
    puzzle: str = ""
    begun: bool = False
    """True if this app's player has taken part."""
    unsigned: bool = False
    """True if they have a turn, and have not signed its end yet."""
    unfiled: bool = False
    """True if their history lacks the round, or its latest records."""
    in_history: bool = False
    """True if it has been filed in the history as finished."""

    @property
    def is_open(self) -> bool:
        """Whether turns may still be played in it."""
        return self.has_turns and not self.over


def summarise_round(log: RoundLog, games: Mapping[str, AnyGame], me: str) -> RoundSummary:
    summary = RoundSummary(
        log.id, log.digest(), min((noted.opened for noted in log.private_facts(Noted)), default=0.0)
    )
    if (round := log.round(games)) is None:
        return summary
    header, game, results = round.header, round.game, round.results()
    tally, begun, filed = (
        round.tally(results),
        bool(log.private_facts(Begun) or log.private_facts(Moved)),
        log.private_facts(Filed),
    )
    over = tally is not None or round.abandoned
    awaiting = {player for result in results for player in result.outcome.awaiting}
    return summary.but(
        table=header.table,
        number=header.number,
        series=header.series,
        tally=tally,
        over=over,
        awaiting=tuple(sorted(awaiting)),
        own_pace=game.settings.own_pace(header.options) and game.turns is not None,
        has_turns=game.turns is not None,
        solo=is_solo(header, game),
        puzzle=game.turns.puzzle(round.deal) if game.turns and begun and header.prepared else "",
        begun=begun,
        unsigned=(begun or me in awaiting) and game.turns is not None and not log.has_turn_of(me),
        unfiled=bool(results) and all(note.records < round.record_count for note in filed),
        in_history=any(note.finished for note in filed),
    )
