"""Builds resources/words, resources/fonts and their licence notices from published packages.

The results are committed, so only someone who changes them needs the sources. On Debian 12, with npm:

    .venv/bin/pip install wordfreq==3.1.1
    PYTHONPATH=. .venv/bin/python packaging/words/build.py [PART ...]

A part is a language's code, "definitions" or "fonts". Without any, all are built. All but the fonts read the
built English list, so after a change to that one, build them all.
"""

import shutil
import sys
from collections import Counter
from importlib.metadata import metadata
from string import ascii_uppercase

import msgspec
from recipes import blocklist, definitions, dutch, english, german, romance, spanish, tiers
from recipes.sources import LICENCES, RESOURCES, debian

from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH
from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import FORMAT, Language, Lexicon, Tier, WordEntry, pack

NAMES = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "nl": "Nederlands",
    "it": "Italiano",
    "pt": "Português",
}
FURTHER_TILES = {"de": "ÄÖÜ", "es": "Ñ"}
FOLDS = {"Æ": "AE", "Œ": "OE", "Ø": "O"}
FURTHER_FOLDS = {"de": {"ẞ": "SS"}}
# These have few short words. Their boards reach the floor sooner if they lean to the usual letters of those.
SPARSE = {"de", "nl"}
MAX_WEIGHED_LENGTH = 7
WEIGHT_POWER = 1.3
VOCABULARIES = {
    "de": german.german,
    "fr": romance.french,
    "es": spanish.spanish,
    "nl": dutch.dutch,
    "it": romance.italian,
    "pt": romance.portuguese,
}


def alphabet_of(code: str) -> Alphabet:
    return Alphabet(ascii_uppercase + FURTHER_TILES.get(code, ""), FOLDS | FURTHER_FOLDS.get(code, {}))


def build_language(code: str) -> None:
    alphabet = alphabet_of(code)
    entries = english.english(alphabet) if code == "en" else tiers.entries(code, alphabet, VOCABULARIES[code]())
    write_language(code, alphabet, entries)
    blocklist.build(built(code), built("en"))
    credit = str(metadata("wordfreq").json["description"]).partition("## License")[2].partition("## Citing")[0]
    (LICENCES / "wordfreq.txt").write_text("wordfreq, by Robyn Speer" + credit, "utf-8")


def built(code: str) -> Lexicon:
    folder = RESOURCES / "words" / code
    language = msgspec.json.decode((folder / "language.json").read_bytes(), type=Language)
    return Lexicon(language, (folder / "words.dawg").read_bytes())


def letter_weights(code: str, alphabet: Alphabet, entries: list[WordEntry]) -> dict[str, int]:
    common = [entry.tiles for entry in entries if entry.tier >= Tier.COMMON]
    longest, power = (MAX_WEIGHED_LENGTH, WEIGHT_POWER) if code in SPARSE else (MAX_WORD_LENGTH, 1)
    letters = Counter(tile for word in common if len(word) <= longest for tile in word)
    shares = {tile: letters[tile] ** power for tile in alphabet.tiles}
    return {tile: max(1, round(1000 * share / sum(shares.values()))) for tile, share in shares.items()}


def write_language(code: str, alphabet: Alphabet, entries: list[WordEntry]) -> None:
    weights = letter_weights(code, alphabet, entries)
    folder = RESOURCES / "words" / code
    folder.mkdir(parents=True, exist_ok=True)
    language = msgspec.json.encode(Language(FORMAT, code, NAMES[code], alphabet, weights, code in SPARSE))
    (folder / "language.json").write_bytes(msgspec.json.format(language) + b"\n")
    (folder / "words.dawg").write_bytes(pack(entries, alphabet))
    print(code, {tier.name: count for tier, count in sorted(Counter(e.tier for e in entries).items())})


def build_definitions() -> None:
    definitions.build(built("en"))


def build_fonts() -> None:
    for weight in ("Regular", "Bold"):
        shutil.copy(debian("fonts-inter") / f"fonts/opentype/inter/Inter-{weight}.otf", RESOURCES / "fonts")


def main() -> None:
    others = {"definitions": build_definitions, "fonts": build_fonts}
    parts = [*NAMES, *others]
    if set(sys.argv[1:]) - set(parts):
        raise SystemExit(f"The parts are: {' '.join(parts)}")
    for part in sys.argv[1:] or parts:
        if part in NAMES:
            build_language(part)
        else:
            others[part]()


if __name__ == "__main__":
    main()
