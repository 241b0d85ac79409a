"""What the app remembers about its user."""

from pathlib import Path

from lanwords.core.records import Record
from lanwords.store.versioned import VersionedFile
from lanwords.table.model import Colour

FORMAT = 1


class Settings(Record, frozen=True):
    name: str = ""
    colour: Colour = 0
    adapters_off: frozenset[str] = frozenset()


def settings_file(folder: Path) -> VersionedFile[Settings]:
    return VersionedFile(folder / "settings.json", Settings, FORMAT)
