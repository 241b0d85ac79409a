"""A machine of the lab with a screen, a mouse and a keyboard."""

import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

from installers.product import DIST, PACKAGING, ROOT
from tests.lan import screen
from tests.lan.lab import Lab

T = TypeVar("T")
PICTURES = ROOT / "build" / "pictures"
PATIENCE = 60


def until(what: str, found: Callable[[], T | None]) -> T:
    return screen.until(what, found, patience=PATIENCE)


def built(system: str, ending: str) -> Path:
    names = (DIST / f"SHA256SUMS-{system}.txt").read_text().split()
    return DIST / next(name for name in names if name.endswith(ending))


def inside(root: Path) -> tuple[str, ...]:
    return "bash", str(PACKAGING / "enter.sh"), str(root)


@contextmanager
def room() -> Iterator[tuple["Desk", "Desk"]]:
    with closing(Lab()) as lab, closing(Desk(lab)) as first, closing(Desk(lab)) as second:
        yield first, second


class Desk:
    def __init__(self, lab: Lab, size: tuple[int, int] = (1400, 900)) -> None:
        self.machine = lab.add()
        self.prefix = (*self.machine.prefix, f"DISPLAY={screen.DISPLAY}")
        self._started = ExitStack()
        self._started.enter_context(screen.screen(self.machine, *size))

    def close(self) -> None:
        self._started.close()

    def start(self, *command: object) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([*self.prefix, *map(str, command)], stdin=subprocess.DEVNULL, process_group=0)
        self._started.callback(_end, process)
        return process

    def run(self, *command: object) -> str:
        """Prints what it has said, and returns that."""
        whole = [*self.prefix, *map(str, command)]
        done = subprocess.run(
            whole, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, timeout=PATIENCE * 2
        )
        print(done.stdout, end="")
        done.check_returncode()
        return done.stdout

    def window(self, title: str = "^LAN Words$") -> str:
        """Waits for it, and gives it the keyboard."""
        windows = until(title, lambda: screen.ask(self.machine, "search", "--onlyvisible", "--name", title))
        found = windows.split()[-1]
        screen.ask(self.machine, "windowactivate", "--sync", found)
        return found

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", 80, *keys)

    def click(self, spot: Sequence[int]) -> None:
        self.run("xdotool", "mousemove", "--window", self.window(), *spot, "click", 1)

    def picture(self, name: str) -> None:
        PICTURES.mkdir(parents=True, exist_ok=True)
        self.run("import", "-window", "root", PICTURES / f"{name}.png")


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        os.killpg(process.pid, 9)
    process.wait()
