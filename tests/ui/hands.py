"""A player at a window. Events enter through the window system's door, and land on whatever lies there."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lanwords.games.wordz.boards.board import CENTRES
from tests.example import path
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Role

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Hands:
    def __init__(self, window):
        self.window = window
        self.screen_device = QTest.createTouchDevice()

    @property
    def screen(self):
        return self.window.table.screen_shown

    @property
    def phase(self):
        return self.window.session.scene and self.window.session.scene.view.phase

    def heard(self):
        """The cues since this was last asked."""
        ear = self.window.session.sounds.speaker
        cues, ear.cues = ear.cues, []
        return cues

    @property
    def words(self):
        return [line.word.word for line in reversed(self.screen.words.lines)]

    def button(self, caption):
        shown = [b for b in self.window.findChildren(Button) if b.isVisible() and b.isEnabled()]
        return next((button for button in shown if caption in (button.caption, button.accessibleName())), None)

    def click(self, target, point=None):
        QTest.qWait(0)
        widget = self.button(target) if isinstance(target, str) else target
        assert widget, f"no button {target}"
        spot = widget.mapTo(self.window, point.toPoint() if point else widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, spot)

    def keys(self, *keys):
        """Text, or Qt's keys."""
        self.window.activateWindow()
        QTest.qWait(0)
        for key in keys:
            for one in key if isinstance(key, str) else [key]:
                QTest.keyClick(self.window.focusWidget(), one)

    def press(self, *keys):
        """Qt's keys, by way of the window and its shortcuts."""
        self.window.activateWindow()
        QTest.qWait(0)
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), key)
            QTest.qWait(0)

    @property
    def focus(self):
        return self.window.focusWidget().accessibleName()

    def tab_to(self, name):
        for _ in range(60):
            self.press(Qt.Key.Key_Tab)
            is_group = getattr(self.window.focusWidget().parentWidget(), "accessible_role", None) == Role.Grouping
            for _ in range(8 * is_group):
                if self.focus != name:
                    self.press(Qt.Key.Key_Right)
            if self.focus == name:
                return
        raise AssertionError(f"Tab does not reach {name}")

    def spot(self, place):
        """A place's number, or a point in the board's measure."""
        board = self.screen.board
        return QPoint(
            board.mapTo(self.window, board.position(CENTRES[place] if isinstance(place, int) else place).toPoint())
        )

    def hold(self, first, *others):
        QTest.qWait(0)
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, self.spot(first))
        self._last = first
        self.move(*others)

    def move(self, *places):
        for self._last in places:
            QTest.mouseMove(self.window.windowHandle(), self.spot(self._last))

    def let_go(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self.spot(self._last))

    def slide(self, word):
        self.hold(*path(word))
        self.let_go()

    def finger(self, gesture, place, number=0, resting=()):
        events = QTest.touchEvent(self.window.windowHandle(), self.screen_device, False)
        for other in resting:
            events.stationary(other)
        getattr(events, gesture)(number, self.spot(place))
        events.commit()

    def swipe(self, word):
        QTest.qWait(0)
        first, *others = path(word)
        self.finger("press", first)
        for place in others:
            self.finger("move", place)
        self.finger("release", others[-1])
