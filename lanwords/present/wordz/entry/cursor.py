"""The place on the board to which the arrow keys have led."""

from math import isclose

from lanwords.games.wordz.boards.board import CENTRES

MIDDLE = len(CENTRES) // 2


class Cursor:
    def __init__(self) -> None:
        self.place = MIDDLE
        self._column = 0.0

    def put(self, place: int) -> None:
        self.place, self._column = place, CENTRES[place][0]

    def move(self, right: int, down: int) -> None:
        """The rows are staggered, so up and down keep to the column in which they began, leaning left."""
        x, y = CENTRES[self.place]
        if right:
            beside = self.place + right
            if 0 <= beside < len(CENTRES) and isclose(CENTRES[beside][1], y):
                self.put(beside)
            return
        near = (at for at, (u, v) in enumerate(CENTRES) if 0 < (v - y) * down < 1 and abs(u - x) < 1)
        self.place = min(near, key=lambda at: abs(CENTRES[at][0] - self._column), default=self.place)
