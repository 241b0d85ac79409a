"""Reads `language.toml`, which says what the build needs to know of a language."""

from functools import cache

import msgspec

from lanwords.words.alphabet import Alphabet
from recipes.corrections import FOLDER


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the file. A misspelt key is an error."""


class Checker(Table, frozen=True):
    """A Hunspell dictionary from Debian, for the standard recipe."""

    package: str
    dictionary: str
    """The name of its .aff and .dic files."""
    licences: list[str] = []
    """The texts in /usr/share/common-licenses that its notice refers to."""
    notice: str = ""
    """Its `Files:` line, if the package's notice covers a whole collection."""
    whole_up_to: int = 99
    """A longer form is kept only if its family is in use. That is for a language with millions of forms."""
    lists_phrases: bool = False
    """It has the parts of English phrases, such as "the", as words that take no ending."""


class Glosses(Table, frozen=True):
    """A wheel that holds `glosses.txt.gz`, an extract of Wiktionary. The patterns are searched for in a gloss."""

    package: str
    version: str
    sha256: str
    unwanted: str
    """Marks a name, an offensive sense, or a gloss that explains nothing."""
    person: str
    """Marks a sense that describes people. Unless it is the first, it is too often an insult."""


class Judge(Table, frozen=True):
    """Where `judge.py` takes its samples. No word list may be made from these."""

    locales: list[str]
    """Faker's, for first names."""
    freedict: list[str] = []
    """Dictionaries into the language, out of ones that write only names with a capital."""
    own: str = ""
    """A FreeDict dictionary out of the language. It only tells which names are ordinary words too."""
    apertium: dict[str, str] = {}
    """Instead of FreeDict: Debian's packages of Apertium, each with its analyser of the language."""


class Settings(Table, frozen=True):
    name: str
    """In the language itself."""
    tiles: str
    vowels: str
    capitals: list[str]
    """Onboard's models of the language, or of a close neighbour if it has none. They tell names from words."""
    judge: Judge
    folds: dict[str, str] = {}
    sparse: bool = False
    """It has few short words. Its boards reach the floor sooner if they lean to the usual letters of those."""
    checker: Checker | None = None
    recipe: str = ""
    """Instead of a checker: "module:function" in `recipes`, which gathers a `Vocabulary`."""
    glosses: Glosses | None = None

    @property
    def alphabet(self) -> Alphabet:
        return Alphabet(self.tiles, self.folds)


def codes() -> list[str]:
    """Every language. English is first, since the others' blocklists read its built list."""
    return sorted((file.parent.name for file in FOLDER.glob("*/language.toml")), key=lambda c: (c != "en", c))


@cache
def settings(code: str) -> Settings:
    return msgspec.toml.decode((FOLDER / code / "language.toml").read_bytes(), type=Settings)
