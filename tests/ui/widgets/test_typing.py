"""Layouts, modifiers, dead keys and input methods, in both games. Events are as Qt makes them on each system."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from lanwords.games.jumble.model import Options
from tests.games.jumble.table import bringing, own_deck
from ui.widgets.input.keyboard import Keyboard

KEY, MODIFIER, QUERY = Qt.Key, Qt.KeyboardModifier, Qt.InputMethodQuery
PLAIN, ALT, CONTROL = MODIFIER.NoModifier, MODIFIER.AltModifier, MODIFIER.ControlModifier


def press(text, modifiers=PLAIN, key=None):
    return QKeyEvent(QEvent.Type.KeyPress, key or ord(text.upper()), modifiers, text)


def commit(text):
    event = QInputMethodEvent()
    event.setCommitString(text)
    return event


def on(monkeypatch, system):
    monkeypatch.setattr("ui.desktop.keys.sys", SimpleNamespace(platform=system))


class Player:
    """In either game, with C and H among the letters that can be played."""

    def __init__(self, room, game):
        if game == "wordz":
            self.table = room()
            self.widget = self.table.hands.screen.board
        else:
            self.table = room(2, table=(Options(own=True), "jumble", bringing(own_deck(12))))
            self.table.wait(5.2)
            self.widget = self.table.hands.screen.tiles
        self._game = game

    def send(self, *events):
        for event in events:
            QApplication.sendEvent(self.table.hands.window.focusWidget(), event)

    @property
    def letters(self):
        self.table.wait(0.1)
        if self._game == "wordz":
            return self.widget._spell(self.widget.path)
        return self.table.apps[-1].view.game_view.laid

    @property
    def hint(self):
        return self.widget.hint if self._game == "wordz" else self.widget.advice


@pytest.fixture(params=["wordz", "jumble"])
def player(request, room):
    return Player(room, request.param)


@pytest.mark.parametrize(("letter", "make"), [("ж", press), ("ש", press), ("好", commit)])
def test_another_script_gets_a_hint(player, letter, make):
    player.send(make(letter))
    assert (player.letters, player.hint) == ("", "Your keyboard types another alphabet. Switch its layout.")
    player.send(press("c"))
    assert player.letters == "C"


def test_an_input_method_is_asked_to_stand_aside_and_its_letters_land_if_it_does_not(player):
    player.send(query := QInputMethodQueryEvent(QUERY.ImEnabled | QUERY.ImHints | QUERY.ImCursorRectangle))
    assert query.value(QUERY.ImEnabled)  # or a Mac would compose no dead keys
    assert Qt.InputMethodHint(query.value(QUERY.ImHints)) & Qt.InputMethodHint.ImhHiddenText
    assert query.value(QUERY.ImCursorRectangle).bottomLeft() == player.widget.rect().bottomLeft()
    player.send(commit("ç'\uff48"))  # with pinyin's separator, and a letter of full width
    assert player.letters == "CH"


@pytest.mark.parametrize("stray", [False, True])
def test_alt_and_a_letter_is_no_letter(player, monkeypatch, stray):
    on(monkeypatch, "linux")
    if stray:
        player.table.hands.window.table.leave.setFocus()
    player.send(press("c", ALT))
    assert player.letters == ""
    player.send(press("", key=KEY.Key_Dead_Cedilla), press("c"))
    assert player.letters == "C"


@pytest.mark.parametrize(
    ("system", "presses", "letters"),
    [
        ("linux", [("ä", ALT)], ""),
        ("linux", [("ä", MODIFIER.GroupSwitchModifier)], "ä"),
        ("linux", [("a", MODIFIER.MetaModifier)], ""),
        ("linux", [("a", CONTROL | ALT)], ""),
        ("linux", [("~", PLAIN, KEY.Key_Dead_Tilde), ("n",), ("n",)], "ñn"),
        ("linux", [("", PLAIN, KEY.Key_Dead_Diaeresis), ("", PLAIN, KEY.Key_Shift), ("A",)], "Ä"),
        ("linux", [("", PLAIN, KEY.Key_Dead_Diaeresis), ("", PLAIN, KEY.Key_Backspace), ("a",)], "a"),
        ("linux", [("", PLAIN, KEY.Key_Dead_Tilde), ("q",)], "q"),
        ("linux", [("ˇ", PLAIN, KEY.Key_Dead_Caron), ("c",)], "č"),
        ("linux", [("", PLAIN, KEY.Key_Dead_Ogonek), ("e",), ("", PLAIN, KEY.Key_Dead_Abovedot), ("z",)], "ęż"),
        ("win32", [("ł", CONTROL | ALT, KEY.Key_L)], "ł"),
        ("win32", [("a", ALT)], ""),
        ("win32", [("a", CONTROL | ALT)], ""),
        ("win32", [("ñ", CONTROL | ALT, KEY.Key_N)], "ñ"),
        ("win32", [("", PLAIN, KEY.Key_Dead_Tilde), ("ñ",)], "ñ"),
        ("darwin", [("ä", ALT, KEY.Key_A)], "ä"),
        ("darwin", [("a", CONTROL)], ""),
    ],
)
def test_which_keys_make_letters(qapp, monkeypatch, system, presses, letters):
    on(monkeypatch, system)
    keyboard = Keyboard(QWidget())
    assert "".join(keyboard.letters(press(*one)) for one in presses) == letters
