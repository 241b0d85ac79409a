"""A machine of the lab with a screen, whose pixels are watched and whose mouse and keyboard are worked."""

import mmap
import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, mkdtemp
from typing import NamedTuple

from tests.apps import ROOT
from tests.lan import screen
from tests.lan.lab import Lab

WIDTH, HEIGHT = 1920, 1080
STRIDE = 211
"""A glance takes every so-manyth pixel. A prime spreads them evenly over the screen."""
GLANCE_EVERY = 0.002


class Patch(NamedTuple):
    """All that the screen shows of one colour."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def middle(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2


def until(what: str, condition: Callable[[], object]) -> float:
    """Returns the moment at which it was first seen to hold."""
    screen.until(what, condition, GLANCE_EVERY)
    return time.monotonic()


class Desk:
    def __init__(self, lab: Lab, stack: ExitStack) -> None:
        self.machine = lab.add()
        self._folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(screen.screen(self.machine, WIDTH, HEIGHT, "-fbdir", self._folder, "-nocursor"))
        self._hands = stack.enter_context(self.running(self.new_home(), "xdotool", "-"))
        with (self._folder / "Xvfb_screen0").open("rb") as file:
            dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._pixels = memoryview(dump)[-4 * WIDTH * HEIGHT :].cast("I")

    def new_home(self) -> Path:
        """That of a user who has never run a program."""
        return Path(mkdtemp(dir=self._folder))

    @contextmanager
    def running(self, home: Path, *command: object) -> Iterator[subprocess.Popen[bytes]]:
        whole = self._on_the_machine(home, command)
        with (
            TemporaryFile("w+") as said,
            subprocess.Popen(
                whole, bufsize=0, stdin=subprocess.PIPE, stdout=said, stderr=said, cwd=ROOT
            ) as process,
        ):
            try:
                yield process
            except Exception as error:
                said.seek(0)
                if words := said.read():
                    error.add_note(f"{command[0]} said: {words}")
                raise
            finally:
                process.kill()

    def do(self, *gestures: str) -> None:
        """Each is a command of xdotool. Returns at once."""
        assert self._hands.stdin
        self._hands.stdin.write("".join(f"{gesture}\n" for gesture in gestures).encode())

    def point(self, x: float, y: float) -> None:
        self.do(f"mousemove {round(x)} {round(y)}")

    def click(self, x: float, y: float) -> None:
        self.point(x, y)
        self.do("click --delay 0 1")

    def press(self, *keys: str) -> None:
        self.do(f"key --delay 0 {' '.join(keys)}")

    def glance(self, top: int = 0, bottom: int = HEIGHT) -> bytes:
        return self._pixels[top * WIDTH : bottom * WIDTH : STRIDE].tobytes()

    def area(self, colour: str, top: int = 0, bottom: int = HEIGHT) -> int:
        """About how many pixels between these heights have a colour such as #ff8800."""
        return self.glance(top, bottom).count(_bytes_of(colour)) * STRIDE

    def shows(self, colour: str) -> bool:
        """Whether the middle third of the screen has it. Unlike a glance, this finds thin writing."""
        rows = range(HEIGHT // 3, 2 * HEIGHT // 3, 8)
        return any(_bytes_of(colour) in self._pixels[y * WIDTH : (y + 1) * WIDTH].tobytes() for y in rows)

    def patch(self, colour: str, top: int = 0, bottom: int = HEIGHT) -> Patch:
        wanted = _bytes_of(colour)
        rows = {y: self._pixels[y * WIDTH : (y + 1) * WIDTH].tobytes() for y in range(top, bottom)}
        rows = {y: row for y, row in rows.items() if wanted in row}
        left, right = (
            min(row.find(wanted) for row in rows.values()),
            max(row.rfind(wanted) for row in rows.values()),
        )
        return Patch(left // 4, min(rows), right // 4, max(rows))

    def until_bare(self) -> None:
        until("the last window to go", lambda: not any(self.glance()[::4]))

    def _on_the_machine(self, home: Path, command: tuple[object, ...]) -> list[str]:
        """In a plain environment, since a developer's may switch off Python's cache of bytecode."""
        plain = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "DISPLAY": screen.DISPLAY, "HOME": home}
        settings = (f"{name}={value}" for name, value in (plain | {"XDG_RUNTIME_DIR": home}).items())
        return [*self.machine.prefix, "env", "-i", *settings, *map(str, command)]


@contextmanager
def office(desks: int = 1) -> Iterator[tuple[Lab, list[Desk]]]:
    with closing(Lab()) as lab, ExitStack() as stack:
        yield lab, [Desk(lab, stack) for _ in range(desks)]


def _bytes_of(colour: str) -> bytes:
    return struct.pack("<I", int(colour.removeprefix("#"), 16))[:3]
