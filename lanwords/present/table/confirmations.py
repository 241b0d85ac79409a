"""What a player is asked before something that cannot be undone: a new match, another game, a vote, leaving.

Each function returns None if the player need not be asked. An open question is worked out again for every scene.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from lanwords.core.records import Record
from lanwords.present.table.reasons import Asking
from lanwords.present.text import Text

if TYPE_CHECKING:
    from lanwords.core.game import AnyGame
    from lanwords.table.actions import SetMatch
    from lanwords.table.view import PlayerView, TableView


class Confirmation(Record, frozen=True):
    title: Text
    at_stake: Text
    """Once this is empty, the question is dropped unanswered."""
    no: Text
    yes: Text


def before_new_match(view: TableView, match: SetMatch) -> Confirmation | None:
    if view.running or not (loss := _lost_standings(view)):
        return None
    title = Asking.START_MATCH(n=match.rounds) if match.rounds else Asking.START_WITHOUT_LIMIT()
    title = Asking.START_TOURNAMENT() if match.tournament else title
    return Confirmation(title, loss, Asking.KEEP_STANDINGS(), Asking.START_ANEW())


def before_game_change(view: TableView, chosen: str, game: AnyGame) -> Confirmation | None:
    """`chosen` is the table's next game, as the player has last asked for it."""
    if not _leaves_standings_game(view, chosen, game) or not (loss := _lost_standings(view)):
        return None
    return Confirmation(Asking.CHANGE_TO(game=game.title), loss, Asking.KEEP_STANDINGS(), Asking.CHANGE_GAME())


def change_ends_standings(view: TableView, chosen: str, game: AnyGame) -> bool:
    """If so, `SetMatch(0)` must follow the change: a match is for one game, even before its first round."""
    return _leaves_standings_game(view, chosen, game) and bool(view.standings.length or _lost_standings(view))


def before_removal(view: TableView, player: PlayerView) -> Confirmation | None:
    """A bot that was added at the table goes at once. Anybody else goes by a vote, or at an organiser's word."""
    if player.skill:
        return None
    can_vote = any(one.id == player.id and not one.left and view.me not in one.objectors for one in view.players)
    at_stake, yes = (
        (Asking.REMOVAL_IS_FINAL, Asking.REMOVE_NOW)
        if view.organiser
        else (Asking.REMOVAL_AT_STAKE, Asking.VOTE_TO_REMOVE)
    )
    return Confirmation(
        Asking.REMOVE_PLAYER(name=player.name), at_stake() if can_vote else "", Asking.CANCEL(), yes()
    )


def before_leaving(view: TableView, cost: Text) -> Confirmation | None:
    """`cost` is the game's own sentence for leaving in the middle."""
    if not (view.timer and view.player(view.me).stage and cost):
        return None
    return Confirmation(Asking.LEAVE_TABLE(), cost, Asking.STAY(), Asking.LEAVE_NOW())


def closing_keeps_seat(view: TableView) -> bool:
    """Closing the app keeps the seat for the next start while the table still has something for this player."""
    is_in_a_series = view.me == view.organiser or (view.standings.tournament and not view.standings.decided)
    return view.phase == "playing" or is_in_a_series or (view.running and view.own_pace and view.can_begin)


def _leaves_standings_game(view: TableView, chosen: str, game: AnyGame) -> bool:
    """Not while the table would refuse the change, or the standings would go and the game stay."""
    return game.name not in (chosen, view.standings.game) and not view.running and view.starts_at is None


def _lost_standings(view: TableView) -> Text:
    """Empty unless a match, or an evening of more than one round, is under way."""
    standings = view.standings
    if standings.length and standings.rounds and not standings.decided:
        return Asking.MATCH_AT_STAKE(round=standings.rounds, rounds=standings.length)
    if not standings.length and standings.rounds > 1:
        return Asking.STANDINGS_AT_STAKE(n=standings.rounds)
    return ""
