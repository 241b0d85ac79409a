"""A D-Bus of the test's own."""

import subprocess

CONFIG = """<busconfig><listen>unix:path={}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


def start_bus(folder, children):
    """Returns its address."""
    (config := folder / "bus.xml").write_text(CONFIG.format(folder / "bus"))
    command = ["dbus-daemon", f"--config-file={config}", "--print-address", "--nofork"]
    children.append(
        daemon := subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    )
    with daemon.stdout:
        return daemon.stdout.readline().strip()
