"""The lobby: its status, its buttons and what each sends. The table itself decides when to start."""

from collections.abc import Mapping
from typing import Any

from lanwords.core.game import AnyGame
from lanwords.core.game_types import Skill
from lanwords.core.records import Record
from lanwords.present.buttons import ButtonState
from lanwords.present.naming import clock, name_of, names
from lanwords.present.table.after_game import invitation
from lanwords.present.table.reasons import Caption, Invitation, LobbyNote
from lanwords.present.table.seats import MAX_ROOMY, SeatCard, seat_cards
from lanwords.present.table.set_up import rules_in_force
from lanwords.present.text import Text, dotted, joined
from lanwords.table.actions import Decline, Ready, SetOptions, StartNow
from lanwords.table.model import MAX_PLAYERS
from lanwords.table.scene import Scene
from lanwords.table.view import TableView

SKILL_NAMES: dict[Skill, Text] = {
    "easy": Caption.SKILL_EASY(),
    "fair": Caption.SKILL_FAIR(),
    "sharp": Caption.SKILL_SHARP(),
}


class Lobby(Record, frozen=True):
    heading: Text
    seats: tuple[SeatCard, ...]
    status: Text
    is_trouble: bool
    """The status tells of a fault."""
    ready: ButtonState
    start_now: ButtonState
    decline: ButtonState
    can_add_bot: bool
    offers_other_table: bool
    says_nobody_is_here: bool
    expects_company: bool
    """The round is played together, so it may be a fault of the network that nobody comes."""
    my_colour: int
    taken_colours: frozenset[int]


def lobby(scene: Scene) -> Lobby:
    view, me = scene.view, scene.view.player(scene.view.me)
    players = [player for player in view.players if not player.watching]
    ready = sum(player.ready for player in players) if len(players) > MAX_ROOMY and not view.running else 0
    enough = sum(player.online for player in players) >= view.fewest
    may_start = view.organiser == view.me or (me.ready and not view.organiser)
    can_start = (
        may_start and enough and not (view.own_pace or view.running or view.on_hold) and view.starts_at is None
    )
    return Lobby(
        heading=dotted(LobbyNote.PLAYERS_AT_TABLE(n=len(players)), LobbyNote.COUNT_READY(n=ready) if ready else ""),
        seats=seat_cards(view),
        status=status(view),
        is_trouble=view.trouble is not None,
        ready=_ready_button(view),
        start_now=ButtonState(
            Caption.START_WITHOUT_THEM() if me.ready else Caption.START_NOW(), (StartNow(),), shown=can_start
        ),
        decline=ButtonState(Caption.NOT_NOW(), (Decline(),), shown=me.stage == "invited"),
        can_add_bot=len(players) < MAX_PLAYERS and view.may_set_up,
        offers_other_table=len(players) == 1,
        says_nobody_is_here=len(players) == 1 and scene.address is not None and not (view.private or view.phones),
        expects_company=not view.own_pace,
        my_colour=me.colour,
        taken_colours=frozenset(one.colour for one in players if one.id != me.id and not one.skill),
    )


def round_news(scene: Scene, games: Mapping[str, AnyGame], now: float) -> Text:
    """Of a round that runs without this player. Empty while none does."""
    view = scene.view
    if not view.running:
        return ""
    if view.can_begin:
        called = invitation(view, games) if view.invited_by else ""
        return called or LobbyNote.ROUND_IS_OPEN()
    if left := scene.until(view.ends_at or 0, now):
        return LobbyNote.ROUND_IS_ON_FOR(time=clock(left))
    return LobbyNote.ROUND_IS_ON()


def other_game(scene: Scene | None, game: AnyGame, language: str, practice: Any) -> SetOptions:
    """Changes the table to this game. One that is on no network gets the game's options for `practice`."""
    is_practice = not (scene and scene.address)
    return SetOptions(game.name, practice.but(language=language) if is_practice else game.defaults(language))


def _ready_button(view: TableView) -> ButtonState:
    me = view.player(view.me)
    begins_turn = view.can_begin or (view.own_pace and not me.ready)
    if begins_turn:
        caption = Caption.ACCEPT() if view.invited_by else Caption.BEGIN_MY_TURN()
    elif me.ready:
        caption = Caption.WAIT_NOT_READY()
    else:
        has_company = any(not one.bot and one.id != me.id for one in view.present)
        caption = Caption.READY() if has_company else Caption.START()
    return ButtonState(
        caption,
        (Ready(not me.ready),),
        shown=view.can_begin or me.ready or not view.running,
        primary=begins_turn or not me.ready,
        blocked_by=(Ready,),
    )


def status(view: TableView) -> Text:
    present, me = view.present, view.player(view.me)
    if view.trouble or view.running:
        return view.trouble or ""
    if view.starts_at is not None:
        return LobbyNote.ROUND_STARTS_SOON()
    if view.on_hold:
        return LobbyNote.TAKING_A_BREAK(name=name_of(view, view.organiser))
    if len(present) < view.fewest:
        return LobbyNote.TOO_FEW_TO_BEGIN(n=view.fewest)
    awaited = (one for one in present if not view.is_final or one.id in (*view.finalists, view.organiser))
    lines, unready = [rules_in_force(view)], [one for one in awaited if not one.ready]
    if unready and (me.ready or me.watching):
        lines.append(LobbyNote.WAITING_FOR_PLAYERS(names=names([one.name for one in unready])))
    elif unready == [me] and any(one.ready and not one.bot for one in present):
        lines.append(Invitation.ALL_WAIT_FOR_YOU())
    return joined("\n", *lines)
