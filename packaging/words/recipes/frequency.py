"""How often a word is used."""

from functools import cache
from math import log10

from wordfreq import get_frequency_dict

from lanwords.words.lexicon import WORD

ACCENTS = str.maketrans("áàâãéèêíìóòôõúùü", "aaaaeeeiioooouuu")


def zipf(word: str, code: str) -> float:
    """3 is once in a million words, 4 ten times as often, and 0 stands for never seen. Case is ignored."""
    return _table(code).get(word.casefold(), 0.0)


def in_use(code: str) -> set[str]:
    """All that has been seen, casefolded: words, and names and slips of the pen as well."""
    return set(filter(WORD.fullmatch, _table(code)))


def unaccented(word: str) -> str:
    """As it is typed in a hurry. Ñ and Ç are letters of their own."""
    return word.translate(ACCENTS)


@cache
def _table(code: str) -> dict[str, float]:
    return {word: round(log10(share) + 9, 2) for word, share in get_frequency_dict(code).items()}
