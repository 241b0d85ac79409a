"""The decks that ship with the app have no fault, and each check can fail."""

from collections import Counter
from copy import copy
from pathlib import Path

import pytest

from lanwords.words.lexicon import Tier, WordEntry
from tests.games.jumble.deck_faults import (
    CARDS,
    HEADER,
    Card,
    Deck,
    card_faults,
    file_faults,
    lexicon_of,
    read,
    repeats,
    share_a_part_of_speech,
    uneven_columns,
    word_faults,
)

FOLDER = Path(__file__).parents[3] / "resources" / "decks"
FILES = sorted(FOLDER.rglob("*.csv"))


def card_of(text):
    definition, words = text.split(": ")
    return Card(definition, words.split())


every_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def test_english_has_enough_decks_for_a_week():
    levels = Counter(deck.level for deck in map(read, FILES) if deck.language == "en")
    assert levels["standard"] >= 6
    assert levels["junior"] >= 2


@every_file
def test_the_file_is_well_formed(file):
    assert list(file_faults(file.relative_to(FOLDER).as_posix(), file.read_bytes())) == []


@every_file
def test_every_card_is_fair(file):
    deck = read(file)
    lexicon = lexicon_of(deck.language)
    faults = [(card.definition, fault) for card in deck.cards for fault in card_faults(card, deck.level, lexicon)]
    assert faults == []


@every_file
def test_the_four_letters_are_equally_hard(file):
    deck = read(file)
    assert list(uneven_columns(deck.cards, lexicon_of(deck.language))) == []


@pytest.mark.parametrize("file", sorted(FOLDER.glob("en/*/*.csv")), ids=lambda file: file.stem)
def test_the_words_of_an_english_card_share_a_part_of_speech(file):
    assert [card for card in read(file).cards if not share_a_part_of_speech(card.words)] == []


def test_nothing_repeats():
    assert list(repeats([read(file) for file in FILES])) == []


ROW = b"A big cat,leopard,cheetah,panther,jaguar\n"
GOOD_FILE = HEADER.encode() + b"\n" + ROW * CARDS


