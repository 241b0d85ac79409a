from lanwords.games.jumble.model import Lay, Take
from lanwords.present.jumble.events import has_jumped
from lanwords.present.jumble.tile_intents import TileIntents
from tests.games.jumble.table import GREEDY, Game, own_deck


def test_a_letter_whose_black_tiles_are_taken_keeps_its_slot_and_is_laid_when_one_comes_back():
    game, intents = Game(deck=own_deck(card=GREEDY)), TileIntents()
    game.move("b", Lay, "GEESE")
    game.move("a", Lay, "E")
    view = game.sees("a")
    intents.follow(view)
    assert (intents.lay(view, "E", 1), intents.next_slot(view), intents.follow(view)) == (None, 2, None)
    game.move("b", Take)
    assert intents.follow(game.sees("a")) == Lay(view.round, "E", 1)


def test_two_cards_at_once_are_a_jump_and_one_is_not():
    game = Game()
    first = game.sees("a")
    game.win("a")
    second = game.sees("a")
    game.wait(10)
    game.win("b")
    assert (has_jumped(first, second), has_jumped(first, game.sees("a"))) == (False, True)
