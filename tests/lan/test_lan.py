"""Real processes on a real (namespaced) network."""

import json
import signal
import subprocess
import sys

import pytest

from lanwords.net.transport.address import USUAL_PORTS
from tests.apps import ROOT, finish_round, lanwords, start_round

NAMES = ("North", "East", "South", "West", "Centre")
WORDS = ("CHEF", "GIFT", "BRIEF", "HANDY", "POLO", "HEAD", "LADY", "HALO")


def playing(lab, sit, size, *options, network="10.77.0"):
    """So many players who have pressed *Play now*, each with one safe word; the host first."""
    seats = [sit(name, lab.add(network), *options) for name in NAMES[:size]]
    start_round(seats)
    for seat, word in zip(seats, WORDS, strict=False):
        seat.enter(word)
    return sorted(seats, key=lambda seat: not seat.hosts)


def test_three_meet_through_zeroconf_and_the_round_outlives_its_host(lab, sit):
    host, *others = playing(lab, sit, 3, "--seconds", "6")
    host.kill()
    for seat, word in zip(others, WORDS[3:], strict=False):
        seat.enter(word)
    views = [seat.until_phase("results") for seat in others]  # by their own clocks, and the dead host's grace
    for view in views:
        assert sorted(word["word"] for word in view["wordz"]["words"]) == sorted(WORDS[:5])
        assert view["host"] in (seat.view["me"] for seat in others)
    assert views[0]["players"] == views[1]["players"]
    assert views[0]["winners"] == views[1]["winners"] != []


@pytest.mark.parametrize("private", [False, True])
def test_a_killed_host_comes_back_to_its_seat_and_words(lab, sit, private):
    host = sit("North", lab.add(), "--private" if private else "--new")
    code = ("--code", host.until()["code"].lower()) if private else ()
    others = [sit(name, lab.add(), *code) for name in NAMES[1:3]]
    start_round([host, *others])
    host.enter("CHEF")
    host.kill()
    others[0].enter("GIFT")
    again = sit("North", host.machine)
    again.until_safe("CHEF")
    assert (again.view["me"], again.view["code"]) == (host.view["me"], host.view["code"])
    assert finish_round([again, *others]) == (["CHEF", "GIFT"], {"North": 3, "East": 3, "South": 0})


def test_a_frozen_host_wakes_and_follows(lab, sit):
    host, *others = playing(lab, sit, 3)
    host.process.send_signal(signal.SIGSTOP)
    others[0].enter("HANDY")
    new_host = others[0].until_online(2)["host"]
    host.process.send_signal(signal.SIGCONT)
    host.until(lambda view: view["host"] == new_host)
    assert finish_round([host, *others])[0] == sorted(WORDS[:4])


def test_a_host_whose_cable_is_pulled_returns_with_a_new_address(lab, sit):
    host, *others = playing(lab, sit, 3, network="169.254.7")
    host.machine.unplug()
    host.do("word", text="POLO")
    others[0].enter("HANDY")
    host.until(lambda view: view["link"] == "waiting")
    assert [word["status"] for word in host.view["wordz"]["words"]] == ["safe", "sent"]
    host.machine.readdress("169.254.9.9")
    host.machine.plug_in()
    host.until_safe("POLO")
    assert len(others[0].until_online(3)["players"]) == 3
    assert finish_round([host, *others])[0] == sorted(WORDS[:5])


def test_two_players_part_and_meet_again(lab, sit):
    host, guest = playing(lab, sit, 2)
    guest.machine.unplug()
    host.enter("BRIEF")
    guest.do("word", text="HANDY")
    guest.until(lambda view: view["link"] == "waiting")
    guest.do("go_on")
    guest.until_safe("HANDY")
    guest.machine.plug_in()
    host.until_online(2)
    assert finish_round([host, guest])[0] == sorted(WORDS[:4])


def test_a_split_room_is_one_table_again(lab, sit):
    seats = playing(lab, sit, 5)
    few, many = seats[:2], seats[2:]
    for seat in few:
        seat.machine.drop(f"ip saddr {{ {', '.join(other.machine.address for other in many)} }}")
    many[0].enter("HEAD")
    few[1].until(lambda view: view["link"] == "waiting")
    few[1].do("go_on")
    few[0].enter("LADY")
    for seat in few:
        seat.machine.drop_nothing()
    for seat in seats:
        seat.until_online(5)
    assert finish_round(seats)[0] == sorted(WORDS[:7])


