"""Members of a measured group, each a process on a machine of the lab."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.apps import Process
from tests.lan.lab import Lab, Machine

KINDS = ("ours", "tuned", "default")


class Member(Process):
    def __init__(self, kind: str, folder: str, machine: Machine, machines: list[Machine]) -> None:
        port = 4300 + (*KINDS, "bare").index(kind)
        addresses = [f"{one.address}:{port}" for one in sorted(machines, key=lambda one: one is not machine)]
        super().__init__([*machine.prefix, sys.executable, "-m", "benchmarks.member", kind, folder, *addresses])
        self.machine, self.folder = machine, Path(folder)

    @property
    def state(self) -> dict[str, Any]:
        return next((line for line in reversed(self.lines) if "host" in line), {})

    def said(self, field: str) -> list[dict[str, Any]]:
        return [line for line in self.lines if field in line]

    def word(self) -> dict[str, Any]:
        before = len(self.said("safe"))
        self.send({"do": "word"})
        self.wait_for(lambda: len(self.said("safe")) > before)
        return self.said("safe")[-1]

    def until(self, condition: Callable[[dict[str, Any]], object]) -> None:
        self.wait_for(lambda: self.state and condition(self.state))


@contextmanager
def loaded(kind: str, machines: list[Machine]) -> Iterator[list[Member]]:
    with ExitStack() as stack:
        members = [
            Member(kind, stack.enter_context(TemporaryDirectory()), machine, machines) for machine in machines
        ]
        for member in members:
            stack.callback(member.kill)
        for member in members:
            member.wait_for(member.lines.__len__)
        yield members


@contextmanager
def room(size: int) -> Iterator[list[Machine]]:
    with closing(Lab()) as lab:
        yield [lab.add() for _ in range(size)]
