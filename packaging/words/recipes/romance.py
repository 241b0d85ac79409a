"""French, Italian and Portuguese, from their spelling checkers."""

from collections.abc import Iterator

from recipes.frequency import in_use, zipf
from recipes.hunspell import Dictionary, Family, Flags
from recipes.loans import add_loans
from recipes.sources import debian, licence_text, npm
from recipes.suffixes import add_suffixed
from recipes.vocabulary import Vocabulary

FRENCH_SYMBOL = {"||", "U."}
FRENCH_ELIDED = "--"  # with the flag that keeps a word out of suggestions stand "jusqu" and "lorsqu"
FRENCH_UNIT_PREFIXES = frozenset({"Um", "Ui"})
ITALIAN_ROMAN_NUMERAL = "£"
ITALIAN_PLAIN = frozenset("ABCGHOQRSYWVZÀfagnoptuzy")
BRAZILIAN_PLAIN = frozenset("ABCDFabcdefghituw")
MAX_DOUBTFUL_BRAZILIAN_LENGTH = 5  # letters; the shorter of its obscure words are frequent as nicknames
KNOWN_STEM = 2.0  # Zipf
KNOWN_FORM = 2.5
QUOTED_LEAD = 1.0  # a neighbour's word is at least this much more frequent there than in quotations here
NEIGHBOURS = ("en", "es", "fr", "it")


def french() -> Vocabulary:
    source, words = Dictionary(npm("dictionary-fr", "3.0.0") / "index"), Vocabulary()
    licence_text("MPL-2.0")
    for stem, flags in source.stems:
        if not flags & FRENCH_SYMBOL and FRENCH_ELIDED not in flags:
            plain = flags - FRENCH_UNIT_PREFIXES | {"S."} if "Um" in flags else flags - FRENCH_UNIT_PREFIXES
            words.add(_sparing(source, stem, flags, plain, "fr"))
    source.check(words.families)
    return words


def italian() -> Vocabulary:
    source, words = Dictionary(npm("dictionary-it", "2.0.0") / "index"), Vocabulary()
    licence_text("GPL-3")
    for stem, flags in source.stems:
        if ITALIAN_ROMAN_NUMERAL not in flags:
            words.add(_sparing(source, stem, flags, flags & ITALIAN_PLAIN, "it"))
    source.check(words.families)
    add_suffixed("it", words)
    add_loans("it", words)
    return words


def portuguese() -> Vocabulary:
    """All the European words, and those of the far larger Brazilian dictionary that are in use."""
    words = Vocabulary()
    licence_text("MPL-1.1")
    european = Dictionary(debian("hunspell-pt-pt", "dictionaries/pt_PT/*") / "hunspell/pt_PT")
    for stem, flags in european.stems:
        words.add(european.families(stem, flags))
    european.check(words.families)
    from_europe = len(words.families)
    brazilian = Dictionary(debian("hunspell-pt-br", "dictionaries/pt_BR/*") / "hunspell/pt_BR")
    # In lower case it also has abbreviations, and an obscure noun for nearly every name.
    words.names |= {stem.casefold() for stem, _flags in brazilian.stems if not stem.islower()}
    shared = {form for _stem, forms in words.families for form in forms}
    shut_out = words.names | european.abbreviations
    beginnings = {word[:end] for word in in_use("pt") if _stands_alone(word) for end in range(len(word) + 1)}
    strays = set()
    for stem, flags in brazilian.stems:
        if stem in shut_out:
            continue
        if frequency := zipf(stem, "pt"):
            plain = flags & BRAZILIAN_PLAIN if frequency >= KNOWN_STEM else frozenset()
            families = _sparing(brazilian, stem, flags, plain, "pt")
            words.add((head, forms - _before_pronoun(head, forms)) for head, forms in families)
        elif stem.islower() and stem[:-2] in beginnings:
            # The dictionary leaves out a noun that a rare verb makes anyway: "ducha" is only under "duchar".
            found = set(filter(_stands_alone, brazilian.family(stem, flags & BRAZILIAN_PLAIN)))
            if found := found - shut_out - _before_pronoun(stem, found):
                strays |= found
                words.relatives.append((stem, found))
    brazilian.check(words.families[from_europe:] + words.relatives)
    short = {
        form for _stem, forms in words.families for form in forms if len(form) <= MAX_DOUBTFUL_BRAZILIAN_LENGTH
    }
    words.unchecked = short - shared
    words.add_unchecked(strays)
    add_suffixed("pt", words)
    add_loans("pt", words)
    return words


def _stands_alone(word: str) -> bool:
    """True of what is well used in Portuguese, and is no quotation from its neighbours."""
    frequency = zipf(word, "pt")
    return frequency >= KNOWN_FORM and all(zipf(word, other) < frequency + QUOTED_LEAD for other in NEIGHBOURS)


def _before_pronoun(stem: str, forms: set[str]) -> set[str]:
    """What is left of a Portuguese verb before a hyphen, which is no word: of "usá-lo", or "usamo-nos"."""
    ending = {"ar": "á", "er": "ê", "ir": "í", "or": "ô"}.get(stem[-2:])
    plurals = (form for form in forms if form.endswith("mos") and len(form) > len(stem))
    return {stem[:-2] + ending, *(form[:-1] for form in plurals)} if ending else set()


def _sparing(source: Dictionary, stem: str, flags: Flags, plain: Flags, code: str) -> Iterator[Family]:
    """All that the plain flags make. The others make millions of forms, of which we keep those in use."""
    inflections = source.family(stem, plain)
    for head, forms in source.families(stem, flags):
        yield head, {form for form in forms if form in inflections or zipf(form, code)}
