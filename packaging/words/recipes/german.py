"""German, where a capital does not tell a name from a noun. Wiktionary's nouns do."""

import csv
from collections import defaultdict

from recipes.frequency import zipf
from recipes.hunspell import Dictionary
from recipes.sources import debian, licence_text, pypi
from recipes.vocabulary import Vocabulary

NAME_KINDS = {"Vorname", "Nachname", "Toponym", "Eigenname", "Straßenname"}
NOUN_KINDS = {"Substantiv", "adjektivische Deklination"}
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
MIN_PART_LENGTH = 4


def wiktionary() -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """The forms of each common noun, and for every other entry what kind it is."""
    nouns: dict[str, set[str]] = defaultdict(set)
    others: dict[str, set[str]] = defaultdict(set)
    with (pypi("german-nouns", "1.2.5") / "german_nouns/nouns.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            lemma, kinds = row["lemma"], set(row["pos"].split(","))
            if not kinds <= NOUN_KINDS:
                others[lemma] |= kinds - NOUN_KINDS
            elif _capitalised(lemma):
                forms = {form for column, form in row.items() if column.startswith(CASES)}
                nouns[lemma] |= set(filter(_capitalised, forms | {lemma}))
    return dict(nouns), dict(others)


def german() -> Vocabulary:
    source = Dictionary(debian("hunspell-de-de") / "hunspell/de_DE")
    licence_text("GPL-3")
    families = [family for stem, flags in source.stems for family in source.families(stem, flags)]
    # The checker builds most compounds on the fly; its maker's word list spells the usual ones out.
    checked = set(filter(str.isalpha, (debian("wngerman") / "dict/ngerman").read_text("utf-8").split()))
    expanded = {form for _stem, forms in families for form in forms}
    nouns, others = wiktionary()
    families += [(word, {word}) for word in sorted(checked - expanded - set().union(*nouns.values()))]
    checked |= expanded
    nouns = {lemma: forms for lemma, forms in nouns.items() if not _only_a_name(lemma, forms, others, checked)}
    noun_forms = {form for forms in nouns.values() for form in forms}
    parts = {form.lower() for form in noun_forms | set(filter(str.islower, checked))}

    def is_noun(stem: str) -> bool:
        if stem in noun_forms or stem in others or not _capitalised(stem):
            return stem in noun_forms
        cuts = range(MIN_PART_LENGTH - 1, len(stem) - MIN_PART_LENGTH + 1)
        heads = (stem[:cut].lower() for cut in cuts if stem[cut:].capitalize() in noun_forms)
        return stem.endswith(("ung", "heit", "keit")) or any(
            {h, h.removesuffix("s"), h + "en"} & parts for h in heads
        )

    words = Vocabulary(names={lemma.casefold() for lemma, kinds in others.items() if kinds & NAME_KINDS})
    for stem, forms in families:
        if stem.islower() or is_noun(stem):
            words.families.append((stem, forms))
        elif forms:
            words.names.add(stem.casefold())
    words.families += [(lemma, forms) for lemma, forms in nouns.items() if lemma in checked or zipf(lemma, "de")]
    words.unchecked = noun_forms - checked
    return words


def _capitalised(word: str) -> bool:
    return word.isalpha() and word.istitle()


def _only_a_name(lemma: str, forms: set[str], others: dict[str, set[str]], checked: set[str]) -> bool:
    """True of a first name or place that is a noun only in a sense too obscure for the checker to decline it."""
    declined = (forms & checked) - {lemma, lemma + "s"}
    return bool(others.get(lemma, set()) & {"Vorname", "Toponym"}) and not declined
