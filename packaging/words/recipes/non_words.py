"""Finds what a spelling checker accepts in lower case, but is a numeral or an abbreviation."""

import re
from collections import Counter

from lanwords.words.alphabet import Alphabet
from recipes.english import scowl
from recipes.vocabulary import Vocabulary

ROMAN_NUMERAL = re.compile("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
VOWELS = re.compile("[AEIOUYÄÖÜ]+")
MAX_ABBREVIATION_LENGTH = 4
LOAN_WORD_LEVEL = 60  # of SCOWL: "golf" and "jazz" end as no native word does


def non_words(alphabet: Alphabet, words: Vocabulary) -> set[str]:
    tiles = {form: alphabet.fold(form) for _stem, forms in words.families for form in forms}
    numerals = {form for form in tiles if ROMAN_NUMERAL.fullmatch(form.upper())}
    loans = scowl("words", LOAN_WORD_LEVEL)
    unspeakable = {form for form in _unspeakable(tiles) if form.lower() not in loans}
    vowelless = (forms for stem, forms in words.families if not VOWELS.search(alphabet.fold(stem)))
    abbreviated = {form for forms in vowelless for form in forms}  # "sra" from "sr"
    return numerals | unspeakable | abbreviated


def _unspeakable(tiles: dict[str, str]) -> set[str]:
    """Short words that start or end with consonants as no longer word does."""
    runs = {form: VOWELS.split(word) for form, word in tiles.items()}
    long = [runs[form] for form, word in tiles.items() if len(word) > MAX_ABBREVIATION_LENGTH + 1]
    starts, ends = Counter(run[0] for run in long), Counter(run[-1] for run in long)
    short = (form for form, word in tiles.items() if len(word) <= MAX_ABBREVIATION_LENGTH)
    return {form for form in short if not (starts[runs[form][0]] and ends[runs[form][-1]])}
