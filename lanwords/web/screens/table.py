"""A seated phone's screen: the frame around every game, and the parts for its player's phase."""

from collections.abc import Callable

from msgspec.structs import asdict

from lanwords.core.messages import Message
from lanwords.core.reasons import Common
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.present.table import frame, reactions, standings
from lanwords.present.table.after_game import next_steps
from lanwords.present.table.alerts import alerts, countdown_number
from lanwords.present.table.confirmations import before_leaving
from lanwords.present.table.podium import AWARDS_AT, podium
from lanwords.present.table.reasons import Caption
from lanwords.present.text import Text
from lanwords.table.actions import Leave, Play, React
from lanwords.table.engine import Engine
from lanwords.table.reasons import TableReason
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.web.screens.jumble import JumbleScreens
from lanwords.web.screens.lobby import lobby_part
from lanwords.web.screens.parts import GameScreens, Parts, Picked, button, buttons
from lanwords.web.screens.wordz import Ballot, WordzScreens

GAMES: dict[str, Callable[[Engine], GameScreens]] = {"wordz": WordzScreens, "jumble": JumbleScreens}
"""A phone waits in the lobby while any other game is played."""
UNMENTIONED = (
    TableReason.REACTION_TOO_SOON(),
    Common.ROUND_OVER(),
    JumbleReason.CARD_OVER(),
    JumbleReason.ALREADY_FLIPPED(),
)
"""Refusals that the screen explains by itself."""


class TableScreens:
    """Follows the scenes of one phone."""

    def __init__(self, engine: Engine) -> None:
        self.picked: Picked | None = None
        self._engine = engine
        self._key: object = None
        self._game: GameScreens | None = None
        self._view: TableView | None = None
        self._age: float | None = None
        """That of the results, when they were first sent. The page goes on from there by its own clock."""
        self._notes: list[Parts] = []
        self._connection, self._reactions = frame.ConnectionNote(), reactions.ReactionFeed()
        self._spoilers, self._ballot = standings.SpoilerGuard(), Ballot()

    def parts(self, scene: Scene, now: float) -> Parts:
        view, games = scene.view, self._engine.games
        if (key := frame.screen_key(scene)) != self._key:
            self._game = GAMES[view.game](self._engine) if view.game in GAMES else None
            self._key, self.picked, self._age = key, self.picked if self._key is None else None, None
        self._take_news(scene, now)
        parts: Parts = {
            "frame": self._frame(scene, now),
            "timer": _timer(scene, now),
            "ballot": self._ballot.part(view),
        }
        if self._game is None or view.phase == "lobby":
            parts["lobby"] = lobby_part(scene, games, GAMES.keys(), now)
            parts["standings"] = None if self._spoilers.hides_line(view, now) else _standings(view)
        elif view.phase == "playing":
            parts |= self._game.playing(scene, now)
        else:
            steps = next_steps(scene, games)
            parts["next"] = {
                "note": steps.note,
                "news": steps.is_news,
                "buttons": buttons(steps.back, steps.revenge),
            }
            parts |= self._game.results(scene, self.picked) | {
                "standings": _standings(view),
                "podium": _podium(view),
            }
            self._age = frame.results_age(scene, now) if self._age is None else self._age
            parts["age"] = self._age
        return {name: part for name, part in parts.items() if part is not None}

    def refused(self, why: Message) -> None:
        if why not in UNMENTIONED:
            self._note("refusal", why)

    def take_notes(self) -> list[Parts]:
        """What is to be mentioned once, in passing."""
        notes, self._notes = self._notes, []
        return notes

    def _note(self, kind: str, text: Text, colour: int | None = None) -> None:
        self._notes.append({"kind": kind, "text": text, "colour": colour})

    def _take_news(self, scene: Scene, now: float) -> None:
        old, self._view = self._view, scene.view
        for reaction in self._reactions.new_in(scene, now):
            self._note("reaction", reaction.text, reaction.colour)
        for decision in self._ballot.decisions(scene.view):
            self._note("news", decision)
        for alert in alerts(old, scene.view, is_looking=True):
            self._note(alert.sound or "spoken", alert.spoken)

    def _frame(self, scene: Scene, now: float) -> Parts:
        view, game = scene.view, self._game
        is_counting = countdown_number(scene, now) and view.starts_at is not None
        feelings = reactions.CAPTIONS.items() if reactions.can_react(scene) else ()
        return {
            "round": view.round_id,
            "game": self._engine.games[view.game].title,
            "title": frame.title(scene, game.progress(view) if game and view.phase != "lobby" else ""),
            "colour": view.player(view.me).colour,
            "note": self._connection.update(scene, now),
            "offersGoOn": scene.offer_go_on,
            "startsIn": scene.until(view.starts_at or 0.0, now) if is_counting else None,
            "atRest": scene.link == "ok" and view.phase != "playing" and not (view.running or view.starts_at),
            "reactions": [button(caption, React(feeling)) for feeling, caption in feelings],
            "rules": game.rules if game else (),
            "leave": button(Caption.LEAVE(), Leave(), ask=before_leaving(view, game.leaving if game else "")),
        }


def _timer(scene: Scene, now: float) -> Parts | None:
    """The page makes the move that is `due` at that time on its own timer. A turn, it ends by its report."""
    timer, round_id = scene.view.timer, scene.view.round_id
    if timer is None or round_id is None:
        return None
    due = timer.checkpoint or (
        timer.seconds and timer.expiry and not timer.expiry.own and (timer.seconds, timer.expiry)
    )
    stands = timer.stopped is not None or (timer.pauses and scene.silent_since is not None)
    return {
        "key": round_id if timer.expiry else f"{round_id} {timer.begins}",
        "elapsed": scene.elapsed(now),
        "seconds": timer.seconds,
        "standsAt": scene.seconds_left(now) if stands else None,
        "due": Play(round_id, *due) if due and timer.stopped is None else None,
    }


def _podium(view: TableView) -> Parts | None:
    if (shown := podium(view)) is None:
        return None
    steps, awards = ([asdict(one) for one in many] for many in (shown.steps, shown.awards))
    return {"question": shown.question, "steps": steps, "awards": awards, "awardsAt": AWARDS_AT}


def _standings(view: TableView) -> Parts | None:
    if (line := standings.standings_line(view)) is None:
        return None
    rows = [
        {
            "rank": row.rank,
            "name": row.name,
            "colour": row.colour,
            "me": row.is_me,
            "points": row.points,
            "note": row.note,
        }
        for row in standings.rows(view)
    ]
    return {"line": line.text, "endsMatch": line.ends_match, "rows": rows}
