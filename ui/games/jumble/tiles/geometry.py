"""Where the pool, the slots and the rack lie, in units."""

from collections.abc import Iterator
from math import ceil
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

POOL_HEIGHT, SLOTS_HEIGHT, HINT_HEIGHT, RACK_HEIGHT = 116, 92, 34, 104
HEIGHT = POOL_HEIGHT + SLOTS_HEIGHT + HINT_HEIGHT + RACK_HEIGHT
MAX_SLOT = 70


class TileSpot(NamedTuple):
    area: Literal["pool", "slot", "rack"]
    at: int


class TileGeometry(NamedTuple):
    width: float
    tiles: int
    slots: int

    @property
    def pool(self) -> QRectF:
        return QRectF(0, 0, self.width, POOL_HEIGHT)

    @property
    def hint(self) -> QRectF:
        return QRectF(0, POOL_HEIGHT + SLOTS_HEIGHT, self.width, HINT_HEIGHT - 6)

    def all(self) -> Iterator[TileSpot]:
        yield from (TileSpot("slot", at) for at in range(self.slots))
        yield from (TileSpot("rack", at) for at in range(self.tiles))
        yield from (TileSpot("pool", at) for at in range(self.tiles))

    def rect(self, place: TileSpot) -> QRectF:
        if place.area == "slot":
            pitch = min(MAX_SLOT, self.width / self.slots)
            left, size = (self.width - pitch * self.slots) / 2 + pitch * (place.at + 0.05), 0.9 * pitch
            return QRectF(left, POOL_HEIGHT + (SLOTS_HEIGHT + 14 - size) / 2, size, size)
        across = ceil(self.tiles / 2)
        row, column = divmod(place.at, across)
        margin, top, step = (12, 14, 49) if place.area == "pool" else (0, HEIGHT - RACK_HEIGHT, 53)
        pitch = (self.width - 2 * margin) / across
        size = min(pitch * (0.84 if place.area == "pool" else 0.9), step - 8)
        return QRectF(margin + pitch * column + (pitch - size) / 2, top + step * row, size, size)

    def under(self, point: QPointF) -> TileSpot | None:
        return next((one for one in self.all() if self.rect(one).adjusted(-4, -5, 4, 7).contains(point)), None)

    def slot_near(self, point: QPointF) -> int | None:
        """A tile that is let go anywhere along the row of slots lands in the nearest."""
        if not self.slots or not POOL_HEIGHT - 10 <= point.y() <= HEIGHT - RACK_HEIGHT - 6:
            return None
        return min(range(self.slots), key=lambda at: abs(self.rect(TileSpot("slot", at)).center().x() - point.x()))
