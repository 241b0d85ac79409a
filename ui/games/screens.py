"""What a game brings to the window."""

from collections.abc import Callable
from typing import NamedTuple

from lanwords.core.game import GameOptions
from lanwords.protocol.scene import Scene
from ui.session import Session
from ui.widgets.panel import Column


class SceneScreen(Column):
    """Takes one record, and acts only through the session."""

    def show_scene(self, scene: Scene) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """Is called ten times a second while on screen."""


class GameScreens(NamedTuple):
    options: Callable[[Session], SceneScreen]
    """The panel in the lobby."""
    playing: Callable[[Session], SceneScreen]
    results: Callable[[Session], SceneScreen]
    rules: tuple[tuple[str, str], ...]
    """Headings and paragraphs."""
    practice: GameOptions
