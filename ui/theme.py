"""Colours, the font, and the mark by which each player is known."""

from functools import cache, lru_cache
from importlib.resources import files
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPainterPath, QPolygonF

from lanwords.table.model import HUES

BACKGROUND = QColor("#15162b")
PANEL = QColor("#202142")
RAISED = QColor("#2f325e")
TEXT = QColor("#f3f2ff")
MUTED = QColor("#a9abd3")
GREY = QColor("#9495ad")
INK = QColor("#1a1a2e")
CREAM = QColor("#fbf3e4")
PINK = QColor("#ff6eb4")
LINE = QColor("#c2538f")
BLUE = QColor("#4da6ff")
RED = QColor("#ff7575")
GREEN = QColor("#4fd69c")

PLAYER_HUES = {
    "orange": QColor("#ffa53d"),
    "blue": QColor("#5cb2ff"),
    "purple": QColor("#c39bff"),
    "green": GREEN,
    "yellow": QColor("#ffe066"),
    "pink": QColor("#ff9ccf"),
    "turquoise": QColor("#6be8ee"),
    "lime": QColor("#bfe866"),
}


@cache
def _family() -> str:
    for weight in ("Regular", "Bold"):
        number = QFontDatabase.addApplicationFontFromData(
            files("resources").joinpath(f"fonts/Inter-{weight}.otf").read_bytes()
        )
    return QFontDatabase.applicationFontFamilies(number)[0]


def font(pixels: float, bold: bool = False) -> QFont:
    return _font(max(1, round(pixels)), bold)


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool) -> QFont:
    made = QFont(_family())
    made.setPixelSize(pixels)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


def hue(colour: int) -> QColor:
    return list(PLAYER_HUES.values())[colour % HUES]


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(1.0, opacity)))
    return result


def _star(radii: tuple[float, ...], corners: int, turn: float = 0.0) -> QPainterPath:
    angles = (2 * pi * (corner / corners + turn) for corner in range(corners))
    points = [QPointF(sin(angle), -cos(angle)) * radii[at % len(radii)] for at, angle in enumerate(angles)]
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


@cache
def _shapes() -> tuple[QPainterPath, ...]:
    cross = QPainterPath()
    cross.setFillRule(Qt.FillRule.WindingFill)
    cross.addRect(QRectF(-1, -0.36, 2, 0.72))
    cross.addRect(QRectF(-0.36, -1, 0.72, 2))
    ring = _star((1,), 32)
    ring.addPath(_star((0.52,), 32))
    simple = (_star((0.88,), 32), _star((1.13,), 4, 1 / 8), _star((1.15,), 3), _star((1.12,), 4))
    return (*simple, _star((1.2, 0.52), 10), cross, ring, _star((1.15,), 3, 1 / 2))


def paint_avatar(painter: QPainter, centre: QPointF, radius: float, colour: int) -> None:
    """Colour never stands alone: no two players at a table have the same hue and shape."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(hue(colour))
    painter.drawEllipse(QPointF(), 1, 1)
    painter.scale(0.42, 0.42)
    painter.fillPath(_shapes()[(colour + colour // HUES) % HUES], INK)
    painter.restore()
