"""Leaving a frozen table takes a while. What the player does meanwhile must not get lost behind that."""

import signal
import sys
import threading
from queue import SimpleQueue

import pytest

from lanwords.client import Client
from lanwords.client.requests import JoinRequest
from lanwords.protocol.member.departure import SessionEnd
from lanwords.table.model import Profile
from lanwords.table.scene import Scene
from tests.apps import PATIENCE, Seat

pytestmark = [
    pytest.mark.xdist_group("loopback"),  # these apps would find each other's tables
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGSTOP"),
]


def events_until(events, kind):
    heard = [events.get(timeout=PATIENCE)]
    while not isinstance(heard[-1], kind):
        heard.append(events.get(timeout=PATIENCE))
    return heard


def closes(client):
    (closing := threading.Thread(target=client.close, daemon=True)).start()
    closing.join(PATIENCE)
    return not closing.is_alive()


@pytest.mark.parametrize("then", ["cancels", "closes"])
def test_a_player_leaves_a_frozen_table_for_another_and_thinks_better_of_it(children, tmp_path, then):
    children += [
        frozen := Seat("North", tmp_path / "north", "--new"),
        other := Seat("East", tmp_path / "east", "--new"),
    ]
    first, second = (JoinRequest(address=seat.until()["address"]) for seat in (frozen, other))
    events = SimpleQueue()
    client = Client(tmp_path, True, events.put)
    try:
        client.sit(Profile("South"), first)
        events_until(events, Scene)
        frozen.until_online(2)
        frozen.process.send_signal(signal.SIGSTOP)
        client.leave()
        client.sit(Profile("South"), second)
        if then == "cancels":
            client.leave()
            assert events_until(events, SessionEnd)[-1] == SessionEnd()
            client.sit(Profile("West"), second)  # it comes after anything that was not cancelled
            other.until_online(2)
    finally:
        assert closes(client)
    guests = {player["name"] for view in other.lines for player in view["players"]} - {"East"}
    assert guests == ({"West"} if then == "cancels" else set())
