"""Who has won the round on the screen, and the match that it may have ended."""

from lanwords.present.naming import names
from lanwords.present.table.reasons import Winner
from lanwords.present.text import Text
from lanwords.table.view import TableView


def winners(view: TableView) -> Text:
    others = [view.player(player).name for player in view.winners if player != view.me]
    if not any(player.score for player in view.players):
        return Winner.NOBODY_SCORED_YET() if view.may_change else Winner.NOBODY_SCORED()
    if view.may_change and len(view.winners) > 1:
        return Winner.LEVEL_SO_FAR(names=_all_winners(view))
    if view.may_change:
        return Winner.IS_AHEAD(name=others[0]) if others else Winner.YOU_ARE_AHEAD()
    if len(view.winners) == 1 and view.standings.length:
        return Winner.WINS_ROUND(name=others[0]) if others else Winner.YOU_WIN_ROUND()
    if len(view.winners) == 1:
        return Winner.WINS(name=others[0]) if others else Winner.YOU_WIN()
    if view.me not in view.winners:
        return Winner.SHARE_WIN(names=names(others))
    if len(others) == 1:
        return Winner.YOU_AND_ONE_SHARE_WIN(name=others[0])
    return Winner.YOU_AND_OTHERS_SHARE_WIN(names=names(others))


def is_match_over(view: TableView) -> bool:
    """Not while its last round lacks a turn, which may yet change the winner."""
    return view.standings.decided and not view.awaiting


def match_winners(view: TableView) -> Text:
    """Empty unless the game on the screen has ended a match, which somebody has won against somebody else."""
    standings = view.standings
    has_points = any(row.points for row in standings.rows.values())
    if not is_match_over(view) or len(standings.rows) < 2 or not has_points:
        return ""
    leaders = standings.leaders()
    others = [standings.rows[player].name for player in leaders if player != view.me]
    if len(leaders) == 1:
        return Winner.WINS_MATCH(name=others[0]) if others else Winner.YOU_WIN_MATCH()
    if view.me not in leaders:
        return Winner.SHARE_MATCH(names=names(others))
    if len(others) == 1:
        return Winner.YOU_AND_ONE_SHARE_MATCH(name=others[0])
    return Winner.YOU_AND_OTHERS_SHARE_MATCH(names=names(others))


def last_round(view: TableView) -> Text:
    """The round's own result, for the line under `match_winners`."""
    if not any(player.score for player in view.players):
        return Winner.NOBODY_SCORED_LAST_ROUND()
    if view.winners == (view.me,):
        return Winner.YOU_WIN_LAST_ROUND()
    return Winner.LAST_ROUND_GOES_TO(names=_all_winners(view))


def headlines(view: TableView) -> tuple[Text, Text]:
    """The round's winner. At the end of a match, its winner comes first, and the round's second."""
    return (match, last_round(view)) if (match := match_winners(view)) else (winners(view), "")


def badge(view: TableView) -> Text:
    """For the round's winner. Under a match's winner, it must not seem to name another."""
    if view.may_change:
        return Winner.BADGE_AHEAD()
    return Winner.BADGE_LAST_ROUND() if match_winners(view) else Winner.BADGE_WINS()


def is_my_win(view: TableView) -> bool:
    """Of the match, at the end of one; otherwise of the round."""
    return not view.may_change and view.me in (view.standings.leaders() if match_winners(view) else view.winners)


def _all_winners(view: TableView) -> Text:
    return names([view.player(one).name for one in view.winners])
