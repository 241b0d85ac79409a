"""What a game brings to the window."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from lanwords.present.text import Text
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column


class SceneScreen(Column):
    """Takes one record, and acts only through the session."""

    def show_scene(self, scene: Scene) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """Is called ten times a second while on screen, but less often in a lobby where no clock runs."""

    def pause(self) -> None:
        """The player cannot see the window. A game that may stand still should do so."""

    @property
    def lingers(self) -> bool:
        """True while it wants to stay, although the table has moved on."""
        return False


MakeScreen = Callable[[Session], SceneScreen]


class GameScreens(NamedTuple):
    options: MakeScreen
    """The panel in the lobby."""
    playing: MakeScreen
    results: MakeScreen
    big_playing: MakeScreen
    """For a projector, which has a watcher's view."""
    big_results: MakeScreen
    lesson: Callable[[Session], Sheet]
    rules: tuple[tuple[str, str], ...]
    """Headings and paragraphs."""
    practice: Any
    """Its options at a practice table."""
    in_language: Callable[[Any, str], Any]
    """These options, for a table that changes its language."""
    progress: Callable[[TableView], str]
    """For the title."""
    leaving: Text
    """What it means to leave in the middle."""
    open_file: Callable[[Session, Path], Sheet] | None = None
    """For a file that is dropped on the window."""
    open_text: Callable[[Session, str], Sheet] | None = None
    """For a list that is pasted into the window."""
    looking_on: MakeScreen | None = None
    """For a player who watches a final, if `playing` does not serve."""
