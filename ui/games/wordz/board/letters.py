"""Paints a board: the lines, the letters and a walk."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from lanwords.games.wordz.boards.board import ALL_LINKS, CENTRES, Board, Path
from lanwords.present.wordz.entry.slide import Point
from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import CountUp, UnitPainter

RADIUS = 0.37
PLACES = range(len(CENTRES))


class BoardGeometry(NamedTuple):
    """Where the board lies in a widget, in units."""

    x: float
    y: float
    """Of the middle."""
    spacing: float

    @property
    def middle(self) -> QPointF:
        return QPointF(self.x, self.y)

    def at(self, point: Point) -> QPointF:
        return QPointF(self.x + point[0] * self.spacing, self.y + point[1] * self.spacing)

    def place(self, place: int) -> QPointF:
        return self.at(CENTRES[place])


@lru_cache(maxsize=2 * len(ALL_LINKS))
def _bridge(geometry: BoardGeometry, a: int, b: int) -> QLineF:
    """The part of a line that shows between two letters."""
    start, end = geometry.place(a), geometry.place(b)
    hidden = (end - start) * (RADIUS - 0.03)
    return QLineF(start + hidden, end - hidden)


def paint_lines(
    painter: UnitPainter,
    geometry: BoardGeometry,
    board: Board,
    path: Path,
    colour: QColor,
    only: Container[int] = PLACES,
) -> None:
    """Those that end at one of `only`. The letters go on top."""

    def draw(links: Iterable[tuple[int, int]], shade: QColor, width: float) -> None:
        if lines := [_bridge(geometry, a, b) for a, b in links if a in only or b in only]:
            painter.setPen(QPen(shade, width * geometry.spacing, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
            painter.drawLines(lines)

    draw(board.links, theme.legible(theme.LINE), 0.055)
    # The walk is cased in its legible shade, so that a pale hue shows on a light surface.
    cased = [geometry.place(place) for place in set(path) if place in only]
    painter.stamp(cased, (RADIUS + 0.02) * geometry.spacing, theme.legible(colour))
    draw(pairwise(path), theme.legible(colour), 0.17)
    draw(pairwise(path), colour, 0.11)


def paint_letters(
    painter: UnitPainter,
    geometry: BoardGeometry,
    board: Board,
    path: Path,
    colour: QColor,
    lit: Container[int] | None = None,
    swell: float = 0,
    only: Iterable[int] = PLACES,
) -> None:
    """With `lit`, the letters that are neither there nor on the walk are dark. The walk's last can `swell`."""
    letters, radius, swollen = [], RADIUS * geometry.spacing, path[-1:] if swell else ()
    taken, dark, bright = list[QPointF](), list[QPointF](), list[QPointF]()
    for place in only:
        centre = geometry.place(place)
        discs = taken if place in path else bright if lit is None or place in lit else dark
        if place in swollen:
            painter.disc(centre, radius * (1 + 0.14 * swell), colour)
        else:
            discs.append(centre)
        letters.append((centre, board.letters[place], theme.TEXT if discs is dark else theme.INK))
    for discs, fill in ((taken, colour), (dark, theme.RAISED), (bright, theme.CREAM)):
        painter.stamp(discs, radius, fill)
    painter.letters(letters, 0.4 * geometry.spacing)


def paint_cursor(painter: UnitPainter, geometry: BoardGeometry, place: int) -> None:
    """A square, which no ring or disc of the board can be taken for."""
    rect = QRectF(0, 0, 0.95 * geometry.spacing, 0.95 * geometry.spacing)
    rect.moveCenter(geometry.place(place))
    painter.stroke(theme.FOCUS, 0.05 * geometry.spacing)
    painter.drawRoundedRect(rect, 0.2 * geometry.spacing, 0.2 * geometry.spacing)


def _paint_numbers(painter: UnitPainter, geometry: BoardGeometry, path: Path) -> None:
    """Each step's number, around its letter. A letter that is used again has several."""
    spots = []
    for at, place in enumerate(path):
        angle = pi / 4 - 0.8 * path[:at].count(place)
        spots.append(geometry.place(place) + QPointF(cos(angle), -sin(angle)) * (RADIUS * geometry.spacing))
    painter.stamp(spots, 0.14 * geometry.spacing, theme.CREAM)
    painter.letters(((spot, str(at), theme.INK) for at, spot in enumerate(spots, 1)), 0.17 * geometry.spacing)


class WalkView(QWidget):
    """A board that only shows: one walk, drawn letter by letter, with a ring around its first or with numbers."""

    accessible_role = Role.Graphic

    def __init__(self, tracing: int = 380, is_numbered: bool = False) -> None:
        """`tracing` is in milliseconds."""
        super().__init__()
        self._is_numbered = is_numbered
        self.path: Path = ()
        self.board: Board | None = None
        self._colour = theme.PINK
        self._drawing = CountUp(self, tracing, lambda: len(self.path))

    def show_walk(self, board: Board | None, path: Path, colour: QColor) -> None:
        self.board, self.path, self._colour = board, path, colour
        letters = " ".join(board.letters[place] for place in path) if board else ""
        self.setAccessibleName(tr("The walk {letters}", letters=letters) if letters else tr("The board"))
        self._drawing.fire()
        self.update()

    def recolour(self, colour: QColor) -> None:
        self._colour = colour
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.board is None:
            return
        with UnitPainter(self) as painter:
            width, height = painter.area.width(), painter.area.height()
            geometry = BoardGeometry(width / 2, height / 2, min(width / 5.0, height / 4.5))
            path = self.path[: self._drawing.count]
            paint_lines(painter, geometry, self.board, path, self._colour)
            paint_letters(painter, geometry, self.board, path, self._colour, lit=() if self.path else None)
            if self._is_numbered:
                _paint_numbers(painter, geometry, path)
            elif path:
                painter.ring(
                    geometry.place(path[0]), (RADIUS + 0.06) * geometry.spacing, theme.TEXT, 0.04 * geometry.spacing
                )
