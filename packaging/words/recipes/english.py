"""English, from SCOWL, whose levels already say how well known a word is."""

from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Tier, WordEntry
from recipes import capitals
from recipes.corrections import own_list
from recipes.frequency import zipf
from recipes.offence import english_withheld, only_rude
from recipes.sources import debian

SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
LESSER_SPELLINGS = ("variant_2", "british_variant_2", "variant_3")  # "snuck" and "donut", but also "cigaret"
LESSER_LEVEL = 60  # keeps these and the clippings rare: "calif" and "gov" owe their counts to abbreviations
CLIPPING_LEVEL = 55

# Zipf frequencies.
MIN_FOR_COMMON = 1.8  # below it, SCOWL's level 35 is mostly oddities such as "stolider"
LATER_LEVELS_COMMON = 3.3
MIN_FOR_EVERYDAY = 4.0
WELL_KNOWN_NAME = 3.6


def scowl(kind: str, level: int, spellings: tuple[str, ...] = SPELLINGS) -> set[str]:
    folder = debian("scowl") / "dict/scowl"
    files = [file for spelling in spellings for file in folder.glob(f"{spelling}-{kind}.*")]
    lists = (file.read_text("utf-8").split() for file in files if int(file.suffix[1:]) <= level)
    return {word for words in lists for word in words if word.isalpha() and len(word) > 2}


def clippings(words: set[str]) -> set[str]:
    """What SCOWL files as abbreviations, but is said as it is written and inflects: "tech" has "techs"."""
    short = {word for word in scowl("abbreviations", CLIPPING_LEVEL) if word.islower() and set(word) & set("aeiou")}
    return {word for word in short if {word + "s", word.removesuffix("s")} & words}


def english(alphabet: Alphabet) -> list[WordEntry]:
    words = {level: set(filter(str.islower, scowl("words", level))) for level in (20, 35, 50, 60, 70, 80)}
    clipped = clippings(words[80])
    for level in words:
        if level >= LESSER_LEVEL:
            words[level] |= clipped | set(filter(str.islower, scowl("words", level, LESSER_SPELLINGS)))
    names = {name.lower() for name in scowl("upper", 80) | scowl("proper-names", 80)}
    only_names = {
        word
        for word in (words[80] - words[60]) & names
        if (word not in words[70] or zipf(word, "en") >= WELL_KNOWN_NAME)
        and word.removesuffix("s") not in words[60]
    }
    only_names |= {name + "s" for name in only_names} - words[60]
    added = own_list("en", "added.txt")
    accepted = (words[80] - only_names - own_list("en", "removed.txt")) | added
    blocked = english_withheld(words[80])
    uncommon = own_list("en", "removed.txt", "~")

    # These are counted together with a name. Only what texts write in lower case speaks for the word.
    drowned = {word for word in capitals.names("en") if zipf(word, "en") >= WELL_KNOWN_NAME}
    unseen = {word for word in drowned - words[20] - added if not capitals.in_lower_case(word, "en")}
    uncommon |= {word for word in unseen if not capitals.is_word_abroad(word, "en")}

    def tier(word: str) -> Tier:
        if word in blocked:
            return blocked[word]
        if word in uncommon or (word not in words[50] and word not in added):
            return Tier.RARE
        frequency = (
            capitals.in_lower_case(word, "en") if word in drowned and word not in added else zipf(word, "en")
        )
        if word in words[20] and frequency >= MIN_FOR_EVERYDAY:
            return Tier.EVERYDAY
        if word in words[35]:
            return Tier.COMMON if zipf(word, "en") >= MIN_FOR_COMMON else Tier.RARE
        return Tier.COMMON if word not in names and frequency >= LATER_LEVELS_COMMON else Tier.RARE

    # Where spellings share their tiles (resume, résumé), the better known one is shown.
    entries = [WordEntry(alphabet.fold(word), tier(word), word) for word in accepted | only_rude(blocked)]
    entries.sort(key=lambda e: (e.spelling in blocked, e.tier, e.spelling.isascii(), e.spelling))
    return list({entry.tiles: entry for entry in entries if alphabet.spells(entry.tiles)}.values())
