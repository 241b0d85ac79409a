"""What `doctor` says of rooms in which a table cannot be reached, and what the app does about the same."""

import sys

import pytest

from tests.apps import Process, Seat, lanwords, start_round

HOLDS_THE_PORT = """
import socket, sys
(held := socket.socket(type=socket.SOCK_DGRAM)).bind(("", 5353))
print("{}", flush=True)
sys.stdin.read()
"""
WATCHES = """
import json, sys
from pathlib import Path
from lanwords.client import Client
from lanwords.net.discovery.monitor import Nearby

def tell(event):
    if isinstance(event, Nearby):
        print(json.dumps({"listed": len(event.listings), "unreachable": len(event.unreachable)}), flush=True)

Client(Path(sys.argv[1]), False, tell).browse(True)
sys.stdin.read()
"""
HIDES_CLOSED_PORTS = ("tcp flags & rst == rst tcp sequence 0", "output")
"""As Windows' firewall does. Only the answer to a dial has the sequence number 0."""


@pytest.fixture
def doctor(tmp_path):
    return lambda machine: lanwords("doctor", "--data-dir", tmp_path, prefix=machine.prefix)[1]


def test_it_names_a_table_behind_a_firewall(lab, sit, doctor):
    machine = lab.add()
    machine.drop("tcp flags syn ct state new")
    view = sit("North", machine, "--new").until()
    report = doctor(lab.add())
    assert f'The table "North\'s table" is announced at {view["address"]}, but does not answer.' in report
    assert "That machine's firewall keeps you out." in report
    assert "eth0: 10.77.0.2/16" in report


@pytest.mark.parametrize("asks", ["the fixed one", "the self-assigned one"])
def test_it_names_a_table_whose_address_is_of_another_range(lab, sit, doctor, asks):
    fixed, assigned = lab.add(), lab.add()
    fixed.readdress("10.77.0.1", 24)
    assigned.readdress("169.254.7.2", 16)
    here, there, prefix = (fixed, assigned, 24) if asks == "the fixed one" else (assigned, fixed, 16)
    address = sit("North", there, "--new").until()["address"]
    report = doctor(here)
    own = f"{here.address}/{prefix}"
    assert f"\"North's table\" is at {address}, outside the range of this machine's address {own}." in report
    assert "firewall keeps you out" not in report


def test_it_says_that_others_cannot_find_us_if_port_5353_is_taken(lab, sit, doctor, children):
    machine = lab.add()
    children.append(holder := Process([*machine.prefix, sys.executable, "-c", HOLDS_THE_PORT]))
    holder.wait_for(lambda: holder.lines)
    sit("North", lab.add(), "--new").until()
    report = doctor(machine)
    assert "1 table answers on this network." in report
    assert "Others cannot find a table that you open: another program holds UDP port 5353." in report


def test_an_unplugged_adapter_s_address_is_not_shown(lab, doctor):
    machine = lab.add()
    assert machine.address in doctor(machine)
    machine.unplug()
    report = doctor(machine)
    assert machine.address not in report
    assert "This machine is on no network." in report


def test_a_crashed_app_whose_port_is_hidden_is_not_called_a_firewall(lab, sit, children, tmp_path):
    machine = lab.add()
    machine.drop(*HIDES_CLOSED_PORTS)
    host = sit("North", machine, "--new")
    children.append(watcher := Process([*lab.add().prefix, sys.executable, "-c", WATCHES, tmp_path]))
    watcher.wait_for(lambda: watcher.lines and watcher.lines[-1]["listed"])
    host.kill()
    watcher.wait_for(lambda: not watcher.lines[-1]["listed"])
    assert not any(line["unreachable"] for line in watcher.lines)


def test_a_killed_host_whose_port_is_hidden_is_known_to_be_gone(lab, children, tmp_path):
    """Otherwise Word Jumble would wait until the guest says to go on."""
    machine = lab.add()
    machine.drop(*HIDES_CLOSED_PORTS)
    children.append(host := Seat("North", tmp_path / "north", "--new", "--game", "jumble", prefix=machine.prefix))
    address = host.until()["address"]
    children.append(guest := Seat("East", tmp_path / "east", "--join", address, prefix=lab.add().prefix))
    start_round([host, guest])
    host.kill()
    assert guest.until(lambda view: view["host"] == view["me"])["link"] == "ok"
