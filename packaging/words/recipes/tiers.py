"""Puts the vocabulary of a language other than English in tiers."""

from collections import defaultdict
from dataclasses import replace

from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Tier, WordEntry
from recipes.capitals import in_lower_case
from recipes.corrections import own_list
from recipes.frequency import zipf
from recipes.non_words import non_words
from recipes.offence import only_rude, withheld
from recipes.precaution import suspects
from recipes.usage import Usage
from recipes.vocabulary import Vocabulary

# Zipf frequencies. Short words need more, since abbreviations and fragments are counted with them.
MIN_FOR_COMMON = {3: 3.2, 4: 2.8}
MIN_FOR_LONGER_COMMON = 2.5
MIN_FOR_EVERYDAY = 4.0


def entries(code: str, alphabet: Alphabet, words: Vocabulary) -> list[WordEntry]:
    removed, added = own_list(code, "removed.txt"), own_list(code, "added.txt")
    listed = {form for stem, forms in words.families if stem not in removed for form in forms}
    own = Usage(code, alphabet, words)
    names = own.only_names()
    blocked = withheld(code, replace(words, families=words.families + words.relatives), listed)
    # A name that only a generous source has as a word must not get in by seeming to be the form of a rude one.
    blocked = {word: tier for word, tier in blocked.items() if word not in names or word not in words.unchecked}
    blocked = suspects(words, blocked) | blocked
    accepted = listed - removed - non_words(code, words) - names | added | only_rude(blocked)
    usage = {word: zipf(word, code) if word in added else own[word] for word in accepted}
    unproven = {word for word in words.unchecked if not in_lower_case(word, code)}
    uncommon = own_list(code, "removed.txt", "~") | unproven - added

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
