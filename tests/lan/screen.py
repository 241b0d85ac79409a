"""A screen that nobody sees, on a machine of the lab."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from tempfile import TemporaryDirectory
from typing import TypeVar

from tests.apps import PATIENCE
from tests.lan.lab import Machine

T = TypeVar("T")
DISPLAY = ":101"
"""On every machine. Its one socket is abstract: that belongs to the network namespace, and a chroot reaches it."""
TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool"}
"""Each with its package."""


def why_not() -> str | None:
    missing = [package for tool, package in TOOLS.items() if not shutil.which(tool)]
    return f"a screen takes the packages {', '.join(missing)}" if missing else None


def until(what: str, found: Callable[[], T | None], every: float = 0.1, patience: float = PATIENCE) -> T:
    deadline = time.monotonic() + patience
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(every)
    return result


def ask(machine: Machine, *question: str) -> str:
    """What xdotool answers, if anything."""
    command = [*machine.prefix, f"DISPLAY={DISPLAY}", "xdotool", *question]
    return subprocess.run(command, capture_output=True, text=True).stdout


@contextmanager
def screen(machine: Machine, width: int, height: int, *options: object) -> Iterator[None]:
    """Xvfb, which takes the options, and a window manager."""
    size, private = ("-screen", 0, f"{width}x{height}x24"), ("-nolock", "-nolisten", "unix", "-nolisten", "tcp")
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory())
        plain = ("env", "-i", f"PATH={os.environ['PATH']}", f"HOME={home}", f"DISPLAY={DISPLAY}")
        for program, question in (
            (("Xvfb", DISPLAY, *size, *private, "-noreset", *options), "getdisplaygeometry"),
            (("openbox", "--sm-disable"), "get_num_desktops"),
        ):
            command, quiet = [*machine.prefix, *plain, *map(str, program)], subprocess.DEVNULL
            process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
            stack.enter_context(process)
            stack.callback(process.terminate)
            until(str(program[0]), partial(ask, machine, question))
        yield
