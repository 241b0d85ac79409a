"""Dutch, from OpenTaal's word list and its spelling checker."""

from recipes.frequency import zipf
from recipes.hunspell import Dictionary
from recipes.sources import debian
from recipes.tiers import ENGLISH_LEAD
from recipes.vocabulary import Vocabulary

KEEPS_CASE = "Kc"  # marks initialisms such as "hbo", and a few longer words
MAX_INITIALISM_LENGTH = 4
KNOWN_ABROAD = -0.7  # Zipf, against Dutch


def dutch() -> Vocabulary:
    source, words = Dictionary(debian("hunspell-nl") / "hunspell/nl"), Vocabulary()
    listed = set(filter(str.isalpha, (debian("wdutch") / "dict/dutch").read_text("utf-8").splitlines()))
    initialisms = {
        stem for stem, flags in source.stems if KEEPS_CASE in flags and len(stem) <= MAX_INITIALISM_LENGTH
    }
    for stem, flags in source.stems:
        if stem not in initialisms:
            for head, forms in source.families(stem, flags):
                words.add([(head, {f for f in forms if head == stem or f in listed or zipf(f, "nl")})])
    known = {form for _stem, forms in words.families for form in forms}
    words.add(
        (word, {word}) for word in sorted(listed - known - initialisms) if not _leads(word, "en", ENGLISH_LEAD)
    )
    # Nearly any Dutch word is somebody's surname, so only the names that are also known abroad count.
    words.names = {
        name for name in words.names if _leads(name, "en", KNOWN_ABROAD) and _leads(name, "de", KNOWN_ABROAD)
    }
    # The sources list the parts of set phrases, such as "ongelovige thomas", as words that take no ending.
    words.families = [(stem, forms) for stem, forms in words.families if len(forms) > 1 or stem not in words.names]
    return words


def _leads(word: str, other: str, lead: float) -> bool:
    return 0 < zipf(word, other) > zipf(word, "nl") + lead
