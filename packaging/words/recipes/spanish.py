"""Spanish, from its spelling checker, with a second list and the pronouns that a verb takes at its end."""

import re
from collections import defaultdict
from collections.abc import Iterator

from recipes.frequency import in_use, unaccented, zipf
from recipes.hunspell import Dictionary, Family
from recipes.loans import add_loans
from recipes.sources import licence_text, npm
from recipes.suffixes import add_suffixed
from recipes.tanglet import tanglet
from recipes.vocabulary import Vocabulary

CUT_SHORT = re.compile("[^aeiou]*[áéíóú][^aeioulns]")  # no word of one syllable has such an accent: "núm"
MODEL_VERBS = ("cantar", "temer", "partir")
PERSONS = ("me", "te", "se", "nos", "os", "le", "les")
THINGS = ("lo", "la", "los", "las")
PRONOUNS = (*PERSONS, *THINGS, *(person + thing for person in PERSONS[:5] for thing in THINGS))
GERUNDS = {"ando": "ándo", "endo": "éndo"}
KNOWN_VERB = 2.5  # Zipf


def spanish() -> Vocabulary:
    source, words = Dictionary(npm("dictionary-es", "4.0.0") / "index"), Vocabulary()
    licence_text("MPL-1.1")
    for stem, flags in source.stems:
        if not CUT_SHORT.fullmatch(stem):
            words.add(source.families(stem, flags))
    source.check(words.families)
    _add_second_list(words)
    for verb, forms in list(_with_pronouns(words)):
        words.add_derived(verb, forms)
    add_suffixed("es", words)
    add_loans("es", words)
    return words


def _add_second_list(words: Vocabulary) -> None:
    """It has no accents, so we take only the words that are in use, in their most frequent spelling."""
    listed = set(tanglet("es"))
    spellings = {unaccented(word): word for word in sorted(in_use("es"), key=lambda w: (zipf(w, "es"), w))}
    new = {spellings[word] for word in listed & spellings.keys() - set(map(unaccented, words.forms()))}
    words.add_unchecked(new)
    endings = {("s", ""), ("es", ""), ("a", "o"), ("as", "o")}
    for verb, forms in words.families:
        if verb in MODEL_VERBS:
            endings |= {(unaccented(form).removeprefix(verb[:-2]), verb[-2:]) for form in forms}
    for word in sorted(new):
        plain = unaccented(word)
        stems = {plain.removesuffix(ending) + end for ending, end in endings if plain.endswith(ending)}
        words.relatives += [(spellings.get(stem, stem), {word}) for stem in sorted(stems & listed)]


def _with_pronouns(words: Vocabulary) -> Iterator[Family]:
    """Such as "apagarlo", "apagándolo" and "apágalo"."""
    used = in_use("es")
    # A pronoun moves the stress so far from the end that it is written. Few names have such an accent.
    stressed = defaultdict(set)
    for word in used:
        if (plain := unaccented(word)) != word:
            for pronoun in filter(word.endswith, PRONOUNS):
                stressed[plain.removesuffix(pronoun)].add(word)
    for verb, forms in words.families:
        gerunds = {form[:-4] + GERUNDS[form[-4:]] for form in forms if form[-4:] in GERUNDS}
        if verb.endswith(("ar", "er", "ir", "ír")) and gerunds:
            made = {base + pronoun for base in (verb, *gerunds) for pronoun in PERSONS + THINGS}
            takes_object = any(verb + thing in used or verb + thing in forms for thing in THINGS)
            if not takes_object or zipf(verb, "es") < KNOWN_VERB:
                made &= used
            hosts = (form for form in forms if form.endswith(("a", "e", "an", "en", "r", "ndo", "mos")))
            yield verb, made.union(*(stressed.get(host, ()) for host in hosts)) - forms
