"""Buttons, switches and groups of options."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from lanwords.table.model import HUES
from ui.style import theme
from ui.text.language import mark, tr
from ui.widgets.input.accessibility import Role, tell_checked
from ui.widgets.input.focus import move_in_group
from ui.widgets.painting import CENTRE, UnitPainter, pixels, unit
from ui.widgets.panel import Grid, Row

T = TypeVar("T")
Kind = Literal["primary", "gold", "plain", "link"]
FILLS = {"primary": theme.PINK, "gold": theme.PLAYER_HUES["yellow"]}
SIDEWAYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
MAX_OPTIONS_A_ROW = 6
HUE_NAMES = (
    mark("orange"),
    mark("blue"),
    mark("purple"),
    mark("green"),
    mark("yellow"),
    mark("pink"),
    mark("turquoise"),
    mark("lime"),
)
"""In the order of `theme.PLAYER_HUES`."""


class Button(QAbstractButton):
    """Calls `action` on a click, Space or Enter. `height` and `size`, that of the font, are in units."""

    accessible_role = Role.Button

    def __init__(
        self, caption: str, action: Callable[[], object], kind: Kind = "plain", height: float = 48, size: float = 17
    ) -> None:
        super().__init__()
        self.caption, self.kind, self.chosen = "", kind, False
        self._height = 30.0 if kind == "link" else height
        self._size = 15.0 if kind == "link" else size
        self.clicked.connect(lambda: action())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the board
        across = QSizePolicy.Policy.Fixed if kind == "link" else QSizePolicy.Policy.Minimum
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        self.say(caption)

    def say(self, caption: str, kind: Kind | None = None) -> None:
        """Sets the caption, and the kind if one is given."""
        if (caption, kind or self.kind) != (self.caption, self.kind):
            self.caption, self.kind = caption, kind or self.kind
            self.setAccessibleName(caption)
            self.updateGeometry()
            self.update()

    def choose(self, chosen: bool) -> None:
        """Shows it as chosen or not. A click never does that by itself, since the table may refuse the change."""
        if chosen != self.chosen:
            self.chosen = chosen
            if self.accessible_role == Role.Button:
                self.setAccessibleDescription(tr("chosen") if chosen else "")
            else:
                tell_checked(self)
            self.update()

    def sizeHint(self) -> QSize:
        width = QFontMetrics(theme.font(self._size * unit(self), self.kind != "link")).horizontalAdvance(
            self.caption
        )
        return QSize(
            width + pixels(self, 16 if self.kind == "link" else 0.7 * self._height), pixels(self, self._height)
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := SIDEWAYS.get(Qt.Key(event.key()))) and move_in_group(self, step):
            return
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            self.paint(painter, self.underMouse() and self.isEnabled())

    def paint(self, painter: UnitPainter, hovered: bool) -> None:
        if self.kind == "link":
            painter.write(painter.area, self.caption, self._size, theme.TEXT if hovered else theme.MUTED, CENTRE)
            return
        if self.chosen:
            fill, ink = theme.STRONG, theme.BACKGROUND
        else:
            fill, ink = (FILLS[self.kind], theme.INK) if self.kind in FILLS else (theme.RAISED, theme.TEXT)
        touched = theme.blend(fill, ink, 0.16 if self.isDown() else 0.08) if hovered or self.isDown() else fill
        painter.box(painter.area, touched, min(12, self._height / 4), theme.edge(fill))
        painter.write(painter.area, self.caption, self._size, ink, CENTRE, bold=True)


class Switch(Button):
    """A click passes the opposite state to `action`. The switch moves only on `choose`."""

    accessible_role = Role.CheckBox

    def __init__(self, caption: str, action: Callable[[bool], object]) -> None:
        super().__init__(caption, lambda: action(not self.chosen), height=32, size=16)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(pixels(self, 30), 0)

    def paint(self, painter: UnitPainter, hovered: bool) -> None:
        fill = theme.GREEN if self.chosen else theme.RAISED
        outline = theme.GREEN if self.chosen else theme.TRACK
        painter.box(QRectF(3, 4, 44, 24), theme.blend(fill, theme.TEXT, 0.1) if hovered else fill, 12, outline)
        painter.disc(
            QPointF(35 if self.chosen else 15, 16),
            8 if self.chosen else 6,
            theme.INK if self.chosen else theme.MUTED,
        )
        painter.write(painter.area.adjusted(58, 0, 0, 0), self.caption, 16, theme.TEXT)


class Option(Button):
    """A button that a screen reader calls a radio button."""

    accessible_role = Role.RadioButton


class Choice(Grid, Generic[T]):
    """Rows of options. A click passes that option's value to `action`. The mark moves only on `show_value`."""

    accessible_role = Role.Grouping

    def __init__(
        self,
        captions: Mapping[T, str],
        action: Callable[[T], object],
        name: str = "",
        columns: int = MAX_OPTIONS_A_ROW,
    ) -> None:
        self.buttons = {
            value: Option(text, partial(action, value), height=36, size=15) for value, text in captions.items()
        }
        super().__init__(*self.buttons.values(), columns=columns, gap=6)
        self.setAccessibleName(name)

    def show_value(self, chosen: T) -> None:
        for value, button in self.buttons.items():
            button.choose(value == chosen)


class Swatch(Option):
    def __init__(self, colour: int, action: Callable[[int], object]) -> None:
        super().__init__(tr(HUE_NAMES[colour]), partial(action, colour), height=36)
        self._colour = colour

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 36), pixels(self, 36))

    def paint(self, painter: UnitPainter, hovered: bool) -> None:
        theme.paint_avatar(
            painter, painter.area.center(), 14 if hovered and not self.chosen else 12.5, self._colour
        )
        if self.chosen:
            painter.ring(painter.area.center(), 16.5, theme.TEXT, 2)


class Colours(Row):
    """A swatch for each colour that a player can have."""

    accessible_role = Role.Grouping

    def __init__(self, action: Callable[[int], object]) -> None:
        self.swatches = [Swatch(colour, action) for colour in range(HUES)]
        super().__init__(*self.swatches, gap=0)
        self.setAccessibleName(tr("Your colour"))

    def show_colour(self, mine: int, taken: Collection[int] = ()) -> None:
        for colour, swatch in enumerate(self.swatches):
            swatch.choose(colour == mine)
            swatch.setEnabled(colour not in taken)
