"""The word lists and definitions that ship with the app, each read when it is first needed."""

from functools import cache
from importlib.resources import files
from zipfile import ZipFile

import msgspec

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason
from lanwords.words.blocklist import Blocklist
from lanwords.words.definitions import Sense, page_for, senses_on
from lanwords.words.lexicon import Language, Lexicon


class BuiltInLibrary:
    """The `Library` that reads `resources/words`."""

    def lexicon(self, language: str) -> Lexicon:
        return _load(language)

    def define(self, language: str, word: str) -> tuple[Sense, ...]:
        if language not in languages():
            return ()
        alphabet, book = languages()[language].alphabet, files("resources") / f"words/{language}/definitions.zip"
        tiles = alphabet.fold(word)
        if not alphabet.spells(tiles) or not book.is_file():
            return ()
        with book.open("rb") as file, ZipFile(file) as pages:
            return senses_on(pages.read(page_for(tiles, pages.namelist())), tiles)


@cache
def languages() -> dict[str, Language]:
    """The languages that have a word list, by code."""
    folders = sorted(files("resources").joinpath("words").iterdir(), key=lambda folder: folder.name)
    return {
        folder.name: msgspec.json.decode(folder.joinpath("language.json").read_bytes(), type=Language)
        for folder in folders
        if folder.is_dir()
    }


@cache
def _load(code: str) -> Lexicon:
    if code not in languages():
        raise Problem(FileReason.NO_WORD_LIST(code=repr(code), known=", ".join(languages())))
    folder = files("resources") / f"words/{code}"
    blocklist = Blocklist((folder / "blocklist.dawg").read_bytes())
    return Lexicon(languages()[code], (folder / "words.dawg").read_bytes(), blocklist)
