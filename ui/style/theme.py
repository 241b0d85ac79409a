"""Colours, the font, and the mark by which each player is known.

A change of theme recolours the constants in place. So keep the constant, and make a shade of it while painting.
"""

from functools import cache, lru_cache
from importlib.resources import files
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPainterPath, QPolygonF
from PySide6.QtWidgets import QApplication

from lanwords.present.text import Tone
from lanwords.table.model import HUES
from ui.style.palettes import DARK, HUE_NAMES, PALETTES

_colours = {role: QColor(value) for role, value in DARK.colours.items()}
_as_text: dict[int, QColor] = {}
_edges: dict[int, QColor] = {}
_name, _calm = "dark", False

# Surfaces, and what is written on them.
BACKGROUND, PANEL, RAISED = _colours["BACKGROUND"], _colours["PANEL"], _colours["RAISED"]
TEXT, MUTED, GREY = _colours["TEXT"], _colours["MUTED"], _colours["GREY"]

# Fills for INK. As text or as a line on a surface they go through `legible`, as all that a UnitPainter draws does.
PINK, BLUE, RED, GREEN = _colours["PINK"], _colours["BLUE"], _colours["RED"], _colours["GREEN"]
PLAYER_HUES = {name: _colours[name] for name in HUE_NAMES}

INK, CREAM = _colours["INK"], _colours["CREAM"]
"""Near black and near white in every theme: each can be read on the other."""
STRONG = _colours["STRONG"]
"""The fill that stands out most from the surfaces. It is written on in BACKGROUND."""
SHADE = _colours["SHADE"]
"""Dims what lies behind a sheet."""
TRACK = _colours["TRACK"]
"""The outline or the handle of a control."""
LINE, FOCUS = _colours["LINE"], _colours["FOCUS"]
TONES: dict[Tone, QColor] = {"plain": TEXT, "muted": MUTED, "good": GREEN, "bad": RED}


def use(name: str, calm: bool = False) -> None:
    """Takes one of `PALETTES`. The caller repaints."""
    global _name, _calm
    _name, _calm, palette = name, calm, PALETTES[name]
    for role, value in palette.colours.items():
        _colours[role].setRgb(QColor(value).rgb())
    for by_fill, by_role in ((_as_text, palette.as_text), (_edges, palette.edges)):
        by_fill.clear()
        by_fill.update({_colours[role].rgb(): QColor(value) for role, value in by_role.items()})


def name() -> str:
    return _name


def calm() -> bool:
    """Whether motion is reduced."""
    return _calm


def legible(colour: QColor) -> QColor:
    """The shade of a fill that can be read on a surface."""
    shade = _as_text.get(colour.rgb())
    return colour if shade is None else faded(shade, colour.alphaF())


def edge(fill: QColor) -> QColor | None:
    """The outline that a fill needs in this theme, if any."""
    outline = _edges.get(fill.rgb())
    return None if outline is None else faded(outline, fill.alphaF())


def blend(colour: QColor, other: QColor, share: float) -> QColor:
    """So much of the way from one colour to another."""
    mine, theirs = ((one.redF(), one.greenF(), one.blueF()) for one in (colour, other))
    return QColor.fromRgbF(*(a + (b - a) * share for a, b in zip(mine, theirs, strict=True)))


@cache
def _family() -> str:
    for weight in ("Regular", "Bold"):
        number = QFontDatabase.addApplicationFont(str(files("resources").joinpath(f"fonts/Inter-{weight}.otf")))
    return QFontDatabase.applicationFontFamilies(number)[0]


def make_font_the_default() -> None:
    """A widget measures with the application's font until it has a parent.

    Qt's default can be a family that the system lacks, and on a Mac that costs a search of all fonts and a warning.
    """
    default = QApplication.font()
    if default.family() != _family():
        default.setFamilies([_family()])
        QApplication.setFont(default)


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


def _fill_rounded(painter: QPainter, fill: QColor, half: float, corner: float) -> None:
    painter.setBrush(fill)
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), corner, corner)


def paint_avatar(painter: QPainter, centre: QPointF, radius: float, colour: int, tint: int | None = None) -> None:
    """Colour never stands alone. Eight shapes, dark or light, on a disc or a square, tell 32 players apart.

    With a `tint`, a player keeps their mark and takes that hue: their team's, or their letter's.
    """
    shade = hue(colour if tint is None else tint)
    square, dark = divmod(colour // HUES % 4, 2)
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    half, corner = (0.92, 0.38) if square else (1.0, 1.0)
    _fill_rounded(painter, shade, half, corner)
    if dark:  # the first fill stays as a rim, since stroking one takes three times as long
        _fill_rounded(painter, INK, half - 0.16, corner - 0.16)
    painter.scale(0.48, 0.48)
    painter.fillPath(_shapes()[colour % HUES], shade if dark else INK)
    painter.restore()
