"""What the app never offers, what it masks, and what it must leave alone."""

import msgspec
import pytest

from lanwords.store.library import languages
from lanwords.words.blocklist import Blocklist, pack_blocklist, sound_key
from lanwords.words.lexicon import Lexicon, Tier, WordEntry, pack
from tests.example import ENGLISH, LIBRARY
from tests.words.expectations import expected


def test_the_tiers_keep_the_numbers_that_stored_rounds_hold():
    stored = msgspec.json.decode("[0, 1, 2, 3, -1]", type=list[Tier])
    assert stored == [Tier.NEVER_OFFERED, Tier.RARE, Tier.COMMON, Tier.EVERYDAY, Tier.AWKWARD]


def test_every_tier_survives_packing():
    entries = [WordEntry(f"AB{tile}", tier, f"áb{tile.lower()}") for tile, tier in zip("CDEFG", Tier, strict=True)]
    assert list(Lexicon(ENGLISH.language, pack(entries, ENGLISH.alphabet)).entries()) == entries


@pytest.mark.parametrize("code", languages())
def test_awkward_words_are_accepted_but_neither_offered_nor_masked(code):
    lexicon, text = LIBRARY.lexicon(code), expected(code).awkward
    assert {word: lexicon.look_up(word).tier for word in text.split()} == dict.fromkeys(text.split(), Tier.AWKWARD)
    assert not any(map(lexicon.is_common, lexicon.alphabet.fold(text).split()))
    assert lexicon.masked(text) == lexicon.masked_name(text) == text


@pytest.mark.parametrize("code", languages())
def test_a_word_that_only_resembles_such_a_one_is_offered(code):
    lexicon = LIBRARY.lexicon(code)
    assert [word for word in expected(code).innocent.split() if not lexicon.look_up(word).tier.offered] == []


@pytest.mark.parametrize("code", languages())
def test_people_s_names_are_never_masked(code):
    names = "Willy Van Dyke, Dick, Fanny, Randy, Wang, Cumming, Hooker, Dykes, Mohr, Pippa, Pina, Negri, Cockburn"
    assert LIBRARY.lexicon(code).masked_name(names) == names


@pytest.mark.parametrize(
    ("code", "name"),
    [("de", "Welcher Tisch"), ("de", "Das Ass ist dick"), ("fr", "En retard"), ("es", "Gato negro"), ("nl", "Hoe")],
)
def test_ordinary_words_of_the_table_s_language_are_never_masked(code, name):
    assert LIBRARY.lexicon(code).masked_name(name) == name


@pytest.mark.parametrize("code", languages())
def test_a_name_is_masked_for_the_language_s_obscenities_and_for_english_ones(code):
    own = expected(code).masked_name
    assert LIBRARY.lexicon(code).masked_name(f"{own} Fuck nigger") == f"{own[0]:*<{len(own)}} F*** n*****"


def test_the_dot_in_a_catalan_word_does_not_hide_it():
    assert LIBRARY.lexicon("ca").masked("fel·lació, col·legi·merda") == "f********, col·legi·m****"


def test_a_person_s_name_is_still_masked_as_a_word_of_play():
    assert (ENGLISH.masked_name("Dyke"), ENGLISH.masked("DYKE")) == ("Dyke", "D***")


@pytest.mark.parametrize(
    ("one", "other"), [("PHYZZ", "FIS"), ("QUACK", "KAK"), ("SCHOO", "SHU"), ("KÅT", "KAT"), ("ХУЙ", "ХУИ")]
)
def test_spellings_that_sound_alike_share_a_key(one, other):
    assert sound_key(one) == sound_key(other) != sound_key("FOX")


@pytest.mark.parametrize(
    ("tiles", "barred"), [("AFIGO", True), ("APHYGG", True), ("FOG", False), ("TOAD", True), ("TOADS", False)]
)
def test_a_blocklist_bars_a_run_anywhere_and_a_whole_scramble_only_whole(tiles, barred):
    assert Blocklist(pack_blocklist([], [], ["FIG"], ["TOAD"])).bars_scramble(tiles) == barred
