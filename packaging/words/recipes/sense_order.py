"""Judges which of a word's senses people mean by it.

WordNet orders senses by their count in a small tagged corpus. Most were met once or never, and their
order is then an accident: it has "someone whose style is out of fashion" as the first sense of "dodo".
"""

import re
from collections.abc import Callable
from functools import cache
from math import log

from recipes.corrections import FOLDER
from recipes.vectors import closeness
from recipes.wordnet import Listed

# Weights, beside 1 for the logarithm of a sense's count.
CLOSENESS = 4.0
NAMESAKE = 0.5
PLACE = 0.5
MARKED = 0.7
SPECIAL = 0.3
THING = 0.3
DERIVED = 1.0
USUAL_CLOSENESS = 0.3


def familiarity(listed: Listed) -> float:
    """The higher, the likelier it is that somebody who says the lemma means this sense."""
    return log(1 + listed.uses) + plausibility(listed)


@cache
def plausibility(listed: Listed) -> float:
    """The same without the count."""
    lemma, part = listed.sense.lemma, listed.sense.part
    near = closeness(lemma, listed.description)
    is_thing = part == "noun" and not lemma.endswith("ing")
    is_derived = part == "verb" and bool(re.search(rf"\b{lemma}s?\b", listed.sense.gloss))  # "give birth to cubs"
    return (
        CLOSENESS * (USUAL_CLOSENESS if near is None else near)
        + NAMESAKE * listed.namesake
        + THING * is_thing
        - DERIVED * is_derived
        - PLACE * log(listed.place)
        - MARKED * listed.marked
        - SPECIAL * listed.special
    )


def cued_senses(senses_of: Callable[[str], list[Listed]]) -> dict[str, Listed]:
    """Where that goes wrong, `first-senses.txt` has a cue for the word. It picks the most familiar that it fits."""
    text = re.sub("#.*", "", (FOLDER / "en/first-senses.txt").read_text("utf-8"))
    cues = (item.split(":") for item in text.split())
    fitting = {word: [listed for listed in senses_of(word) if fits(cue, listed)] for word, cue in cues}
    if idle := [word for word, senses in fitting.items() if not senses]:
        raise SystemExit(f"The cue in first-senses.txt fits no sense of: {' '.join(idle)}")
    return {word: max(senses, key=familiarity) for word, senses in fitting.items()}


def fits(cue: str, listed: Listed) -> bool:
    """A cue may name the part of speech first, as in "v.injure"."""
    part, _, start = cue.rpartition(".")
    return listed.sense.part.startswith(part) and any(word.startswith(start) for word in listed.description)
