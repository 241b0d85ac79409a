"""Turns the track of a pointer into a walk. Points are in the board's own measure: neighbours are 1 apart."""

from math import dist, sqrt

from lanwords.games.wordz.boards.board import CENTRES, MAX_WORD_LENGTH, Board, Path

Point = tuple[float, float]

PRESS_RADIUS = 0.5
SLIDE_RADIUS = 0.39
"""Wide enough for a hasty corner, and narrow enough that the gap between two letters takes neither."""
BIN: Point = (-2.62, 2.5)
BIN_RADIUS = 0.4


class Slide:
    def __init__(self, board: Board, start: Point) -> None:
        self.tip = start
        self.binned = False
        self.path: Path = tuple(
            place for place, centre in enumerate(CENTRES) if dist(centre, start) < PRESS_RADIUS
        )[:1]
        self._neighbours = board.neighbours()

    def move(self, point: Point) -> None:
        """Takes the whole line from the last point, in order, so that no flick is too fast."""
        crossed = [(_entry(self.tip, point, centre, SLIDE_RADIUS), place) for place, centre in enumerate(CENTRES)]
        for _, place in sorted((when, place) for when, place in crossed if when is not None):
            if (not self.path or place in self._neighbours[self.path[-1]]) and len(self.path) < MAX_WORD_LENGTH:
                self.path += (place,)
        self.binned |= bool(self.path) and _entry(self.tip, point, BIN, BIN_RADIUS) is not None
        self.tip = point


def _entry(start: Point, end: Point, centre: Point, radius: float) -> float | None:
    """How far along a line, from 0 to 1, it enters a circle from outside."""
    (dx, dy), (fx, fy) = (end[0] - start[0], end[1] - start[1]), (start[0] - centre[0], start[1] - centre[1])
    a, b, c = dx * dx + dy * dy, dx * fx + dy * fy, fx * fx + fy * fy - radius * radius
    if c <= 0 or a == 0 or b * b < a * c:
        return None
    when = (-b - sqrt(b * b - a * c)) / a
    return when if 0 <= when <= 1 else None
