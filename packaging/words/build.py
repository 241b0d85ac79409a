"""Builds resources/words, resources/fonts and their licence notices from published packages.

The results are committed, so only someone who changes them needs the sources. On Debian 12, with npm and hunspell:

    .venv/bin/pip install wordfreq==3.1.1
    PYTHONPATH=. .venv/bin/python packaging/words/build.py [PART ...]

A part is a language's code, "definitions" for the English ones, or "fonts". Without any, all are built. All but
the fonts read the built English list, so after a change to that one, build them all.
"""

import shutil
import sys
from collections import Counter
from collections.abc import Callable
from importlib.metadata import metadata
from pkgutil import resolve_name
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec
from recipes import blocklist, definitions, english, standard, tiers
from recipes.glosses import Glossary
from recipes.hunspell import install_expander
from recipes.settings import codes, settings
from recipes.sources import LICENCES, RESOURCES, debian
from recipes.vocabulary import Vocabulary

from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH
from lanwords.words.alphabet import Alphabet
from lanwords.words.definitions import Sense, pages
from lanwords.words.lexicon import FORMAT, Language, Lexicon, Tier, WordEntry, pack

MAX_WEIGHED_LENGTH = 7
WEIGHT_POWER = 1.3


def gather(code: str) -> Vocabulary:
    """By the standard recipe, or by the language's own."""
    if checker := settings(code).checker:
        return standard.vocabulary(code, checker)
    recipe: Callable[[], Vocabulary] = resolve_name(f"recipes.{settings(code).recipe}")
    return recipe()


def build_language(code: str) -> None:
    alphabet = settings(code).alphabet
    if code == "en":
        write_language(code, alphabet, english.english(alphabet))
    else:
        words = gather(code)
        write_language(code, alphabet, tiers.entries(code, alphabet, words))
        if source := settings(code).glosses:
            write_definitions(built(code), Glossary(built(code), words, source).senses)
    blocklist.build(built(code), built("en"))
    credit = str(metadata("wordfreq").json["description"]).partition("## License")[2].partition("## Citing")[0]
    (LICENCES / "wordfreq.txt").write_text("wordfreq, by Robyn Speer" + credit, "utf-8")


def built(code: str) -> Lexicon:
    folder = RESOURCES / "words" / code
    language = msgspec.json.decode((folder / "language.json").read_bytes(), type=Language)
    return Lexicon(language, (folder / "words.dawg").read_bytes())


def letter_weights(code: str, alphabet: Alphabet, entries: list[WordEntry]) -> dict[str, int]:
    common = [entry.tiles for entry in entries if entry.tier >= Tier.COMMON]
    longest, power = (MAX_WEIGHED_LENGTH, WEIGHT_POWER) if settings(code).sparse else (MAX_WORD_LENGTH, 1)
    letters = Counter(tile for word in common if len(word) <= longest for tile in word)
    shares = {tile: letters[tile] ** power for tile in alphabet.tiles}
    return {tile: max(1, round(1000 * share / sum(shares.values()))) for tile, share in shares.items()}


def write_language(code: str, alphabet: Alphabet, entries: list[WordEntry]) -> None:
    weights = letter_weights(code, alphabet, entries)
    folder = RESOURCES / "words" / code
    folder.mkdir(parents=True, exist_ok=True)
    language = msgspec.json.encode(
        Language(FORMAT, code, settings(code).name, alphabet, weights, settings(code).sparse)
    )
    (folder / "language.json").write_bytes(msgspec.json.format(language) + b"\n")
    (folder / "words.dawg").write_bytes(pack(entries, alphabet))
    print(code, {tier.name: count for tier, count in sorted(Counter(e.tier for e in entries).items())})


def write_definitions(lexicon: Lexicon, define: Callable[[WordEntry], list[Sense]]) -> None:
    entries = [entry for entry in lexicon.entries() if entry.tier.offered]
    senses = {entry.tiles: found for entry in entries if (found := define(entry))}
    with ZipFile(RESOURCES / "words" / lexicon.language.code / "definitions.zip", "w") as book:
        for name, page in pages(senses):
            book.writestr(ZipInfo(name), page, ZIP_DEFLATED, 9)
    defined = Counter(entry.tier for entry in entries if entry.tiles in senses)
    for tier, count in sorted(Counter(entry.tier for entry in entries).items()):
        print(f"definitions: {tier.name} {defined[tier]} of {count}")


def build_definitions() -> None:
    lexicon = built("en")
    write_definitions(lexicon, definitions.Definer(lexicon).senses)


def build_fonts() -> None:
    for weight in ("Regular", "Bold"):
        shutil.copy(debian("fonts-inter") / f"fonts/opentype/inter/Inter-{weight}.otf", RESOURCES / "fonts")


def main() -> None:
    others = {"definitions": build_definitions, "fonts": build_fonts}
    parts = [*codes(), *others]
    if set(sys.argv[1:]) - set(parts):
        raise SystemExit(f"The parts are: {' '.join(parts)}")
    install_expander()
    for part in sys.argv[1:] or parts:
        if part in codes():
            build_language(part)
        else:
            others[part]()


if __name__ == "__main__":
    main()
