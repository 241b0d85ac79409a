"""A turn that is played alone can be paused."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lanwords.table.actions import Pause, Ready
from tests.ui.steps import big_screen, texts

KEY = Qt.Key


def is_hidden(hands):
    return not hands.screen.board.isVisible() and not hands.words


def test_the_letters_go_before_the_table_answers_and_the_clock_stands(room, spoken):
    table = room()
    hands, screen = table.hands, table.hands.screen
    hands.slide("GIFT")
    hands.keys("che")
    table.wait(5)
    hands.click("Pause")
    assert (is_hidden(hands), table.apps[0].view.game_view.paused, "Paused" in spoken) == (True, False, True)
    table.wait(200)
    hands.keys("f")
    assert (is_hidden(hands), screen.clock.text, hands.focus) == (True, "1:55", "Continue")
    hands.press(KEY.Key_Return)
    table.wait(1)
    hands.keys("polo", KEY.Key_Return)
    assert (hands.screen is screen, hands.words, screen.clock.text) == (True, ["GIFT", "POLO"], "1:54")


@pytest.mark.parametrize(
    "key", [(KEY.Key_P, Qt.KeyboardModifier.ControlModifier), (KEY.Key_Pause, Qt.KeyboardModifier.NoModifier)]
)
def test_one_key_pauses_and_continues(room, key):
    table = room()
    table.hands.press()
    for paused in (True, False):
        QTest.keyClick(table.hands.window.windowHandle(), *key)
        table.wait(0.2)
        assert (table.apps[0].view.game_view.paused, is_hidden(table.hands)) == (paused, paused)


def test_minimising_pauses_and_coming_back_does_not_continue(room):
    table = room()
    table.hands.window.showMinimized()
    assert is_hidden(table.hands)
    table.wait(0.2)
    table.hands.window.showNormal()
    table.wait(0.2)
    assert table.apps[0].view.game_view.paused


def test_a_turn_that_begins_in_a_minimised_window_is_paused(room):
    table = room(playing=False)
    table.apps[0].submit(Ready())
    table.hands.window.showMinimized()
    table.wait(10)
    table.hands.window.showNormal()
    assert (table.apps[0].view.game_view.paused, table.hands.screen.clock.text) == (True, "2:00")


def test_in_company_nothing_pauses(room):
    table = room(2)
    table.hands.press(KEY.Key_Pause)
    table.hands.window.showMinimized()
    table.hands.window.showNormal()
    table.wait(0.2)
    assert (table.hands.button("Pause"), table.hands.screen.board.isVisible()) == (None, True)
    assert not table.hands.window.toast.text


def test_the_pause_ends_when_somebody_comes(room):
    table = room()
    table.hands.click("Pause")
    table.wait(0.2)
    table.world.add().come_back()
    table.wait(2)
    table.hands.keys("gift", KEY.Key_Return)
    assert (table.hands.words, table.hands.button("Pause")) == (["GIFT"], None)


def test_a_screen_that_is_made_during_a_pause_gets_its_board_afterwards(room):
    table = room()
    table.apps[0].submit(Pause())
    table.wait(0.2)
    table.hands.window.start_over()
    assert "Paused" in texts(table.hands)
    table.hands.click("Continue")
    table.wait(0.2)
    table.hands.slide("GIFT")
    assert table.hands.words == ["GIFT"]


def test_the_clock_of_the_big_screen_stands_too(room):
    table = room()
    big = big_screen(table)
    table.hands.click("Pause")
    table.wait(0.2)
    before = big.screen.countdown.text
    table.wait(30)
    assert (big.screen.caption.text, big.screen.countdown.text) == ("Paused", before)
    table.hands.click("Continue")
    table.wait(2)
    assert (big.screen.caption.text, big.screen.countdown.text) == ("", table.hands.screen.clock.text)
