import socket
import sys

import pytest
from zeroconf import ServiceInfo

from lanwords.client.diagnosis import diagnose
from lanwords.core.errors import Problem
from lanwords.net.discovery.mdns import SERVICE, read_announcement
from lanwords.net.discovery.monitor import Nearby
from lanwords.net.transport.adapters import Adapter, Adapters
from lanwords.net.transport.address import parse
from tests import conftest

CABLE, VPN = Adapter("eth0", "192.0.2.7", 24), Adapter("tun0", "198.51.100.2", 24)


@pytest.mark.parametrize(
    ("text", "parsed"),
    [
        (" 192.0.2.7 ", ("192.0.2.7", None)),
        ("192.0.2.7: 4000", ("192.0.2.7", 4000)),
        ("http://Hall.local:80/", ("hall.local", 80)),
        ("localhost", ("127.0.0.1", None)),
    ],
)
def test_addresses_as_people_type_them(text, parsed):
    assert parse(text) == parsed


@pytest.mark.parametrize(
    "text", ["", ":80", "192.0.2.999", "192.0.2", "host:0", "host:70000", "host:port", "[::1]:80", "a b"]
)
def test_what_is_no_address(text):
    with pytest.raises(Problem, match="not an address"):
        parse(text)


def test_closed_ways_are_not_taken():
    ips = ("127.0.0.1", "192.0.2.9", "198.51.100.9", "224.0.0.1", "999.1.1.1")
    assert [Adapters(loopback_only=True).allows(ip) for ip in ips] == [True, False, False, False, False]
    assert [Adapters((CABLE, VPN.but(enabled=False))).allows(ip) for ip in ips] == [True, True, False, False, False]


@pytest.mark.parametrize(
    ("table", "port", "ips"),
    [(None, 1, ["192.0.2.1"]), (b"\xff", 1, ["192.0.2.1"]), ("abc", 0, ["192.0.2.1"]), ("abc", 1, ["::1"])],
)
def test_a_nonsense_announcement_is_ignored(table, port, ips):
    assert (
        read_announcement(
            ServiceInfo(SERVICE, f"x.{SERVICE}", port, properties={"table": table}, parsed_addresses=ips)
        )
        is None
    )


@pytest.mark.parametrize(
    ("platform", "sign"), [("win32", "Windows Security"), ("darwin", "Local Network"), ("linux", "ufw allow")]
)
def test_each_system_gets_its_own_advice(platform, sign, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    advice = " ".join(map(str, diagnose(Nearby(Adapters((CABLE, VPN)))).advice))
    assert sign in advice
    assert "VPN" in advice


def test_tests_cannot_leave_this_machine():
    """Only the audit event is raised: nothing is sent."""
    with socket.socket() as sock, pytest.raises(PermissionError):
        sys.audit("socket.connect", sock, ("192.0.2.1", 9))
    assert conftest.escapes.pop() == ("192.0.2.1", 9)
