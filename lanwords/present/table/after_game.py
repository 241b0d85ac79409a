"""What the results of every game offer: revenge, an invitation to the next round, and the lobby."""

from collections.abc import Mapping

from lanwords.core.game import AnyGame
from lanwords.core.records import Record
from lanwords.present.buttons import ButtonState
from lanwords.present.naming import name_of, names
from lanwords.present.table.reasons import Caption, Invitation, LobbyNote
from lanwords.present.table.standings import summary
from lanwords.present.text import Text
from lanwords.table.actions import Ready, Revenge, ToLobby
from lanwords.table.reasons import TableReason
from lanwords.table.scene import Scene
from lanwords.table.view import TableView


class NextSteps(Record, frozen=True):
    note: Text
    is_news: bool
    """The note is about other players, and should stand out."""
    back: ButtonState
    revenge: ButtonState


def next_steps(scene: Scene, games: Mapping[str, AnyGame]) -> NextSteps:
    view, me = scene.view, scene.view.player(scene.view.me)
    company = [one for one in view.present if one.id != view.me]
    has_people = any(not one.bot for one in company)
    standings, same_game = view.later_standings or view.standings, view.next_game == view.game
    in_match = standings.length > 0 and not standings.decided
    at_once = not view.running and same_game and view.revenge_is_at_once
    # The rounds of a match begin together, after the lobby's 3-2-1.
    together = at_once and in_match and has_people and not view.own_pace
    called = (view.running and not view.others_play_on) or any(
        one.ready and one.stage and not one.bot for one in company
    )
    asked = bool(view.invited_by and called) and same_game and not me.ready
    if asked:
        caption = Caption.ACCEPT()
    elif view.can_begin or not same_game:
        caption = Caption.PLAY()
    elif in_match:
        caption = Caption.NEXT_ROUND()
    else:
        caption = Caption.REVENGE() if company else Caption.PLAY_AGAIN()
    news = invitation(view, games)
    hint = Invitation.STARTS_AT_ONCE() if at_once and has_people and not together else ""
    return NextSteps(
        note=news or hint,
        is_news=bool(news),
        back=ButtonState(
            Caption.NOT_NOW() if asked else Caption.LOBBY(), (ToLobby(),), shown=not view.others_play_on
        ),
        revenge=ButtonState(
            caption,
            (ToLobby(), Ready()) if together else (Revenge(),),
            shown=(view.running and not view.others_play_on) or not me.ready,
            enabled=not any(isinstance(action, Revenge | Ready) for action in scene.pending),
            primary=True,
            blocked_by=(Revenge, Ready),
        ),
    )


def invitation(view: TableView, games: Mapping[str, AnyGame]) -> Text:
    """What goes on at the table without this player. A bot that is ready is no news."""
    me, others = view.player(view.me), [one for one in view.players if one.id != view.me and one.online]
    if view.can_begin and view.invited_by:
        if view.standings.length:
            return Invitation.HAS_BEGUN_NEXT_ROUND(name=view.invited_by)
        return Invitation.CALLS_FOR_REVENGE(name=view.invited_by)
    if view.others_play_on:
        return TableReason.OTHER_GROUPS_PLAY()
    if view.on_hold:
        return LobbyNote.TAKING_A_BREAK(name=name_of(view, view.organiser))
    if view.running:
        return Invitation.CAN_STILL_PLAY() if view.can_begin else ""
    if view.next_game != view.game:
        return Invitation.GAME_HAS_CHANGED(game=games[view.next_game].title)
    if me.ready:
        return Invitation.YOU_PLAY_NEXT()
    if view.later_standings and view.later_standings.decided:
        return summary(view.but(standings=view.later_standings))
    if waiting := [one for one in others if one.ready and not one.bot]:
        if onlookers := [one.name for one in waiting if one.stage is None and view.invited_by]:
            return Invitation.NEXT_TO_PLAY(names=names(onlookers))
        if len(others) > 1 and all(one.ready or one.watching for one in others):
            return Invitation.ALL_WAIT_FOR_YOU()
        if view.standings.length or not view.invited_by:
            return Invitation.READY_FOR_NEXT_ROUND(name=waiting[0].name)
        return Invitation.CALLS_FOR_REVENGE(name=waiting[0].name)
    return Invitation.PLAYED_MEANWHILE() if view.later_standings else ""
