"""The board during a turn, as it is seen and read out: the letters, the walk, the tray, the bin and the time."""

from collections.abc import Iterator, Set
from itertools import pairwise
from math import sin

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPaintEvent

from lanwords.games.wordz.boards.board import CENTRES, Board, Path
from lanwords.present.wordz.entry.slide import Point
from ui.games.wordz.board.dirty_regions import RING_WIDTH, TRAY, DirtyRegions, ring_end
from ui.games.wordz.board.letters import RADIUS, BoardGeometry, paint_cursor, paint_letters, paint_lines
from ui.games.wordz.board.ring_bin_tray import paint_bin, paint_ring, paint_tray
from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import Composite, Part, Role, announce
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, unit

SMALL_STEP = 0.02
"""Of the ring of time: so short an arc is as good as straight."""


class BoardView(Composite):
    def __init__(self) -> None:
        super().__init__()
        self.hint = self._refused = ""
        self._board: Board | None = None
        self._colour = theme.PINK
        self._live, self._share_left = False, 1.0
        self._walk: Path = ()
        self._guide: Path = ()
        self._next: Set[int] = set()
        self._tip: Point | None = None
        self._farewell: tuple[str, QColor] = ("", theme.PINK)
        self._placed = DirtyRegions(self.size(), unit(self))
        self._shown: dict[object, QRect] = {}
        self._swell = Pulse(self, 160, repaint=self._repaint_last_letter)
        self._binning = Pulse(self, 400, repaint=lambda: self.update(self._regions.bin))
        self._shake = Pulse(self, 600, tells=True, repaint=self._repaint_tray)
        self._leaving = Pulse(self, 520, QEasingCurve.Type.InQuad, repaint=self._repaint_tray)

    def show_walk(self, walk: Path, may_follow: Set[int], tip: Point | None) -> None:
        """With a `tip`, a band leads from the last letter to there."""
        self._walk, self._next, self._tip = walk, may_follow, tip
        self._repaint_changes()

    def show_time(self, share_left: float, live: bool) -> None:
        before, was_live, self._share_left, self._live = self._share_left, self._live, share_left, live
        if live != was_live or abs(share_left - before) > SMALL_STEP:
            self.update()
        elif share_left != before:
            self.update(self._regions.around(RING_WIDTH, ring_end(before), ring_end(share_left)))

    def show_guide(self, path: Path) -> None:
        """A walk to follow, in a lesson."""
        self._guide = path
        self._repaint_changes()

    def say(self, hint: str) -> None:
        if hint != self.hint:
            announce(self, hint)
        self.hint = hint
        self._repaint_changes()

    def see_off(self, word: str, colour: QColor) -> None:
        """Lets a word float away from the tray."""
        self._farewell = (word, colour)
        self._leaving.fire()

    @property
    def refused(self) -> str:
        """Letters that no walk allows, for as long as they shake."""
        return self._refused if self._shake.level else ""

    def position(self, point: Point) -> QPointF:
        """Of a point of the board, in the widget's pixels."""
        return self._regions.geometry.at(point) * unit(self)

    def part_count(self) -> int:
        return len(self._board.letters) if self._board else 0

    def part(self, at: int) -> Part:
        assert self._board is not None
        letters, geometry = self._board.letters, self._regions.geometry
        rect = QRectF(0, 0, 2 * RADIUS * geometry.spacing, 2 * RADIUS * geometry.spacing)
        rect.moveCenter(geometry.place(at))
        joined = tr(
            "joined to {letters}", letters=", ".join(letters[near] for near in self._board.neighbours()[at])
        )
        return Part(letters[at], rect, Role.ListItem, at in self._walk, joined)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board is None:
            return
        regions, region, walk = self._regions, event.region(), self._walk
        geometry = regions.geometry
        near = {place for place, cell in enumerate(regions.cells) if region.intersects(cell)}
        touched = [place for place in sorted(near) if region.intersects(regions.letters[place])]
        with UnitPainter(self) as painter:
            if shares := regions.ring_in(region):
                paint_ring(painter, geometry, self._share_left if self._live else 0, *shares)
            if region.intersects(regions.tray):
                self._paint_tray(painter, geometry)
            if self._live and region.intersects(regions.bin):
                paint_bin(painter, geometry, bool(walk), self._binning.level)
            paint_lines(painter, geometry, self._board, walk or self._guide, self._colour, near)
            if self._tip:
                painter.stroke(theme.faded(self._colour, 0.55), 0.1 * geometry.spacing)
                painter.drawLine(geometry.place(walk[-1]), geometry.at(self._tip))
            lit = self._next if walk or not self._live else None
            paint_letters(painter, geometry, self._board, walk, self._colour, lit, self._swell.level, touched)
            ringed = [geometry.place(place) for place in touched if place in (self._next or self._guide[:1])]
            painter.stamp(ringed, (RADIUS + 0.07) * geometry.spacing, theme.PINK, 0.035 * geometry.spacing)
            if self.current_part is not None and self.hasFocus():
                paint_cursor(painter, geometry, self.current_part)

    def _paint_tray(self, painter: UnitPainter, geometry: BoardGeometry) -> None:
        tiles = [(letter, self._colour) for letter in self._spell(self._walk)] + [
            (letter, theme.RED) for letter in self.refused
        ]
        shake = 0 if theme.calm() else self._shake.level
        middle = geometry.at((0.09 * shake * sin(22 * shake), TRAY))
        if not tiles and self._leaving.level:
            tiles = [(letter, self._farewell[1]) for letter in self._farewell[0]]
            middle -= QPointF(0, 0.14 * geometry.spacing * (1 - self._leaving.level))
            painter.setOpacity(self._leaving.level)
        if not tiles:
            painter.wrap(QRectF(0, middle.y() - 24, painter.area.width(), 48), self.hint, 17, theme.MUTED, CENTRE)
        paint_tray(painter, geometry, middle, tiles)
        painter.setOpacity(1)

    def _spell(self, path: Path) -> str:
        return "".join(self._board.letters[place] for place in path) if self._board else ""

    @property
    def _regions(self) -> DirtyRegions:
        if (self._placed.size, self._placed.unit) != (self.size(), unit(self)):
            self._placed, self._shown = DirtyRegions(self.size(), unit(self)), {}
            self._shown = dict(self._looks(self._placed))
        return self._placed

    def _looks(self, regions: DirtyRegions) -> Iterator[tuple[object, QRect]]:
        """For each part of the picture: what decides its look, but for the pulses and the time; and its place."""
        path, may_follow = self._walk, self._next
        walk, ringed = path or self._guide, may_follow or self._guide[:1]
        for place, patch in enumerate(regions.letters):
            dark = bool(path) and place not in may_follow and place not in path
            yield (place, place in path, place in walk, place in ringed, path[-1:] == (place,), dark), patch
        for link in pairwise(walk):
            yield link, self._shown.get(link) or regions.around(0.1, *(CENTRES[end] for end in link))
        if self._tip:
            yield (path[-1], self._tip), regions.around(0.06, CENTRES[path[-1]], self._tip)
        yield (path, self.hint, self.refused), regions.tray
        yield bool(path), regions.bin

    def _repaint_changes(self) -> None:
        regions = self._regions
        before, self._shown = self._shown, dict(self._looks(regions))
        for look in before.keys() ^ self._shown.keys():
            self.update(before.get(look) or self._shown[look])

    def _repaint_last_letter(self) -> None:
        if self._walk:
            self.update(self._regions.letters[self._walk[-1]])

    def _repaint_tray(self) -> None:
        self.update(self._regions.tray)
