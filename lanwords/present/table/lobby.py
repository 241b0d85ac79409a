"""The lobby: its status, its buttons and what each sends. The table itself decides when to start."""

from collections.abc import Mapping
from typing import Any

from lanwords.core.game import AnyGame
from lanwords.core.game_types import Skill
from lanwords.core.records import Record
from lanwords.present.buttons import ButtonState
from lanwords.present.naming import clock, names
from lanwords.present.table.after_game import invitation
from lanwords.present.table.reasons import Caption, Invitation, LobbyNote
from lanwords.present.table.seats import MAX_ROOMY, SeatCard, seat_cards
from lanwords.present.text import Text, dotted, joined
from lanwords.table.actions import Decline, Ready, SetOptions, StartNow
from lanwords.table.model import MAX_PLAYERS
from lanwords.table.scene import Scene
from lanwords.table.view import TableView

MATCH_LENGTHS = (0, 3, 5, 7, 10)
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


def lobby(scene: Scene, games: Mapping[str, AnyGame]) -> Lobby:
    view, me = scene.view, scene.view.player(scene.view.me)
    players = [player for player in view.players if not player.watching]
    ready = sum(player.ready for player in players) if len(players) > MAX_ROOMY and not view.running else 0
    enough = sum(player.online for player in players) >= view.fewest
    can_start = me.ready and enough and not view.own_pace and not view.running and view.starts_at is None
    return Lobby(
        heading=dotted(LobbyNote.PLAYERS_AT_TABLE(n=len(players)), LobbyNote.COUNT_READY(n=ready) if ready else ""),
        seats=seat_cards(view),
        status=_status(view, games[view.game]),
        is_trouble=view.trouble is not None,
        ready=_ready_button(view),
        start_now=ButtonState(Caption.START_WITHOUT_THEM(), (StartNow(),), shown=can_start),
        decline=ButtonState(Caption.NOT_NOW(), (Decline(),), shown=me.stage == "invited"),
        can_add_bot=len(players) < MAX_PLAYERS,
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


def match_title(rounds: int) -> Text:
    return Caption.MATCH_OF(n=rounds) if rounds else Caption.NO_ROUND_LIMIT()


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


def _status(view: TableView, game: AnyGame) -> Text:
    present, me = view.present, view.player(view.me)
    if view.trouble or view.running:
        return view.trouble or ""
    if view.starts_at is not None:
        return LobbyNote.ROUND_STARTS_SOON()
    if len(present) < view.fewest:
        return LobbyNote.TOO_FEW_TO_BEGIN(n=view.fewest)
    limit, unready = game.lifecycle.max_players, [one for one in present if not one.ready]
    lines = []
    if limit and len(present) > limit:
        lines.append(LobbyNote.SOME_WILL_WATCH(n=limit))
    if unready and me.ready:
        lines.append(LobbyNote.WAITING_FOR_PLAYERS(names=names([one.name for one in unready])))
    elif unready == [me] and any(one.ready and not one.bot for one in present):
        lines.append(Invitation.ALL_WAIT_FOR_YOU())
    return joined("\n", *lines)
