"""Where the scramble, the slots, the rack and the pool lie, in units."""

from collections.abc import Iterator
from math import ceil
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from lanwords.games.jumble.decks.signs import SLOT

CAPTION_HEIGHT, TOP_HEIGHT, SLOTS_HEIGHT, HINT_HEIGHT, ROW_HEIGHT = 24, 92, 84, 44, 56
SLOTS_TOP = CAPTION_HEIGHT + TOP_HEIGHT
ROWS_TOP = SLOTS_TOP + SLOTS_HEIGHT + HINT_HEIGHT
HEIGHT = ROWS_TOP + 2 * ROW_HEIGHT
MAX_SCRAMBLED, MAX_SLOT = 84, 70
SEPARATOR = 0.5
"""The width of a space, hyphen or apostrophe, in slots."""


class TileSpot(NamedTuple):
    area: Literal["scramble", "slot", "rack", "pool"]
    at: int


class TileGeometry(NamedTuple):
    width: float
    tiles: int
    """Of the alphabet. 0 for a one-word card, which has neither a rack nor a pool."""
    slots: int
    scrambled: int = 0
    """Without a scramble of their own, a player who races has the rack in its place."""
    frame: str = ""

    @property
    def caption(self) -> QRectF:
        return QRectF(0, 0, self.width, CAPTION_HEIGHT)

    @property
    def hint(self) -> QRectF:
        """While there are no slots, it has their room too."""
        top = SLOTS_TOP + SLOTS_HEIGHT if self.slots else 0
        return QRectF(0, top, self.width, ROWS_TOP - top)

    @property
    def has_large_rack(self) -> bool:
        return bool(self.slots and not self.scrambled)

    def row_title(self, area: str) -> QRectF:
        return QRectF(0, ROWS_TOP + ROW_HEIGHT * (area == "pool"), self.width, 18)

    def all(self) -> Iterator[TileSpot]:
        yield from (TileSpot("slot", at) for at in range(self.slots))
        yield from (TileSpot("scramble", at) for at in range(self.scrambled))
        yield from (TileSpot("rack", at) for at in range(self.tiles))
        yield from (TileSpot("pool", at) for at in range(self.tiles))

    def rect(self, place: TileSpot) -> QRectF:
        if place.area == "slot":
            return [rect for sign, rect in self.word() if sign == SLOT][place.at]
        if place.area == "scramble":
            return self._in_row(place.at, self.scrambled, MAX_SCRAMBLED, CAPTION_HEIGHT + TOP_HEIGHT / 2 - 4)
        if place.area == "rack" and self.has_large_rack:
            row, column = divmod(place.at, across := ceil(self.tiles / 2))
            return self._in_row(column, across, SLOTS_TOP / 2 - 8, SLOTS_TOP * (0.25 + 0.47 * row))
        return self._in_row(place.at, self.tiles, ROW_HEIGHT - 26, self.row_title(place.area).top() + 37)

    def word(self) -> Iterator[tuple[str, QRectF]]:
        """Each sign of the frame, with its place."""
        frame = self.frame if self.frame.count(SLOT) == self.slots else SLOT * self.slots
        whole = sum(1 if sign == SLOT else SEPARATOR for sign in frame)
        pitch = min(MAX_SLOT, self.width / max(whole, 1))
        left, top = (self.width - pitch * whole) / 2, SLOTS_TOP + (SLOTS_HEIGHT - 0.9 * pitch) / 2
        for sign in frame:
            share = 1 if sign == SLOT else SEPARATOR
            yield sign, QRectF(left + 0.05 * pitch, top, (share - 0.1) * pitch, 0.9 * pitch)
            left += share * pitch

    def under(self, point: QPointF) -> TileSpot | None:
        return next((one for one in self.all() if self.rect(one).adjusted(-1, -5, 2, 7).contains(point)), None)

    def slot_near(self, point: QPointF) -> int | None:
        """A tile that is let go anywhere along the row of slots lands in the nearest."""
        if not self.slots or not SLOTS_TOP - 6 <= point.y() <= ROWS_TOP - 10:
            return None
        return min(range(self.slots), key=lambda at: abs(self.rect(TileSpot("slot", at)).center().x() - point.x()))

    def _in_row(self, at: int, count: int, most: float, middle: float) -> QRectF:
        pitch = min(most, self.width / count)
        size = 0.9 * pitch
        return QRectF((self.width - pitch * count) / 2 + pitch * (at + 0.05), middle - size / 2, size, size)
