"""What stands in the board's place while a turn is paused."""

from collections.abc import Callable

from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row


class PausePanel(Column):
    def __init__(self, resume: Callable[[], object]) -> None:
        self.resume = Button(tr("Continue"), resume, "primary", 62, 21)
        self.promise = Paragraph(tr("If you close LAN Words, this round waits for you."), 15, align=CENTRE)
        super().__init__(
            None,
            Label(tr("Paused"), 44, bold=True, align=CENTRE),
            Paragraph(tr("The clock stands, and the letters are hidden."), 17, align=CENTRE),
            Row(None, Column(self.resume, width=240), None, margin=12),
            self.promise,
            None,
            margin=24,
            fill=theme.PANEL,
        )
        self.setFocusProxy(self.resume)
