"""The standings of an evening or a match: their rows, who leads, and when they would give a winner away."""

from lanwords.core.records import Record
from lanwords.present.naming import names, so_far
from lanwords.present.table.outcome import is_match_over, match_winners
from lanwords.present.table.reasons import Lead
from lanwords.present.table.sides import ranked_sides
from lanwords.present.text import Text, dotted, joined
from lanwords.table.model import Standing, Standings
from lanwords.table.view import TableView

REVEAL_WITHIN = 38.0
"""In so many seconds, every game's results have unfolded."""


class StandingsRow(Record, frozen=True):
    rank: int
    """Those of equal merit share one."""
    id: str
    name: Text
    colour: int
    points: int
    note: Text
    is_me: bool


class StandingsLine(Record, frozen=True):
    """The one line that the lobby and the results show."""

    text: Text
    ends_match: bool


def rows(view: TableView) -> tuple[StandingsRow, ...]:
    """For each player, or for each team."""
    return tuple(
        StandingsRow(
            place, side.id, side.name, side.colour, points_of(view.standings, row), _note(row), side.is_mine
        )
        for place, side, row in ranked_sides(view)
    )


def points_of(standings: Standings, row: Standing) -> int:
    """In a tournament, those of the heats."""
    return round(100 * row.share) if standings.tournament else row.points


def round_title(view: TableView) -> Text:
    """Of the round on the screen or, in the lobby, of the next."""
    standings = view.standings
    if view.is_final or not standings.length:
        return Lead.THE_FINAL() if view.is_final else Lead.ROUND_NUMBER(round=view.round)
    is_counted = view.phase != "lobby" and not (view.running and view.ended is None)
    number = 1 if view.phase == "lobby" and standings.decided else standings.rounds + (not is_counted)
    if standings.tournament:
        return Lead.HEAT_OF(round=number, rounds=standings.length - 1)
    return Lead.ROUND_OF_MATCH(round=number, rounds=standings.length)


def finalists(view: TableView) -> Text:
    """Empty until the heats are over."""
    named = [one.name for player in view.finalists for one in view.players if one.id == player]
    return Lead.IN_THE_FINAL(names=joined(", ", *named)) if named else ""


def progress(standings: Standings) -> Text:
    if standings.tournament:
        return Lead.AFTER_HEAT_OF(round=min(standings.rounds, standings.length - 1), rounds=standings.length - 1)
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


def _note(row: Standing) -> Text:
    if row.final is not None:
        return Lead.FINAL_SCORE(n=row.final)
    return Lead.ROUNDS_WON(n=row.wins) if row.wins else ""


def _lead(view: TableView) -> Text:
    standings = view.standings
    leaders = [row for row in rows(view) if row.rank == 1]
    if not leaders or not (standings.length or standings.rounds > 1):
        return ""
    who, n, tied = names([row.name for row in leaders]), leaders[0].points, len(leaders) > 1
    if standings.tournament and standings.rounds >= standings.length - 1 and (line := finalists(view)):
        return match_winners(view) or line
    if is_match_over(view) and tied:
        return Lead.SHARE_MATCH_WITH(names=who, n=n)
    if is_match_over(view):
        return Lead.WINS_MATCH_WITH(name=who, n=n)
    lead = Lead.LEAD_WITH(names=who, n=n) if tied else Lead.LEADS_WITH(name=who, n=n)
    return joined(": ", progress(standings), lead)