def test_hosts_are_killed_until_one_player_is_left(lab, sit):
    seats = playing(lab, sit, 4)
    for word in WORDS[4:7]:
        host = next(seat for seat in seats if seat.view["me"] == seats[0].view["host"])
        seats.remove(host)
        host.kill()
        seats[0].enter(word)
    assert seats[0].hosts
    assert sum(seats[0].view["wordz"]["counts"].values()) == 7


def test_behind_a_firewall_a_player_plays_and_another_hosts(lab, sit):
    machine = lab.add()
    machine.drop("tcp flags syn ct state new")
    walled = sit("North", machine)
    walled.until()
    seats = [walled, sit("East", lab.add()), sit("South", lab.add())]
    start_round(seats)
    walled.enter("CHEF")
    assert not walled.hosts
    assert finish_round(seats)[0] == ["CHEF"]


def test_with_multicast_blocked_a_typed_address_joins(lab, sit, tmp_path):
    machines = [lab.add() for _ in range(3)]
    for machine in machines:
        machine.drop("udp dport 5353")
    host = sit("North", machines[0], "--new")
    address = host.until()["address"]
    assert lanwords("tables", "--json", "--data-dir", tmp_path, prefix=machines[1].prefix) == (0, "[]\n", "")
    with_port = sit("East", machines[1], "--join", address)
    with_port.until()
    through_a_guest = sit("South", machines[2], "--join", machines[1].address)
    assert through_a_guest.until_online(3)["table"] == host.view["table"]


def test_dead_addresses_and_a_taken_port_do_no_harm(lab, sit, tmp_path):
    machine, other = lab.add(), lab.add()
    for name, address in (("docker0", "172.17.0.1/16"), ("corp0", "10.8.0.2/24")):
        machine.ip(f"link add {name} type bridge", f"addr add {address} dev {name}", f"link set {name} up")
    other.ip("route add default via 10.77.0.254")  # where the dead addresses lead: nowhere
    first = sit("North", machine, "--new", "--table-name", "Kitchen")
    first.until()
    second = sit("North", machine, "--new", "--table-name", "Hall")
    assert second.until()["me"] != first.view["me"]
    assert second.view["address"].endswith(f":{USUAL_PORTS[1]}")
    sit("East", other, "--join", machine.address).until_online(2)
    tables = json.loads(lanwords("tables", "--json", "--data-dir", tmp_path, prefix=other.prefix)[1])
    assert {table["name"]: table["players"] for table in tables} == {"Kitchen": 2, "Hall": 1}
    assert sit("South", other).until_online(3)["table"] == first.view["table"]


def test_a_cable_goes_in_late(lab, sit, tmp_path):
    machine = lab.add(network=None)
    assert "This machine is on no network." in lanwords("doctor", "--data-dir", tmp_path, prefix=machine.prefix)[1]
    alone, other = sit("North", machine), sit("East", lab.add(), "--new")
    assert alone.until()["table"] != other.until()["table"]
    machine.readdress("10.77.0.50")
    assert alone.until_online(2)["table"] == other.view["table"]


def test_an_adapter_that_is_switched_off_is_not_used(lab, sit, tmp_path):
    (tmp_path / "North").mkdir()
    (tmp_path / "North" / "settings.json").write_text('{"version": 1, "adapters_off": ["eth0"]}')
    hidden, other = sit("North", lab.add(), "--new"), lab.add()
    assert hidden.until()["address"].startswith("127.0.0.1:")
    assert lanwords("tables", "--json", "--data-dir", tmp_path, prefix=other.prefix)[1] == "[]\n"
    code, errors = sit("East", other, "--join", hidden.machine.address).end()
    assert (code, errors.startswith("No table answers")) == (1, True)


def test_the_round_goes_on_through_a_stranger_s_nonsense(lab, sit, tmp_path):
    host, guest = playing(lab, sit, 2)
    command = [*lab.add().prefix, sys.executable, "-m", "tests.lan.nuisance", host.view["address"], "10.77.0.3"]
    subprocess.run(command, cwd=ROOT, check=True, timeout=60)
    guest.enter("BRIEF")
    assert host.hosts
    assert sit("Late", lab.add()).until_online(3)["table"] == host.view["table"]
    log = (tmp_path / host.name / "lanwords.log").read_text()
    assert "Dropped for a frame of" in log
    assert "Traceback" not in log
    assert finish_round([host, guest])[0] == sorted(WORDS[:3])


def test_behind_a_firewall_that_drops_announcements_too_a_typed_address_joins(lab, sit):
    machine = lab.add()
    machine.drop("ct state new")
    host = sit("North", lab.add(), "--new", "--own-pace")
    walled = sit("East", machine, "--join", host.until()["address"])
    start_round([host, walled])
    walled.enter("CHEF")
    assert host.hosts
