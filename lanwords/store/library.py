"""The word lists that ship with the app, each read when it is first needed."""

from functools import cache
from importlib.resources import files

import msgspec

from lanwords.core.errors import Problem
from lanwords.words.lexicon import Language, Lexicon


class BuiltInLibrary:
    def lexicon(self, language: str) -> Lexicon:
        return _load(language)


@cache
def _load(code: str) -> Lexicon:
    folders = {folder.name: folder for folder in files("resources").joinpath("words").iterdir()}
    if code not in folders:
        raise Problem(f"This app has no word list for {code!r}; it has: {', '.join(sorted(folders))}.")
    language = msgspec.json.decode(folders[code].joinpath("language.json").read_bytes(), type=Language)
    return Lexicon(language, folders[code].joinpath("words.dawg").read_bytes())
