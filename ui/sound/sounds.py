"""What the screens call to make a sound."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ui.desktop.system_style import on_a_screen

if TYPE_CHECKING:
    from ui.sound.speaker import Speaker
    from ui.sound.tones import Cue


def cue_for_word(letters: int) -> Cue:
    """The sound grows with a word's worth."""
    return "word" if letters < 5 else "long" if letters < 6 else "longer" if letters < 8 else "longest"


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
