"""Every fault that a script can find in a deck that ships with the app.

Whether a word fits its definition, and whether one of its anagrams fits too, takes a reader.
"""

import csv
import re
from collections import Counter
from statistics import fmean
from typing import NamedTuple

from lanwords.games.jumble.decks.scramble import can_be_scrambled
from lanwords.store.library import BuiltInLibrary
from lanwords.words.lexicon import WORD, Tier

HEADER = "definition,A,B,C,D"
CARDS = 50
LENGTHS = {"standard": range(4, 10), "junior": range(3, 6)}
MAX_DEFINITION_LENGTH = 60
STEM = 4
"""Two words that share this many letters at the start are taken to share a stem."""
MAX_GAP = {"length": 0.1, "repeated letters": 0.1, "everyday words": 0.1}
"""How far the means of two columns may lie apart."""
TWO_SPELLINGS = [
    (r"(?<=...)our$", "or"),
    (r"(?<=...)or$", "our"),
    (r"(?<=[bt])re$", "er"),
    (r"(?<=[bt])er$", "re"),
    (r"(?<=...[iy])se$", "ze"),
    (r"(?<=...[iy])ze$", "se"),
    (r"ence$", "ense"),
    (r"(?<=..)ense$", "ence"),
    (r"(?<=...)ogue$", "og"),
    (r"(?<=...)og$", "ogue"),
]
"""The endings that set British spellings apart from American ones, each with its counterpart."""


class Card(NamedTuple):
    definition: str
    words: list[str]


class Deck(NamedTuple):
    language: str
    level: str
    name: str
    cards: list[Card]


def read(file):
    rows = list(csv.reader(file.read_text(encoding="utf-8").splitlines()))
    return Deck(file.parent.parent.name, file.parent.name, file.stem, [Card(row[0], row[1:]) for row in rows[1:]])


def repeated(items):
    return sorted(item for item, count in Counter(items).items() if count > 1)


def file_faults(name, data):
    if not re.fullmatch(r"[a-z]{2}/(standard|junior)/[a-z]{3,10}\.csv", name):
        yield "misnamed"
    if not data.startswith(HEADER.encode()):
        yield "header"
    if b"\r" in data or not data.endswith(b"\n"):
        yield "line ends"
    rows = list(csv.reader(data.decode().splitlines()))
    if len(rows) != 1 + CARDS:
        yield "number of cards"
    if any(len(row) != 5 for row in rows):
        yield "number of cells"


def gives_away(clue, answer):
    """True if a word of the definition holds the answer, is a part of it, or has its stem."""
    return answer in clue or (len(clue) >= STEM and (clue in answer or clue[:STEM] == answer[:STEM]))


def has_two_spellings(word, lexicon):
    others = {re.sub(ending, counterpart, word) for ending, counterpart in TWO_SPELLINGS} - {word}
    return any(lexicon.is_common(other.upper()) for other in others)


def spellings(entry, lexicon):
    """A lexicon keeps one spelling for the same tiles, so the German noun "Reifen" is found as the verb."""
    return {entry.spelling, entry.spelling.capitalize()} if lexicon.language.code == "de" else {entry.spelling}


def definition_faults(definition, lexicon):
    if len(definition) > MAX_DEFINITION_LENGTH:
        yield "long definition"
    if not definition.lstrip("¡¿")[:1].isupper():
        yield "no capital"
    if definition.endswith("."):
        yield "full stop"
    if definition != " ".join(definition.split()):
        yield "stray space"
    if any(entry and not entry.tier.offered for entry in map(lexicon.look_up, WORD.findall(definition))):
        yield "rude definition"


def word_faults(word, level, lexicon):
    tiles = lexicon.alphabet.fold(word)
    entry = lexicon.look_up(word)
    if entry is None or entry.tier < Tier.COMMON:
        yield "not common"
    elif word not in spellings(entry, lexicon):
        yield "not the dictionary's spelling"
    if len(tiles) not in LENGTHS[level]:
        yield "length"
    if max(Counter(tiles).values()) > 3:
        yield "a letter four times"
    if not can_be_scrambled(tiles, lexicon):
        yield "no scramble"
    if lexicon.language.code == "en" and has_two_spellings(word, lexicon):
        yield "two spellings"


def card_faults(card, level, lexicon):
    fold = lexicon.alphabet.fold
    clues = re.findall(r"[^\W\d_]+", fold(card.definition))
    yield from definition_faults(card.definition, lexicon)
    for word in card.words:
        yield from (f"{word}: {fault}" for fault in word_faults(word, level, lexicon))
        if any(gives_away(clue, fold(word)) for clue in clues):
            yield f"{word}: given away"
    lengths = [len(fold(word)) for word in card.words]
    if max(lengths) - min(lengths) > 2:
        yield "uneven lengths"
    if repeated("".join(sorted(fold(word))) for word in card.words):
        yield "two words of the same letters"
    if lexicon.language.code == "de" and len({word.istitle() for word in card.words}) > 1:
        yield "nouns among other words"


def share_a_part_of_speech(words):
    """True if the English words are all headwords of one part of speech. An inflected form is no headword."""
    parts = [{sense.part for sense in BuiltInLibrary().define("en", word) if sense.lemma == word} for word in words]
    return bool(set.intersection(*parts))


def uneven_columns(cards, lexicon):
    """The measures by which one of the letters A to D has an easier deck than another."""
    measures = {
        "length": len,
        "repeated letters": lambda tiles: len(tiles) - len(set(tiles)),
        "everyday words": lambda tiles: lexicon.entry(tiles).tier is Tier.EVERYDAY,
    }
    columns = list(zip(*(map(lexicon.alphabet.fold, card.words) for card in cards), strict=True))
    for name, measure in measures.items():
        means = [fmean(map(measure, column)) for column in columns]
        if max(means) - min(means) > MAX_GAP[name]:
            yield name


def repeats(decks):
    """What stands twice, though it may stand only once. Junior decks may share words with other decks."""
    yield from (f"name {name}" for name in repeated(deck.name for deck in decks))
    definitions = (card.definition.casefold() for deck in decks for card in deck.cards)
    yield from (f"definition {definition}" for definition in repeated(definitions))
    words = (
        (deck.language, deck.name if deck.level == "junior" else "", lexicon_of(deck.language).alphabet.fold(word))
        for deck in decks
        for card in deck.cards
        for word in card.words
    )
    yield from (f"word {word}" for *_, word in repeated(words))


def lexicon_of(language):
    return BuiltInLibrary().lexicon(language)
