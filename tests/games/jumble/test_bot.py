from collections import Counter
from functools import cache
from random import Random
from statistics import median

from lanwords.core.game_types import SKILLS
from lanwords.games.jumble import rules
from lanwords.games.jumble.bot import bot_move
from lanwords.games.jumble.decks.deck import Card
from lanwords.games.jumble.model import Lay, Pass, Take
from lanwords.games.jumble.tiles import black
from lanwords.games.jumble.view import game_view
from tests.example import LIBRARY
from tests.games.jumble.table import Game, own_deck
from tests.games.jumble.test_dealing import dealt


@cache
def solo_runs(skill):
    """How each of 300 cards ends for a bot whose rival does nothing: verdict, seconds, black tiles."""
    first, runs = dealt(players="ab"), []
    for number in range(1, 301):
        state = first.but(round=number, flipped=True)
        while plan := bot_move(game_view(state, "a"), skill, LIBRARY, Random(0)):
            at, held = plan.at, black(state.hands["a"].laid)
            if at > 60:
                break
            state = rules.play(state, "a", plan.move, at, at)
        runs.append((game_view(state, "a").mine.doing, at, held))
    return runs


def test_bots_think_about_as_long_as_people_and_the_sharper_the_shorter():
    easy, fair, sharp = (median(at for doing, at, _ in solo_runs(skill) if doing == "called") for skill in SKILLS)
    assert 40 > easy > 20 > fair > 12 > sharp > 5
    assert min(at for _, at, _ in solo_runs("sharp")) > 3


def test_bots_take_black_tiles_and_are_now_and_then_wrong():
    easy, fair, sharp = (Counter(doing for doing, _, _ in solo_runs(skill)) for skill in SKILLS)
    assert 0 < sharp["wrong"] < fair["wrong"] < easy["wrong"] < 60
    assert sharp["called"] > fair["called"] > easy["called"] > 120
    assert any(held for _, _, held in solo_runs("easy"))


def test_a_bot_waits_for_a_black_tile_and_takes_it_once_it_is_free():
    game = Game("abc")
    game.move("a", Lay, "EERIE")

    def plan():
        return bot_move(game.sees("c"), "sharp", LIBRARY, Random(0)).move

    while isinstance(move := plan(), Lay):
        game.move("c", Lay, move.tiles, move.slot)
    assert (game.sees("c").laid, move) == ("CRE PY", Pass(1))
    game.move("a", Take, 4)
    assert plan() == Lay(1, "E", 3)


def test_a_bot_passes_on_a_word_that_it_cannot_know():
    game = Game(deck=own_deck(1, Card("Ours", ("zorblax", "quxify", "wibzle", "frobnix"))))
    assert bot_move(game.sees("a"), "sharp", LIBRARY, Random(0)).move == Pass(1)
