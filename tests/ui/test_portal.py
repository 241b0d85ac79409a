"""A Linux desktop's wishes, from a mock portal on a bus of the test's own."""

import shutil
import subprocess
import sys

import pytest

if sys.platform != "linux" or not shutil.which("dbus-daemon"):
    pytest.skip("needs dbus-daemon", allow_module_level=True)

from PySide6.QtCore import QObject, Slot
from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusVariant

from ui.desktop.portal import CONTRAST, INTERFACE, PATH, SERVICE, Portal

CONFIG = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


class Desktop(QObject):
    @Slot(str, str, result=QDBusVariant)
    def Read(self, _group, name):
        return QDBusVariant({"color-scheme": 2, "enable-animations": False}.get(name, 0))


def test_the_portal_is_read_and_then_followed(until, tmp_path, children):
    (config := tmp_path / "bus.xml").write_text(CONFIG.format(tmp_path / "bus"))
    command = ["dbus-daemon", f"--config-file={config}", "--print-address", "--nofork"]
    children.append(
        daemon := subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    )
    with daemon.stdout:
        address = daemon.stdout.readline().strip()
    theirs, mine = (QDBusConnection.connectToBus(address, name) for name in ("desktop", "game"))
    desktop, owner = Desktop(), QObject()
    assert theirs.registerObject(PATH, INTERFACE, desktop, QDBusConnection.RegisterOption.ExportAllSlots)
    assert theirs.registerService(SERVICE)

    portal = Portal(owner, mine)
    assert portal.wishes() == (None, False, False)
    until(lambda: portal.wishes() == (True, False, True))
    news = QDBusMessage.createSignal(PATH, INTERFACE, "SettingChanged")
    news.setArguments([*CONTRAST, QDBusVariant(1)])
    theirs.send(news)
    until(lambda: portal.wishes() == (True, True, True))
    for name in ("desktop", "game"):
        QDBusConnection.disconnectFromBus(name)
