from string import ascii_uppercase

import pytest

from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Tier
from tests.example import ENGLISH


@pytest.mark.parametrize(
    "word",
    [
        "greet",
        "count",
        "cats",
        "zen",
        "bot",
        "bro",
        "app",
        "colour",
        "color",
        "realise",
        "realize",
        "wifi",
        "vlog",
        "CHEF",
        "Café",
        "cafe\u0301",
        "running",
        "mice",
    ],
)
def test_words(word):
    assert ENGLISH.look_up(word)


@pytest.mark.parametrize(
    "text",
    [
        "ftp",
        "std",
        "persil",
        "london",
        "xviii",
        "frin",
        "alos",
        "james",
        "texas",
        "paris",
        "don't",
        "e-mail",
        "ice cream",
        "",
        "at",
        "+CAT",
        "CAT 3",
    ],
)
def test_not_words(text):
    assert ENGLISH.look_up(text) is None


@pytest.mark.parametrize(
    "word", ["class", "assassin", "assess", "hose", "spiky", "cocktail", "button", "shatter", "title"]
)
def test_blocking_goes_by_whole_words(word):
    assert ENGLISH.look_up(word).tier is not Tier.NEVER_OFFERED


@pytest.mark.parametrize("word", ["shit", "shitting", "bitches", "wanker", "fucked", "arses", "sluttier"])
def test_obscenities_and_their_inflections_are_words_that_we_never_offer(word):
    assert ENGLISH.look_up(word).tier is Tier.NEVER_OFFERED
    assert not ENGLISH.is_common(word.upper())


def test_oddities_are_accepted_but_not_common():
    assert [ENGLISH.look_up(word).tier for word in ("stolider", "polo", "house")] == [
        Tier.RARE,
        Tier.COMMON,
        Tier.EVERYDAY,
    ]


def test_the_dictionary_s_spelling_is_kept():
    assert [ENGLISH.look_up(word).spelling for word in ("CAFE", "RESUME")] == ["café", "resume"]


def test_a_rude_name_is_masked():
    assert ENGLISH.masked("Big SHIT_2 class") == "Big S***_2 class"


@pytest.mark.parametrize(
    ("extra", "text", "tiles"),
    [
        ("", "mère", "MERE"),
        ("ÄÖÜ", "Straße", "STRASSE"),
        ("ÄÖÜ", "schön", "SCHÖN"),
        ("Ñ", "can\u0303a", "CAÑA"),
        ("Ñ", "canción", "CANCION"),
    ],
)
def test_an_alphabet_says_how_spelling_maps_to_tiles(extra, text, tiles):
    assert Alphabet(ascii_uppercase + extra).fold(text) == tiles
