"""Plain text. Unlike a QLabel, these never render HTML, so they are safe for what other players wrote."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.style import theme
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import LEFT, UnitPainter, unit


class Label(QWidget):
    """One line, elided if it does not fit."""

    accessible_role = Role.StaticText

    def __init__(
        self,
        text: str = "",
        size: float = 16,
        colour: QColor = theme.TEXT,
        bold: bool = False,
        align: Qt.AlignmentFlag = LEFT,
    ) -> None:
        super().__init__()
        self.text, self.colour = "", colour
        self._size, self._bold, self._align = size, bold, align
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.say(text)

    def say(self, text: str, colour: QColor | None = None) -> None:
        """Sets the text, and the colour if one is given."""
        if (text, colour or self.colour) != (self.text, self.colour):
            self.text, self.colour = text, colour or self.colour
            self.setAccessibleName(text)
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        metrics = self._metrics()
        return QSize(metrics.horizontalAdvance(self.text) + 2, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._metrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            painter.write(painter.area, self.text, self._size, self.colour, self._align, self._bold)

    def _metrics(self) -> QFontMetrics:
        return QFontMetrics(theme.font(self._size * unit(self), self._bold))


class Paragraph(Label):
    """Text that wraps."""

    def __init__(
        self, text: str = "", size: float = 16, colour: QColor = theme.MUTED, align: Qt.AlignmentFlag = LEFT
    ) -> None:
        super().__init__(text, size, colour, align=align)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return (
            self._metrics().boundingRect(QRect(0, 0, width, 1 << 20), Qt.TextFlag.TextWordWrap, self.text).height()
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            painter.wrap(painter.area, self.text, self._size, self.colour, self._align)
