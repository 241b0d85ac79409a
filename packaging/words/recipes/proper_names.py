"""The names that the sources of all our languages know between them."""

from collections import Counter
from functools import cache

from recipes.english import scowl
from recipes.frequency import unaccented
from recipes.german import NAME_KINDS, wiktionary
from recipes.hunspell import Dictionary
from recipes.sources import debian, npm

SCOWL_LEVEL = 80
SCOWL_NAME_LEVEL = 95
MIN_LISTS = 2  # one alone may have a brand or a village that is an ordinary word elsewhere


def among(forms: set[str], fewest_lists: int = MIN_LISTS) -> set[str]:
    """The forms that more lists have as a name than as a word.

    "berlín" is found through "Berlin". "cocô" is not found through "Coco", since "coco" is among the forms too.
    """
    as_name, as_word = _votes()
    return {
        form
        for form in forms
        if as_name[plain := unaccented(form)] >= max(fewest_lists, as_word[plain] + 1)
        and (plain == form or plain not in forms)
    }


@cache
def _votes() -> tuple[Counter[str], Counter[str]]:
    """How many lists have each spelling with a capital, and how many without. Case and accents are dropped."""
    checkers = (
        npm("dictionary-fr", "3.0.0") / "index",
        npm("dictionary-es", "4.0.0") / "index",
        npm("dictionary-it", "2.0.0") / "index",
        debian("hunspell-nl") / "hunspell/nl",
        debian("hunspell-pt-pt", "dictionaries/pt_PT/*") / "hunspell/pt_PT",
        debian("hunspell-pt-br", "dictionaries/pt_BR/*") / "hunspell/pt_BR",
    )
    lists = [{stem for stem, _flags in Dictionary(path).stems} for path in checkers]
    lists.append(
        scowl("upper", SCOWL_LEVEL) | scowl("proper-names", SCOWL_NAME_LEVEL) | scowl("words", SCOWL_LEVEL)
    )
    lists.append({lemma for lemma, kinds in wiktionary()[1].items() if kinds & NAME_KINDS})
    as_name, as_word = Counter[str](), Counter[str]()
    for listed in lists:
        as_name.update({unaccented(word.casefold()) for word in listed if word.istitle()})
        as_word.update({unaccented(word) for word in listed if word.islower()})
    return as_name, as_word
