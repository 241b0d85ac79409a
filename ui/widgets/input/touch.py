"""Fingers on a touchscreen: telling them from a trackpad's, and scrolling with them."""

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QInputDevice, QInputEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QWidget
from shiboken6 import isValid

from ui.style import theme

PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


def is_finger(event: QInputEvent) -> bool:
    """A Mac reports its trackpad as touches too, besides the mouse that it moves."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class SwipeScroller(QObject):
    """Scrolls whichever list of a window a finger swipes. Install it as a filter on the window's handle.

    It reads the mouse events that are made from touches, and holds a press back until it proves to be a tap.
    `QScroller.grabGesture` would press whatever a swipe starts on, and take a trackpad's touches for fingers.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._viewport: QWidget | None = None
        self._presses: list[QMouseEvent] = []

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not is_finger(event):
            return False
        if event.type() == QEvent.Type.MouseButtonPress and event.spontaneous():
            self.let_go()
            self._viewport = self._viewport_at(event.position().toPoint())
        if not (self._viewport and isValid(self._viewport)):
            return False
        self._scroll(self._viewport, event)
        if event.type() != QEvent.Type.MouseButtonRelease:
            return True
        presses, self._presses, self._viewport = self._presses, [], None
        for press in presses:
            QApplication.sendEvent(watched, press)
        return not presses

    def let_go(self) -> None:
        """Ends a swipe whose release will go to another window."""
        if self._viewport and isValid(self._viewport):
            from PySide6.QtWidgets import QScroller

            QScroller.scroller(self._viewport).stop()
        self._viewport, self._presses = None, []

    def _viewport_at(self, point: QPoint) -> QWidget | None:
        """The viewport of the innermost scroll area at this point that has anything to scroll."""
        for area in reversed(list(self._window.findChildren(QAbstractScrollArea))):
            if area.window() is self._window and area.isEnabled() and area.verticalScrollBar().maximum():
                viewport = area.viewport()
                if viewport.visibleRegion().contains(viewport.mapFrom(self._window, point)):
                    return viewport
        return None

    def _scroll(self, viewport: QWidget, event: QMouseEvent) -> None:
        from PySide6.QtWidgets import QScroller, QScrollerProperties  # PySide makes a class when it is imported

        scroller, kind = QScroller.scroller(viewport), event.type()
        point = viewport.mapFrom(self._window, event.position())
        if kind in PRESSES and scroller.state() in (QScroller.State.Inactive, QScroller.State.Pressed):
            self._presses.append(_copy(event))  # a touch that stops a gliding list is no tap
        if kind == QEvent.Type.MouseButtonPress:
            properties, metric = scroller.scrollerProperties(), QScrollerProperties.ScrollMetric
            for policy in (metric.HorizontalOvershootPolicy, metric.VerticalOvershootPolicy):
                properties.setScrollMetric(policy, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff)
            scroller.setScrollerProperties(properties)
            scroller.handleInput(QScroller.Input.InputPress, point, event.timestamp())
        elif kind == QEvent.Type.MouseMove:
            scroller.handleInput(QScroller.Input.InputMove, point, event.timestamp())
            if scroller.state() != QScroller.State.Pressed:
                self._presses = []
        elif kind == QEvent.Type.MouseButtonRelease:
            scroller.handleInput(QScroller.Input.InputRelease, point, event.timestamp())
            if theme.calm():
                scroller.stop()


def _copy(event: QMouseEvent) -> QMouseEvent:
    return QMouseEvent(
        event.type(), event.position(), event.globalPosition(), event.button(), event.buttons(), event.modifiers()
    )
