"""Painting in units, and the helpers that repaint an animation.

Sizes are written in units. The window sets its font to `BASE` units, every widget inherits that font, and so
each knows how large a unit is.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ui.style import theme

BASE = 16
EDGE = 1.6
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
UNCLIPPED_CENTRE = CENTRE | Qt.TextFlag.TextDontClip


def unit(widget: QWidget) -> float:
    return max(widget.font().pixelSize(), 1) / BASE


def pixels(widget: QWidget, units: float) -> int:
    return round(units * unit(widget))


def draw_text(canvas: "Canvas", box: QRectF, flags: int, text: str) -> None:
    """All text passes here, where the tests measure its contrast."""
    canvas.qt.drawText(box, flags, text)


def cut_to_fit(metrics: QFontMetrics, text: str, width: int) -> str:
    """The tests look here for phrases that are too long."""
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=8)
def _circle(radius: float, width: float, fill: int | None, pen: int | None, ratio: float) -> QImage:
    """The image of a circle, in device pixels."""

    def paint(painter: QPainter, centre: QPointF) -> None:
        painter.setPen(QPen(QColor.fromRgba(pen), width) if pen else Qt.PenStyle.NoPen)
        painter.setBrush(QColor.fromRgba(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(centre, radius, radius)

    return _image(radius + width, ratio, paint)


@lru_cache(maxsize=32)
def _avatar(radius: float, colour: int, _theme: str, ratio: float) -> QImage:
    """The image of a player's avatar in the present theme, in device pixels."""
    return _image(radius, ratio, lambda painter, centre: theme.paint_avatar(painter, centre, radius, colour))


def _image(radius: float, ratio: float, paint: Callable[[QPainter, QPointF], None]) -> QImage:
    half = ceil(radius)
    picture = QImage(2 * half, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QPointF(half, half))
    picture.setDevicePixelRatio(ratio)
    return picture


class Canvas:
    """Draws shapes and text in units, with the shades and outlines that the theme asks for."""

    widget: QWidget
    unit: float

    @property
    def qt(self) -> QPainter:
        """The painter that does the work. It is scaled to units."""
        raise NotImplementedError

    def box(self, rect: QRectF, fill: QColor | None, radius: float = 14, outline: QColor | None = None) -> None:
        edge = theme.edge(fill) if fill else None
        if edge and outline in (None, theme.RAISED, edge):
            outline, width = edge, EDGE
        else:
            width = 2 * EDGE if edge else 2
        inset = width / 2 if outline else 0
        self.qt.setBrush(fill or Qt.BrushStyle.NoBrush)
        self.qt.setPen(QPen(theme.legible(outline), width) if outline else Qt.PenStyle.NoPen)
        self.qt.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)

    def disc(self, centre: QPointF, radius: float, fill: QColor) -> None:
        edge = theme.edge(fill)
        self.qt.setPen(QPen(edge, EDGE) if edge else Qt.PenStyle.NoPen)
        self.qt.setBrush(fill)
        self.qt.drawEllipse(centre, radius, radius)

    def stamp(self, centres: Sequence[QPointF], radius: float, colour: QColor, width: float = 0) -> None:
        """Draws a `disc`, or with a width a `ring`, at each centre, by copying a cached image."""
        if not centres:
            return
        fill, pen, pen_width = (None, theme.legible(colour), width) if width else (colour, theme.edge(colour), EDGE)
        ratio = self.widget.devicePixelRatioF()
        scale = self.unit * ratio
        picture = _circle(
            radius * scale, pen_width * scale, fill.rgba() if fill else None, pen.rgba() if pen else None, ratio
        )
        self._copy(picture, centres)

    def stamp_avatar(self, centre: QPointF, radius: float, colour: int) -> None:
        """Like `theme.paint_avatar`, by copying a cached image."""
        ratio = self.widget.devicePixelRatioF()
        self._copy(_avatar(radius * self.unit * ratio, colour, theme.name(), ratio), [centre])

    def ring(self, centre: QPointF, radius: float, colour: QColor, width: float) -> None:
        self.stroke(colour, width)
        self.qt.drawEllipse(centre, radius, radius)

    def stroke(self, colour: QColor, width: float) -> None:
        """Sets the pen, and no fill, for the lines that are drawn next."""
        colour = theme.legible(colour)
        self.qt.setPen(
            QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        )
        self.qt.setBrush(Qt.BrushStyle.NoBrush)

    def write(
        self,
        rect: QRectF,
        text: str,
        size: float,
        colour: QColor,
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
    ) -> float:
        """Draws one line, elided if it does not fit. Returns its width."""
        self._save_for_text(size, bold)
        self.qt.setPen(theme.legible(colour))
        box = QRectF(rect.topLeft() * self.unit, rect.size() * self.unit)
        metrics = self.qt.fontMetrics()
        text = cut_to_fit(metrics, text, round(box.width()) + 1)
        draw_text(self, box, align | Qt.TextFlag.TextDontClip, text)
        self.qt.restore()
        return metrics.horizontalAdvance(text) / self.unit

    def letters(self, letters: Iterable[tuple[QPointF, str, QColor]], size: float) -> None:
        """Draws bold letters, each centred on its point. For many this is much quicker than `write`."""
        self._save_for_text(size, bold=True)
        box = QRectF(0, 0, 2 * size * self.unit, 2 * size * self.unit)
        for centre, letter, colour in letters:
            box.moveCenter(centre * self.unit)
            self.qt.setPen(colour)
            draw_text(self, box, UNCLIPPED_CENTRE, letter)
        self.qt.restore()

    def wrap(
        self,
        rect: QRectF,
        text: str,
        size: float,
        colour: QColor,
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
    ) -> None:
        """Draws text that wraps."""
        self._save_for_text(size, bold)
        self.qt.setPen(theme.legible(colour))
        box = QRectF(rect.topLeft() * self.unit, rect.size() * self.unit)
        draw_text(self, QRectF(box.toRect()), align | Qt.TextFlag.TextWordWrap, text)
        self.qt.restore()

    def tile(self, rect: QRectF, letter: str, fill: QColor) -> None:
        """Draws a letter tile. The letter is dark or light, whichever can be read on the fill."""
        size = rect.width()
        self.box(rect.translated(0, size * 0.07), theme.edge(fill) or fill.darker(170), size * 0.2)
        self.box(rect, fill, size * 0.2)
        self.write(rect, letter, size * 0.56, theme.INK if fill.valueF() > 0.55 else theme.CREAM, CENTRE, bold=True)

    def _copy(self, picture: QImage, centres: Sequence[QPointF]) -> None:
        """Onto whole pixels, so that it stays sharp."""
        half, ratio = picture.width() // 2, picture.devicePixelRatio()
        scale = self.unit * ratio
        self.qt.setWorldMatrixEnabled(False)
        for centre in centres:
            x, y = round(centre.x() * scale) - half, round(centre.y() * scale) - half
            self.qt.drawImage(QPointF(x / ratio, y / ratio), picture)
        self.qt.setWorldMatrixEnabled(True)

    def _save_for_text(self, size: float, bold: bool) -> None:
        """Paints in pixels until `restore`, so that the font is made for the pixels it lands on."""
        self.qt.save()
        self.qt.scale(1 / self.unit, 1 / self.unit)
        self.qt.setFont(theme.font(size * self.unit, bold))


