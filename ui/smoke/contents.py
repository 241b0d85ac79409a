"""Loads all the code and data that the app would otherwise load only when a player wants it."""

import json
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from pathlib import Path
from pkgutil import walk_packages
from zipfile import BadZipFile, ZipFile

from PySide6.QtCore import QTranslator
from PySide6.QtGui import QFontDatabase, QImage

from lanwords.client import Client
from lanwords.client.languages import language_names
from lanwords.client.licences import notices
from lanwords.core.errors import Problem
from lanwords.games.jumble.files.built_in import built_in
from lanwords.games.jumble.files.deck_files import read_deck, write_deck
from ui.smoke.reasons import SmokeReason

LATE_LIBRARIES = ("charset_normalizer", "miniaudio", "segno", "xlrd")
"""The app imports these only inside its functions."""


def import_everything() -> int:
    """Returns the number of our modules."""
    packages = map(import_module, ("lanwords", "ui"))
    ours = [found.name for one in packages for found in walk_packages(one.__path__, f"{one.__name__}.")]
    for name in (*ours, *LATE_LIBRARIES):
        import_module(name)
    return len(ours)


def load_resources(scratch: Path) -> int:
    """Returns the number of files."""
    found = dict(_files_in(files("resources"), "resources"))
    for name, file in found.items():
        if not _is_intact(name, file.read_bytes()):
            raise Problem(SmokeReason.RESOURCE_DAMAGED(name=name))
    library = Client(scratch, True, lambda _event: None).library
    for code in language_names():
        library.lexicon(code)
    deck, workbook = built_in()[0], scratch / "deck.xlsx"
    write_deck(workbook, deck.cards)
    if read_deck(workbook, library.lexicon(deck.language)).cards != deck.cards:
        raise Problem(SmokeReason.WORKBOOK_DIFFERS())
    for notice in notices().values():
        notice.read_text(encoding="utf-8")
    return len(found)


def _is_intact(name: str, data: bytes) -> bool:
    try:
        return bool(READERS.get(name.rpartition(".")[2], bool)(data))
    except (ValueError, BadZipFile):
        return False


def _files_in(folder: Traversable, path: str) -> Iterator[tuple[str, Traversable]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield f"{path}/{entry.name}", entry
        elif entry.name != "__pycache__":
            yield from _files_in(entry, f"{path}/{entry.name}")


READERS: dict[str, Callable[[bytes], object]] = {
    "json": json.loads,
    "otf": lambda data: QFontDatabase.addApplicationFontFromData(data) >= 0,
    "png": lambda data: not QImage.fromData(data).isNull(),
    "qm": lambda data: QTranslator().load(data),
    "zip": lambda data: ZipFile(BytesIO(data)).testzip() is None,
}
"""By the ending of a file's name. Each returns something true for an intact file."""
