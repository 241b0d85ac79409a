"""Puts the vocabulary of a language other than English in tiers."""

from collections import defaultdict

from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Tier, WordEntry
from recipes.corrections import own_list
from recipes.frequency import zipf
from recipes.non_words import non_words
from recipes.offence import only_rude, withheld
from recipes.vocabulary import Vocabulary

# Zipf frequencies. Short words need more, since abbreviations and fragments are counted with them.
MIN_FOR_COMMON = {3: 3.2, 4: 2.8}
MIN_FOR_LONGER_COMMON = 2.5
MIN_FOR_EVERYDAY = 4.0
BEYOND_DOUBT = 5.2
MAX_MISCOUNTED_LENGTH = 6  # letters; a longer word seldom shares them with an abbreviation or a fragment
ENGLISH_LEAD = 0.7
LEAD_OVER_KIN = 2.0
DOUBTFUL_LEAD_OVER_KIN = 0.5


def entries(code: str, alphabet: Alphabet, words: Vocabulary) -> list[WordEntry]:
    removed, added = own_list(code, "removed.txt"), own_list(code, "added.txt")
    listed = {form for stem, forms in words.families if stem not in removed for form in forms}
    blocked = withheld(code, words, listed)
    accepted = listed - removed - non_words(code, alphabet, words) | added | only_rude(blocked)
    usage = {word: zipf(word, code) for word in accepted}
    usage |= own_usage(code, words) | {word: zipf(word, code) for word in added}
    uncommon = own_list(code, "removed.txt", "~") | words.unchecked - added

    def tier(word: str) -> Tier:
        if word in blocked:
            return blocked[word]
        if word in uncommon or usage[word] < MIN_FOR_COMMON.get(len(word), MIN_FOR_LONGER_COMMON):
            return Tier.RARE
        return Tier.EVERYDAY if usage[word] >= MIN_FOR_EVERYDAY else Tier.COMMON

    def rank(word: str) -> tuple[float, bool, Tier, bool, bool, bool, str]:
        """Frequencies do not tell "Weg" from "weg", nor "Maße" from "Masse", so there are further grounds."""
        return zipf(word, code), word in blocked, tier(word), word in stems, word.islower(), word.isascii(), word

    stems = {stem for stem, forms in words.families if stem in forms}
    spellings = defaultdict(list)
    for word in accepted:
        spellings[alphabet.fold(word)].append(word)
    shown = {tiles: max(alike, key=rank) for tiles, alike in spellings.items() if len(tiles) > 2}
    return [WordEntry(tiles, tier(word), word) for tiles, word in shown.items() if alphabet.spells(tiles)]


def own_usage(code: str, words: Vocabulary) -> dict[str, float]:
    """Each form's frequency, less what it seems to owe to a name or an English word with the same letters.

    A form is believed only as far as its kin, the other forms of its stem, are in use too.
    """

    def doubtful(word: str) -> bool:
        return word.casefold() in words.names or zipf(word, "en") > zipf(word, code) + ENGLISH_LEAD

    usage: dict[str, float] = {}
    for _stem, forms in words.families:
        used = {form: frequency for form in forms if (frequency := zipf(form, code))}
        witnesses = sorted((form for form in used if not doubtful(form)), key=used.__getitem__)[-2:]
        for form, frequency in used.items():
            kin = max((used[other] for other in witnesses if other != form), default=0.0)
            if doubtful(form) and (frequency < BEYOND_DOUBT or zipf(form, "en") > frequency + 2 * ENGLISH_LEAD):
                frequency = min(frequency, kin + DOUBTFUL_LEAD_OVER_KIN)
            elif len(forms) > 3 and frequency < BEYOND_DOUBT and len(form) <= MAX_MISCOUNTED_LENGTH:
                frequency = min(frequency, kin + LEAD_OVER_KIN)
            usage[form] = max(frequency, usage.get(form, 0.0))
    return usage
