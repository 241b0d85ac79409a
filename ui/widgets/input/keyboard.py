"""Letters for a game, from any keyboard layout or input method."""

import unicodedata

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from lanwords.words.alphabet import Alphabet
from ui.desktop.keys import is_command
from ui.text.language import tr

ACCENTS: dict[int, str] = {
    Qt.Key.Key_Dead_Grave: "\u0300",
    Qt.Key.Key_Dead_Acute: "\u0301",
    Qt.Key.Key_Dead_Circumflex: "\u0302",
    Qt.Key.Key_Dead_Tilde: "\u0303",
    Qt.Key.Key_Dead_Breve: "\u0306",
    Qt.Key.Key_Dead_Abovedot: "\u0307",
    Qt.Key.Key_Dead_Diaeresis: "\u0308",
    Qt.Key.Key_Dead_Abovering: "\u030a",
    Qt.Key.Key_Dead_Caron: "\u030c",
    Qt.Key.Key_Dead_Cedilla: "\u0327",
    Qt.Key.Key_Dead_Ogonek: "\u0328",
}
"""The dead keys, and their combining marks."""
MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_AltGr, Qt.Key.Key_Mode_switch, Qt.Key.Key_CapsLock)


class Keyboard:
    """Reads letters for a widget, which passes every key press to `letters`.

    The widget asks to be treated like a password field. For those, every system sets aside an input method such
    as pinyin, so that each key is a letter at once. IBus then stops composing dead keys too, so that is done here.
    """

    def __init__(self, widget: QWidget) -> None:
        self._accent = ""
        widget.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        widget.setInputMethodHints(Qt.InputMethodHint.ImhHiddenText | Qt.InputMethodHint.ImhNoPredictiveText)

    def letters(self, event: QKeyEvent) -> str:
        """What a key press types. Empty for any key but a letter."""
        if event.key() in MODIFIERS:
            return ""
        accent, self._accent = self._accent, ACCENTS.get(event.key(), "")
        if self._accent or not is_typing(event):
            return ""
        accented = unicodedata.normalize("NFC", event.text() + accent)
        return accented if accented.isalpha() else event.text()

    def forget_accent(self) -> None:
        self._accent = ""


def is_typing(event: QKeyEvent) -> bool:
    """Whether a key is a letter, or the accent for one."""
    return (event.text().isalpha() or event.key() in ACCENTS) and not is_command(event)


def committed(event: QInputMethodEvent) -> str:
    """The letters that an input method has finished."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFC", event.commitString())))


def candidate_spot(widget: QWidget) -> QRect:
    """An input method that shows its candidates all the same puts them below this."""
    return QRect(0, widget.height() - 1, 1, 1)


def layout_hint(letters: str, alphabet: Alphabet) -> str:
    """What to tell a player whose keyboard types letters that the game lacks. Empty if it has them all.

    It names no letter, since many Cyrillic and Greek ones look just like those on the board.
    """
    if not letters or alphabet.spells(alphabet.fold(letters)):
        return ""
    return tr("Your keyboard types another alphabet. Switch its layout.")
