"""Makes a language's blocklist from its own word list and the English one."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import permutations

from lanwords.words.alphabet import Alphabet
from lanwords.words.blocklist import pack_blocklist, sound_key
from lanwords.words.lexicon import Lexicon, Tier, WordEntry
from recipes import people
from recipes.corrections import own_list
from recipes.frequency import zipf
from recipes.offence import LOANED
from recipes.settings import settings
from recipes.sources import RESOURCES

LIST = "blocklist.txt"
PLURALS = ("", "S", "ES", "E", "EN", "N", "SE")
WELL_KNOWN = 2.5  # Zipf frequency
MIN_RUN = 3
MIN_MILD_RUN = 4
"""For an awkward word, or a rude one that has lost a letter. Shorter runs would be met too often by chance."""


def build(lexicon: Lexicon, english: Lexicon) -> None:
    lexicons = {"en": english, lexicon.language.code: lexicon}
    in_names = _in_names(lexicon, english)
    on_cards = in_names - {tiles for code in lexicons for tiles in _for_lessons(code, lexicon.alphabet, in_names)}
    in_runs = {run for one in lexicons.values() for run in _runs(one)}
    known = {entry.tiles for one in lexicons.values() for entry in _withheld(one) if _is_known(entry, one)}
    as_scrambles = known | {key for key in map(sound_key, known) if len(key) >= MIN_RUN}
    packed = pack_blocklist(in_names, on_cards, _shortest(in_runs), as_scrambles - in_runs)
    (RESOURCES / f"words/{lexicon.language.code}/blocklist.dawg").write_bytes(packed)
    print(lexicon.language.code, f"blocklist: {len(in_names)} in names, {len(on_cards)} on cards")


def near_spellings(word: str, tiles: str, vowels: str) -> Iterator[str]:
    """With another vowel or none, with a letter moved, or with one after the first lost or slipped in."""
    if len(skeleton := word[0] + re.sub(f"[{vowels}]", "", word[1:])) >= MIN_RUN:
        yield skeleton
    for at in range(1, len(word)):
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        if letter in vowels:
            yield from (head + vowel + tail for vowel in vowels)
        if len(word) >= MIN_MILD_RUN:
            yield from (head + extra + letter + tail for extra in tiles)
        if len(word) > MIN_MILD_RUN:
            yield head + tail
    if len(word) >= MIN_MILD_RUN:
        for at, to in permutations(range(len(word)), 2):
            rest = word[:at] + word[at + 1 :]
            yield rest[:to] + word[at] + rest[to:]


def _in_names(lexicon: Lexicon, english: Lexicon) -> set[str]:
    """The language's slurs and obscenities, and those English ones that are no words of it, less people's names."""
    rude = _rude(lexicon) | {tiles for tiles in _rude(english) if lexicon.entry(tiles) is None}
    borne = set(map(lexicon.alphabet.fold, people.names())) - _listed(lexicon.language.code, lexicon.alphabet, "!")
    return {tiles for tiles in rude if tiles not in borne or LOANED.match(tiles.lower())}


def _for_lessons(code: str, alphabet: Alphabet, barred: set[str]) -> set[str]:
    starts = tuple(_listed(code, alphabet, "?^"))
    forms = {word + ending for word in _listed(code, alphabet, "?") for ending in PLURALS}
    return forms | {tiles for tiles in barred if tiles.startswith(starts)}


def _runs(lexicon: Lexicon) -> set[str]:
    """Every rude word as it is spelled, the well-known ones as they sound, and the gravest in near spellings."""
    code, alphabet = lexicon.language.code, lexicon.alphabet
    known = [entry for entry in _withheld(lexicon) if _is_known(entry, lexicon)]
    gravest = _listed(code, alphabet, "~")
    short = _listed(code, alphabet, "")
    vowels = "".join(set(map(sound_key, settings(code).vowels)))
    runs = _rude(lexicon) | short | set(map(sound_key, short))
    runs |= {entry.tiles for entry in known if len(entry.tiles) >= MIN_MILD_RUN}
    runs |= {sound_key(entry.tiles) for entry in known if entry.tier is Tier.NEVER_OFFERED}
    for word in gravest | set(map(sound_key, gravest)):
        runs |= {word, *near_spellings(word, alphabet.tiles, vowels)}
    return {run for run in runs if len(run) >= MIN_RUN}


def _shortest(runs: set[str]) -> set[str]:
    """A run that holds another adds nothing."""

    def parts(run: str) -> Iterator[str]:
        return (run[at : at + size] for size in range(MIN_RUN, len(run)) for at in range(len(run) - size + 1))

    return {run for run in runs if runs.isdisjoint(parts(run))}


@cache
def _withheld(lexicon: Lexicon) -> list[WordEntry]:
    return [entry for entry in lexicon.entries() if not entry.tier.offered]


def _rude(lexicon: Lexicon) -> set[str]:
    return {entry.tiles for entry in _withheld(lexicon) if entry.tier is Tier.NEVER_OFFERED}


def _is_known(entry: WordEntry, lexicon: Lexicon) -> bool:
    return zipf(entry.spelling, lexicon.language.code) >= WELL_KNOWN


def _listed(code: str, alphabet: Alphabet, mark: str) -> set[str]:
    return set(map(alphabet.fold, own_list(code, LIST, mark)))
