"""The screens of each game in `lanwords.games.registry`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.games.common.screens import GameScreens


class _Catalogue(dict[str, "GameScreens"]):
    """Imports a game's screens when they are first asked for."""

    def __missing__(self, game: str) -> GameScreens:
        match game:
            case "wordz":
                from ui.games.wordz.screens import WORDZ

                return WORDZ
            case "jumble":
                from ui.games.jumble.screens import JUMBLE

                return JUMBLE
        raise KeyError(game)


SCREENS = _Catalogue()