@pytest.mark.parametrize(
    ("name", "data", "fault"),
    [
        ("en/standard/Amber.csv", GOOD_FILE, "misnamed"),
        ("en/expert/amber.csv", GOOD_FILE, "misnamed"),
        ("en/standard/amber.csv", b"\xef\xbb\xbf" + GOOD_FILE, "header"),
        ("en/standard/amber.csv", GOOD_FILE.replace(b"\n", b"\r\n"), "line ends"),
        ("en/standard/amber.csv", GOOD_FILE + ROW, "number of cards"),
        ("en/standard/amber.csv", GOOD_FILE.replace(b"A big", b"A big, wild", 1), "number of cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_caught(name, data, fault):
    assert list(file_faults(name, data)) == [fault]


@pytest.mark.parametrize(
    ("level", "card", "fault"),
    [
        ("junior", "An animal" + " and so on" * 6 + ": cow pig sheep goat", "long definition"),
        ("junior", "an animal: cow pig sheep goat", "no capital"),
        ("junior", "An animal.: cow pig sheep goat", "full stop"),
        ("junior", "An  animal: cow pig sheep goat", "stray space"),
        ("junior", "It smells of shit: cow pig sheep goat", "rude definition"),
        ("junior", "It smells of poop: cow pig sheep goat", "rude definition"),
        ("junior", "A mess: dirt mud dust vomit", "vomit: not common"),
        ("junior", "An animal: cow pig sheep gaot", "gaot: not common"),
        ("junior", "An animal: cow pig sheep zebu", "zebu: not common"),
        ("junior", "A mess: dirt mud dust shit", "shit: not common"),
        ("junior", "An animal: cow pig sheep Goat", "Goat: not the dictionary's spelling"),
        ("junior", "An animal: horse donkey sheep goat", "donkey: length"),
        ("standard", "An animal: cow horse sheep goat", "cow: length"),
        ("standard", "It cuts: scissors cleaver scalpel hatchet", "scissors: a letter four times"),
        ("standard", "A shade: color tint tone tinge", "color: two spellings"),
        ("standard", "The middle: centre core heart midst", "centre: two spellings"),
        ("junior", "It is in a bedroom: bed lamp rug quilt", "bed: given away"),
        ("standard", "A room: bedroom kitchen attic cellar", "bedroom: given away"),
        ("standard", "A ball game: baseball tennis hockey cricket", "baseball: given away"),
        ("standard", "With big muscles: muscular strong mighty brawny", "muscular: given away"),
        ("standard", "An animal: elephant horse sheep zebra", "uneven lengths"),
        ("standard", "A fruit: lemon melon apple mango", "two words of the same letters"),
    ],
)
def test_a_bad_card_is_caught(level, card, fault):
    assert list(card_faults(card_of(card), level, lexicon_of("en"))) == [fault]


@pytest.mark.parametrize(
    ("language", "card", "fault"),
    [
        ("de", "Ein Teil vom Auto: Bremse Motor reifen Lenkrad", "nouns among other words"),
        ("de", "Ein Weg: Strasse Gasse Allee Brücke", "Strasse: not the dictionary's spelling"),
        ("de", "Ein Weg: Straße Gasse Allee Pfad", "uneven lengths"),
        ("fr", "Un arbre: chene érable bouleau hêtre", "chene: not the dictionary's spelling"),
        ("es", "Hace música: músico cantante pianista artista", "músico: given away"),
    ],
)
def test_a_bad_card_is_caught_in_other_languages(language, card, fault):
    assert list(card_faults(card_of(card), "standard", lexicon_of(language))) == [fault]


@pytest.mark.parametrize("stranger", ["furry", "mice", "kittens"])
def test_another_part_of_speech_or_an_inflected_form_is_caught(stranger):
    assert share_a_part_of_speech(["rabbit", "hamster", "puppy"])
    assert not share_a_part_of_speech(["rabbit", "hamster", "puppy", stranger])


@pytest.mark.parametrize(
    ("tiers", "faults"),
    [
        ({"EGG": Tier.COMMON, "GEG": Tier.RARE}, []),
        ({"EGG": Tier.COMMON, "GEG": Tier.RARE, "GGE": Tier.RARE}, ["no scramble"]),
    ],
)
def test_a_word_without_a_scramble_is_caught(tiers, faults):
    lexicon = copy(lexicon_of("en"))
    lexicon.entry = {tiles: WordEntry(tiles, tier, tiles.lower()) for tiles, tier in tiers.items()}.get
    assert list(word_faults("egg", "junior", lexicon)) == faults


@pytest.mark.parametrize(
    ("card", "measure"),
    [
        ("Odd one out: cat dog pig horse", "length"),
        ("Odd one out: cat dog pig egg", "repeated letters"),
        ("Odd one out: cat dog pig yak", "everyday words"),
    ],
)
def test_a_harder_column_is_caught(card, measure):
    assert list(uneven_columns([card_of(card)], lexicon_of("en"))) == [measure]


@pytest.mark.parametrize(
    ("level", "name", "cards", "faults"),
    [
        ("standard", "one", ["A tree: maple"], ["name one"]),
        ("junior", "two", ["A fruit: lime"], ["definition a fruit"]),
        ("standard", "two", ["A tree: apple"], ["word APPLE"]),
        ("junior", "two", ["A tree: lime", "It is sour: lime"], ["word LIME"]),
        ("junior", "two", ["A tree: apple"], []),
    ],
)
def test_a_repeat_is_caught(level, name, cards, faults):
    first = Deck("en", "standard", "one", [card_of("A fruit: apple")])
    assert list(repeats([first, Deck("en", level, name, [card_of(card) for card in cards])])) == faults
