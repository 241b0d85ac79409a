"""Puts delay and jitter on a lab machine's cable, with VDE's wirefilter. It needs no kernel module."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.lan.lab import Machine


@contextmanager
def delayed(machine: Machine, milliseconds: int, jitter: int) -> Iterator[None]:
    """Each way."""
    switch, port = machine.switch, machine.port
    switch.ip(
        *(f"tuntap add {port}{end} mode tap" for end in "ab"),
        f"link add {port}br type bridge mcast_snooping 0",
        f"link set {port}br up",
        f"link set {port} master {port}br",
        f"link set {port}a master {port}br up",
        f"link set {port}b master br0 up",
    )
    with ExitStack() as stack:
        hub = Path(stack.enter_context(tempfile.TemporaryDirectory()), "hub")
        for command in (
            ["vde_switch", "--hub", "--tap", f"{port}a", "--sock", str(hub)],
            ["wirefilter", "-v", f"{hub}:tap://{port}b", "-d", f"{milliseconds}+{jitter}"],
        ):
            quiet = subprocess.DEVNULL
            process = subprocess.Popen(
                [*switch.prefix, *command], stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
            stack.callback(process.kill)
            time.sleep(0.5)
        yield
