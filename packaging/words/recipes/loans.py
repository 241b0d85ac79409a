"""Finds the words that go from language to language unchanged, such as "yoga", and that a checker may lack."""

from collections import Counter

from recipes.english import scowl
from recipes.frequency import zipf
from recipes.hunspell import Dictionary
from recipes.offence import english_withheld
from recipes.sources import debian, npm
from recipes.tanglet import tanglet
from recipes.vocabulary import Vocabulary

SCOWL_LEVEL = 95
MIN_LISTS = 3
SHORTEST = 4
MIN_IN_USE = 2.3  # Zipf
FOREIGN_LEAD = 0.6  # a word that is this much more frequent in another language is met here only in quotations


def add_loans(code: str, words: Vocabulary) -> None:
    """Adds what most of four other languages list, if it is about as frequent in this one."""
    lists = {
        "en": scowl("words", SCOWL_LEVEL),
        "de": {word.lower() for word in tanglet("de")},
        "fr": {stem for stem, _flags in Dictionary(npm("dictionary-fr", "3.0.0") / "index").stems},
        "nl": set((debian("wdutch") / "dict/dutch").read_text("utf-8").splitlines()),
    }
    votes = Counter(word for listed in lists.values() for word in listed if zipf(word, code) >= MIN_IN_USE)
    # A language's own lists of rude and awkward words do not know its loans, so those stay out.
    withheld = english_withheld(lists["en"])
    words.add_unchecked(
        word
        for word, count in votes.items()
        if count >= MIN_LISTS
        and word.islower()
        and word not in withheld
        and len(word) >= SHORTEST
        and all(zipf(word, other) < zipf(word, code) + FOREIGN_LEAD for other in lists)
    )
