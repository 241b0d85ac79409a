"""The board under mouse, finger and keyboard, on the simulator's clock."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lanwords.present.wordz.entry.slide import BIN
from tests.example import path

ENTER, BACKSPACE, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Backspace, Qt.Key.Key_Escape


@pytest.mark.parametrize("size", [(640, 440), (1280, 800), (3840, 2160)])
def test_a_flick_in_two_events_takes_every_letter_on_its_way(room, size):
    hands = room().hands
    hands.window.resize(*size)
    hands.hold(7, 9)
    assert hands.screen.board.path == (7, 8, 9)
    hands.let_go()
    assert hands.words == ["DAE"]


def test_every_letter_that_can_come_next_is_marked_and_sliding_back_adds(room):
    hands = room().hands
    hands.hold(9, 13)
    assert hands.screen.board.marked == {8, 9, 12, 14, 16, 17}
    hands.move(9)
    hands.let_go()
    assert hands.words == ["ELE"]


def test_the_bin_and_short_walks_cost_nothing(room):
    hands = room().hands
    hands.hold(7, 8, 12, BIN)
    hands.move(16)
    hands.let_go()
    hands.hold(0, 4)
    hands.let_go()
    hands.keys("chef", ESCAPE, ENTER)
    assert (hands.words, hands.screen.board.path) == ([], ())


def test_clicking_letters_one_by_one_brings_a_hint_and_loses_nothing(room):
    hands = room().hands
    hands.keys("che")
    for place in path("GIFT"):
        hands.hold(place)
        hands.let_go()
    assert "slide" in hands.screen.board.hint
    hands.keys("f", ENTER)
    assert hands.words == ["CHEF"]


def test_typing_shows_a_walk_and_refuses_a_letter_visibly(room, until):
    hands = room().hands
    hands.keys("pOlz")
    assert (hands.screen.board.path, hands.screen.board.refused) == ((18, 17, 13), "Z")
    until(lambda: not hands.screen.board.refused)
    hands.keys("e", BACKSPACE, "o", ENTER)
    assert hands.words == ["POLO"]


@pytest.mark.parametrize("word", ["CHEZF", "CHEFZ", "ZCHEF"])
def test_a_quick_typist_enters_no_other_word_than_the_one_typed(room, word):
    hands = room().hands
    hands.keys(word, ENTER)
    assert (hands.words, hands.screen.board.hint) == ([], f"No walk along the lines spells {word}.")


def test_a_table_can_turn_typing_off(room):
    hands = room(typing=False).hands
    hands.keys("chef", ENTER)
    assert (hands.words, "Typing is off" in hands.screen.board.hint) == ([], True)


def test_a_repeated_word_flashes_its_first_entry(room):
    hands = room().hands
    hands.slide("CHEF")
    hands.keys("chef", ENTER)
    assert (hands.words, hands.screen.words.flashing) == (["CHEF"], "CHEF")


def test_a_second_finger_does_nothing(room):
    hands = room().hands
    hands.finger("press", 0)
    hands.finger("move", 4)
    hands.finger("press", 18, number=1, resting=[0])
    hands.finger("release", 18, number=1, resting=[0])
    hands.finger("move", 9)
    hands.finger("release", 5)
    assert hands.words == ["CHEF"]


def test_the_clock_is_in_the_lower_right_and_a_walk_held_past_it_is_dropped(room):
    here = room(size=2, seconds=10)
    hands, clock = here.hands, here.hands.screen.clock
    corner = clock.mapTo(hands.window, clock.rect().bottomRight())
    assert (clock.text, corner.x() > 1230, corner.y() > 750) == ("0:10", True, True)
    here.apps[0].freeze()
    here.wait(9.5)
    hands.slide("GIFT")
    hands.hold(*path("CHEF"))
    here.wait(0.5)
    hands.let_go()
    assert (clock.text, hands.words) == ("0:00", ["GIFT"])


def test_a_stroke_outlives_the_host(room):
    here = room(size=3)
    hands = here.hands
    here.apps[0].freeze()
    hands.slide("GIFT")
    hands.hold(0, 4)
    here.wait(0.2)
    assert hands.screen.words.lines[0].note == "sending…"
    here.wait(2)
    hands.move(9, 5)
    hands.let_go()
    here.wait(0.1)
    assert [(line.word.word, line.word.status) for line in hands.screen.words.lines] == [
        ("CHEF", "safe"),
        ("GIFT", "safe"),
    ]
    assert hands.screen.players.cards[here.apps[0].view.me].note == "reconnecting…"
    assert (hands.window.sheet, hands.window.toast.text, hands.window.table.note.text) == (None, "", "")


def test_without_a_majority_a_note_says_for_whom_and_then_play_goes_on_unasked(room):
    here = room(size=2)
    hands = here.hands
    here.apps[0].freeze()
    here.wait(5)
    hands.slide("GIFT")
    assert hands.window.table.note.text == "Reconnecting to A…"
    for _ in range(16):
        here.wait(0.5)
        assert not hands.button("Go on without them")
    assert (hands.screen.words.lines[0].word.status, hands.window.table.note.text) == ("safe", "")


def test_a_half_traced_word_outlives_a_split_and_the_meeting_of_the_halves(room):
    here = room(size=2)
    hands, screen, (other, me) = here.hands, here.hands.screen, here.apps
    here.world.announce()
    here.world.network.cut([other], [me])
    hands.slide("GIFT")
    hands.hold(0, 4)
    here.wait(12)
    assert other.node.replica.branch != me.node.replica.branch
    here.world.network.heal()
    here.wait(6)
    assert here.world.is_one_table()
    hands.move(9, 5)
    hands.let_go()
    here.wait(0.2)
    assert (hands.screen is screen, hands.words) == (True, ["GIFT", "CHEF"])


def test_a_turn_that_is_over_but_not_delivered_says_so(room):
    here = room(size=2)
    here.apps[0].freeze()
    here.hands.slide("GIFT")
    here.hands.click("Finish early")
    here.wait(3)
    assert here.hands.screen.board.hint == "Your turn is over. Your words are on their way to the others…"


@pytest.mark.parametrize("look", ["dark", "light"])
def test_painting_only_what_has_changed_leaves_the_same_picture_as_painting_all(room, look):
    table = room()
    hands, window = table.hands, table.hands.window
    window.session.remember(theme=look, reduced_motion=True)

    def check():
        QTest.qWait(0)
        QApplication.sendPostedEvents()
        board = hands.screen.board
        area = QRect(board.mapTo(window, QPoint()), board.size())
        shown = window.screen().grabWindow(window.winId()).toImage().copy(area)
        whole = window.grab(area).toImage().convertToFormat(shown.format())
        pairs = zip(bytes(shown.constBits()), bytes(whole.constBits()), strict=True)
        assert max(abs(one - other) for one, other in set(pairs)) < 64  # smoothed edges differ by a shade

    for step in (
        lambda: hands.hold(7),
        lambda: hands.move((-1.5, 0.3)),
        lambda: hands.move(8, 9, 13, 9),
        lambda: hands.move((0.45, -0.1)),
        lambda: table.wait(1),
        hands.let_go,
        lambda: hands.keys("DA"),
        lambda: hands.keys(BACKSPACE),
        lambda: hands.keys(ESCAPE),
        lambda: (hands.hold(16, 12), hands.move(BIN), hands.let_go()),
    ):
        step()
        check()
