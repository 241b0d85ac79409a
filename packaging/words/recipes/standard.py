"""The recipe for a language that needs no more than its spelling checker, and writes only names with a capital."""

from collections.abc import Iterator

from recipes import capitals
from recipes.frequency import in_use, zipf
from recipes.hunspell import Dictionary, Family
from recipes.non_words import MAX_ABBREVIATION_LENGTH
from recipes.offence import with_rude_roots
from recipes.settings import Checker, settings
from recipes.sources import debian, licence_text
from recipes.usage import ENGLISH_LEAD
from recipes.vocabulary import Vocabulary

MIN_FOR_OBSCENITY = 2.0  # Zipf; most rarer ones are misspelt
KNOWN_IN_ENGLISH = 4.0
MIN_INFLECTIONS = 3


def vocabulary(code: str, checker: Checker) -> Vocabulary:
    source, words = (
        Dictionary(debian(checker.package, checker.notice) / "hunspell" / checker.dictionary),
        Vocabulary(),
    )
    for licence in checker.licences:
        licence_text(licence)
    words.add(_families(source, code, checker))
    source.check(words.families)
    vowels = set(settings(code).vowels.lower())
    spoken = (forms for stem, forms in words.families if len(forms) >= MIN_INFLECTIONS and vowels & set(stem))
    words.inflecting = {form for forms in spoken for form in forms if len(form) <= MAX_ABBREVIATION_LENGTH}
    # These checkers list so many surnames and villages that nearly any word is one. Only the known ones count.
    names = {stem.casefold() for stem, _flags in source.stems if not stem.islower()}
    words.names = {
        name for name in names if name in capitals.capitalised(code) or capitals.is_international(name, code)
    }
    # A checker may leave obscenities out, but only a word can be masked.
    words.add_unchecked(with_rude_roots(code, {w for w in in_use(code) if zipf(w, code) >= MIN_FOR_OBSCENITY}))
    return words


def _families(source: Dictionary, code: str, checker: Checker) -> Iterator[Family]:
    for stem, flags in source.stems:
        is_english = zipf(stem, "en") > max(zipf(stem, code) + ENGLISH_LEAD, KNOWN_IN_ENGLISH)
        if not stem.islower() or (checker.lists_phrases and is_english and not flags):
            continue
        for head, forms in source.families(stem, flags):
            is_used = any(zipf(form, code) for form in forms)
            if kept := {form for form in forms if is_used or len(form) <= checker.whole_up_to}:
                yield head, kept
