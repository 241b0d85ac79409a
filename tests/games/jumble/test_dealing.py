import zlib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanwords.core.errors import Problem
from lanwords.core.game_types import Lineup, NotesChange
from lanwords.core.records import to_builtins
from lanwords.games.jumble.decks import dealing
from lanwords.games.jumble.decks.deck import MAX_CARDS, Card, Deck
from lanwords.games.jumble.decks.deck_transfer import Label, Notes, amend, pieces_of, unpack
from lanwords.games.jumble.decks.scramble import scramble
from lanwords.games.jumble.files.built_in import BuiltInDecks
from lanwords.games.jumble.model import Options
from lanwords.protocol.wire.framing import SMALL, frame
from lanwords.protocol.wire.messages import Command
from tests.example import ENGLISH, LIBRARY
from tests.games.jumble.table import Game, bringing, own_deck


def dealt(seed=0, content=LIBRARY, players="abcd", **options):
    return dealing.start(Options(**options), Lineup(tuple(players)), content, Random(seed), 0.0, Notes())[0].games[
        "1"
    ]


def definitions(cards):
    return [card.definition for card in cards]


def of_level(level):
    return {card.definition for deck in LIBRARY.decks("en") if deck.level == level for card in deck.cards}


def test_a_scramble_of_cat_is_never_cat_or_act():
    found = {scramble("CAT", ENGLISH, Random(seed)) for seed in range(50)}
    assert len(found) > 1
    assert found <= {"ATC", "CTA", "TAC", "TCA"}


def test_a_word_with_no_other_order_has_no_scramble():
    assert scramble("AAA", ENGLISH, Random(0)) is None


def test_nothing_rude_can_be_read_in_a_scramble():
    assert not any("SHIT" in scramble("THESIS", ENGLISH, Random(seed)) for seed in range(600))


@given(st.sampled_from(ENGLISH.common_words("ST")), st.randoms(use_true_random=True))
def test_a_scramble_has_the_same_letters_and_is_no_word(word, rng):
    scrambled = scramble(word, ENGLISH, rng)
    assert sorted(scrambled) == sorted(word)
    assert ENGLISH.entry(scrambled) is None


def test_each_game_draws_letters_reader_order_and_scrambles_anew():
    games = [dealt(seed, players="ab", deck="acorn") for seed in range(12)]
    assert all(game.hands["a"].letter != game.hands["b"].letter for game in games)
    assert {game.hands["a"].letter for game in games} == {0, 1, 2, 3}
    assert {game.reader for game in games} == {"a", "b"}
    assert len({game.card.definition for game in games}) > 6
    first = games[0].card
    assert len({card.scrambles for game in games for card in game.cards if card.answers == first.answers}) > 6


def test_after_the_chosen_deck_come_the_others_of_its_level():
    birch = next(deck for deck in LIBRARY.decks("en") if deck.name == "birch")
    cards = definitions(dealt(deck="birch").cards)
    assert set(cards[:50]) == set(definitions(birch.cards))
    assert sorted(cards) == sorted(of_level("standard"))


def test_younger_players_get_the_junior_decks():
    assert set(definitions(dealt(young=True).cards)) == of_level("junior")


def test_cards_seen_lately_come_last_even_after_a_restart(tmp_path):
    content = BuiltInDecks(tmp_path)
    seen = definitions(dealt(1).cards[:40])
    for definition in seen:
        content.show(definition)
    cards = definitions(dealt(1, BuiltInDecks(tmp_path)).cards)
    assert set(cards[-40:]) == set(seen)
    assert set(cards[-20:]) == set(seen[20:])


def test_the_largest_deck_travels_in_small_frames_and_shows_in_no_view():
    rng, words = Random(0), [word.lower() for word in ENGLISH.common_words() if len(word) == len(set(word)) == 6]
    cards = tuple(Card(" ".join(rng.sample(words, 8)), tuple(rng.sample(words, 4))) for _ in range(MAX_CARDS))
    deck = Deck("big", "en", "standard", cards)
    assert all(len(frame(Command(1, 1, 1, 0, piece))) <= SMALL.size for piece in bringing(deck))
    game = Game(deck=deck, flipped=False)
    assert unpack(game.table.notes["jumble"]) == cards
    assert game["b"].notes.cards == MAX_CARDS
    assert len(str(to_builtins(game["b"]))) < 5000


def test_two_decks_brought_at_once_do_not_mix():
    first = pieces_of(own_deck())[0]
    first = first.but(label=first.label.but(pieces=2))
    notes = amend(Notes(), NotesChange(first, "a", ()), LIBRARY)
    notes = amend(notes, NotesChange(pieces_of(own_deck(3))[0], "b", ()), LIBRARY)
    with pytest.raises(Problem, match="Somebody else"):
        amend(notes, NotesChange(first.but(number=1), "a", ()), LIBRARY)
    assert len(unpack(notes)) == 3


@pytest.mark.parametrize("data", [b"junk", zlib.compress(b"\x91" * 3000), zlib.compress(bytes(6_000_000))], ids=len)
def test_a_damaged_deck_is_refused(data):
    with pytest.raises(Problem, match="damaged"):
        unpack(Notes(Label("x", "en", 1, 1, 0), (data,)))


def test_the_host_leaves_out_cards_that_a_modified_app_slipped_in():
    deck = own_deck(1)
    game = Game(deck=deck.but(cards=(*deck.cards, Card("Bad", ("aaa", "b", "c c")))))
    assert len(game.state.cards) == 1
