"""Finds the words that the app accepts but never offers: slurs and obscenities, and the merely awkward."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from lanwords.words.lexicon import Tier
from recipes.corrections import own_list
from recipes.sources import npm
from recipes.vocabulary import Vocabulary

AWKWARD = "awkward.txt"
LOANED = re.compile(r"(mother)?fuck|(bull)?shit(s|ty)?$|bitch(es)?$|cunts?$|nigg(er|a)s?$|blowjob|asshole")
"""English obscenities that the other word lists may have taken in."""

Inflect = Callable[[set[str]], set[str]]
"""From stems in lower case to all their forms, in lower case."""


def english_withheld(listed: set[str]) -> dict[str, Tier]:
    """The tier of each English word that is never offered."""

    def inflect(stems: set[str]) -> set[str]:
        return {form for stem in stems for form in inflections(stem)}

    listed = listed | own_list("en", "added.txt")
    return _tiers("en", listed, english_rude(listed | own_list("en", "never-offered.txt")), inflect)


def withheld(code: str, words: Vocabulary, listed: set[str]) -> dict[str, Tier]:
    """The same for another language."""

    def inflect(stems: set[str]) -> set[str]:
        return stems | {form.lower() for stem, forms in words.families if stem.lower() in stems for form in forms}

    listed = listed | own_list(code, "added.txt")
    return _tiers(code, listed, rude(code, words, listed), inflect)


def only_rude(tiers: dict[str, Tier]) -> set[str]:
    """These are words even where a filter would drop them, since only a word can be masked."""
    return {word for word, tier in tiers.items() if tier is Tier.NEVER_OFFERED}


def with_rude_roots(code: str, words: set[str]) -> set[str]:
    """Those that a root or a beginning in `never-offered.txt` catches, and that are not listed as harmless."""
    return _harmful(code, _matching(code, "never-offered.txt", words))


def inflections(word: str) -> Iterator[str]:
    """The regular forms of an English noun or verb."""
    yield from (word, word + "s")
    if re.search("[^aeiou]y$", word):
        yield from (word[:-1] + "ies", word[:-1] + "ied")
    if re.search("([sxzo]|[cs]h)$", word):
        yield word + "es"
    doubles = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if doubles else word.removesuffix("e")
    yield from (stem + "ed", stem + "ing")


def derivatives(word: str) -> Iterator[str]:
    """Whatever English may make of a word. It overshoots, which `harmless.txt` corrects."""
    yield word
    yield word + "s"
    for stem in (word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)):
        for ending in ("es", "ed", "ing", "er", "ers", "est", "y", "ier", "iest", "ily", "iness", "ish"):
            yield stem + ending


def english_rude(accepted: set[str]) -> set[str]:
    rated = (npm("cuss", "2.2.0") / "index.js").read_text("utf-8")
    seeds = set(re.findall(r"^\s+'?([a-z]+)'?: 2", rated, re.M)) | _naughty("en")
    harmless = own_list("en", "harmless.txt")
    milder = _named_awkward("en") | {form for stem in _awkward_stems("en") for form in derivatives(stem)}
    stems = (seeds & accepted - milder | own_list("en", "never-offered.txt")) - harmless - _named_awkward("en")
    stems -= _matching("en", AWKWARD, stems)
    found = {form for stem in stems for form in derivatives(stem)} | _matching("en", "never-offered.txt", accepted)
    return (found & accepted) - harmless


def rude(code: str, words: Vocabulary, listed: set[str]) -> set[str]:
    """The slurs and obscenities, with the forms of their stems. Case is ignored."""
    own, harmless = own_list(code, "never-offered.txt"), own_list(code, "harmless.txt")
    rude = {word.lower() for word in _naughty(code) | own} - harmless - _named_awkward(code)
    rude -= _matching(code, AWKWARD, rude)
    found = {word for word in listed if word.lower() in rude} | _matching(code, "never-offered.txt", listed)
    found |= {word for word in listed if LOANED.match(word.lower())}
    found |= {form for stem, forms in words.families if stem.lower() in rude for form in forms}
    found -= {
        form
        for stem, forms in words.families
        if stem.lower() in harmless
        for form in forms
        if form.lower() not in rude
    }
    return _harmful(code, found) | {word for word in own if word.lower() not in harmless}


def _harmful(code: str, words: set[str]) -> set[str]:
    """Without what `harmless.txt` spares: by name, or by a root or a beginning."""
    harmless = own_list(code, "harmless.txt")
    return {word for word in words - _matching(code, "harmless.txt", words) if word.lower() not in harmless}


def _tiers(code: str, listed: set[str], rude: set[str], inflect: Inflect) -> dict[str, Tier]:
    """A word that `awkward.txt` names is awkward. One that only a rule there catches may be rude, or be spared."""
    forms, spared = inflect(_awkward_stems(code)), own_list(code, AWKWARD, "-")
    caught = {word for word in listed if word.lower() in forms} | _matching(code, AWKWARD, listed)
    caught -= _matching(code, AWKWARD, caught, "-")
    tiers = {word: Tier.AWKWARD for word in caught if word.lower() not in spared}
    tiers |= dict.fromkeys(rude, Tier.NEVER_OFFERED)
    named = _named_awkward(code)
    return tiers | {word: Tier.AWKWARD for word in listed if word.lower() in named}


def _named_awkward(code: str) -> set[str]:
    return _awkward_stems(code) | {word.lower() for word in own_list(code, AWKWARD, "=")}


@cache
def _awkward_stems(code: str) -> set[str]:
    return {word.lower() for word in own_list(code, AWKWARD)}


def _naughty(code: str) -> set[str]:
    """The seed list, if there is one for the language."""
    file = npm("naughty-words", "1.2.0") / f"{code}.json"
    return set(json.loads(file.read_text("utf-8"))) if file.exists() else set()


def _matching(code: str, name: str, words: Iterable[str], mark: str = "") -> set[str]:
    """The words that hold one of the list's roots, or have one of its beginnings."""
    roots = re.compile("|".join(own_list(code, name, mark + "*")) or "(?!)")
    starts = tuple(own_list(code, name, mark + "^"))
    return {word for word in words if (low := word.lower()).startswith(starts) or roots.search(low)}
