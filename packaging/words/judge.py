"""Prints how well the built lists judge words, names and abbreviations from sources that no recipe reads.

    PYTHONPATH=. .venv/bin/python packaging/words/judge.py [--misses] [CODE ...]

The samples come from FreeDict's dictionaries out of Swedish, Polish, Finnish and Greek. These languages write only
names with a capital, so the headword tells a word from a name even where the translation is German. First names
come from Faker. A checksum cuts each sample in two. `--misses` shows the mistakes of the open half, for mending
the recipes; those of the closed half are only ever counted, so that its figures stay a fair test.
"""

import argparse
import ast
import gzip
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from recipes.frequency import zipf
from recipes.sources import debian_files, pypi_files

from lanwords.store.library import BuiltInLibrary
from lanwords.words.lexicon import Lexicon

ENTRY = re.compile(r"^(\S+) /.*/(?: <(.*)>)?\n(?:1\. )?(.*?)(?: 2\.)?$", re.M)
MIN_WITNESSES = 2  # one dictionary alone has slips of the pen
MIN_ZIPF = 3.0  # once in a million words
MAX_ABBREVIATION_LENGTH = 6


class Sources(NamedTuple):
    into: str
    """FreeDict's code for the language."""
    witnesses: str
    """The languages out of which a dictionary leads into it."""
    own: str
    """A dictionary with headwords in the language. It only tells which names are ordinary words too."""
    locales: str


SOURCES = {
    "en": Sources("eng", "swe pol fin ell", "eng-fin", "en_US"),
    "de": Sources("deu", "swe pol fin", "deu-fra", "de_DE"),
    "fr": Sources("fra", "swe pol fin ell", "fra-deu", "fr_FR"),
    "es": Sources("spa", "swe pol ell", "spa-deu", "es_ES"),
    "nl": Sources("nld", "swe pol fin ell", "nld-spa", "nl_NL"),
    "it": Sources("ita", "swe pol fin ell", "ita-spa", "it_IT"),
    "pt": Sources("por", "swe pol fin ell", "por-spa", "pt_PT pt_BR"),
}


def entries(pair: str) -> Iterator[tuple[str, bool, list[str]]]:
    """Each headword, whether it is filed as a name, and the translations of its first sense."""
    file = debian_files(f"dict-freedict-{pair}") / f"dictd/freedict-{pair}.dict.dz"
    for headword, part, translations in ENTRY.findall(gzip.decompress(file.read_bytes()).decode()):
        yield headword, part.startswith("pn"), translations.split(", ")


def first_names(locale: str) -> set[str]:
    """Read from Faker's source, which is not run."""
    file = pypi_files("faker", "40.54.0") / f"faker/providers/person/{locale}/__init__.py"
    nodes = ast.walk(ast.parse(file.read_text("utf-8")))
    lists = (n for n in nodes if isinstance(n, ast.Assign | ast.AnnAssign) and ast.unparse(n).startswith("first_"))
    constants = (part.value for node in lists for part in ast.walk(node) if isinstance(part, ast.Constant))
    return {name for name in constants if isinstance(name, str)}


def samples(code: str, lexicon: Lexicon) -> dict[str, set[str]]:
    """The tiles of everyday words, and of the names and abbreviations that no dictionary here has as a word."""
    sources, alphabet = SOURCES[code], lexicon.alphabet

    def tiles(texts: set[str]) -> set[str]:
        folded = {alphabet.fold(text) for text in texts if text.isalpha()}
        return {word for word in folded if len(word) > 2 and alphabet.spells(word)}

    def is_word(text: str) -> bool:
        return text.islower() or (code == "de" and text.istitle())

    def agreed(votes: Counter[str]) -> set[str]:
        return {text for text, count in votes.items() if count >= MIN_WITNESSES and zipf(text, code) >= MIN_ZIPF}

    words, names, short = Counter[str](), Counter[str](), set[str]()
    for witness in sources.witnesses.split():
        found = [(head, named, text) for head, named, all_ in entries(f"{witness}-{sources.into}") for text in all_]
        words.update({text for head, named, text in found if head.islower() and not named and is_word(text)})
        names.update({text for head, named, text in found if head.istitle() and named and text.istitle()})
        short |= {text.removesuffix(".") for _, _, text in found if text.isupper() or text.endswith(".")}
    ordinary = tiles(set(words) | {head for head, named, _ in entries(sources.own) if not named and is_word(head)})
    return {
        "words": tiles(agreed(words)),
        "names": tiles(agreed(names).union(*map(first_names, sources.locales.split()))) - ordinary,
        "abbreviations": {word for word in tiles(short) if len(word) <= MAX_ABBREVIATION_LENGTH} - ordinary,
    }


def judge(code: str, show_misses: bool) -> None:
    lexicon = BuiltInLibrary().lexicon(code)
    for kind, sample in samples(code, lexicon).items():
        accepted = set(filter(lexicon.entry, sample))
        open_half = {word for word in sample if crc32(word.encode()) % 2}
        for title, half in (("open", open_half), ("closed", sample - open_half)):
            passed = len(half & accepted)
            print(f"{code} {kind}, {title} half: {passed} of {len(half)} accepted ({passed / len(half):.1%})")
        if show_misses:
            print("   ", *sorted(open_half - accepted if kind == "words" else open_half & accepted))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measures how well the word lists judge.")
    parser.add_argument("codes", nargs="*", metavar="CODE")
    parser.add_argument("--misses", action="store_true", help="show the mistakes of the open half")
    arguments = parser.parse_args()
    for code in arguments.codes or SOURCES:
        judge(code, arguments.misses)
