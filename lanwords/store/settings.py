"""What the app remembers about its user."""

import getpass
from pathlib import Path

from lanwords.core.records import Record
from lanwords.core.text import one_line
from lanwords.store.versioned import VersionedFile
from lanwords.store.writer import writer_for
from lanwords.table.model import MAX_NAME_LENGTH, Colour

FORMAT = 1
"""A field with a default needs no new format: an older app skips it, and can still save its own."""


class Settings(Record, frozen=True):
    """The contents of `settings.json`."""

    name: str = ""
    colour: Colour = 0
    adapters_off: frozenset[str] = frozenset()
    theme: str = ""
    """One of light, dark and contrast. Anything else follows the system."""
    reduced_motion: bool | None = None
    """None follows the system."""
    sound: bool = True
    language: str = ""
    """The window's. Empty follows the system."""
    table_language: str = ""
    lessons_done: frozenset[str] = frozenset()
    window_size: tuple[int, int] | None = None
    """Width and height while it is not maximised."""
    maximised: bool = False
    stays_in_tray: bool = False
    reminded_on: str = ""
    """The date on which the app last said that colleagues had played."""


def player_name(settings: Settings) -> str:
    """The name that the player has chosen, or else their login."""
    try:
        return settings.name or one_line(getpass.getuser().capitalize(), MAX_NAME_LENGTH)
    except (OSError, KeyError):
        return "Player"


def settings_file(folder: Path) -> VersionedFile[Settings]:
    return VersionedFile(folder / "settings.json", Settings, FORMAT, writer_for(folder))
