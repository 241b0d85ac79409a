"""One player's slots and the black pool. The host and a player's own app judge a tile by the same code."""

from collections.abc import Iterable, Mapping, Sequence

from lanwords.core.errors import IllegalMove, PartialMove
from lanwords.core.messages import Message
from lanwords.core.text import one_line
from lanwords.games.jumble.model import GAP, Lay, Swap, Take
from lanwords.games.jumble.reasons import JumbleReason

BLACK_OF_EACH = 2


def is_black(laid: str, slot: int) -> bool:
    """Whether the tile in this slot repeats an earlier letter, and so comes from the shared pool."""
    return laid[slot] != GAP and laid[slot] in laid[:slot]


def black(laid: str) -> str:
    """The black tiles among those laid, sorted."""
    return "".join(sorted(tile for slot, tile in enumerate(laid) if is_black(laid, slot)))


def without_black(laid: str) -> str:
    return "".join(GAP if is_black(laid, slot) else tile for slot, tile in enumerate(laid)).rstrip(GAP)


def pool(alphabet: str, held: Iterable[str]) -> dict[str, int]:
    """How many black tiles of each letter are left when the players hold these."""
    taken = "".join(held)
    return {tile: BLACK_OF_EACH - taken.count(tile) for tile in alphabet}


def own_tiles(scramble: str) -> dict[str, int]:
    """In place of a pool, for a one-word card: each player has all the tiles that its word needs, and no others."""
    return dict.fromkeys(scramble, len(scramble))


def moved(laid: str, move: Lay | Take | Swap, scrambles: Sequence[str], left: Mapping[str, int]) -> str:
    """The slots after a move, given the scrambles that the player may solve and what is `left` in the pool.

    Raises `IllegalMove`, or `PartialMove`.
    """
    slots = max(map(len, scrambles))
    if isinstance(move, Lay):
        return _lay(laid, move, slots, scrambles, left)
    if move.slot is None and laid:
        return ""
    if move.slot is None or laid[move.slot : move.slot + 1] in ("", GAP):
        raise IllegalMove(JumbleReason.NO_TILE_TO_TAKE())
    if isinstance(move, Take):
        return _put(laid, move.slot, GAP)
    if move.to >= slots:
        raise IllegalMove(JumbleReason.NO_SUCH_SLOT())
    return _put(_put(laid, move.slot, laid.ljust(slots, GAP)[move.to]), move.to, laid[move.slot])


def can_have(tile: str, laid: str, left: Mapping[str, int]) -> bool:
    """Whether the player's own tile of this letter is unused, or the pool has a black one left."""
    return tile not in laid or left[tile] > 0


def is_surplus(tile: str, laid: str, scrambles: Sequence[str]) -> bool:
    """Whether one more of this letter would be a black tile that none of the scrambles needs.

    Everybody sees the scrambles, so the answer gives nothing away.
    """
    return tile in laid and all(laid.count(tile) >= scramble.count(tile) for scramble in scrambles)


def surplus_refusal(tile: str, scrambles: Sequence[str]) -> Message:
    if len(scrambles) > 1:
        return JumbleReason.TILE_NOT_NEEDED_BY_ANY(tile=tile)
    return JumbleReason.TILE_NOT_NEEDED(tile=tile)


def _lay(before: str, move: Lay, slots: int, scrambles: Sequence[str], left: Mapping[str, int]) -> str:
    laid, left = before, dict(left)
    for tile in move.tiles:
        slot = laid.ljust(slots, GAP).find(GAP, move.slot)
        if tile not in left:
            shown = one_line(tile, 1) or " "
            raise PartialMove(JumbleReason.NO_SUCH_TILE(tile=shown), laid)
        if slot < 0:
            raise PartialMove(JumbleReason.NO_FREE_SLOT(), laid)
        if is_surplus(tile, laid, scrambles):
            raise PartialMove(surplus_refusal(tile, scrambles), laid)
        if not can_have(tile, laid, left):
            raise PartialMove(JumbleReason.TILES_TAKEN(tile=tile), laid)
        left[tile] -= tile in laid
        laid = _put(laid, slot, tile)
    return laid


def _put(laid: str, slot: int, tile: str) -> str:
    laid = laid.ljust(slot + 1, GAP)
    return (laid[:slot] + tile + laid[slot + 1 :]).rstrip(GAP)
