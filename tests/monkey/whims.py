"""What the monkey does next. It mostly aims at what is on screen, and likes what it has not tried yet."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLineEdit, QMessageBox

from lanwords.table.actions import SetMatch, SetOptions
from tests.monkey.files import FILES
from tests.monkey.hands import Hands, covering
from tests.monkey.play import play
from ui.app.window_size import SMALLEST
from ui.games.jumble.missed import MissedButton
from ui.widgets.input.accessibility import Composite
from ui.widgets.lists.list_view import ListView

Key, Modifier = Qt.Key, Qt.KeyboardModifier
KEYS = [
    getattr(Key, f"Key_{name}")
    for name in (
        *("Tab", "Tab", "Tab", "Backtab", "Return", "Return", "Space", "Space", "Escape", "Backspace", "Delete"),
        *("Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown", "Menu"),
    )
]
TEXTS = (
    *("tea", "stone", "qqq", "Zoë", "ßŒñĳİ", "  ", "0", "-1", "<b>&amp;</b>", "{name} %s", "a/../b", "=1+1"),
    *("W" * 40, "\N{GRINNING FACE}", "שלום", "e\N{COMBINING ACUTE ACCENT}", "10.77.0.1:1", "10.77.0.2:99999"),
)
PASTED = ("glacier", "island", "T-shirt", "delta - where a river meets the sea", "1. volcano")
SIZES = ((901, 601), (911, 997), (1024, 640), (1280, 800), (1366, 705), (1590, 600))
SHORT = {"seconds": (8, 15), "goal": (1, 2)}
WATCHING_MOTIONS = 320
"""They take some eight seconds."""
BORED_AFTER = 70
"""Seconds at one table."""


class Whims:
    """Each whim gives a description and motions, or None if there is nothing for it on screen."""

    def __init__(self, window, rng, sights):
        self._window, self._rng, self._sights = window, rng, sights
        self._hands, self._tried = Hands(window), Counter()
        self._watched = None

    def next(self):
        if cover := covering():
            return "answer", *self._answer(cover)
        if self._window.isMinimized() and self._rng.random() < 0.4:
            return "restore", "", [self._window.showNormal]
        scene = self._window.session.scene
        if scene and (watching := self._watch(scene.view)):
            return "watch", *watching
        playing = bool(scene and scene.view.phase == "playing" and not self._window.sheet)
        weights = {
            self._button: 14 if playing else 50,
            self._play: 40 * playing,
            self._shorten: 40,
            self._part: 12,
            self._click: 3,
            self._drag: 5,
            self._wheel: 2,
            self._keys: 10,
            self._type: 3,
            self._fill: 8,
            self._resize: 1 if self._window.size() == SMALLEST else 8,  # a small window is cheap to paint
            self._function_key: 0.5,
            self._drop: 0.5,
            self._paste: 0.3,
            self._read: 1,
            self._minimise: 0.3,
            self._close: 0.05,
        }
        while True:
            whim = self._rng.choices(list(weights), list(weights.values()))[0]
            if chosen := whim():
                return whim.__name__.strip("_").replace("_", " "), *chosen

    def _watch(self, view):
        """Sits through some results, since the podium comes only to those who wait for it."""
        if view.phase != "results" or view.round_id == self._watched:
            return None
        self._watched = view.round_id
        if not view.standings.decided or self._window.sheet or self._rng.random() < 0.3:
            return None
        return "", [lambda: None] * WATCHING_MOTIONS

    def _in_reach(self, kind):
        found = (self._window.sheet or self._window).findChildren(kind)
        return [one for one in found if one.isVisible() and one.isEnabled() and not one.visibleRegion().isEmpty()]

    def _middle(self, widget):
        return widget.mapTo(self._window, widget.visibleRegion().boundingRect().center())

    def _spot(self):
        """On something that a screen reader would be told of, or else anywhere."""
        owners = [(one, one.part_count(), one.part_rect) for one in self._in_reach(Composite) if one.part_count()]
        owners += [(one, len(one.items), one.row_rect) for one in self._in_reach(ListView) if one.items]
        if not owners or self._rng.random() < 0.15:
            return self._anywhere()
        owner, count, rect_of = self._rng.choice(owners)
        return owner.mapTo(self._window, rect_of(self._rng.randrange(count)).center())

    def _anywhere(self):
        return QPoint(self._rng.randrange(self._window.width()), self._rng.randrange(self._window.height()))

    def _appeal(self, button):
        if button is self._window.table.leave:
            return 3 if self._sights.seconds_here > BORED_AFTER else 0.01
        novelty = 1 / (1 + self._tried[button.accessibleName()]) ** 2
        if not self._window.session.scene and self._window.home.leagues.isAncestorOf(button):
            return novelty + 0.3
        at_table = self._window.session.scene and not self._window.sheet
        if at_table and button.accessibleName() == self._neglected_game():
            return 5
        if isinstance(button, MissedButton):  # it is seldom there, and never for long
            return 1
        if getattr(button, "kind", "") == "primary":
            return novelty + (1 if at_table else 0.3)
        return novelty + (0.012 if at_table else 0.06)

    def _neglected_game(self):
        """The title of the game that has been played least, unless the table is at it."""
        session = self._window.session
        name = min(games := session.client.engine.games, key=self._sights.finished.__getitem__)
        return name != session.scene.view.next_game and games[name].title

    def _button(self):
        buttons = self._in_reach(QAbstractButton)
        appeals = [self._appeal(button) for button in buttons]
        if not buttons or self._rng.random() > sum(appeals):
            return None
        button = self._rng.choices(buttons, appeals)[0]
        self._tried[name := button.accessibleName()] += 1
        if self._rng.random() < 0.08:
            return f"{name!r} twice", self._hands.double_click(self._middle(button))
        return repr(name), self._hands.drag([self._middle(button)])

    def _play(self):
        return play(self._window, self._hands, self._rng)

    def _shorten(self):
        """The one thing done without hands: the lobby offers no game or match as short as `seat` can ask for."""
        session = self._window.session
        if session.scene is None or session.scene.view.phase != "lobby" or session.own_actions:
            return None
        view = session.scene.view
        if view.player(view.me).watching or self._rng.random() < 0.5:
            return None
        if view.standings.length > 2 or (not view.standings.length and self._rng.random() < 0.2):
            match = SetMatch(2, True) if view.standings.tournament else SetMatch(1)
            return str(match), [partial(session.client.submit, match)]
        changes = {
            name: self._rng.choice(values)
            for name, values in SHORT.items()
            if getattr(view.options, name, values[0]) not in values
        }
        if getattr(view.options, "young", False) and self._rng.random() < 0.5:  # its cards have no clock
            changes["young"] = False
        action = SetOptions(view.next_game, view.options.but(**changes))
        return changes and (str(changes), [partial(session.client.submit, action)])

    def _part(self):
        spot = self._spot()
        owners = self._in_reach(Composite) or self._in_reach(ListView)
        return owners and (str(spot.toTuple()), self._hands.drag([spot]))

    def _click(self):
        spot = self._anywhere()
        button = self._rng.choice((Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton))
        return f"{button.name} {spot.toTuple()}", self._hands.drag([spot], button)

    def _drag(self):
        spots = [self._spot() for _ in range(self._rng.randint(2, 5))]
        gesture = self._rng.choice((self._hands.drag, self._hands.drag, self._hands.swipe))
        return f"{gesture.__name__} {[spot.toTuple() for spot in spots]}", gesture(spots)

    def _wheel(self):
        spot, notches = self._spot(), self._rng.choice((-9, -2, 2, 9))
        return f"{notches} at {spot.toTuple()}", self._hands.wheel(spot, notches)

    def _keys(self):
        keys = self._rng.choices(KEYS, k=self._rng.randint(1, 4))
        modifiers = (Modifier.NoModifier, Modifier.ShiftModifier, Modifier.ControlModifier)
        modifier = self._rng.choices(modifiers, (10, 1, 1))[0]
        return " ".join(one.name for one in (modifier, *keys)), self._hands.press(*keys, modifier=modifier)

    def _function_key(self):
        key = self._rng.choice((Key.Key_F1, Key.Key_F11, Key.Key_Pause))
        return key.name, self._hands.press(key)

    def _type(self):
        text = self._rng.choice(TEXTS)
        return repr(text), self._hands.type(text)

    def _fill(self):
        if not (fields := self._in_reach(QLineEdit)):
            return None
        file, field, hands = Path.home().parent / "hints.txt", self._rng.choice(fields), self._hands
        hints = file.read_text().splitlines() if file.exists() else ()
        text = self._rng.choice(self._rng.choice((hints or TEXTS, TEXTS)))
        enter = hands.press(Key.Key_Return) if self._rng.random() < 0.5 else []
        select = hands.drag([self._middle(field)]) + hands.press(Key.Key_A, modifier=Modifier.ControlModifier)
        return f"{field.accessibleName()!r} with {text!r}", select + hands.type(text) + enter

    def _resize(self):
        size = self._rng.choice(SIZES) if self._window.size() == SMALLEST else (1, 1)
        return str(size), [self._window.showNormal, partial(self._window.resize, *size)]

    def _minimise(self):
        return "", [self._window.showMinimized]

    def _close(self):
        return "", [self._window.close]

    def _drop(self):
        name = self._rng.choice([*FILES, "missing.csv", "tmp"])
        return name, self._hands.drop(str(Path.home() / name))

    def _paste(self):
        text = "\n".join(self._rng.choices((*PASTED, *self._rng.sample(TEXTS, 2)), k=self._rng.randint(2, 6)))
        copy = partial(QGuiApplication.clipboard().setText, text)
        return repr(text), [copy, *self._hands.press(Key.Key_V, modifier=Modifier.ControlModifier)]

    def _read(self):
        return "as a screen reader", [lambda: _read_out(QAccessible.queryAccessibleInterface(self._window))]

    def _answer(self, cover):
        """No blind input goes to a file dialog: it could wander off, and delete or overwrite what it finds."""
        if isinstance(cover, QMessageBox):
            button = self._rng.choice(cover.buttons())
            return repr(button.text()), [button.click]
        if not isinstance(cover, QFileDialog) or self._rng.random() < 0.25:
            return "cancel", [cover.close]
        saving = cover.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        name = self._rng.choice(("saved", "saved.csv", "saved.xlsx") if saving else ("deck.csv", *FILES))
        field = cover.findChild(QLineEdit, "fileNameEdit")
        return name, [partial(field.setText, str(Path.home() / name)), cover.accept]


def _read_out(interface):
    for ask in (interface.role, interface.rect, partial(interface.text, QAccessible.Text.Name)):
        ask()
    if not interface.state().invisible:
        for at in range(min(interface.childCount(), 40)):
            if child := interface.child(at):
                _read_out(child)
