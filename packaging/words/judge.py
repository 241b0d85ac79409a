"""Prints how well the built lists judge words, names and abbreviations from sources that no word list is made from.

    PYTHONPATH=. .venv/bin/python packaging/words/judge.py [--misses] [CODE ...]

The samples come from FreeDict's dictionaries out of languages that write only names with a capital, so the headword
tells a word from a name even where the translation is German. Where FreeDict has none, they come from Apertium's,
which takes Debian's lttoolbox. First names come from Faker. A checksum cuts each sample in two.
`--misses` shows the mistakes of the open half, for mending
the recipes; those of the closed half are only ever counted, so that its figures stay a fair test.
"""

import argparse
import ast
import gzip
import re
import subprocess
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from recipes.capitals import CAPITAL_NOUNS
from recipes.frequency import in_use, zipf
from recipes.settings import codes, settings
from recipes.sources import debian_files, pypi_files

from lanwords.store.library import BuiltInLibrary
from lanwords.words.lexicon import WORD, Lexicon

ENTRY = re.compile(r"^(\S+) /.*/(?: <(.*)>)?\n(?:1\. )?(.*?)(?: 2\.)?$", re.M)
ANALYSIS = re.compile(r"/([^/<*$]+)((?:<\w+>)+)(?=[/$])")
STRESS = "\N{COMBINING ACUTE ACCENT}"  # as Russian dictionaries mark it
MIN_WITNESSES = 2  # one dictionary alone has slips of the pen
MIN_ZIPF = 3.0  # once in a million words
MAX_ABBREVIATION_LENGTH = 6


class Finding(NamedTuple):
    """What one dictionary has."""

    words: set[str]
    names: set[str]
    abbreviations: set[str]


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


def is_word(text: str, code: str) -> bool:
    return text.islower() or (code == CAPITAL_NOUNS and text.istitle())


def from_freedict(pair: str, code: str) -> Finding:
    found = [(head, named, text.replace(STRESS, "")) for head, named, all_ in entries(pair) for text in all_]
    return Finding(
        {text for head, named, text in found if head.islower() and not named and is_word(text, code)},
        {text for head, named, text in found if head.istitle() and named and text.istitle()},
        {text.removesuffix(".") for _, _, text in found if text.isupper() or text.endswith(".")},
    )


def from_apertium(package: str, analyser: str, code: str) -> Finding:
    """The lemmas that the analyser finds among all that is in use. It is asked in capitals, to find any case."""
    file = next(debian_files(package).glob(f"apertium/*/{analyser}.automorf.bin"))
    asked = ";\n".join(sorted(in_use(code))).upper()
    command = ["lt-proc", "--dictionary-case", str(file)]
    answer = subprocess.run(command, input=asked, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    found = set(ANALYSIS.findall(answer))
    short = {lemma for lemma, tags in found if lemma.isupper() or "<abbr>" in tags or "<acr>" in tags}
    return Finding(
        {lemma for lemma, _tags in found if lemma.islower()} - short,
        {lemma for lemma, tags in found if lemma.istitle() and "<np>" in tags},
        short,
    )


def samples(code: str, lexicon: Lexicon) -> dict[str, set[str]]:
    """The tiles of everyday words, and of the names and abbreviations that no dictionary here has as a word."""
    sources, alphabet = settings(code).judge, lexicon.alphabet
    findings = [from_freedict(pair, code) for pair in sources.freedict]
    findings += [from_apertium(package, analyser, code) for package, analyser in sources.apertium.items()]

    def tiles(texts: Iterable[str]) -> set[str]:
        folded = {alphabet.fold(text) for text in texts if WORD.fullmatch(text)}
        return {word for word in folded if len(word) > 2 and alphabet.spells(word)}

    def agreed(votes: Counter[str]) -> set[str]:
        needed = min(MIN_WITNESSES, len(findings))
        return {text for text, count in votes.items() if count >= needed and zipf(text, code) >= MIN_ZIPF}

    words = Counter(word for finding in findings for word in finding.words)
    names = Counter(name for finding in findings for name in finding.names)
    short = tiles(text for finding in findings for text in finding.abbreviations)
    own = (
        (head for head, named, _ in entries(sources.own) if not named and is_word(head, code))
        if sources.own
        else ()
    )
    ordinary = tiles({*words, *own})
    return {
        "words": tiles(agreed(words)),
        "names": tiles(agreed(names).union(*map(first_names, sources.locales))) - ordinary,
        "abbreviations": {word for word in short if len(word) <= MAX_ABBREVIATION_LENGTH} - ordinary,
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
    for code in arguments.codes or codes():
        judge(code, arguments.misses)
