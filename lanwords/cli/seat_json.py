"""The JSON that `lanwords seat` reads and writes."""

import json
from typing import Annotated, Literal

from msgspec import Meta

from lanwords.cli.lines import MAX_LINE_LENGTH
from lanwords.cli.reasons import CommandReason
from lanwords.core.errors import BadData, Problem
from lanwords.core.records import Codec, Id, Record
from lanwords.core.text import one_line
from lanwords.table import actions as act
from lanwords.table.engine import Engine
from lanwords.table.model import MAX_MATCH_ROUNDS
from lanwords.table.scene import Scene
from lanwords.table.tournament import USUAL_HEATS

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
    "mix_teams": act.MixTeams(),
    "go_on": "go_on",
    "leave": "leave",
}


class GameChoice(Record, frozen=True):
    """The fields of a `game` line."""

    game: str
    language: Id | None = None


class Heats(Record, frozen=True):
    """The fields of a `tournament` line."""

    heats: Annotated[int, Meta(ge=1, lt=MAX_MATCH_ROUNDS)] = USUAL_HEATS


ORDERS_WITH_FIELDS: dict[str, type[act.Action]] = {
    "add_bot": act.AddBot,
    "remove": act.Remove,
    "react": act.React,
    "match": act.SetMatch,
    "team": act.SetTeam,
    "hand_over": act.HandOver,
}


def read_order(engine: Engine, text: bytes, scene: Scene, now: float) -> Order:
    """What one input line asks for. Raises a `Problem` for a line that can have no effect."""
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
    try:
        action = _action(verb, line, engine, scene, now)
    except BadData as bad:
        raise Problem(CommandReason.WRONG_FIELD(verb=verb, cause=one_line(str(bad), 120))) from None
    if action is None:
        title = engine.games[scene.view.game].title
        raise Problem(CommandReason.UNKNOWN_ORDER(verb=one_line(verb, 30), title=title))
    return action


def _action(verb: str, line: dict[str, object], engine: Engine, scene: Scene, now: float) -> act.Action | None:
    """The action for a verb of the table, of any game's notes, or of the game on the screen. None if unknown."""
    language = scene.view.options.language
    if verb == "game":
        chosen: GameChoice = Codec().check(line, GameChoice)
        options = engine.game(one_line(chosen.game, 24)).defaults(chosen.language or language)
        return act.SetOptions(chosen.game, options)
    if verb == "tournament":
        return act.SetMatch(Codec().check(line, Heats).heats + 1, tournament=True)
    if verb in ORDERS_WITH_FIELDS:
        return Codec().check(line, ORDERS_WITH_FIELDS[verb])
    for game in engine.games.values():
        if request := game.script.read_request(line, language):
            return act.Amend(game.name, request)
    game = engine.games[scene.view.game]
    move = game.script.read_move(line, scene.game_view(game), scene.elapsed(now), engine.content(game))
    return scene.play(move, now) if move else None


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
        "phones": scene.phones,
        "game": view.game,
        "organiser": view.organiser,
        "paused": view.on_hold,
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
            "finalists": view.finalists,
            "players": [
                {"id": player, "name": row.name, "points": row.points, "wins": row.wins}
                | ({"share": row.share, "final": row.final} if view.standings.tournament else {})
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
                "team": player.team or None,
                "group": player.group or None,
                "reaction": player.reaction.feeling if player.reaction else None,
            }
            for player in view.players
            if not player.watching
        ],
        view.game: {
            "round": view.round,
            "invited": view.invited_by is not None,
            "seconds_left": round(left, 2) if left is not None else 0.0 if had_turn else None,
            **game.script.describe(scene.game_view(game), view.notes),
        },
    }
