"""The window without a mouse."""

import pytest
from PySide6.QtCore import Qt

from lanwords.games.wordz.boards.board import ALL_LINKS, CENTRES
from lanwords.present.wordz.entry.cursor import Cursor
from lanwords.table.actions import AddBot
from tests.example import path
from tests.ui.steps import to_results
from ui.widgets.input.focus import stops
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Scroll

KEY = Qt.Key
UP, DOWN, LEFT, RIGHT = KEY.Key_Up, KEY.Key_Down, KEY.Key_Left, KEY.Key_Right
TAB, SPACE, ENTER, ESCAPE = KEY.Key_Tab, KEY.Key_Space, KEY.Key_Return, KEY.Key_Escape


def test_a_word_is_walked_with_arrows_where_typing_is_off(room):
    here = room(typing=False)
    hands = here.hands
    hands.press(UP, SPACE, RIGHT, RIGHT, SPACE)
    assert (hands.screen.board.path, bool(hands.screen.board.refused)) == ((9,), True)
    hands.press(LEFT, SPACE, KEY.Key_Backspace, KEY.Key_Backspace)
    hands.press(UP, UP, LEFT, SPACE, DOWN, RIGHT, SPACE, DOWN, RIGHT, SPACE, UP, RIGHT, SPACE)
    assert hands.screen.board.path == path("CHEF")
    hands.press(ENTER)
    here.wait(0.1)
    assert [(line.word.word, line.word.status) for line in hands.screen.words.lines] == [("CHEF", "safe")]


def test_every_neighbour_is_two_arrow_keys_away_at_most():
    arrows = ((1, 0), (-1, 0), (0, 1), (0, -1))
    for start in range(len(CENTRES)):
        reached = set()
        for first in arrows:
            for second in arrows:
                cursor = Cursor()
                cursor.put(start)
                for arrow in (first, second):
                    cursor.move(*arrow)
                    reached.add(cursor.place)
        assert {a + b - start for a, b in ALL_LINKS if start in (a, b)} <= reached


def test_tab_goes_round_in_the_order_of_the_layout_and_scrolls_there(room):
    here = room(playing=False)
    hands, window = here.hands, here.hands.window
    for _ in range(11):
        here.apps[0].submit(AddBot("easy"))
    window.resize(1100, 600)
    hands.screen.players.parentWidget().box.setContentsMargins(0, 400, 0, 0)
    here.wait(0.2)
    seen = []
    while "Start" not in seen:
        assert len(seen) < len(stops(window))
        hands.press(TAB)
        seen.append(hands.focus)
        focused = window.focusWidget()
        assert focused.visibleRegion().boundingRect() == focused.rect()
        assert window.ring.isVisible()
        assert window.ring.geometry().contains(focused.mapTo(window, focused.rect().center()))
    assert seen[:17] == ["Bravo!", "Rules", "Sound", "Leave", hands.screen.lesson.caption, *["Remove"] * 11, "Easy"]
    assert seen[-2:] == ["orange", "Start"]
    hands.click("1:00")
    here.wait(0.1)
    assert not window.ring.isVisible()


def test_a_sheet_keeps_the_keyboard_and_gives_it_back(launch):
    hands = launch("North")
    hands.tab_to("Settings")
    hands.press(ENTER)
    hands.tab_to("High contrast")
    hands.press(SPACE)
    hands.tab_to("Close")
    hands.press(ENTER)
    assert (hands.window.session.client.settings.theme, hands.window.sheet, hands.focus) == (
        "contrast",
        None,
        "Settings",
    )
    hands.press(KEY.Key_F1)
    assert hands.window.sheet.accessibleName() == "How to play"


@pytest.mark.parametrize("keys", [(KEY.Key_PageDown,), (TAB, TAB, DOWN)])
def test_a_long_sheet_scrolls(room, keys):
    hands = room(playing=False).hands
    scroll = Scroll(Paragraph("word " * 2000))
    hands.window.show_sheet(Sheet("Long", (scroll, 1), tall=True))
    hands.press(*keys)
    assert scroll.verticalScrollBar().value() > 0


def test_f1_in_a_turn_loses_no_letter(room):
    hands = room().hands
    hands.keys("che")
    hands.press(KEY.Key_F1)
    assert hands.window.sheet.accessibleName() == "How to play"
    hands.press(ESCAPE)
    hands.keys("f", ENTER)
    assert hands.words == ["CHEF"]


def test_arrows_lead_through_the_results_and_show_each_walk(room):
    here = room(size=2)
    hands = here.hands
    to_results(here)
    hands.tab_to("Skip")
    hands.press(ENTER, KEY.Key_Home)
    shown = []
    for key in (UP, DOWN, DOWN, RIGHT, LEFT):
        hands.press(key)
        shown.append((hands.focus[-2:].strip(), hands.screen.detail.word.text.upper()))
    assert shown == [("B", "GIFT"), ("B", "ALOS"), ("B", "CHEF"), ("A", "CHEF"), ("B", "GIFT")]
    assert hands.screen.detail.walk.path == path("GIFT")
    hands.tab_to("Words that nobody found")
    hands.press(RIGHT)
    assert hands.screen.detail.word.text == hands.screen.missed.lines[1].word.spelling
