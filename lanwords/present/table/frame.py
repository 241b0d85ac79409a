"""What surrounds every screen at a table: which screen it is, the title, and the note about the network."""

from lanwords.present.naming import names, table_name
from lanwords.present.table.reasons import FrameNote
from lanwords.present.text import Text, dotted
from lanwords.table.scene import Scene
from lanwords.table.view import Phase

NOTE_DELAY = 0.8
"""Most changes of host are over sooner, and are not worth a word."""


class ConnectionNote:
    """Says that the table is reconnecting, once that has lasted for a moment."""

    def __init__(self) -> None:
        self._lost_at: float | None = None

    def update(self, scene: Scene, now: float) -> Text:
        if scene.link == "ok":
            self._lost_at = None
        elif self._lost_at is None:
            self._lost_at = now
        if self._lost_at is None or now - self._lost_at <= NOTE_DELAY:
            return ""
        missing = [player.name for player in scene.view.players if player.id in scene.missing]
        return FrameNote.RECONNECTING_TO(names=names(missing)) if missing else FrameNote.RECONNECTING()


def is_big_screen(scene: Scene) -> bool:
    return scene.view.player(scene.view.me).watching


def shown_phase(scene: Scene) -> Phase:
    """Nobody is at a big screen to put its results away. It follows the players, or a change of game."""
    view = scene.view
    if not is_big_screen(scene):
        return view.phase
    people = [one for one in view.present if not one.bot]
    has_moved_on = view.phase == "results" and people and not any(one.at_results for one in people)
    return "lobby" if view.next_game != view.game or (has_moved_on and not view.may_change) else view.phase


def results_age(scene: Scene, now: float) -> float:
    """The seconds since the round on the screen ended. Screens that unfold its results by this are in step."""
    return 0.0 if scene.view.ended is None else max(0.0, now + scene.offset - scene.view.ended)


def screen_key(scene: Scene) -> object:
    """A screen lasts as long as this stays the same."""
    return scene.view.id, scene.view.game, shown_phase(scene), scene.view.round_id


def title(scene: Scene, progress: Text) -> Text:
    """`progress` is the game's own, such as the number of the round. The lobby shows neither that nor the code."""
    name = table_name(scene.view.name)
    if shown_phase(scene) == "lobby":
        return name
    return dotted(
        name, progress, FrameNote.TABLE_CODE(code=scene.code) if scene.code and not is_big_screen(scene) else ""
    )


def is_at_rest(scene: Scene) -> bool:
    """True in a lobby where no clock runs."""
    view = scene.view
    return scene.link == "ok" and view.phase == "lobby" and view.starts_at is None and not view.running
