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
def languages() -> dict[str, Language]:
    """By code."""
    folders = sorted(files("resources").joinpath("words").iterdir(), key=lambda folder: folder.name)
    return {
        folder.name: msgspec.json.decode(folder.joinpath("language.json").read_bytes(), type=Language)
        for folder in folders
        if folder.is_dir()
    }


@cache
def _load(code: str) -> Lexicon:
    if code not in languages():
        raise Problem(f"This app has no word list for {code!r}; it has: {', '.join(languages())}.")
    return Lexicon(languages()[code], files("resources").joinpath(f"words/{code}/words.dawg").read_bytes())
