"""The installers that a player has put into the folder for sharing."""

import stat
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

Kind = Literal[
    "windows-installer", "windows-portable", "macos-installer", "macos-portable", "deb", "linux-portable"
]

KINDS: dict[str, Kind] = {
    ".exe": "windows-installer",
    ".zip": "windows-portable",
    ".dmg": "macos-installer",
    ".deb": "deb",
    ".tar.gz": "linux-portable",
}
MAX_OFFERS = 24


class Offer(NamedTuple):
    """A file that neighbours can download."""

    path: Path
    kind: Kind
    size: int


def offer_of(path: Path) -> Offer | None:
    """The offer for a plain, visible file that is named like an installer.

    A link gets none: it could lead anywhere.
    """
    name = path.name.lower()
    kind = next((kind for ending, kind in KINDS.items() if name.endswith(ending)), None)
    if kind == "linux-portable" and "-macos-" in name:
        kind = "macos-portable"
    if kind and name.isprintable() and not name.startswith("."):
        with suppress(OSError):
            if stat.S_ISREG((found := path.lstat()).st_mode) and found.st_size:
                return Offer(path, kind, found.st_size)
    return None


def offers_in(folder: Path) -> list[Offer]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [offer for offer in map(offer_of, paths) if offer][:MAX_OFFERS]
