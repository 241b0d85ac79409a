"""Keeps every test off the machine's own network, and out of the user's own files.

In this process, an audit hook refuses to send or connect anywhere but to loopback. Processes that tests
start inherit LANWORDS_LOOPBACK=1; only tests/lan lifts that, inside network namespaces of its own making.
"""

import json
import os
import sys
from importlib.resources import files
from ipaddress import ip_address

import pytest
from hypothesis import settings

from lanwords.core.records import to_builtins
from tests.example import BOARD

os.environ["LANWORDS_LOOPBACK"] = "1"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # there, Qt without a screen knows of no fonts, and warns
    os.environ["QT_QPA_FONTDIR"] = str(files("resources") / "fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MDNS = ("224.0.0.251", 5353)
escapes = []


def _is_loopback(host):
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return False


def _guard(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg") and isinstance(arguments[1], tuple):
        sock, address = arguments
        # zeroconf multicasts through the interface that its socket is bound to.
        if not _is_loopback(sock.getsockname()[0] if address == MDNS else address[0]):
            escapes.append(address)
            raise PermissionError(f"A test tried to reach {address}.")


sys.addaudithook(_guard)


@pytest.fixture(autouse=True)
def stays_on_this_machine():
    yield
    tried, escapes[:] = list(escapes), []
    assert not tried


@pytest.fixture
def board_file(tmp_path):
    file = tmp_path / "board.json"
    file.write_text(json.dumps(to_builtins(BOARD)))
    return file


@pytest.fixture
def children():
    """Processes that are ended with the test."""
    started = []
    yield started
    for child in started:
        child.kill()
