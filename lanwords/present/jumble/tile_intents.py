"""Turns what a player does with the tiles into moves."""

from lanwords.games.jumble.model import GAP, Lay, Move, Swap, Take, View
from lanwords.games.jumble.tiles import can_have, is_surplus
from lanwords.games.jumble.view import pool


class TileIntents:
    """A letter whose black tiles are both taken keeps its slot, and is laid as soon as one comes back."""

    def __init__(self) -> None:
        self.wanted: dict[int, str] = {}
        self._asked: dict[int, str] = {}
        """The black tiles that I have reached for. A rival's hand may yet prove quicker."""
        self._card: object = None

    def follow(self, view: View) -> Move | None:
        """Call it with each new view, my pending moves included."""
        card = (view.round, view.racing, view.mine and view.mine.slips)
        if card != self._card:
            self._card, self.wanted, self._asked = card, {}, {}
        for slot in list(self._asked):
            if _tile_in(view, slot) == GAP:
                self.wanted[slot] = self._asked.pop(slot)
        self.wanted = {slot: tile for slot, tile in self.wanted.items() if _tile_in(view, slot) == GAP}
        left = pool(view)
        free = (self.lay(view, tile, slot) for slot, tile in self.wanted.items() if can_have(tile, view.laid, left))
        return next(free, None)

    def next_slot(self, view: View) -> int | None:
        slots = range(view.mine.slots if view.mine else 0)
        return next((slot for slot in slots if _tile_in(view, slot) == GAP and slot not in self.wanted), None)

    def is_surplus(self, view: View, tile: str, slot: int) -> bool:
        """The tiles that I wait for in other slots count as laid."""
        awaited = "".join(wish for other, wish in self.wanted.items() if other != slot)
        return is_surplus(tile, view.laid + awaited, view.my_scrambles)

    def lay(self, view: View, tile: str, slot: int) -> Lay | None:
        """None if the tile must be waited for."""
        if not can_have(tile, view.laid, pool(view)):
            self.wanted = {**self.wanted, slot: tile}
            return None
        self.wanted = {other: wish for other, wish in self.wanted.items() if other != slot}
        if tile in view.laid and not view.is_single:
            self._asked[slot] = tile
        return Lay(view.round, tile, slot)

    def take(self, view: View, slot: int) -> Take | None:
        self.wanted.pop(slot, None)
        self._asked.pop(slot, None)
        return Take(view.round, slot) if _tile_in(view, slot) != GAP else None

    def take_last(self, view: View) -> Take | None:
        return self.take(view, max(len(view.laid) - 1, *self.wanted, 0))

    def take_all(self, view: View) -> Take | None:
        self.wanted, self._asked = {}, {}
        return Take(view.round) if view.laid else None

    def swap(self, view: View, slot: int, to: int) -> Swap:
        for one in (slot, to):
            self.wanted.pop(one, None)
            self._asked.pop(one, None)
        return Swap(view.round, slot, to)


def _tile_in(view: View, slot: int) -> str:
    return view.laid[slot : slot + 1] or GAP
