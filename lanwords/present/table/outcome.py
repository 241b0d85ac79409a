"""Who has won the round on the screen, and the match that it may have ended."""

from lanwords.present.naming import names
from lanwords.present.table.reasons import Winner
from lanwords.present.table.sides import Side, ranked_sides, sides
from lanwords.present.text import Text
from lanwords.table.view import TableView


def starred(view: TableView) -> tuple[str, ...]:
    """The winners, unless nobody scored: a tie at nothing earns no star."""
    return view.winners if any(view.player(player).score for player in view.winners) else ()


def winners(view: TableView) -> Text:
    won = sides(view, view.winners)
    others = [side.name for side in won if not side.is_mine]
    if not starred(view):
        return Winner.NOBODY_SCORED_YET() if view.may_change else Winner.NOBODY_SCORED()
    if len({view.player(player).group for player in view.winners}) > 1:
        return Winner.WIN_THEIR_GROUPS(names=_named(won))
    if view.may_change and len(won) > 1:
        return Winner.LEVEL_SO_FAR(names=_named(won))
    if view.may_change:
        return Winner.IS_AHEAD(name=others[0]) if others else Winner.YOU_ARE_AHEAD()
    if len(won) == 1 and view.standings.length:
        return Winner.WINS_ROUND(name=others[0]) if others else Winner.YOU_WIN_ROUND()
    if len(won) == 1:
        return Winner.WINS(name=others[0]) if others else Winner.YOU_WIN()
    if len(others) == len(won):
        return Winner.SHARE_WIN(names=names(others))
    if len(others) == 1:
        return Winner.YOU_AND_ONE_SHARE_WIN(name=others[0])
    return Winner.YOU_AND_OTHERS_SHARE_WIN(names=names(others))


def is_match_over(view: TableView) -> bool:
    """Not while its last round lacks a turn, which may yet change the winner."""
    return view.standings.decided and not view.awaiting


def match_leaders(view: TableView) -> list[Side]:
    return [side for place, side, _ in ranked_sides(view) if place == 1]


def match_winners(view: TableView) -> Text:
    """Empty unless the game on the screen has ended a match, which somebody has won against somebody else."""
    rows = view.standings.rows.values()
    if not is_match_over(view) or len(rows) < 2 or not any(row.points or row.final for row in rows):
        return ""
    leaders = match_leaders(view)
    others = [side.name for side in leaders if not side.is_mine]
    if view.standings.tournament:
        if len(leaders) > 1:
            return Winner.SHARE_TOURNAMENT(names=_named(leaders))
        return Winner.WINS_TOURNAMENT(name=others[0]) if others else Winner.YOU_WIN_TOURNAMENT()
    if len(leaders) == 1:
        return Winner.WINS_MATCH(name=others[0]) if others else Winner.YOU_WIN_MATCH()
    if len(others) == len(leaders):
        return Winner.SHARE_MATCH(names=names(others))
    if len(others) == 1:
        return Winner.YOU_AND_ONE_SHARE_MATCH(name=others[0])
    return Winner.YOU_AND_OTHERS_SHARE_MATCH(names=names(others))


def last_round(view: TableView) -> Text:
    """The round's own result, for the line under `match_winners`. A final has none but the tournament's."""
    won = sides(view, view.winners)
    if view.is_final:
        return ""
    if not any(player.score for player in view.players):
        return Winner.NOBODY_SCORED_LAST_ROUND()
    if len(won) == 1 and won[0].is_mine:
        return Winner.YOU_WIN_LAST_ROUND()
    return Winner.LAST_ROUND_GOES_TO(names=_named(won))


def headlines(view: TableView) -> tuple[Text, Text]:
    """The round's winner. At the end of a match, its winner comes first, and the round's second."""
    return (match, last_round(view)) if (match := match_winners(view)) else (winners(view), "")


def badge(view: TableView) -> Text:
    """For the round's winner. Under a match's winner, it must not seem to name another."""
    if view.may_change:
        return Winner.BADGE_AHEAD()
    return Winner.BADGE_LAST_ROUND() if match_winners(view) and not view.is_final else Winner.BADGE_WINS()


def is_my_win(view: TableView) -> bool:
    """Of the match, at the end of one; otherwise of the round."""
    if match_winners(view):
        return any(side.is_mine for side in match_leaders(view))
    return not view.may_change and view.me in view.winners and view.player(view.me).score > 0


def _named(won: list[Side]) -> Text:
    return names([side.name for side in won])
