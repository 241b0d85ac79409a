"""The little that an app remembers of a round whose records are not in memory."""

from collections.abc import Mapping

from lanwords.core.game import AnyGame
from lanwords.core.records import Record
from lanwords.results.facts import Begun, Filed, Moved, Noted
from lanwords.results.rounds import RoundLog
from lanwords.table.model import Series, Tally
from lanwords.table.rounds import is_solo


class RoundSummary(Record, frozen=True, array_like=True):
    id: str
    digest: str
    opened: float
    """By this machine's wall clock."""
    table: str = ""
    """Empty for what is no round that this release can score."""
    number: int = 0
    series: Series | None = None
    tally: Tally | None = None
    over: bool = False
    awaiting: tuple[str, ...] = ()
    """It is over, but lacks the end of these players' turns."""
    own_pace: bool = False
    has_turns: bool = False
    solo: bool = False
    puzzle: str = ""
    begun: bool = False
    """This app's player has taken part."""
    unsigned: bool = False
    """They have a turn, and it has no signed end yet."""
    unfiled: bool = False
    """Their history does not have it as it now stands."""
    in_history: bool = False
    """It has been filed there as finished."""

    @property
    def is_open(self) -> bool:
        """Turns may still be played in it."""
        return self.has_turns and not self.over


def summarise(log: RoundLog, games: Mapping[str, AnyGame], me: str) -> RoundSummary:
    summary = RoundSummary(log.id, log.digest(), min((noted.opened for noted in log.own(Noted)), default=0.0))
    if (round := log.round(games)) is None:
        return summary
    header, game, results = round.header, round.game, round.results()
    tally, begun, filed = round.tally(results), bool(log.own(Begun) or log.own(Moved)), log.own(Filed)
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
        unfiled=bool(results) and all(one.records < round.records for one in filed),
        in_history=any(one.finished for one in filed),
    )
