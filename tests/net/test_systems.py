"""The ways of Windows and macOS, as their documentation gives them, patched into this system."""

import asyncio
import ctypes
import errno
import selectors
import socket
import sys
from contextlib import ExitStack, closing, contextmanager
from queue import SimpleQueue
from types import SimpleNamespace

import ifaddr
import pytest

from lanwords import system
from lanwords.client import Client
from lanwords.client.requests import JoinRequest
from lanwords.games.wordz.model import Options
from lanwords.net import thread
from lanwords.net.transport.adapters import Adapters, survey
from lanwords.net.transport.address import dial
from lanwords.net.transport.connections import Connections
from lanwords.protocol.member.departure import SessionEnd
from lanwords.table.joining import NewTable
from lanwords.table.model import Profile
from lanwords.table.scene import Scene
from tests.apps import PATIENCE

pytestmark = pytest.mark.xdist_group("loopback")  # these apps would find each other's tables


@pytest.fixture
def pretend(monkeypatch):
    """Only `lanwords.system` takes itself for another system, with that system's modules."""

    def pretend(platform, **modules):
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform, stdout=sys.stdout))
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)

    return pretend


@contextmanager
def table(folder):
    """Opens one, and gives the client, its events and its address."""
    events = SimpleQueue()
    with closing(Client(folder, True, events.put)) as client:
        client.sit(Profile("North"), JoinRequest(new_table=NewTable("wordz", Options())))
        ip, _, port = next_of(events, Scene).address.partition(":")
        yield client, events, (ip, int(port))


def next_of(events, kind):
    while not isinstance(event := events.get(timeout=PATIENCE), kind):
        pass
    return event


def answers(address):
    with socket.create_connection(address, PATIENCE) as sock:
        sock.sendall(b"\0\0\0\1?")
        return bool(sock.recv(1))


def test_on_windows_only_live_addresses_are_used_and_a_hotspot_is_no_vpn(pretend, monkeypatch):
    cards = {
        "Ethernet": ("Intel(R) Ethernet Connection", "192.0.2.7", False),
        "Tunnel": ("WireGuard Tunnel", "203.0.113.2", True),
        "Local Area Connection* 2": ("Microsoft Wi-Fi Direct Virtual Adapter #2", "198.51.100.1", True),
    }
    listed = [ifaddr.Adapter("{}", card, [ifaddr.IP(ip, 24, name)]) for name, (card, ip, _) in cards.items()]
    stats = {name: SimpleNamespace(isup=is_up) for name, (_, _, is_up) in cards.items()}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    pretend("win32", psutil=SimpleNamespace(net_if_stats=lambda: stats))
    before = survey(False, ())
    assert [(one.ip, one.virtual) for one in before.found] == [("198.51.100.1", False), ("203.0.113.2", True)]
    stats["Ethernet"].isup = True
    assert survey(False, ()).ips == ("192.0.2.7", *before.ips)


def test_on_windows_a_dial_asks_for_its_refusal_at_once(pretend, monkeypatch):
    calls = []
    ws2_32 = SimpleNamespace(WSAIoctl=lambda _socket, code, data, size, *_: calls.append((code.value, data[:size])))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(ws2_32=ws2_32), raising=False)
    pretend("win32")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"127.0.0.1:{server.getsockname()[1]}"
    with pytest.raises(ConnectionRefusedError):
        asyncio.run(dial(address, Adapters(loopback_only=True)))
    ioc_in, ioc_vendor = 0x80000000, 0x18000000  # mstcpip.h: _WSAIOW(IOC_VENDOR, 17)
    assert calls == [(ioc_in | ioc_vendor | 17, b"\xff\xff\xfe\x00")]


def test_on_a_mac_app_nap_is_held_off_while_seated(pretend, monkeypatch, tmp_path):
    activities = []

    @contextmanager
    def nope_scope(reason):
        activities.append(reason)
        yield
        activities.remove(reason)

    def at_full_speed():
        with monkeypatch.context() as patch:
            patch.setattr(system, "sys", SimpleNamespace(platform="darwin"))
            (stack := ExitStack()).enter_context(system.at_full_speed())
        return stack

    monkeypatch.setitem(sys.modules, "appnope", SimpleNamespace(nope_scope=nope_scope))
    monkeypatch.setattr(thread, "at_full_speed", at_full_speed)
    with table(tmp_path) as (client, events, _):
        assert activities == ["Seated at a table"]
        client.leave()
        next_of(events, SessionEnd)
        assert activities == []


def test_neither_end_of_a_link_waits_for_nagle(monkeypatch, tmp_path):
    def accept_as_on_windows(listener):
        descriptor, address = listener._accept()
        return socket.socket(listener.family, listener.type, 0, fileno=descriptor), address

    def is_prompt(writer):
        return writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY) != 0

    async def call(address):
        with closing((await dial(address, Adapters(loopback_only=True)))[1]) as writer:
            return is_prompt(writer)

    accepted = SimpleQueue()
    monkeypatch.setattr(socket.socket, "accept", accept_as_on_windows)
    monkeypatch.setattr(
        Connections, "accept", lambda _, _reader, writer: (accepted.put(is_prompt(writer)), writer.close())
    )
    with table(tmp_path) as (_, _, (ip, port)):
        assert asyncio.run(call(f"{ip}:{port}"))
        assert accepted.get(timeout=PATIENCE)


def test_a_table_listens_on_after_an_accept_has_failed(monkeypatch, tmp_path):
    real, failures = socket.socket.accept, []

    def accept(listening):
        if failures:
            raise failures.pop()
        return real(listening)

    monkeypatch.setattr(socket.socket, "accept", accept)
    with table(tmp_path) as (_, _, address):
        failures.append(ConnectionResetError())
        assert answers(address)
    assert not failures


def test_a_flood_of_connections_stays_below_what_windows_can_select(monkeypatch, tmp_path):
    """There, more than 512 sockets at once would end the loop."""
    real, counts = selectors.DefaultSelector.select, []

    def select(selector, timeout=None):
        counts.append(len(selector.get_map()))
        return real(selector, timeout)

    monkeypatch.setattr(selectors.DefaultSelector, "select", select)
    with table(tmp_path) as (_, _, address), ExitStack() as flood:
        for _ in range(150):
            flood.enter_context(socket.create_connection(address, PATIENCE))
        assert answers(address)
    assert 64 < max(counts) < 100


@pytest.mark.parametrize(("platform", "is_closed"), [("win32", True), ("linux", False)])
def test_only_windows_calls_a_closed_pipe_an_invalid_argument(pretend, platform, is_closed):
    pretend(platform)
    assert system.is_closed_pipe(BrokenPipeError())
    assert system.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) is is_closed
    assert not system.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.csv"))
