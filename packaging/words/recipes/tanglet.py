"""The word lists of the game Tanglet, which are long, and generous: they hold some names."""

import gzip
from collections.abc import Iterator

from recipes.sources import LICENCES, debian_files, licence_text

CODES = ("de", "es")  # those under CC0


def tanglet(code: str) -> Iterator[str]:
    """The words as they are spelt. The Spanish list has no accents."""
    folder = debian_files("tanglet-data") / "tanglet/gamedata"
    # The package's own notice is that of the program. Each list has its source and licence beside it.
    notices = ((folder / other / "language.ini").read_text("utf-8") for other in CODES)
    (LICENCES / "tanglet-data.txt").write_text("\n".join(notices), "utf-8")
    licence_text("CC0-1.0")
    for line in gzip.decompress((folder / code / "words").read_bytes()).decode().splitlines():
        tiles, *spellings = line.split()
        yield from filter(str.isalpha, spellings or [tiles.lower()])
