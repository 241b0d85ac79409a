"""Finds what a spelling checker accepts in lower case, but is a numeral or an abbreviation."""

import re

from lanwords.words.alphabet import Alphabet
from recipes.english import scowl
from recipes.settings import settings
from recipes.vocabulary import Vocabulary

ROMAN_NUMERAL = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
MAX_ABBREVIATION_LENGTH = 4
LOAN_WORD_LEVEL = 60  # of SCOWL: "golf" and "jazz" end as no native word does


def non_words(code: str, words: Vocabulary) -> set[str]:
    alphabet, vowels = settings(code).alphabet, re.compile(f"[{settings(code).vowels}]+")
    forms = words.forms()
    numerals = {form for form in forms if ROMAN_NUMERAL.fullmatch(form.upper())}
    loans = scowl("words", LOAN_WORD_LEVEL)
    unspeakable = {form for form in _unspeakable(forms, alphabet, vowels) if form.lower() not in loans}
    vowelless = (family for stem, family in words.families if not vowels.search(alphabet.fold(stem)))
    abbreviated = {form for family in vowelless for form in family}  # "sra" from "sr"
    return (numerals | unspeakable | abbreviated) - words.inflecting


def _unspeakable(forms: set[str], alphabet: Alphabet, vowels: re.Pattern[str]) -> set[str]:
    """Short words that start or end with consonants as no longer word does."""
    starts, ends, short = set(), set(), {}
    for form in forms:
        runs = vowels.split(tiles := alphabet.fold(form))
        if len(tiles) <= MAX_ABBREVIATION_LENGTH:
            short[form] = runs
        elif len(tiles) > MAX_ABBREVIATION_LENGTH + 1:
            starts.add(runs[0])
            ends.add(runs[-1])
    return {form for form, runs in short.items() if runs[0] not in starts or runs[-1] not in ends}
