"""What a screen reader learns of the window.

A widget names its role in the class attribute `accessible_role`. One that paints several things, such as letters
or tiles, is a `Composite` and describes each as a `Part`. A `ListView` needs neither: Qt describes its rows.
"""

from functools import cache
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QAccessibleObject,
    QAccessibleStateChangeEvent,
    QWindow,
)
from PySide6.QtWidgets import QAbstractButton, QAccessibleWidget, QWidget

from ui.widgets.painting import unit

Role = QAccessible.Role
MAX_UNHEARD = 200
"""The most interfaces to make while no screen reader listens. Later widgets get Qt's plain ones until one does.

Qt asks for one for every widget, and PySide never frees ours, so each round would leave some twenty behind.
"""
_unheard = count()


class Part(NamedTuple):
    """One of the things that a `Composite` paints, as a screen reader is told of it."""

    name: str
    rect: QRectF
    """In units."""
    role: QAccessible.Role = Role.ListItem
    selected: bool = False
    description: str = ""


class Composite(QWidget):
    """A widget that paints several parts, and describes them only when a screen reader asks."""

    accessible_role = Role.List
    current_part: int | None = None
    """The part that has the keyboard focus."""

    def part_count(self) -> int:
        return 0

    def part(self, at: int) -> Part:
        raise IndexError(at)

    def part_rect(self, at: int) -> QRect:
        """In pixels."""
        rect = self.part(at).rect
        return QRectF(rect.topLeft() * unit(self), rect.size() * unit(self)).toRect()

    def current_rect(self) -> QRect | None:
        return None if self.current_part is None else self.part_rect(self.current_part)

    def point_at(self, at: int | None) -> None:
        """Moves the keyboard focus to a part, and has it read out."""
        self.current_part = at
        self.update()
        if QAccessible.isActive():  # after Qt's own event that the whole widget has the focus
            QTimer.singleShot(0, self, self._read_out)

    def _read_out(self) -> None:
        if self.current_part is not None and self.hasFocus():
            _send(QAccessibleEvent(_handle(self, self.current_part), QAccessible.Event.Focus))


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say this, wherever the keyboard is."""
    if text:
        _send(QAccessibleAnnouncementEvent(widget.window(), text))


def tell_focused(widget: QWidget, child: int) -> None:
    """Has a row read out, after Qt's own event that the whole list has the focus."""

    def tell() -> None:
        if widget.hasFocus():
            event = QAccessibleEvent(widget, QAccessible.Event.Focus)
            event.setChild(child)
            _send(event)

    if QAccessible.isActive():
        QTimer.singleShot(0, widget, tell)


def tell_checked(widget: QWidget) -> None:
    changed = QAccessible.State()
    changed.checked = True
    _send(QAccessibleStateChangeEvent(widget, changed))


@cache
def install() -> None:
    """Must come before the first widget: Qt keeps whatever interface it first made for one."""
    QAccessible.installFactory(_make)


def _send(event: QAccessibleEvent) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(event)


def _make(_class_name: str, thing: QObject) -> QAccessibleInterface | None:
    if isinstance(thing, _Handle):
        return _PartInterface(thing)
    role = getattr(type(thing), "accessible_role", None)
    if role is None or not isinstance(thing, QWidget):
        return None
    if role == Role.Button or not (QAccessible.isActive() or next(_unheard) < MAX_UNHEARD):
        return None
    if isinstance(thing, QAbstractButton):
        return _CheckInterface(thing, role)
    return _CompositeInterface(thing, role) if isinstance(thing, Composite) else QAccessibleWidget(thing, role)


class _CheckInterface(QAccessibleWidget):
    """A switch, or one of a few options."""

    def state(self) -> QAccessible.State:
        state = super().state()
        state.checkable, state.checked = True, getattr(self.widget(), "chosen", False)
        return state

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), *super().actionNames()]

    def doAction(self, name: str, /) -> None:
        button = self.widget()
        if name == QAccessibleActionInterface.pressAction() and isinstance(button, QAbstractButton):
            button.click()
        else:
            super().doAction(name)


class _Handle(QObject):
    """Stands for a part, so that Qt ends the part's interface together with the widget."""

    def __init__(self, owner: Composite, at: int) -> None:
        super().__init__(owner)
        self.at = at
        self.setObjectName(f"part {at}")


def _handle(owner: Composite, at: int) -> _Handle:
    return owner.findChild(_Handle, f"part {at}") or _Handle(owner, at)


class _CompositeInterface(QAccessibleWidget):
    """Its children are the child widgets, and then the parts."""

    def childCount(self) -> int:
        owner = self.widget()
        return super().childCount() + (owner.part_count() if isinstance(owner, Composite) else 0)

    def child(self, index: int, /) -> QAccessibleInterface:
        owner, at = self.widget(), index - super().childCount()
        if isinstance(owner, Composite) and 0 <= at < owner.part_count():
            return QAccessible.queryAccessibleInterface(_handle(owner, at))
        return super().child(index)

    def indexOfChild(self, child: QAccessibleInterface, /) -> int:
        handle = child.object() if child else None
        return super().childCount() + handle.at if isinstance(handle, _Handle) else super().indexOfChild(child)

    def focusChild(self) -> QAccessibleInterface:
        owner = self.widget()
        if isinstance(owner, Composite) and owner.hasFocus() and owner.current_part is not None:
            return self.child(super().childCount() + owner.current_part)
        return super().focusChild()


class _PartInterface(QAccessibleObject):
    def _find(self) -> tuple[Composite, int, Part] | None:
        """None if the part has gone: a screen reader may still ask about it."""
        handle = self.object()
        if isinstance(handle, _Handle) and isinstance(owner := handle.parent(), Composite):
            return (owner, handle.at, owner.part(handle.at)) if handle.at < owner.part_count() else None
        return None

    def role(self) -> QAccessible.Role:
        return found[2].role if (found := self._find()) else Role.NoRole

    def text(self, kind: QAccessible.Text, /) -> str:
        if found := self._find():
            return {QAccessible.Text.Name: found[2].name, QAccessible.Text.Description: found[2].description}.get(
                kind, ""
            )
        return ""

    def state(self) -> QAccessible.State:
        state, flags = QAccessible.State(), {"invalid": True}
        if found := self._find():
            owner, at, part = found
            flags = {
                "focusable": True,
                "focused": owner.hasFocus() and at == owner.current_part,
                "selectable": True,
                "selected": part.selected,
                "invisible": not owner.isVisible(),
                "disabled": not owner.isEnabled(),
            }
        for flag, value in flags.items():
            setattr(state, flag, value)
        return state

    def rect(self) -> QRect:
        if found := self._find():
            owner, at, _ = found
            return owner.part_rect(at).translated(owner.mapToGlobal(QPoint()))
        return QRect()

    def parent(self) -> QAccessibleInterface:
        handle = self.object()
        return QAccessible.queryAccessibleInterface(handle and handle.parent())  # type: ignore[arg-type]

    def window(self) -> QWindow:
        return found[0].window().windowHandle() if (found := self._find()) else None  # type: ignore[return-value]

    def childCount(self) -> int:
        return 0

    def child(self, index: int, /) -> None:  # type: ignore[override]
        return None

    def indexOfChild(self, child: QAccessibleInterface, /) -> int:
        return -1
