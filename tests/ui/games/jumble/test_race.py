"""Word Jumble through the window, at a simulated table."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lanwords.games.jumble.model import Done, Flip, Lay, Options, Pass, Take
from tests.example import ENGLISH
from tests.games.jumble.table import GREEDY, SPOOKY, answer, bringing, own_deck
from tests.ui.hands import LEFT, PLAIN
from tests.ui.steps import wait_until
from ui.games.jumble.tiles.geometry import TileSpot

KEY = Qt.Key
BACK = "You are back with the others. The cards and stacks are as they have them."


@pytest.fixture
def race(room):
    def race(size=2, card=SPOOKY, **options):
        table = room(size, table=(Options(own=True, **options), "jumble", bringing(own_deck(12, card))))
        table.wait(5.2)
        if options.get("young"):
            next(app for app in table.apps if app.seat == app.view.game_view.reader).play(Flip(1))
            table.wait(0.2)
        return table

    return race


def laid(table):
    table.wait(0.1)
    return table.apps[-1].view.game_view.laid


def place(table, area, what):
    return table.hands.screen.tiles.position(TileSpot(area, what if area == "slot" else ord(what) - ord("A")))


def click(table, area, what):
    table.hands.click(table.hands.screen.tiles, place(table, area, what))


def drag(table, start, end):
    window, tiles = table.hands.window, table.hands.screen.tiles
    start, end = (tiles.mapTo(window, point.toPoint()) for point in (start, end))
    QTest.mousePress(window.windowHandle(), LEFT, PLAIN, start)
    QTest.mouseMove(window.windowHandle(), (start + end) / 2)
    QTest.mouseMove(window.windowHandle(), end)
    QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, end)


def test_a_whole_game_by_keyboard_then_revenge_by_way_of_the_lobby(race):
    table = race(goal=2)
    hands, me = table.hands, table.apps[-1]
    word = answer(me)
    assert sorted(hands.screen.tiles.scramble) == sorted(word)
    hands.keys(word.lower(), KEY.Key_Return, KEY.Key_Return)
    table.wait(0.5)
    assert [one.word for one in hands.screen.card.face.words] == ["EERIE", "WEIRD", "CREEPY", "GHOSTLY"]
    assert hands.screen.tiles.hint.startswith("You win the card")
    assert hands.screen.players.cards[me.view.me].rival.stack == 1
    assert "right" in hands.heard()
    table.wait(5.2)
    assert hands.screen.last_words.isVisible()
    assert "B  WEIRD" in hands.screen.last_words.text
    hands.keys(word, KEY.Key_Return)
    table.wait(0.5)
    assert (hands.phase, hands.screen.headline.text) == ("results", "You win!")
    hands.keys(KEY.Key_Return)
    table.wait(0.2)
    assert hands.phase == "results"
    hands.click("Revenge")
    table.wait(0.2)
    assert (hands.phase, me.view.player(me.view.me).ready) == ("lobby", True)


def test_the_game_for_younger_players(race):
    table = race(young=True, goal=1)
    hands = table.hands
    table.wait(2)
    assert (hands.screen.countdown.text, hands.button("A hint")) == ("∞", None)
    hands.keys("wired", KEY.Key_Return)
    assert laid(table) == ""
    table.wait(5)
    assert "Try again" in hands.screen.tiles.hint
    table.wait(8)
    hands.click("A hint")
    table.wait(0.2)
    assert [str(one.note) for one in hands.screen.card.face.words] == ["E…", "W…", "C…", "G…"]
    for tile in "WEIRD":
        click(table, "rack", tile)
    hands.click("Done!")
    table.wait(0.5)
    assert hands.screen.headline.text == "You win!"


def test_the_reader_flips_once_the_answers_could_be_read(race):
    table = race()
    for _ in range(2):
        table.hands.click("Pass")
        table.apps[0].play(Pass(table.apps[0].view.game_view.round))
        table.wait(0.2)
        if (game := table.apps[-1].view.game_view).reader == game.me:
            break
        table.wait(5.2)
    table.hands.keys(KEY.Key_Return)
    table.wait(2)
    assert table.apps[-1].view.game_view.definition is None
    table.hands.keys(KEY.Key_Return)
    table.wait(0.1)
    assert table.apps[-1].view.game_view.definition


def test_tiles_are_clicked_dragged_moved_and_taken_back(race):
    table = race(card=GREEDY)
    click(table, "pool", "E")
    assert (laid(table), table.hands.screen.tiles.advice[:14]) == ("", "Lay your own E")
    click(table, "rack", "E")
    drag(table, place(table, "pool", "E"), place(table, "slot", 3))
    drag(table, place(table, "rack", "Z"), place(table, "slot", 1) + QPointF(8, 20))
    assert laid(table) == "EZ E"
    drag(table, place(table, "slot", 1), place(table, "slot", 0))
    click(table, "slot", 3)
    assert laid(table) == "ZE"
    drag(table, place(table, "slot", 0), place(table, "rack", "A"))
    QApplication.sendEvent(table.hands.screen.tiles, QKeyEvent(QEvent.Type.KeyPress, 0, PLAIN, "à"))
    table.hands.keys("1b", KEY.Key_Backspace)
    assert laid(table) == "AE"
    table.hands.keys(KEY.Key_Return)
    assert table.hands.screen.tiles.advice == "Fill every slot first."
    table.hands.keys(KEY.Key_Escape)
    assert laid(table) == ""


def test_a_black_tile_flies_to_its_taker_and_is_mine_as_soon_as_it_is_free(race):
    table = race(card=GREEDY)
    rival, screen = table.apps[0], table.hands.screen
    rival.play(Lay(1, "EEE"))
    table.wait(0.1)
    card = screen.players.cards[rival.view.me]
    assert [flight.tile for flight in screen.flights.flights] == ["E", "E"]
    assert card.rect().contains(card.mapFrom(screen, screen.flights.flights[0].end.toPoint()))
    assert "3 of" in card.note
    table.hands.keys("eea")
    assert laid(table) == "E A"
    click(table, "pool", "E")
    assert screen.tiles.part(screen.tiles.part_count() - 22).name == "Both black tiles E are with A."
    rival.play(Take(1))
    table.wait(0.1)
    assert laid(table).startswith("EEA")


def test_whoever_loses_the_last_black_tile_on_the_way_keeps_waiting_for_it(race):
    table = race(card=GREEDY)
    table.hands.keys("ee")
    table.apps[0].play(Lay(1, "EEE"))
    assert (laid(table), table.hands.window.toast.text) == ("E", "")
    table.apps[0].play(Take(1, 2))
    table.wait(0.1)
    assert laid(table) == "EE"


def test_a_black_tile_that_my_word_does_not_need_is_refused_in_so_many_words(race):
    table = race(card=GREEDY)
    tiles = table.hands.screen.tiles
    table.hands.keys("q")
    click(table, "pool", "Q")
    assert (laid(table), tiles.intents.wanted) == ("Q", {})
    assert tiles.advice == "Your word does not need another Q."


def test_i_wait_for_no_more_black_tiles_than_i_need(race):
    table = race(card=GREEDY, young=True)
    tiles = table.hands.screen.tiles
    table.apps[0].play(Lay(1, "EEE"))
    table.wait(0.1)
    table.hands.keys("eeee")
    assert (laid(table), tiles.intents.wanted) == ("E", {1: "E", 2: "E"})
    assert tiles.advice.startswith("None of the four words needs another E")


def test_space_reshuffles_my_scramble_but_never_into_a_word(race):
    table, orders = race(), set()
    for _ in range(30):
        table.hands.keys(KEY.Key_Space)
        orders.add(table.hands.screen.tiles.scramble)
    assert len(orders) > 10
    assert all(sorted(one) == sorted(answer(table.apps[-1])) and not ENGLISH.entry(one) for one in orders)


def test_everybody_sees_a_wrong_call(race):
    table = race(3)
    rival, screen = table.apps[0], table.hands.screen
    rival.play(Lay(1, "ABCDFJK"[: len(answer(rival))]))
    rival.play(Done(1))
    table.wait(0.1)
    assert "wrong word" in screen.players.cards[rival.view.me].note
    assert "A called Done" in screen.tiles.advice


def test_the_last_player_is_offered_bots_and_the_clock_stands(race):
    table = race()
    table.apps[0].leave()
    table.wait(1)
    shown = table.hands.screen.countdown.text
    table.wait(5)
    assert (table.hands.screen.countdown.text, table.hands.screen.tiles.hint[:14]) == (shown, "The game waits")
    table.hands.click("Easy")
    table.wait(2)
    assert int(table.hands.screen.countdown.text) < int(shown)
    assert [card.name for card in table.hands.screen.players.cards.values()][-1] == "Bot Dot"


def test_a_click_on_my_scramble_lays_that_tile_once(race):
    table = race()
    tiles = table.hands.screen.tiles
    for _ in range(2):
        table.hands.click(tiles, tiles.position(TileSpot("scramble", 0)))
    assert laid(table) == tiles.scramble[0]


def test_at_four_seats_a_fifth_player_watches(race):
    table = race(5, four_seats=True)
    fifth = next(app for app in table.apps if app.view.game_view.mine is None)
    hands = table.window_on(fifth)
    table.wait(0.1)
    hands.keys("abc", KEY.Key_Return)
    assert (hands.window.session.own_actions, hands.screen.onlookers.text) == ((), f"Watching: {fifth.name}")
    assert hands.button("Done!") is None


def split(race, **options):
    """Two halves of two, of which the one without a majority has gone on. The window is in the second."""
    table = race(4, **options)
    table.world.announce()
    table.world.network.cut(table.apps[:2], table.apps[2:])
    wait_until(table, lambda: any(app.scene.offer_go_on for app in table.apps))
    table.wait(1)
    if table.apps[0].scene.offer_go_on:
        table.apps[0].go_on()
    else:
        table.hands.click("Go on without them")
    table.wait(1)
    return table


def win_a_card(table, app):
    wait_until(table, lambda: app.view.game_view.racing)
    game = app.view.game_view
    word = app.node.state.table.running.state.games["1"].card.answers[game.mine.letter]
    for move in (Lay(game.round, word), Done(game.round)):
        app.play(move)
    wait_until(table, lambda: app.view.game_view.last != game.last)


def test_when_halves_meet_the_screen_jumps_to_the_game_that_stands(race, spoken):
    table = split(race)
    hands, screen, leader = table.hands, table.hands.screen, table.apps[0]
    win_a_card(table, table.apps[-1])
    for _ in range(3):
        win_a_card(table, leader)
    hands.heard()
    table.world.network.heal()
    wait_until(table, lambda: screen.players.cards[leader.view.me].rival.stack == 3)
    assert (hands.screen is screen, screen.players.cards[table.apps[-1].view.me].rival.stack) == (True, 0)
    assert (spoken.count(BACK), {"right", "end"} & set(hands.heard())) == (1, set())
    win_a_card(table, table.apps[-1])
    table.wait(0.1)
    assert (spoken.count(BACK), "right" in hands.heard()) == (1, True)


def test_when_halves_meet_the_game_can_be_over_at_once(race):
    table = split(race, goal=2)
    for _ in range(2):
        win_a_card(table, table.apps[0])
    table.hands.keys("we")
    table.world.network.heal()
    wait_until(table, lambda: table.hands.phase == "results")
    assert table.hands.screen.headline.text == "A wins!"
