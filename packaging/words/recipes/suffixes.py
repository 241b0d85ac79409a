"""Adds the diminutives, superlatives and adverbs of a Romance language, which its checker lists only in part.

Only forms that are in use are taken. Each joins the family of the word that it is made from.
"""

import re
from collections import defaultdict

from recipes import capitals, proper_names
from recipes.frequency import in_use, unaccented, zipf
from recipes.vocabulary import Vocabulary

# The end of a derived word, and what may stand in its place in the word that it comes from.
RULES = {
    "es": {
        "mente": [""],
        "(it|ísim)[oa]s?": ["o", "a", "e", ""],
        "qu(it|ísim)[oa]s?": ["co", "ca"],
        "gu(it|ísim)[oa]s?": ["go", "ga"],
        "c(it|ísim)[oa]s?": ["zo", "za", "z"],
        "e?cit[oa]s?": ["", "o", "a"],
    },
    "pt": {
        "mente": [""],
        "(inh|íssim)[oa]s?": ["o", "a", "e", ""],
        "qu(inh|íssim)[oa]s?": ["co", "ca"],
        "gu(inh|íssim)[oa]s?": ["go", "ga"],
        "c(inh|íssim)[oa]s?": ["ço", "ça"],
        "zinh[oa]s?": [""],
    },
    "it": {"mente": ["", "e"], "h?issim[oaie]": ["o", "e"]},
}
MIN_ROOT_LENGTH = 2
MIN_FOR_BASE = 2.5  # Zipf
LEAD_OF_BASE = 0.3  # a derived word is rarer than its base; what is not, is a name or another word


def add_suffixed(code: str, words: Vocabulary) -> None:
    names = words.names | capitals.names(code)
    doubtful = names | proper_names.among(in_use(code))
    bases = defaultdict(list)
    for stem, forms in words.families:
        for form in forms - words.unchecked:
            if zipf(form, code) >= MIN_FOR_BASE and (form not in doubtful or capitals.in_lower_case(form, code)):
                bases[unaccented(form)].append((stem, form))
    new = sorted(in_use(code) - words.forms() - names)
    for ending, replacements in RULES[code].items():
        pattern = re.compile(f"(.{{{MIN_ROOT_LENGTH},}}?)(?:{ending})")
        for match in filter(None, map(pattern.fullmatch, new)):
            word, root = match[0], match[1]
            found = [pair for end in replacements for pair in bases.get(unaccented(root + end), [])]
            # An adverb may well be more frequent than its adjective.
            least = 0.0 if ending == "mente" else zipf(word, code) + LEAD_OF_BASE
            if stems := {stem for stem, base in found if zipf(base, code) > least}:
                words.add_derived(max(sorted(stems), key=lambda stem: zipf(stem, code)), {word})
