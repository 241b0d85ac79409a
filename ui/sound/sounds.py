"""What the screens call to make a sound."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ui.desktop.system_style import on_a_screen

if TYPE_CHECKING:
    from ui.sound.speaker import Speaker
    from ui.sound.tones import Cue


class Sounds:
    def __init__(self, wanted: Callable[[], bool]) -> None:
        self._wanted = wanted

    @cached_property
    def speaker(self) -> Speaker | None:
        from ui.sound.speaker import Speaker

        return Speaker() if on_a_screen() else None

    def play(self, cue: Cue) -> None:
        if self._wanted() and self.speaker:
            self.speaker.play(cue)
