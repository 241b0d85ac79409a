"""A process of the room, and the watch on it for tracebacks, warnings, crashes and hangs."""

import re
import signal
import subprocess
import sys
import time

from tests.apps import PATIENCE, ROOT
from tests.lan.screen import DISPLAY
from tests.monkey.journal import Journal

SILENCE = 15
"""Seconds without an action after which a window counts as hung."""
FAULT = re.compile(
    r"^.*(Traceback \(most recent|Fatal Python error|failed unexpectedly|Exception ignored|never retrieved"
    r"|Qt (warning|critical|fatal):|\w+Warning: |Trespass:)",
    re.MULTILINE,
)
MAX_QUOTE_LENGTH = 5000


class Tail:
    """The new lines of a file that grows, and that may be rotated."""

    def __init__(self, path):
        self._path, self._file = path, None

    def read(self):
        text = self._file.read() if self._file else ""
        try:
            if self._file is None or self._path.stat().st_ino != self._inode:
                self.close()
                self._file, self._inode = self._path.open(errors="replace"), self._path.stat().st_ino
                text += self._file.read()
        except FileNotFoundError:
            pass
        return text

    def close(self):
        if self._file:
            self._file.close()
            self._file = None


class App:
    """`lanwords` on a machine of its own. It keeps its home and its data from one start to the next."""

    GOOD_ENDS = (0, 1)
    """A bot ends with 1 when its table has sent it away."""

    def __init__(self, name, machine, folder):
        self.name, self.machine, self.home = name, machine, folder / name
        self.process, self.frozen = None, False
        for part in ("data", "tmp", "run"):
            (self.home / part).mkdir(0o700, parents=True)
        self.output = self.home / "output.txt"
        self._tails = [Tail(self.output), Tail(self.home / "data" / "lanwords.log")]
        self.environment = {
            "HOME": self.home,
            "TMPDIR": self.home / "tmp",
            "XDG_RUNTIME_DIR": self.home / "run",
            "PATH": self.home / "no-programs",
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "ALSA_CONFIG_PATH": "/dev/null",
            "PYTHONDONTWRITEBYTECODE": 1,
            "PYTHONFAULTHANDLER": 1,
        }

    def start(self, *arguments, module="lanwords"):
        variables = [f"{name}={value}" for name, value in self.environment.items()]
        command = [*self.machine.prefix, "env", "-i", *variables, sys.executable, "-m", module, *arguments]
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*map(str, command), "--data-dir", self.home / "data", "--name", self.name],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=ROOT,
                start_new_session=True,
            )

    def freeze(self, frozen):
        if self.process:
            self.frozen = frozen
            self.process.send_signal(signal.SIGSTOP if frozen else signal.SIGCONT)

    def stop(self, kindly=False):
        """Returns the faults of its ending."""
        if self.process is None:
            return []
        self.freeze(False)
        self.process.send_signal(number := signal.SIGTERM if kindly else signal.SIGKILL)
        try:
            code = self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            return [self._hung("does not end")]
        self.process = None
        return [] if code in (*self.GOOD_ENDS, -number, 128 + number) else [f"{self.name} crashed: exit {code}."]

    def faults(self):
        found = []
        if self.process and (code := self.process.poll()) is not None:
            self.process = None
            found += [] if code in self.GOOD_ENDS else [f"{self.name} crashed: exit {code}."]
        for tail in self._tails:
            if match := FAULT.search(text := tail.read()):
                found += self.stop(kindly=True)  # so that it has written the rest
                found.append(f"{self.name} wrote:\n{(text[match.start() :] + tail.read())[:MAX_QUOTE_LENGTH]}")
        return found

    def close(self):
        self.stop()
        for tail in self._tails:
            tail.close()

    def _hung(self, how):
        """An abort makes Python print where each thread stands."""
        self.process.send_signal(signal.SIGABRT)
        self.process.wait()
        self.process = None
        return f"{self.name} hangs: it {how}.\n{self._tails[0].read()[-MAX_QUOTE_LENGTH:]}"


class WindowApp(App):
    """One with a window, and a monkey at it."""

    GOOD_ENDS = (0,)

    def __init__(self, name, machine, folder):
        super().__init__(name, machine, folder)
        self._journal = Journal(folder, name).path
        self._size = self._due = 0
        self.environment |= {
            "DISPLAY": DISPLAY,
            "QT_QPA_PLATFORM": "xcb",
            "QT_FORCE_STDERR_LOGGING": 1,
            "QT_MESSAGE_PATTERN": "Qt %{type}: %{message}",
        }

    def open(self, seed, pause, plants, *flags):
        self._size, self._due = self._journal.stat().st_size, time.monotonic() + PATIENCE
        self.start(seed, pause, ",".join(plants), *flags, module="tests.monkey.driver")

    def faults(self):
        found, size = super().faults(), self._journal.stat().st_size
        if size != self._size or self.frozen:
            self._size, self._due = size, time.monotonic() + (PATIENCE if self.frozen else SILENCE)
        elif self.process and time.monotonic() > self._due:
            found.append(self._hung("does not answer"))
        return found
