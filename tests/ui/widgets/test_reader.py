"""What a screen reader and the desktop are told."""

from itertools import count
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from lanwords.games.wordz.model import Finish
from lanwords.table.actions import Revenge
from tests.example import BOARD
from tests.ui.steps import to_results
from ui.widgets.input import accessibility
from ui.widgets.label import Label

ROLE, NAME = QAccessible.Role, QAccessible.Text.Name
ask = QAccessible.queryAccessibleInterface


def children(interface):
    return [interface.child(at) for at in range(interface.childCount())]


def names(widget):
    return [child.text(NAME) for child in children(ask(widget))]


def test_controls_have_roles_states_and_actions(room):
    here = room(playing=False)
    roles = {
        name: ask(here.hands.button(name)).role() for name in ("Start", "Check my words as I go", "2:00", "Sound")
    }
    assert list(roles.values()) == [ROLE.Button, ROLE.CheckBox, ROLE.RadioButton, ROLE.CheckBox]
    switch = ask(here.hands.button("Check my words as I go"))
    assert not switch.state().checked
    switch.actionInterface().doAction(QAccessibleActionInterface.pressAction())
    here.wait(0.1)
    assert switch.state().checked
    here.hands.click("Rules")
    assert ask(here.hands.window.sheet).role() == ROLE.Dialog


def test_the_board_s_letters_can_be_read_one_by_one(room):
    hands = room().hands
    board = hands.screen.board
    assert names(board) == list(BOARD.letters)
    hands.press(Qt.Key.Key_Up, Qt.Key.Key_Space)
    letter = ask(board).focusChild()
    joined = ", ".join(BOARD.letters[place] for place in BOARD.neighbours()[9])
    assert (letter.text(NAME), letter.text(QAccessible.Text.Description)) == ("E", f"joined to {joined}")
    assert (letter.state().focused, letter.state().selected, letter.parent().indexOfChild(letter)) == (1, 1, 9)
    assert letter.rect().contains(hands.window.mapToGlobal(hands.spot(9)))


def test_each_verdict_is_in_words_and_the_outcome_is_announced(room, spoken):
    here = room(size=2)
    to_results(here)
    here.hands.click("Skip")
    mine = here.hands.screen.columns.cards[here.apps[1].view.me].words
    assert names(mine) == ["gift, 3 points", "alos, not a word", "chef, shared, no points"]
    assert {"3", "2", "1", "You win! B 3, A 0"} <= set(spoken)


def test_a_word_s_fate_and_the_time_are_announced(room, spoken):
    here = room(check_as_i_go=True, seconds=11)
    spoken.clear()
    here.hands.keys("chez", Qt.Key.Key_Backspace, "f", Qt.Key.Key_Return, "alos", Qt.Key.Key_Return)
    here.wait(1.2)
    assert spoken == ["Z cannot come next.", "chef, a word, 3 points", "alos, not a word", "10 seconds left"]


@pytest.mark.parametrize("active", [False, True])
def test_results_and_revenge_are_notified_to_a_player_who_is_elsewhere(room, monkeypatch, active):
    sent = []
    here = room(size=2)
    here.hands.window.herald.notifier.send = lambda title, _body: sent.append(title)
    monkeypatch.setattr(here.hands.window, "isActiveWindow", lambda: active)
    for app in here.apps:
        app.play(Finish())
    here.wait(0.3)
    here.apps[0].submit(Revenge())
    here.wait(0.5)
    assert sent == ([] if active else [f"The results are in at {here.apps[0].view.name}", "A calls for revenge!"])


def test_a_notification_holds_no_markup(room):
    sent = []
    notifier = room(playing=False).hands.window.herald.notifier
    notifier.send = lambda *texts: sent.extend(texts)
    notifier.show("<b>Al</b>", "&lt;")
    assert sent == ["\u2039b\u203aAl\u2039/b\u203a", "\uff06lt;"]


@pytest.mark.parametrize(("listening", "role"), [(False, ROLE.Client), (True, ROLE.StaticText)])
def test_interfaces_which_pyside_never_frees_are_made_without_end_only_for_a_screen_reader(
    qapp, monkeypatch, listening, role
):
    accessibility.install()
    monkeypatch.setattr(accessibility, "MAX_UNHEARD", 1)
    monkeypatch.setattr(accessibility, "_unheard", count())
    monkeypatch.setattr(accessibility, "QAccessible", Mock(isActive=lambda: listening))
    labels = [Label("early"), Label("late")]
    assert [(ask(one).text(NAME), ask(one).role()) for one in labels] == [
        ("early", ROLE.StaticText),
        ("late", role),
    ]
