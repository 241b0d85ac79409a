"""No scramble looks or sounds rude. The judge here is independent of the blocklist that the app uses."""

import re
from functools import cache
from random import Random

import pytest

from lanwords.games.jumble.decks.deck import Card, card_faults
from lanwords.games.jumble.decks.scramble import can_be_scrambled, is_nonsense, scramble
from lanwords.store.library import languages
from lanwords.words.blocklist import Blocklist, pack_blocklist
from lanwords.words.lexicon import Lexicon, Tier, pack
from tests.example import ENGLISH, LIBRARY
from tests.words.expectations import expected

SEEDS = 60
EVERYWHERE = (
    "N[IY]G|NEGR|[CKQ]U+NT|(F|PH)U+[CKQ]|FCK|SH[IY]+T|FAG|T+WAT|SLUT|B[IY]T?CH|D[IY]C?K|[CK]OC?K|WAN[CK]|P[IY]SS"
    "|SEX|SEKS|NA[ZS]I|KKK|RAPE|PORN|PEN[IY]S|ANUS|[CK]UM"
)


@cache
def rude(code):
    """Finds near spellings of the gravest words, and every masked word as it is spelled."""
    near = re.compile("|".join([EVERYWHERE, *expected(code).rude_runs.split()]))
    lexicon = LIBRARY.lexicon(code)

    def is_masked(run):
        return (entry := lexicon.entry(run)) and entry.tier is Tier.NEVER_OFFERED

    def found(tiles):
        runs = (tiles[start:end] for start in range(len(tiles)) for end in range(start + 3, len(tiles) + 1))
        return near.search(tiles) or any(map(is_masked, runs))

    return found


def bad_scrambles(words, code, seeds):
    lexicon, rng = LIBRARY.lexicon(code), Random(0)
    made = {(word, scramble(word, lexicon, rng)) for word in words for _ in range(seeds)}
    assert len(made) > len(words)
    return sorted((word, order) for word, order in made if not order or lexicon.entry(order) or rude(code)(order))


@pytest.mark.parametrize("code", [code for code in languages() if LIBRARY.decks(code)])
def test_every_card_always_has_a_decent_scramble(code):
    fold = LIBRARY.lexicon(code).alphabet.fold
    words = sorted({fold(word) for deck in LIBRARY.decks(code) for card in deck.cards for word in card.words})
    assert bad_scrambles(words, code, SEEDS) == []


@pytest.mark.parametrize("code", languages())
def test_so_have_the_words_of_an_own_deck(code):
    lexicon = LIBRARY.lexicon(code)
    words = Random(1).sample([word for word in lexicon.common_words() if 4 <= len(word) <= 8], 1000)
    assert bad_scrambles([word for word in words if can_be_scrambled(word, lexicon)], code, 10) == []


def test_words_with_the_letters_of_a_slur_or_an_obscenity():
    assert bad_scrambles(["RING", "TRUNK", "GINGER", "THIS", "COUNT", "CUFFS", "SPINE"], "en", 2000) == []


@pytest.mark.parametrize("tiles", ["NIGR", "RNIG", "KUNTR", "RKUNT", "PHUK", "FCUK", "HSIT", "SHYTE", "OSEXB"])
def test_a_reshuffle_passes_over_a_rude_order(tiles):
    assert not is_nonsense(tiles, ENGLISH)


def test_a_word_whose_every_other_order_is_rude_is_refused():
    lexicon = Lexicon(
        ENGLISH.language, pack([], ENGLISH.alphabet), Blocklist(pack_blocklist([], [], ["GEG"], ["GGE"]))
    )
    [fault] = card_faults(Card("A breakfast", ("egg", "ham", "jam", "tea")), lexicon)
    assert str(fault).startswith('"egg" cannot be scrambled')
    assert scramble("EGG", lexicon, Random(0)) is None
