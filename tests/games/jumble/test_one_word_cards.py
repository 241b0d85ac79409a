"""Cards with one word, words with signs, and the cards that nobody won."""

from random import Random

import pytest

from lanwords.core.errors import Problem
from lanwords.games.jumble import rules, script
from lanwords.games.jumble.bot import bot_move
from lanwords.games.jumble.decks.deck import Card, Deck, card_faults, card_key
from lanwords.games.jumble.files.built_in import BuiltInDecks, note_shown
from lanwords.games.jumble.guessing import guesses
from lanwords.games.jumble.missed import missed
from lanwords.games.jumble.model import Done, Groups, Lay, Pass
from lanwords.games.jumble.view import game_view
from lanwords.present.jumble.card import face
from lanwords.present.jumble.reasons import CardNote
from lanwords.words.lexicon import Tier
from tests.example import ENGLISH, LIBRARY
from tests.games.jumble.table import Game


def game_of(*words, clue="", players="ab", **options):
    return Game(players, Deck("test", "en", "standard", tuple(Card(clue, (word,)) for word in words)), **options)


def test_all_have_the_same_word_in_scrambles_of_their_own_and_need_no_pool():
    game = game_of("Mississippi", clue="A river", players="abcd")
    scrambles = game.sees("a").scrambles
    assert (len(set(scrambles)), {"".join(sorted(one)) for one in scrambles}) == (4, {"IIIIMPPSSSS"})
    for player in "abcd":
        game.move(player, Lay, "MISSISSIPPI")
    game.move("c", Done)
    game.wait(0.3)
    assert game.scores == {"a": 0, "b": 0, "c": 1, "d": 0}


@pytest.mark.parametrize(("clue", "doing"), [("", "called"), ("To use your ears", "wrong")])
def test_another_word_of_those_letters_is_right_only_without_a_clue(clue, doing):
    game = game_of("listen", clue=clue)
    game.call("a", "SILENT")
    assert game.doing("a") == doing


def test_no_scramble_is_a_right_word_and_no_obscenity_wins():
    card = game_of("this").state.card
    assert "HITS" in card.also
    assert "SHIT" not in card.also
    assert not any(map(ENGLISH.entry, card.scrambles))


@pytest.mark.parametrize(
    ("word", "frame", "tiles"),
    [("ice cream", "___ _____", "ICECREAM"), ("T-shirt", "_-_____", "TSHIRT"), ("don\u2019t", "___'_", "DONT")],
)
def test_signs_stand_ready_and_a_script_may_type_them(word, frame, tiles):
    game = game_of(word)
    view = game.sees("a")
    assert (view.frame, view.mine.slots) == (frame, len(tiles))
    assert script.read_move({"do": "lay", "text": word}, view, 0, LIBRARY) == Lay(1, tiles)
    with pytest.raises(Problem, match="the letters to lay"):
        script.read_move({"do": "lay", "text": " - "}, view, 0, LIBRARY)
    game.call("a", tiles)
    assert game.doing("a") == "called"


def test_each_of_four_words_has_its_own_signs():
    deck = Deck("test", "en", "standard", (Card("To wear", ("T-shirt", "jumper", "top hat", "blouse")),))
    game = Game("abc", deck)
    assert [game.sees(player).frame for player in "abc"] == ["_-_____", "", "___ ___"]
    assert Game("ab", deck, young=True).sees("a").frame == "", "any word may be spelled"


@pytest.mark.parametrize("word", ["shit-head", "s-h-i-t", "- -", "it", "a" + " " * 40 + "bc", "under_score"])
def test_signs_do_not_get_a_word_past_the_rules(word):
    assert card_faults(Card("", (word,)), ENGLISH)


def test_a_card_without_a_clue_is_remembered_by_its_letters(tmp_path):
    content = BuiltInDecks(tmp_path)
    for word in ("yacht", "T-shirt"):
        note_shown(content, game_of(word).sees("b"))
    assert list(BuiltInDecks(tmp_path).seen()) == [card_key("", "YACHT"), card_key("", "TSHIRT")]


@pytest.mark.parametrize("skill", ["easy", "sharp"])
@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("ice cream", "A frozen dessert made of milk"),
        ("T-shirt", ""),
        ("don't", ""),
        ("isn't", ""),
        ("osmosis", "Water moves"),
        ("because", ""),
    ],
)
def test_bots_spell_such_words(word, clue, skill):
    game, won = game_of(*[word] * 12, clue=clue), 0
    for number in range(1, 13):
        state = game.state.but(round=number)
        while plan := bot_move(game_view(state, "a"), skill, LIBRARY, Random(0)):
            state = rules.play(state, "a", plan.move, 1.0, 1.0)
        won += game_view(state, "a").mine.doing == "called"
    assert won >= (4 if skill == "easy" else 10)


def test_nobody_is_told_to_look_for_their_letter_in_a_deck_of_one_word_cards():
    game = game_of("yacht", "gnome", flipped=False)
    assert face(game["a"], game.sees("a")).heading == CardNote.FIRST_CARD_IS_COMING()


def test_a_bot_tells_anagrams_apart_by_the_clue():
    assert guesses("NETSIL", "", "To hear with intention", "en", Tier.COMMON, LIBRARY).meant == ["LISTEN"]


def test_missed_cards_show_only_when_the_game_is_over():
    game = game_of("yacht", "gnome", "knee", "wrist", goal=1)
    lost = Card("", game.state.card.spellings[:1])
    for player in "ab":
        game.move(player, Pass)
    assert game.sees("a").missed == ()
    game.win("a")
    assert game.sees("b").missed == (lost,)


def test_a_card_that_any_group_has_won_is_not_missed():
    state = game_of("yacht", "gnome", "knee", "wrist").state
    first, second, third, _unplayed = cards = state.cards
    one = state.but(trail=("", "", "a"), ending="the goal is reached")
    other = one.but(cards=(third, second, first, cards[3]), trail=("", "c"))
    assert missed(Groups({"1": one, "2": other})) == (Card("", first.spellings[:1]),)
    assert missed(Groups({"1": one, "2": other.but(ending="")})) == ()
