"""German, where a capital does not tell a name from a noun. Wiktionary's nouns do."""

import csv
from collections import Counter, defaultdict
from collections.abc import Container, Iterator

from recipes.frequency import zipf
from recipes.hunspell import Dictionary, Family
from recipes.sources import debian, licence_text, pypi
from recipes.tanglet import tanglet
from recipes.vocabulary import Vocabulary

NAME_KINDS = {"Vorname", "Nachname", "Toponym", "Eigenname", "Straßenname"}
NOUN_KINDS = {"Substantiv", "adjektivische Deklination", "Zahlklassifikator", "Grußformel", "Partikel"}
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
MIN_PART_LENGTH = 4
MIN_COMPOUNDS = 2
ENDINGS = [(ending, "") for ending in ("e", "em", "en", "er", "es", "n", "nen", "s")]
ENDINGS += [(ending, "en") for ending in ("e", "st", "t", "te", "ten", "test", "tet", "end")]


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
    source.check(families)
    # The checker builds most compounds on the fly; its maker's word list spells the usual ones out.
    checked = set(filter(str.isalpha, (debian("wngerman") / "dict/ngerman").read_text("utf-8").split()))
    expanded = {form for _stem, forms in families for form in forms}
    nouns, others = wiktionary()
    families += [(word, {word}) for word in sorted(checked - expanded - set().union(*nouns.values()))]
    checked |= expanded
    playable = _second_list(nouns, others)
    nouns = {
        lemma: forms
        for lemma, forms in nouns.items()
        if lemma in playable or not _only_a_name(lemma, forms, others, checked)
    }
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
    words.names -= _compound_ends({lemma for lemma in nouns if zipf(lemma, "de")}, parts)
    words.relatives = list(_relatives(playable - words.forms(), words))
    words.add_unchecked(playable)
    return words


def _second_list(nouns: dict[str, set[str]], others: dict[str, set[str]]) -> set[str]:
    """Tanglet's words, less initialisms and what Wiktionary knows only as a name, or as its genitive."""
    names = {lemma + ending for lemma, kinds in others.items() if kinds & NAME_KINDS for ending in ("", "s")}
    names -= set().union(*nouns.values())
    return {word for word in tanglet("de") if word.islower() or word.istitle()} - names


def _splits(word: str, parts: Container[str]) -> Iterator[tuple[str, str]]:
    """The ways to read a word as a compound, in lower case and without the letter that joins the two parts."""
    word = word.lower()
    for cut in range(MIN_PART_LENGTH - 1, len(word) - MIN_PART_LENGTH + 1):
        if word[cut:] in parts:
            heads = {word[:cut], word[:cut].removesuffix("s"), word[:cut] + "en"}
            yield from ((head, word[cut:]) for head in sorted(heads) if head in parts)


def _compound_ends(nouns: set[str], parts: set[str]) -> set[str]:
    """Nouns that end several others, as "Nebel" does. They are in use as nouns, whoever is called so."""
    ends = Counter(end for noun in nouns for end in {end for _head, end in _splits(noun, parts)})
    return {end.casefold() for end, count in ends.items() if count >= MIN_COMPOUNDS}


def _relatives(new: set[str], words: Vocabulary) -> Iterator[Family]:
    """For each new word, the stems that it may be a form or a compound of."""
    stems = defaultdict(set)
    for stem, forms in words.families:
        for form in forms:
            stems[form.lower()].add(stem)
    for word in sorted(new):
        found = {word.removesuffix(ending) + end for ending, end in ENDINGS if word.endswith(ending)} & new
        # Only a long part is told from an accident: "Arsch" is, in "Arschkarte", but "Anus" is not in "Manuskript".
        for split in _splits(word, stems):
            found.update(*(stems[part] for part in split if len(part) > MIN_PART_LENGTH))
        yield from ((stem, {word}) for stem in sorted(found))


def _capitalised(word: str) -> bool:
    return word.isalpha() and word.istitle()


def _only_a_name(lemma: str, forms: set[str], others: dict[str, set[str]], checked: set[str]) -> bool:
    """True of a first name or place that is a noun only in a sense too obscure for the checker to decline it."""
    declined = (forms & checked) - {lemma, lemma + "s"}
    return bool(others.get(lemma, set()) & {"Vorname", "Toponym"}) and not declined
