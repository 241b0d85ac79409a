"""Finds the words that the app accepts but never offers."""

import json
import re
from collections.abc import Iterator

from lanwords.words.lexicon import Tier
from recipes.corrections import own_list
from recipes.sources import npm
from recipes.vocabulary import Vocabulary


def english_withheld(listed: set[str]) -> dict[str, Tier]:
    """The tier of each English word that is never offered."""
    return dict.fromkeys(english_rude(listed | own_list("en", "never-offered.txt")), Tier.NEVER_OFFERED)


def withheld(code: str, words: Vocabulary, listed: set[str]) -> dict[str, Tier]:
    """The same for another language."""
    return dict.fromkeys(rude(code, words, listed), Tier.NEVER_OFFERED)


def inflections(word: str) -> Iterator[str]:
    yield word
    yield word + "s"
    for stem in (word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word)):
        for ending in ("es", "ed", "ing", "er", "ers", "est", "y", "ier", "iest", "ily", "iness", "ish"):
            yield stem + ending


def english_rude(accepted: set[str]) -> set[str]:
    rated = (npm("cuss", "2.2.0") / "index.js").read_text("utf-8")
    seeds = set(re.findall(r"^\s+'?([a-z]+)'?: 2", rated, re.M))
    seeds |= set(json.loads((npm("naughty-words", "1.2.0") / "en.json").read_text("utf-8")))
    harmless = own_list("en", "harmless.txt")
    stems = (seeds & accepted | own_list("en", "never-offered.txt")) - harmless
    roots = re.compile("|".join(own_list("en", "never-offered.txt", "*")))
    found = {form for stem in stems for form in inflections(stem)} | set(filter(roots.search, accepted))
    return (found & accepted) - harmless


def rude(code: str, words: Vocabulary, listed: set[str]) -> set[str]:
    """The slurs and obscenities, with the forms of their stems. Case is ignored."""
    own, harmless = own_list(code, "never-offered.txt"), own_list(code, "harmless.txt")
    seeds = json.loads((npm("naughty-words", "1.2.0") / f"{code}.json").read_text("utf-8"))
    rude = {word.lower() for word in [*seeds, *own]} - harmless
    roots = re.compile("|".join(own_list(code, "never-offered.txt", "*")))
    starts = tuple(own_list(code, "never-offered.txt", "^"))
    found = {
        word for word in listed if (low := word.lower()) in rude or roots.search(low) or low.startswith(starts)
    }
    found |= {form for stem, forms in words.families if stem.lower() in rude for form in forms}
    found -= {
        form
        for stem, forms in words.families
        if stem.lower() in harmless
        for form in forms
        if form.lower() not in rude
    }
    return {word for word in found | own if word.lower() not in harmless}
