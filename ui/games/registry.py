"""Finds the screens of each game in `lanwords.games.registry`, in the folder that bears its name."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.games.common.screens import GameScreens


class _Registry(dict[str, "GameScreens"]):
    """Imports a game's screens when they are first asked for."""

    def __missing__(self, game: str) -> GameScreens:
        self[game] = import_module(f"ui.games.{game}.screens").SCREENS
        return self[game]


SCREENS = _Registry()
