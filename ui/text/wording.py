"""Small pieces that many of the window's phrases share."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from lanwords.core.game_types import Skill
from ui.text.language import mark, tr

if TYPE_CHECKING:
    from lanwords.table.view import TableView

MAX_NAMED = 3
SKILLS: dict[Skill, str] = {"easy": mark("Easy"), "fair": mark("Fair"), "sharp": mark("Sharp")}


def skill(name: Skill) -> str:
    return tr(SKILLS[name])


def decimal(number: float) -> str:
    return f"{number:.2f}".replace(".", QLocale().decimalPoint())


def clock(seconds: float) -> str:
    return "{}:{:02d}".format(*divmod(ceil(seconds - 1e-6), 60))


def table(name: str) -> str:
    """A table that nobody has named is called after its founder, in English."""
    founder = name.removesuffix("'s table")
    return name if founder == name else tr("{name}'s table", name=founder)


def name_of(view: TableView, player: str | None) -> str:
    return next((one.name for one in view.players if one.id == player), tr("Somebody"))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def names(people: Sequence[str]) -> str:
    if len(people) > MAX_NAMED:
        named, others = people[: MAX_NAMED - 1], people[MAX_NAMED - 1 :]
        return tr("{names} and {n} others", names=", ".join(named), n=len(others))
    if len(people) > 1:
        return tr("{names} and {last}", names=", ".join(people[:-1]), last=people[-1])
    return "".join(people)


def so_far(missing: Sequence[str]) -> str:
    """For a result that lacks the end of these people's turns."""
    if len(missing) == 1:
        return tr("So far, without {name}'s last words", name=missing[0])
    return tr("So far, without the last words of {names}", names=names(missing))


def winners(view: TableView) -> str:
    others = [view.player(player).name for player in view.winners if player != view.me]
    if not any(player.score for player in view.players):
        return tr("Nobody has scored so far") if view.awaiting else tr("Nobody scored")
    if view.awaiting and len(view.winners) > 1:
        return tr("{names} are level so far", names=names([view.player(one).name for one in view.winners]))
    if view.awaiting:
        return tr("{name} is ahead so far", name=others[0]) if others else tr("You are ahead so far")
    if len(view.winners) == 1 and view.standings.length:
        return tr("{name} wins the round!", name=others[0]) if others else tr("You win the round!")
    if len(view.winners) == 1:
        return tr("{name} wins!", name=others[0]) if others else tr("You win!")
    if view.me not in view.winners:
        return tr("{names} share the win", names=names(others))
    if len(others) == 1:
        return tr("You and {name} share the win", name=others[0])
    return tr("You, {names} share the win", names=names(others))


def is_match_over(view: TableView) -> bool:
    """Not while its last round lacks a turn, which may yet change the winner."""
    return view.standings.decided and not view.awaiting


def match_winners(view: TableView) -> str:
    """Empty unless the game on the screen has ended a match, which somebody has won against somebody else."""
    standings = view.standings
    has_points = any(row.points for row in standings.rows.values())
    if not is_match_over(view) or len(standings.rows) < 2 or not has_points:
        return ""
    leaders = standings.leaders()
    others = [standings.rows[player].name for player in leaders if player != view.me]
    if len(leaders) == 1:
        return tr("{name} wins the match!", name=others[0]) if others else tr("You win the match!")
    if view.me not in leaders:
        return tr("{names} share the match!", names=names(others))
    if len(others) == 1:
        return tr("You and {name} share the match!", name=others[0])
    return tr("You, {names} share the match!", names=names(others))


def last_round(view: TableView) -> str:
    """The round's own result, for the line under `match_winners`."""
    if not any(player.score for player in view.players):
        return tr("Nobody scored in the last round")
    if view.winners == (view.me,):
        return tr("You win the last round")
    return tr("The last round goes to {names}", names=names([view.player(one).name for one in view.winners]))


def badge(view: TableView) -> str:
    """For the round's winner. Under a match's winner, it must not seem to name another."""
    if view.awaiting:
        return tr("ahead")
    return tr("★ last round") if match_winners(view) else tr("★ wins")


def is_my_win(view: TableView) -> bool:
    """Of the match, at the end of one; otherwise of the round."""
    return not view.awaiting and view.me in (view.standings.leaders() if match_winners(view) else view.winners)


def capitals(spelling: str) -> str:
    """With its accents, and its ß as one letter."""
    return spelling.replace("ß", "ẞ").upper()
