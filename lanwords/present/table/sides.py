"""Who scores together: a team, or else each player alone."""

from collections.abc import Container

from lanwords.core.records import Record
from lanwords.present.table.reasons import TeamName
from lanwords.present.text import Text
from lanwords.table.model import Standing
from lanwords.table.view import TableView

TEAM_NAMES = (TeamName.TEAM_ORANGE(), TeamName.TEAM_BLUE(), TeamName.TEAM_PURPLE(), TeamName.TEAM_GREEN())
"""After the first four colours, which they have."""


class Side(Record, frozen=True):
    id: str
    name: Text
    colour: int
    members: tuple[str, ...]
    is_mine: bool


def side_id(player: str, team: int) -> str:
    return f"team {team}" if team else player


def team_name(team: int) -> Text:
    return TEAM_NAMES[(team - 1) % len(TEAM_NAMES)] if team else ""


def sides(view: TableView, players: Container[str]) -> list[Side]:
    """Of these players of the round on the screen."""
    found: dict[str, Side] = {}
    for player in view.players:
        if player.id in players:
            _add(found, view, player.id, player.name, player.colour, player.team)
    return list(found.values())


def ranked_sides(view: TableView) -> list[tuple[int, Side, Standing]]:
    """The standings, each row with its place. A team's row is that of its player with the most points."""
    standings = view.standings
    in_teams = all(row.team for row in standings.rows.values())
    found: dict[str, Side] = {}
    for player, row in standings.ranked():
        _add(found, view, player, row.name, row.colour, row.team if in_teams else 0)
    rows = [standings.rows[side.members[0]] for side in found.values()]
    merits = list(map(standings.merit, rows))
    return [
        (1 + merits.index(standings.merit(row)), side, row) for side, row in zip(found.values(), rows, strict=True)
    ]


def _add(found: dict[str, Side], view: TableView, player: str, name: str, colour: int, team: int) -> None:
    id = side_id(player, team)
    side = found.get(id) or Side(id, team_name(team) or name, team - 1 if team else colour, (), False)
    found[id] = side.but(members=(*side.members, player), is_mine=side.is_mine or player == view.me)
