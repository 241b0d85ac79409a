"""A text field of one line, in the theme's colours."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QLineEdit, QWidget

from ui.style import theme
from ui.widgets.panel import Row


class Field(Row):
    def __init__(self, purpose: str, longest: int, text: str = "") -> None:
        self.edit = QLineEdit(text[:longest])
        self.edit.setMaxLength(longest)
        self.edit.setPlaceholderText(purpose)
        self.edit.setFrame(False)
        self.edit.setAccessibleName(purpose)
        self.edit.setAttribute(Qt.WidgetAttribute.WA_MacShowFocusRect, False)
        super().__init__(self.edit, margin=11, fill=theme.BACKGROUND)
        self.outline = theme.TRACK
        self.setFocusProxy(self.edit)
        recolour(self.edit)

    @property
    def text(self) -> str:
        return self.edit.text().strip()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            recolour(self.edit)


def recolour(edit: QWidget) -> None:
    """Gives a widget for typing the theme's colours, and no ground of its own."""
    palette, role = edit.palette(), QPalette.ColorRole
    colours = {role.Base: QColor(0, 0, 0, 0), role.Text: theme.TEXT, role.PlaceholderText: theme.GREY}
    for part, colour in (colours | {role.Highlight: theme.BLUE, role.HighlightedText: theme.INK}).items():
        palette.setColor(part, colour)
    edit.setPalette(palette)
