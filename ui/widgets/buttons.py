"""Everything that can be pressed."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from lanwords.table.model import HUES
from ui import theme
from ui.widgets.painting import CENTRE, Brush, pixels, unit
from ui.widgets.panel import Row

T = TypeVar("T")
Kind = Literal["primary", "plain", "link"]


class Button(QAbstractButton):
    def __init__(
        self, caption: str, action: Callable[[], object], kind: Kind = "plain", height: float = 48, size: float = 17
    ) -> None:
        super().__init__()
        self.caption, self.kind, self.chosen = "", kind, False
        self._height = 30.0 if kind == "link" else height
        self._size = 15.0 if kind == "link" else size
        self._tabbed_to = False
        self.clicked.connect(lambda: action())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the board
        across = QSizePolicy.Policy.Fixed if kind == "link" else QSizePolicy.Policy.Minimum
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        self.say(caption)

    def say(self, caption: str, kind: Kind | None = None) -> None:
        if (caption, kind or self.kind) != (self.caption, self.kind):
            self.caption, self.kind = caption, kind or self.kind
            self.setAccessibleName(caption)
            self.updateGeometry()
            self.update()

    def choose(self, chosen: bool) -> None:
        if chosen != self.chosen:
            self.chosen = chosen
            self.setAccessibleDescription("chosen" if chosen else "")
            self.update()

    def sizeHint(self) -> QSize:
        width = QFontMetrics(theme.font(self._size * unit(self), self.kind != "link")).horizontalAdvance(
            self.caption
        )
        return QSize(
            width + pixels(self, 16 if self.kind == "link" else 0.7 * self._height), pixels(self, self._height)
        )

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Brush(self) as brush:
            brush.setOpacity(1 if self.isEnabled() else 0.4)
            self.paint(brush, self.underMouse() and self.isEnabled())
            if self.hasFocus() and self._tabbed_to:
                brush.box(brush.area, None, min(12, self._height / 4), theme.TEXT)

    def paint(self, brush: Brush, hovered: bool) -> None:
        if self.kind == "link":
            brush.write(brush.area, self.caption, self._size, theme.TEXT if hovered else theme.MUTED, CENTRE)
            return
        fill = theme.CREAM if self.chosen else theme.PINK if self.kind == "primary" else theme.RAISED
        fill = fill.darker(115) if self.isDown() else fill.lighter(115) if hovered else fill
        brush.box(brush.area, fill, min(12, self._height / 4))
        ink = theme.INK if self.chosen or self.kind == "primary" else theme.TEXT
        brush.write(brush.area, self.caption, self._size, ink, CENTRE, bold=True)


class Switch(Button):
    """Asks for the other state, and shows whichever it is told."""

    def __init__(self, caption: str, action: Callable[[bool], object]) -> None:
        super().__init__(caption, lambda: action(not self.chosen), height=32, size=16)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(pixels(self, 30), 0)

    def paint(self, brush: Brush, hovered: bool) -> None:
        fill = theme.GREEN if self.chosen else theme.RAISED.lighter(130)
        brush.box(QRectF(3, 4, 44, 24), fill.lighter(110) if hovered else fill, 12)
        brush.disc(QPointF(35 if self.chosen else 15, 16), 9, theme.INK if self.chosen else theme.MUTED)
        brush.write(brush.area.adjusted(58, 0, 0, 0), self.caption, 16, theme.TEXT)


class Choice(Row, Generic[T]):
    """One of a few. Asks for a value, and shows whichever it is told."""

    def __init__(self, captions: Mapping[T, str], action: Callable[[T], object]) -> None:
        self.buttons = {
            value: Button(text, partial(action, value), height=36, size=15) for value, text in captions.items()
        }
        super().__init__(*self.buttons.values(), gap=6)

    def show_value(self, chosen: T) -> None:
        for value, button in self.buttons.items():
            button.choose(value == chosen)


class Swatch(Button):
    def __init__(self, colour: int, action: Callable[[int], object]) -> None:
        super().__init__(list(theme.PLAYER_HUES)[colour], partial(action, colour), height=36)
        self._colour = colour

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 36), pixels(self, 36))

    def paint(self, brush: Brush, hovered: bool) -> None:
        theme.paint_avatar(brush, brush.area.center(), 14 if hovered and not self.chosen else 12.5, self._colour)
        if self.chosen:
            brush.ring(brush.area.center(), 16.5, theme.TEXT, 2)


class Colours(Row):
    def __init__(self, action: Callable[[int], object]) -> None:
        self.swatches = [Swatch(colour, action) for colour in range(HUES)]
        super().__init__(*self.swatches, gap=0)

    def show_colour(self, mine: int, taken: Collection[int] = ()) -> None:
        for colour, swatch in enumerate(self.swatches):
            swatch.choose(colour == mine)
            swatch.setEnabled(colour not in taken)
