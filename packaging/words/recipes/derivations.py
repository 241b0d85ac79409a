"""Explains a rare word that WordNet lacks by the regular affix on a stem that it has."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lanwords.words.definitions import PartOfSpeech
from recipes.wordnet import stems_before

MIN_STEM_LENGTH = 4


class Rule(NamedTuple):
    affix: str
    """With a hyphen where the stem goes."""
    stem_part: PartOfSpeech
    part: PartOfSpeech
    gloss: str


RULES = (
    Rule("-ness", "adjective", "noun", "the quality of being {}"),
    Rule("-ly", "adjective", "adverb", "in a way that is {}"),
    Rule("-ally", "adjective", "adverb", "in a way that is {}"),
    Rule("-ity", "adjective", "noun", "the quality of being {}"),
    Rule("-ish", "adjective", "adjective", "somewhat {}"),
    Rule("-ish", "noun", "adjective", 'resembling or typical of "{}"'),
    Rule("-like", "noun", "adjective", 'resembling or typical of "{}"'),
    Rule("-less", "noun", "adjective", "without any {}"),
    Rule("-hood", "noun", "noun", 'the state or time of "{}"'),
    Rule("-er", "verb", "noun", "a person or thing that is known to {}"),
    Rule("-able", "verb", "adjective", "possible or fit to {}"),
    Rule("-ing", "verb", "noun", "what is done when you {}"),
    Rule("-ed", "noun", "verb", 'a verb form made from the noun "{}"'),
    Rule("-ing", "noun", "verb", 'a verb form made from the noun "{}"'),
    Rule("-s", "adjective", "noun", "things or people that are {}"),
    Rule("-ment", "verb", "noun", "what is done or results when you {}"),
    Rule("-ation", "verb", "noun", "what is done or results when you {}"),
    Rule("un-", "adjective", "adjective", "not {}"),
    Rule("non-", "adjective", "adjective", "not {}"),
    Rule("over-", "adjective", "adjective", "too {}"),
    Rule("ultra-", "adjective", "adjective", "extremely {}"),
    Rule("semi-", "adjective", "adjective", "partly {}"),
    Rule("re-", "verb", "verb", "{} again"),
    Rule("mis-", "verb", "verb", "{} wrongly"),
    Rule("pre-", "verb", "verb", "{} beforehand"),
    Rule("over-", "verb", "verb", "{} too much, or over something"),
    Rule("out-", "verb", "verb", "{} more or better than another"),
)
SPELLINGS = (("is(?=e|ing|ation|able)", "iz"), ("our", "or"), ("ys(?=e|ing)", "yz"), ("ae|oe(?=...)", "e"))


def stems(word: str, rule: Rule) -> Iterator[str]:
    """What the rule may have made the word from, the likeliest first."""
    affix = rule.affix.strip("-")
    if rule.affix.endswith("-"):
        found = [word.removeprefix(affix)] if word.startswith(affix) else []
    elif not word.endswith(affix):
        found = []
    elif affix[0] in "aeiou":
        found = [*stems_before(affix, word), re.sub("bility$", "ble", word), re.sub("ation$", "ate", word)]
    else:
        found = [re.sub("i$", "y", word.removesuffix(affix)), re.sub("bly$", "ble", word)]
    return (stem for stem in found if len(stem) >= MIN_STEM_LENGTH and stem != word)


def respelt(word: str) -> list[str]:
    """The American spellings that a British word may have."""
    return [
        other
        for pattern, letters in SPELLINGS
        if len(word) > 6 and (other := re.sub(pattern, letters, word)) != word
    ]