class UnitPainter(QPainter, Canvas):
    """The canvas of a widget's `paintEvent`. Use it in a `with`."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.widget, self.unit = widget, unit(widget)
        self.area = QRectF(0, 0, widget.width() / self.unit, widget.height() / self.unit)
        self.scale(self.unit, self.unit)

    def zoom(self, width: float, height: float) -> None:
        """From now on draws in a measure in which the `area` has this size, as large as fits and in the middle."""
        factor = min(self.area.width() / width, self.area.height() / height)
        self.translate(self.area.center() - QPointF(width, height) * factor / 2)
        self.scale(factor, factor)
        self.unit, self.area = self.unit * factor, QRectF(0, 0, width, height)

    def is_due(self, event: QPaintEvent, rect: QRectF) -> bool:
        """Whether any of a rectangle, in units, is being repainted."""
        return event.region().intersects(self.transform().mapRect(rect).toAlignedRect())

    def __enter__(self) -> "UnitPainter":
        return self

    @property
    def qt(self) -> QPainter:
        return self


class PartialRepaint:
    """Call it to repaint only where an overlay's moving things are now, and where they were at the last call.

    Repainting a whole overlay would repaint the whole screen beneath it.
    """

    MARGIN = 5

    def __init__(self, overlay: QWidget, places: Callable[[], list[QRectF]]) -> None:
        """`places` are in units."""
        self._overlay, self._places = overlay, places
        self._before: list[QRectF] = []

    def __call__(self) -> None:
        before, self._before, scale = self._before, self._places(), unit(self._overlay)
        for place in (*before, *self._before):
            rect = place.adjusted(-self.MARGIN, -self.MARGIN, self.MARGIN, self.MARGIN)
            self._overlay.update(QRectF(rect.topLeft() * scale, rect.size() * scale).toAlignedRect())


class Pulse(QVariantAnimation):
    """Eases from 1 down to 0 each time that it is fired, and repaints its widget as it goes, or calls `repaint`.

    With reduced motion it stays at 0; but one that `tells` the player something stands at 1 until its time is up.
    """

    def __init__(
        self,
        widget: QWidget,
        milliseconds: int,
        curve: QEasingCurve.Type = QEasingCurve.Type.OutCubic,
        tells: bool = False,
        repaint: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(widget)
        self._tells = tells
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(curve)
        self._repaint = repaint or widget.update
        self.valueChanged.connect(self._step)

    @property
    def level(self) -> float:
        if self.state() != QVariantAnimation.State.Running:
            return 0.0
        return float(self._tells if theme.calm() else self.currentValue())

    def fire(self) -> None:
        self.stop()
        self.start()
        self._repaint()

    def _step(self, value: float) -> None:
        if not value or not theme.calm():
            self._repaint()


class CountUp(Pulse):
    """For things that appear one by one, such as letters. It repaints its widget only when another is due."""

    def __init__(self, widget: QWidget, milliseconds: int, total: Callable[[], int]) -> None:
        super().__init__(widget, milliseconds, repaint=self._repaint_if_due)
        self._widget, self._total, self._painted = widget, total, 0

    @property
    def count(self) -> int:
        """How many of them show now."""
        return round(self._total() * (1 - self.level))

    def _repaint_if_due(self) -> None:
        if self.count != self._painted:
            self._painted = self.count
            self._widget.update()
