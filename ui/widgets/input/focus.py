"""The keyboard focus: the Tab order, and the ring that shows the focus."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPaintEvent, QTouchEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QApplication, QLineEdit, QWidget

from ui.style import theme
from ui.widgets.field import Field
from ui.widgets.input.accessibility import Role
from ui.widgets.input.touch import is_finger
from ui.widgets.painting import UnitPainter, pixels
from ui.widgets.panel import Scroll

KEYS = Qt.Key
MOVING_KEYS = (KEYS.Key_Tab, KEYS.Key_Backtab, KEYS.Key_Up, KEYS.Key_Down, KEYS.Key_Left, KEYS.Key_Right)
PRESSING_KEYS = (KEYS.Key_Return, KEYS.Key_Enter, KEYS.Key_Space)
MARGIN = 5


def stops(root: QWidget) -> list[QWidget]:
    """The widgets that Tab reaches, in the order of the layout. Qt's own order is that of their creation."""
    return list(filter(_is_stop, _in_order(root)))


def move_focus(root: QWidget, forward: bool) -> bool:
    """Does what Tab or Shift+Tab does. A group of options is one stop, at the chosen option."""
    widgets = list(_in_order(root))[:: 1 if forward else -1]
    current = root.window().focusWidget()
    after = widgets.index(current) + 1 if current in widgets else 0
    group = _group(current) if current else []
    onward = (one for one in widgets[after:] + widgets[:after] if one not in group)
    target = next(filter(_is_stop, onward), None)
    if target is None:
        return False
    options = _group(target)
    target = next((one for one in options if getattr(one, "chosen", False)), options[0] if options else target)
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    _scroll_to(target)
    return True


def move_in_group(option: QWidget, step: int) -> bool:
    """Moves the focus to a neighbouring option. Returns False if the widget is in no group."""
    if group := _group(option):
        group[(group.index(option) + step) % len(group)].setFocus(Qt.FocusReason.TabFocusReason)
    return bool(group)


def _group(option: QWidget) -> list[QWidget]:
    parent = option.parentWidget()
    is_grouped = getattr(parent, "accessible_role", None) == Role.Grouping
    return list(filter(_is_stop, _children(parent))) if parent and is_grouped else []


def _in_order(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    for child in _children(widget):
        if not child.isHidden() or child.hasFocus():
            yield from _in_order(child)


def _children(widget: QWidget) -> list[QWidget]:
    """Those in its layout come first. Qt's own are passed over: to hand one out, PySide loads all its classes."""
    if isinstance(widget, Scroll):
        return list(filter(None, [widget.widget()]))
    if isinstance(widget, QLineEdit | QAbstractScrollArea):
        return []
    children = [child for child in widget.children() if isinstance(child, QWidget) and not child.isWindow()]
    if layout := widget.layout():
        children.sort(key=lambda child: at if (at := layout.indexOf(child)) >= 0 else layout.count())
    return children


def _is_stop(widget: QWidget) -> bool:
    # Never ask for `focusProxy()`: PySide makes the answer a child of the asker, and then collects them both.
    if not widget.isVisible() or not widget.isEnabled():
        return False
    if isinstance(widget, Scroll):  # the arrow keys scroll what has no stop of its own
        content = widget.widget()
        return widget.overflows and content is not None and not stops(content)
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _scroll_to(widget: QWidget) -> None:
    inner, outer = widget, widget.parentWidget()
    while outer:
        if isinstance(outer, Scroll):
            outer.ensureWidgetVisible(inner, pixels(outer, 24), pixels(outer, 24))
            inner = outer
        outer = outer.parentWidget()


def by_keyboard(widget: QWidget) -> bool:
    """Whether a widget has the focus, and the player is finding their way by keys."""
    return widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


class FocusRing(QWidget):
    """A ring around the focused widget, shown from the first Tab or arrow key to the next click.

    A widget that shows the focus in its own way sets the class attribute `shows_focus`. One that holds several
    items has a method `current_rect`, and the ring lies around that.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self.follow, Qt.ConnectionType.QueuedConnection)

    def follow(self) -> None:
        window = self.window()
        target = window.focusWidget()
        if not target or not by_keyboard(target) or getattr(target, "shows_focus", False) or not _is_stop(target):
            self.hide()
            return
        if isinstance(frame := target.parentWidget(), Field):
            target = frame
        seen, margin = target.visibleRegion().boundingRect(), pixels(self, MARGIN)
        if hasattr(target, "current_rect") and (current := target.current_rect()):
            seen = current.adjusted(margin, margin, -margin, -margin).intersected(seen) or seen
        rect = seen.translated(target.mapTo(window, target.rect().topLeft())).adjusted(
            -margin, -margin, margin, margin
        )
        if rect != self.geometry() or self.isHidden():
            self.setGeometry(rect)
            self.raise_()
            self.setVisible(not seen.isEmpty())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watches the window's input."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            on_button = isinstance(self.window().focusWidget(), QAbstractButton)
            if event.key() in MOVING_KEYS or (on_button and event.key() in PRESSING_KEYS):
                self._use_keyboard(True)
        elif event.type() == QEvent.Type.MouseButtonPress or (isinstance(event, QTouchEvent) and is_finger(event)):
            self._use_keyboard(False)
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            painter.stroke(theme.FOCUS, 2.6)
            radius = min(15, painter.area.height() / 3.4)
            painter.drawRoundedRect(painter.area.adjusted(1.5, 1.5, -1.5, -1.5), radius, radius)

    def _use_keyboard(self, on: bool) -> None:
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange, on)
        QTimer.singleShot(0, self, self.follow)  # once the key has done its work
