"""The standings of an evening or a match: their rows, who leads, and when they would give a winner away."""

from lanwords.core.records import Record
from lanwords.present.naming import names, so_far
from lanwords.present.table.outcome import is_match_over
from lanwords.present.table.reasons import Lead
from lanwords.present.text import Text, dotted, joined
from lanwords.table.model import Standings
from lanwords.table.view import TableView

REVEAL_WITHIN = 32.0
"""In so many seconds, every game's results have unfolded."""


class StandingsRow(Record, frozen=True):
    rank: int
    """Players with equal points and wins share one."""
    name: str
    colour: int
    points: int
    wins: int
    is_me: bool


class StandingsLine(Record, frozen=True):
    """The one line that the lobby and the results show."""

    text: Text
    ends_match: bool


def rows(view: TableView) -> tuple[StandingsRow, ...]:
    ranked = view.standings.ranked()
    results = [(row.points, row.wins) for _, row in ranked]
    return tuple(
        StandingsRow(results.index(result) + 1, row.name, row.colour, row.points, row.wins, player == view.me)
        for (player, row), result in zip(ranked, results, strict=True)
    )


def progress(standings: Standings) -> Text:
    if standings.length:
        return Lead.AFTER_ROUND_OF(round=standings.rounds, rounds=standings.length)
    return Lead.AFTER_ROUNDS(n=standings.rounds)


def summary(view: TableView) -> Text:
    """Empty until there is more to tell than the last results do, which also say whose turn they lack."""
    known, lead = view.standings.rows, _lead(view)
    missing = [known[one].name for one in view.standings.awaiting if one in known and one not in view.awaiting]
    return lead and dotted(lead, so_far(missing))


def standings_line(view: TableView) -> StandingsLine | None:
    """None if there is nothing to tell, or if a later round has outdated the standings on the screen."""
    text = summary(view)
    return StandingsLine(text, is_match_over(view)) if text and not view.later_standings else None


class SpoilerGuard:
    """Keeps the standings from a player in the lobby while the others still watch their results unfold."""

    def __init__(self) -> None:
        self._ran_until = float("-inf")
        self._was_running = False

    def hides_line(self, view: TableView, now: float) -> bool:
        self._ran_until = now if view.running else self._ran_until
        revealing = not view.running and now < self._ran_until + REVEAL_WITHIN
        return revealing and any(player.at_results for player in view.players)

    def closes_sheet(self, view: TableView) -> bool:
        """True when a round that ran without this player has just ended."""
        was_running, self._was_running = self._was_running, view.running and view.phase == "lobby"
        return was_running and not view.running


def _lead(view: TableView) -> Text:
    standings = view.standings
    leaders = standings.leaders()
    if not leaders or not (standings.length or standings.rounds > 1):
        return ""
    who = names([standings.rows[player].name for player in leaders])
    n, tied = standings.rows[leaders[0]].points, len(leaders) > 1
    if is_match_over(view) and tied:
        return Lead.SHARE_MATCH_WITH(names=who, n=n)
    if is_match_over(view):
        return Lead.WINS_MATCH_WITH(name=who, n=n)
    lead = Lead.LEAD_WITH(names=who, n=n) if tied else Lead.LEADS_WITH(name=who, n=n)
    return joined(": ", progress(standings), lead)
