"""A sheet that asks before something is done that cannot be undone."""

from collections.abc import Callable

from ui.widgets.buttons import Button
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Row


class Question(Sheet):
    """The keyboard begins on the harmless answer. The window drops the question when results come."""

    def __init__(self, title: str, about: str, no: str, yes: str, action: Callable[[], object]) -> None:
        self._action = action
        self.about, self.no = Paragraph(about), Button(no, lambda: self.closed.emit())
        super().__init__(title, self.about, Row(self.no, Button(yes, self._agree, "primary")), width=560)
        self.way_out.hide()  # beside two answers, it would be an unclear third
        self.setFocusProxy(self.no)

    def _agree(self) -> None:
        self._action()
        self.closed.emit()
