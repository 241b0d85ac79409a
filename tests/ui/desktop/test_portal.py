"""A Linux desktop's preferences and its sleep, with mock services on a bus of the test's own."""

import os
import shutil
import subprocess
import sys

import pytest

if sys.platform != "linux" or not shutil.which("dbus-daemon"):
    pytest.skip("needs dbus-daemon", allow_module_level=True)

from PySide6.QtCore import QObject, Slot
from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusVariant

from tests.apps import ROOT
from tests.ui.desktop.bus import start_bus
from ui.desktop.awake import INHIBITORS
from ui.desktop.portal import CONTRAST, INTERFACE, PATH, SERVICE, Portal


class Desktop(QObject):
    @Slot(str, str, result=QDBusVariant)
    def Read(self, _group, name):
        return QDBusVariant({"color-scheme": 2, "enable-animations": False}.get(name, 0))


def test_the_portal_is_read_and_then_followed(until, tmp_path, children):
    address = start_bus(tmp_path, children)
    theirs, mine = (QDBusConnection.connectToBus(address, name) for name in ("desktop", "game"))
    desktop, owner = Desktop(), QObject()
    assert theirs.registerObject(PATH, INTERFACE, desktop, QDBusConnection.RegisterOption.ExportAllSlots)
    assert theirs.registerService(SERVICE)

    portal = Portal(owner, mine)
    assert portal.preferences() == (None, False, False)
    until(lambda: portal.preferences() == (True, False, True))
    news = QDBusMessage.createSignal(PATH, INTERFACE, "SettingChanged")
    news.setArguments([*CONTRAST, QDBusVariant(1)])
    theirs.send(news)
    until(lambda: portal.preferences() == (True, True, True))
    for name in ("desktop", "game"):
        QDBusConnection.disconnectFromBus(name)


HOLDER = """
from PySide6.QtCore import QCoreApplication
from ui.desktop import awake

app, holder, awake.on_a_screen = QCoreApplication(), awake.Awake(), lambda: True
while True:
    holder.want("sharing", input() == "on")
"""
"""It is another process, since Qt finds the session's bus through the environment."""


class Inhibitor(QObject):
    def __init__(self):
        super().__init__()
        self.askers = []

    @Slot(str, str, result=int)
    def Inhibit(self, app, _reason):
        self.askers.append(app)
        return len(self.askers)


def test_sleep_is_inhibited_by_a_connection_that_lasts_as_long_as_the_reason(qapp, until, tmp_path, children):
    address = start_bus(tmp_path, children)
    bus, services = QDBusConnection.connectToBus(address, "sleeper"), [Inhibitor() for _ in INHIBITORS]
    for (name, path, interface), service in zip(INHIBITORS, services, strict=True):
        assert bus.registerObject(path, interface, service, QDBusConnection.RegisterOption.ExportAllSlots)
        assert bus.registerService(name)

    def others():
        names = bus.interface().registeredServiceNames().value()
        return [name for name in names if name.startswith(":") and name != bus.baseService()]

    environment = os.environ | {"DBUS_SESSION_BUS_ADDRESS": address}
    command = [sys.executable, "-c", HOLDER]
    children.append(app := subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, env=environment, cwd=ROOT))
    for times in (1, 2):
        app.stdin.write(b"on\n")
        until(lambda times=times: all(service.askers == ["LAN Words"] * times for service in services))
        assert len(others()) == 1
        app.stdin.write(b"off\n")
        until(lambda: not others())
    assert app.poll() is None
    QDBusConnection.disconnectFromBus("sleeper")
