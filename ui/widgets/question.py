"""A sheet that asks before something is done that cannot be undone."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Row

if TYPE_CHECKING:
    from lanwords.table.scene import Scene


class Question(Sheet):
    """The keyboard begins on the harmless answer.

    `about` says what is at stake at the table as it is now. When it has nothing to say, the question is dropped.
    """

    bound_to_table = True

    def __init__(
        self, title: str, about: Callable[[Scene], str], no: str, yes: str, action: Callable[[], object]
    ) -> None:
        self._at_stake, self._action = about, action
        self.about, self.no = Paragraph(), Button(no, lambda: self.closed.emit())
        super().__init__(title, self.about, Row(self.no, Button(yes, self._agree, "primary")), width=560)
        self.way_out.hide()  # beside two answers, it would be an unclear third
        self.setFocusProxy(self.no)

    def follow(self, scene: Scene) -> bool:
        self.about.say(self._at_stake(scene))
        return bool(self.about.text)

    def _agree(self) -> None:
        self._action()
        self.closed.emit()
