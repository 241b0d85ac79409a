"""Dutch, from OpenTaal's word list and its spelling checker."""

from recipes.capitals import in_lower_case
from recipes.frequency import zipf
from recipes.hunspell import Dictionary
from recipes.sources import debian
from recipes.usage import ENGLISH_LEAD
from recipes.vocabulary import Vocabulary

KEEPS_CASE = "Kc"  # marks initialisms such as "hbo", but also "mei"
TAKES_HYPHEN = "Cl"  # in a compound, as only an initialism does
MAX_INITIALISM_LENGTH = 4
KNOWN_ABROAD = -0.7  # Zipf, against Dutch


def dutch() -> Vocabulary:
    source, words = Dictionary(debian("hunspell-nl") / "hunspell/nl"), Vocabulary()
    listed = set(filter(str.isalpha, (debian("wdutch") / "dict/dutch").read_text("utf-8").splitlines()))
    marked = (stem for stem, flags in source.stems if {KEEPS_CASE, TAKES_HYPHEN} <= flags)
    initialisms = {stem for stem in marked if len(stem) <= MAX_INITIALISM_LENGTH}
    for stem, flags in source.stems:
        if stem not in initialisms:
            for head, forms in source.families(stem, flags):
                words.add([(head, {f for f in forms if head == stem or f in listed or zipf(f, "nl")})])
    source.check(words.families)
    known = {form for _stem, forms in words.families for form in forms}
    words.add(
        (word, {word}) for word in sorted(listed - known - initialisms) if not _leads(word, "en", ENGLISH_LEAD)
    )
    # Nearly any Dutch word is somebody's surname, so only the names that are also known abroad count.
    words.names = {
        name for name in words.names if _leads(name, "en", KNOWN_ABROAD) and _leads(name, "de", KNOWN_ABROAD)
    }
    # The sources list the parts of set phrases, such as "ongelovige thomas", as words that take no ending.
    in_phrases = {name for name in words.names if not in_lower_case(name, "nl") or _leads(name, "en", ENGLISH_LEAD)}
    words.families = [(stem, forms) for stem, forms in words.families if len(forms) > 1 or stem not in in_phrases]
    return words


def _leads(word: str, other: str, lead: float) -> bool:
    return 0 < zipf(word, other) > zipf(word, "nl") + lead
