"""What a projector says about joining the table, in the lobby and under a game."""

from collections.abc import Mapping

from lanwords.core.game import AnyGame
from lanwords.core.records import Record
from lanwords.present.naming import names, table_name
from lanwords.present.phones.inviting import short_address
from lanwords.present.phones.reasons import Inviting
from lanwords.present.table.lobby import status
from lanwords.present.table.reasons import HowToJoin, LobbyNote
from lanwords.present.table.standings import finalists, round_title
from lanwords.present.text import Text, dotted
from lanwords.table.model import MAX_PLAYERS
from lanwords.table.scene import Scene

TAGLINES = {"wordz": HowToJoin.TAGLINE_WORDZ(), "jumble": HowToJoin.TAGLINE_JUMBLE()}


class BigLobbyText(Record, frozen=True):
    game: str
    about: Text
    how_to_join: Text
    other_way: Text
    status: Text


def big_lobby(scene: Scene, games: Mapping[str, AnyGame]) -> BigLobbyText:
    view = scene.view
    title = round_title(view.but(phase="lobby")) if view.standings.length and not view.is_final else ""
    how_to_start = "" if view.own_pace else HowToJoin.BEGINS_WHEN_READY()
    return BigLobbyText(
        game=games[view.next_game].title,
        about=(finalists(view) if view.is_final else "") or dotted(title, TAGLINES.get(view.next_game)),
        how_to_join=_how_to_join(scene),
        other_way=_other_way(scene),
        status=(status(view) if view.present else "") or how_to_start,
    )


def footer(scene: Scene) -> Text:
    """Under a game or its results."""
    people = [one for one in scene.view.present if not one.bot]
    unready = [one.name for one in people if not one.ready]
    if not scene.view.running and 0 < len(unready) < len(people):
        return LobbyNote.WAITING_FOR_PLAYERS(names=names(unready))
    if _is_full(scene):
        return _how_to_join(scene)
    phones = Inviting.PHONES_AT(address=short_address(scene)) if scene.phones and not scene.view.private else ""
    return dotted(_how_to_join(scene), phones or scene.address)


def _how_to_join(scene: Scene) -> Text:
    if _is_full(scene):
        return HowToJoin.NO_SEAT_FREE()
    if scene.code:
        return HowToJoin.JOIN_WITH_CODE(table=table_name(scene.view.name), code=scene.code)
    return HowToJoin.PRESS_PLAY_NOW()


def _other_way(scene: Scene) -> Text:
    if _is_full(scene):
        return HowToJoin.OPEN_ANOTHER()
    return HowToJoin.OR_BY_ADDRESS(address=scene.address) if scene.address else ""


def _is_full(scene: Scene) -> bool:
    return len(scene.view.present) >= MAX_PLAYERS
