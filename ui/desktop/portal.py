"""The appearance settings of a Linux desktop, from its settings portal. Nothing here waits for an answer."""

from functools import partial

from PySide6.QtCore import SLOT, QObject, Signal, Slot
from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher, QDBusVariant

SERVICE, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
INTERFACE = "org.freedesktop.portal.Settings"
SCHEME = ("org.freedesktop.appearance", "color-scheme")
CONTRAST = ("org.freedesktop.appearance", "contrast")
REDUCED_MOTION = ("org.freedesktop.appearance", "reduced-motion")
GNOME_CONTRAST = ("org.gnome.desktop.a11y.interface", "high-contrast")
GNOME_ANIMATIONS = ("org.gnome.desktop.interface", "enable-animations")
KEYS = (SCHEME, CONTRAST, REDUCED_MOTION, GNOME_CONTRAST, GNOME_ANIMATIONS)
PREFER_DARK = 1


class Portal(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, bus: QDBusConnection | None = None) -> None:
        super().__init__(parent)
        self._values: dict[tuple[str, str], object] = {}
        bus = bus or QDBusConnection.sessionBus()
        if not bus.isConnected():
            return
        slot = SLOT("_take(QString,QString,QDBusVariant)")
        bus.connect("", PATH, INTERFACE, "SettingChanged", self, slot)  # type: ignore[call-overload]
        for key in KEYS:
            question = QDBusMessage.createMethodCall(SERVICE, PATH, INTERFACE, "Read")
            question.setArguments(list(key))
            call = QDBusPendingCallWatcher(bus.asyncCall(question), self)
            call.finished.connect(partial(self._answered, key, call))

    def preferences(self) -> tuple[bool | None, bool, bool]:
        """Light, contrast and calm. A desktop that has no preference is a light one."""
        value = self._values.get
        return (
            None if value(SCHEME) is None else value(SCHEME) != PREFER_DARK,
            value(CONTRAST) == 1 or value(GNOME_CONTRAST) is True,
            value(REDUCED_MOTION) == 1 or value(GNOME_ANIMATIONS) is False,
        )

    def _answered(self, key: tuple[str, str], call: QDBusPendingCallWatcher, *_: object) -> None:
        if not call.isError() and (answer := call.reply().arguments()):
            self._take(*key, answer[0])
        call.deleteLater()

    @Slot(str, str, QDBusVariant)
    def _take(self, group: str, name: str, value: object) -> None:
        if (group, name) in KEYS:
            while isinstance(value, QDBusVariant):
                value = value.variant()
            self._values[group, name] = value
            self.changed.emit()
