"""Tells names from words by how running text writes them, which wordfreq does not record.

The counts are those of the on-screen keyboard Onboard, for the 40,000 or so most frequent spellings of a language.
"""

from collections import Counter
from functools import cache
from math import log10
from statistics import median

from recipes.frequency import unaccented, zipf
from recipes.settings import settings
from recipes.sources import debian, licence_text

ABROAD = ("en", "de", "fr", "es", "nl", "it", "pt")
"""The languages that any other is compared with. They are fixed, so that a further one changes no other list."""
CAPITAL_NOUNS = "de"
# Zipf frequencies.
CAPITAL_LEAD = 0.6  # the starts of sentences alone give a word less
SLIP_LEAD = 1.7  # any famous name is written in lower case now and then
MIN_COUNTED = 3.0
MIN_FOR_LOCAL_NAME = 3.7  # below it are many words that happen to be the title of something
SPOKEN_LEAD = 0.7
HOME_LEAD = 1.0  # a word that is this much more frequent here than its namesake is abroad has a use of its own
MIN_LANGUAGES = 2


@cache
def _written(code: str) -> dict[str, float]:
    counts = Counter[str]()
    licence_text("GPL-3")
    for model in settings(code).capitals:
        lines = (debian("onboard-data", "models/*") / f"onboard/models/{model}.lm").read_text("utf-8").splitlines()
        rows = (row for row in map(str.split, lines) if len(row) == 2 and row[0].isdigit() and row[1].isalpha())
        counts |= {word: int(count) for count, word in rows}
    total = counts.total()
    return {word: round(log10(count / total) + 9, 2) for word, count in counts.items()}


def in_lower_case(word: str, code: str) -> float:
    """The Zipf frequency of the word without a capital, or 0 if that is too rare to have been counted."""
    frequency = _written(code).get(word, 0.0) if word.islower() else 0.0
    return frequency if frequency + SLIP_LEAD > capitalised(code).get(word, 0.0) else 0.0


def is_spoken(word: str, code: str) -> bool:
    """True of a greeting, say, which is far more frequent than its namesake in these formal texts accounts for."""
    return zipf(word, code) > capitalised(code).get(word.casefold(), MIN_COUNTED) + SPOKEN_LEAD


@cache
def capitalised(code: str) -> dict[str, float]:
    """What is mostly written with a capital, casefolded, and how often."""
    written = _written(code)
    return {
        word.casefold(): frequency
        for word, frequency in sorted(written.items(), key=lambda item: item[1])
        if not word.islower() and frequency > written.get(word.lower(), 0.0) + CAPITAL_LEAD
    }


@cache
def names(code: str) -> set[str]:
    """The casefolded names and abbreviations that account for the frequency of their letters in this language."""
    votes = Counter(name for other in _others(code) for name in capitalised(other))
    found = {
        name
        for name, count in votes.items()
        if count >= MIN_LANGUAGES and not is_word_abroad(name, code) and is_international(name, code)
    }
    if code != CAPITAL_NOUNS:
        local = (name for name, frequency in capitalised(code).items() if frequency >= MIN_FOR_LOCAL_NAME)
        found |= {name for name in local if not is_spoken(name, code)}
    return found


def is_international(word: str, code: str) -> bool:
    """True of what is about as frequent in other languages, as a name is."""
    abroad = median(max(zipf(word, other), zipf(unaccented(word), other)) for other in _others(code))
    return zipf(word, code) < abroad + HOME_LEAD


def _others(code: str) -> list[str]:
    """The other languages in which a capital marks a name."""
    return [other for other in ABROAD if other not in (code, CAPITAL_NOUNS)]


def is_word_abroad(word: str, code: str) -> bool:
    """True of "atlas" and "iris", which other languages often write in lower case."""
    return sum(in_lower_case(word, other) > 0 for other in ABROAD if other != code) >= MIN_LANGUAGES
