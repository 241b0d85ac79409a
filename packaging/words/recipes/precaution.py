"""Withholds the words of a generous source that may be rude, since our lists of rude words cannot name them all."""

from lanwords.words.lexicon import Tier
from recipes.english import scowl
from recipes.frequency import unaccented
from recipes.offence import english_withheld
from recipes.vocabulary import Vocabulary

MIN_BEGINNING_LENGTH = 5
SCOWL_LEVEL = 80


def suspects(words: Vocabulary, withheld: dict[str, Tier]) -> dict[str, Tier]:
    """Those that begin with a withheld word, are made from one, or are withheld in English.

    They become awkward, which costs an innocent word little: it is still accepted, and never masked. One that the
    careful sources have in another letter case is left to our lists: German "kraut" is only "Kraut".
    """
    plain = {unaccented(word.lower()) for word in withheld}
    english = english_withheld(scowl("words", SCOWL_LEVEL))

    def is_suspect(word: str) -> bool:
        return word in english or any(word[:end] in plain for end in range(MIN_BEGINNING_LENGTH, len(word) + 1))

    checked = {form.lower() for form in words.forms() - words.unchecked}
    found = {
        word for word in words.unchecked if word.lower() not in checked and is_suspect(unaccented(word.lower()))
    }
    found |= {form for stem, forms in words.families if stem in withheld for form in forms & words.derived}
    return dict.fromkeys(found, Tier.AWKWARD)
