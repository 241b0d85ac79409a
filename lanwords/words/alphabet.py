"""How a language's spelling maps to tiles."""

import unicodedata

from lanwords.core.records import Record


class Alphabet(Record, frozen=True):
    """The tiles of a language."""

    tiles: str
    """One character a tile. An accented letter that is not among them loses its accent."""
    folds: dict[str, str] = {}
    """What is written with other tiles, such as Æ as AE, or with none, such as the dot in Catalan's l·l."""

    def fold(self, text: str) -> str:
        """Text as tiles, whatever its case and Unicode form. A character without a tile is kept."""
        return "".join(map(self._fold, unicodedata.normalize("NFKC", text).upper()))

    def spells(self, tiles: str) -> bool:
        """Whether the text is not empty, and consists of this alphabet's tiles."""
        return bool(tiles) and all(tile in self.tiles for tile in tiles)

    def _fold(self, char: str) -> str:
        if char in self.tiles:
            return char
        bare = unicodedata.normalize("NFD", char)[0]
        return self.folds.get(char, bare if bare in self.tiles else char)
