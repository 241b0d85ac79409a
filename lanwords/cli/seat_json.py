"""The JSON that `lanwords seat` reads and writes."""

import json
from typing import Annotated, Literal

from msgspec import Meta

from lanwords.cli.lines import MAX_LINE_LENGTH
from lanwords.cli.reasons import CommandReason
from lanwords.core.errors import BadData, Problem
from lanwords.core.records import Codec, Id, Record
from lanwords.core.text import one_line
from lanwords.games.wordz.house import Vote
from lanwords.table import actions as act
from lanwords.table.engine import Engine
from lanwords.table.scene import Scene

Order = act.Action | Literal["go_on", "leave"]

LEAVE = b'{"do": "leave"}'
PLAIN_ORDERS: dict[str, Order] = {
    "ready": act.Ready(),
    "revenge": act.Revenge(),
    "decline": act.Decline(),
    "lobby": act.ToLobby(),
    "start": act.StartNow(),
    "pause": act.Pause(),
    "resume": act.Pause(False),
    "go_on": "go_on",
    "leave": "leave",
}


class Game(Record, frozen=True):
    game: str
    language: Id | None = None


class House(Record, frozen=True):
    word: Annotated[str, Meta(max_length=40)]
    counts: bool = True
    agree: bool = True


ORDERS_WITH_FIELDS: dict[str, type[act.AddBot | act.Remove | act.React | act.SetMatch | Game | House]] = {
    "add_bot": act.AddBot,
    "remove": act.Remove,
    "react": act.React,
    "match": act.SetMatch,
    "game": Game,
    "house": House,
}


def read_order(engine: Engine, text: bytes, scene: Scene, now: float) -> Order:
    """Raises a `Problem` for a line that can have no effect."""
    if len(text) > MAX_LINE_LENGTH:
        raise Problem(CommandReason.LINE_TOO_LONG(limit=MAX_LINE_LENGTH))
    try:
        line = json.loads(text)
    except (ValueError, RecursionError):
        raise Problem(CommandReason.NOT_JSON()) from None
    if not isinstance(line, dict) or not isinstance(verb := line.get("do"), str):
        raise Problem(CommandReason.NOT_AN_ORDER())
    if verb in PLAIN_ORDERS:
        return PLAIN_ORDERS[verb]
    if verb in ORDERS_WITH_FIELDS:
        try:
            return _action(Codec().check(line, ORDERS_WITH_FIELDS[verb]), engine, scene)
        except BadData as bad:
            raise Problem(CommandReason.WRONG_FIELD(verb=verb, cause=one_line(str(bad), 120))) from None
    game = engine.games[scene.view.game]
    move = game.read_move(line, scene.game_view(game), scene.elapsed(now), engine.content)
    if move is None:
        raise Problem(CommandReason.UNKNOWN_ORDER(verb=one_line(verb, 30), title=game.title))
    return scene.play(move, now)


def _action(order: act.Action | Game | House, engine: Engine, scene: Scene) -> act.Action:
    language = scene.view.options.language
    if isinstance(order, House):
        return act.Amend("wordz", Vote(language, one_line(order.word, 40), order.counts, order.agree))
    if isinstance(order, Game):
        return act.SetOptions(
            order.game, engine.game(one_line(order.game, 24)).defaults(order.language or language)
        )
    return order


def view_of(engine: Engine, scene: Scene, now: float | None) -> dict[str, object]:
    """The player's whole view. Without `now`, all of it that the mere passing of time does not change."""
    view = scene.view
    game = engine.games[view.game]
    left = scene.seconds_left(now) if now is not None else None
    had_turn = view.phase != "lobby" and view.player(view.me).stage == "finished"
    return {
        "me": view.me,
        "table": view.id,
        "name": view.name,
        "host": scene.host,
        "link": scene.link,
        "missing": scene.missing,
        "address": scene.address,
        "code": scene.code,
        "game": view.game,
        "phase": view.phase,
        "countdown": view.starts_at is not None,
        "trouble": view.trouble and str(view.trouble),
        "winners": view.winners,
        "awaiting": view.awaiting,
        "language": view.options.language,
        "standings": {
            "rounds": view.standings.rounds,
            "awaiting": view.standings.awaiting,
            "of": view.standings.length or None,
            "winners": view.standings.leaders() if view.standings.decided else (),
            "players": [
                {"id": player, "name": row.name, "points": row.points, "wins": row.wins}
                for player, row in view.standings.ranked()
            ],
        },
        "players": [
            {
                "id": player.id,
                "name": player.name,
                "online": player.online,
                "ready": player.ready,
                "finished": player.stage == "finished",
                "score": player.score,
                "bot": player.bot,
                "left": player.left,
                "reaction": player.reaction.feeling if player.reaction else None,
            }
            for player in view.players
            if not player.watching
        ],
        view.game: {
            "round": view.round,
            "invited": view.invited_by is not None,
            "seconds_left": round(left, 2) if left is not None else 0.0 if had_turn else None,
            **game.describe(scene.game_view(game), view.notes),
        },
    }
