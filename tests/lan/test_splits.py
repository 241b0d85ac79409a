"""Wordz through pulled cables, shut lids and restarts: no word is lost, and all end with one result."""

import time

import pytest

from tests.apps import start_round
from tests.lan.room import together
from tests.outcomes import agree, begin_turn, kept, shown, stop_waiting, take_turn, words_on_board

pytestmark = pytest.mark.xdist_group("splits")

SECONDS = 10
"""Of a turn that a test waits out."""
ALL_DAY = ("--open-minutes", 60)


def playing(room, size, *options):
    """Each has one safe word."""
    players = room.wordz(size, *options)
    start_round(players)
    for player, word in zip(players, ("CHEF", "GIFT", "POLO"), strict=False):
        player.do("word", text=word)
    for player, word in zip(players, ("CHEF", "GIFT", "POLO"), strict=False):
        player.until_safe(word)
    return players


def send(player, *words):
    for word in words:
        player.do("word", text=word)
    player.until(lambda view: set(words) <= {word["word"] for word in view["wordz"]["words"]})


def test_a_player_who_is_cut_off_until_30_s_after_the_turn_amends_the_result(room):
    north, east, south = players = playing(room, 3, "--seconds", SECONDS)
    back_at = time.monotonic() + SECONDS + 30
    south.machine.unplug()
    send(south, "BRIEF", "HANDY")
    so_far = {"North": ["CHEF"], "East": ["GIFT"], "South": ["POLO"]}
    shown([north, east], so_far, awaiting=["South"])
    kept([north, east], so_far, awaiting=["South"])
    time.sleep(max(0, back_at - time.monotonic()))
    south.machine.plug_in()
    agree(players, so_far | {"South": ["POLO", "BRIEF", "HANDY"]})
    assert [player.history()[0]["amended"] for player in (north, east)] == [True, True]


def test_two_who_finish_apart_get_one_result(room):
    host, guest = players = playing(room, 2, "--seconds", SECONDS)
    host.machine.unplug()
    send(host, "BRIEF", "HANDY", "LADY")
    guest.go_on()
    guest.finish()
    hosts_words = ["CHEF", "BRIEF", "HANDY", "LADY"]
    shown([host], {"North": hosts_words, "East": ["GIFT"]}, awaiting=["East"])
    shown([guest], {"North": ["CHEF"], "East": ["GIFT"]}, awaiting=["North"])
    host.machine.plug_in()
    agree(players, {"North": hosts_words, "East": ["GIFT"]})


def test_a_lid_shuts_in_mid_turn_and_the_other_wins_and_quits(room):
    host, guest = playing(room, 2, "--seconds", SECONDS)
    host.shut_lid()
    send(guest, "BRIEF")
    whole = {"North": ["CHEF"], "East": ["GIFT", "BRIEF"]}
    shown([guest], whole, awaiting=["North"])
    guest.quit()
    kept([guest], whole, awaiting=["North"])
    host.open_lid()
    shown([host], {"North": ["CHEF"], "East": ["GIFT"]}, awaiting=["East"])
    kept([host], {"North": ["CHEF"], "East": ["GIFT"]}, awaiting=["East"])
    guest = room.sit("East")
    together([host, guest])
    shown([host], whole)
    assert [game["result"] for game in kept([host, guest], whole)] == ["lost", "won"]


@pytest.mark.parametrize("kind", ["--new", "--private"])
def test_a_late_turn_reaches_an_app_at_another_table(room, kind):
    host, guest = playing(room, 2, kind, "--seconds", SECONDS)
    guest.machine.unplug()
    send(guest, "BRIEF")
    send(host, "HEAD")
    shown([host], {"North": ["CHEF", "HEAD"], "East": ["GIFT"]}, awaiting=["East"])
    shown([guest], {"North": ["CHEF"], "East": ["GIFT", "BRIEF"]}, awaiting=["North"])
    host.leave()
    elsewhere = room.sit("North", "--new")
    table = elsewhere.until()["table"]
    guest.machine.plug_in()
    whole = {"North": ["CHEF", "HEAD"], "East": ["GIFT", "BRIEF"]}
    assert [game["amended"] for game in kept([elsewhere, guest], whole)] == [True, True]
    shown([guest], whole)
    assert elsewhere.view["table"] == table != guest.view["table"]


@pytest.mark.parametrize("ending", ["killed", "closed"])
def test_a_player_restarts_while_cut_off(room, ending):
    host, guest = playing(room, 2, "--seconds", 300)
    guest.machine.unplug()
    send(guest, "BRIEF", "HANDY", "LADY")
    if ending == "killed":
        guest.until_safe("LADY")
        guest.kill()
    else:
        guest.quit()
    guest = room.sit("East")
    words = ["GIFT", "BRIEF", "HANDY", "LADY"]
    guest.until(lambda view: [word["word"] for word in view["wordz"]["words"]] == words)
    guest.machine.plug_in()
    together([host, guest])
    for player in (host, guest):
        player.finish()
    agree([host, guest], {"North": ["CHEF"], "East": words})


def test_an_idle_half_takes_no_round_from_those_who_played(room):
    north, east, south = players = room.wordz(3, *ALL_DAY)
    south.machine.unplug()
    south.go_on()
    take_turn(north, "CHEF")
    take_turn(east, "BRIEF")
    stop_waiting(north, finished=2)
    east.until_phase("results")
    begin_turn(north, "revenge")
    words = words_on_board(north)
    north.enter(words[0])
    north.finish()
    take_turn(east, words[1], verb="revenge")
    east.shut_lid()
    south.machine.plug_in()
    together([north, south])
    for player in (north, south):
        player.until(lambda view: (view["standings"]["rounds"], view["wordz"]["round"]) == (1, 2))
    take_turn(south, words[2])
    stop_waiting(south, finished=3)
    east.open_lid()
    second = {"North": words[:1], "East": words[1:2], "South": words[2:3]}
    agree(players, {"North": ["CHEF"], "East": ["BRIEF"]}, second)


def test_others_play_behind_a_shut_lid_and_all_turns_meet(room):
    north, east = room.wordz(2, *ALL_DAY)
    take_turn(north, "CHEF")
    north.shut_lid()
    south = room.sit("South")
    take_turn(east, "GIFT")
    take_turn(south, "BRIEF")
    assert (south.view["table"], east.errors, south.errors) == (north.view["table"], [], [])
    east.quit()
    north.open_lid()
    together([north, south])
    east = room.sit("East")
    together([north, east, south])
    east.do("ready")
    east.wait_for(lambda: east.errors)  # there is no second try at the board
    stop_waiting(north, finished=3)
    agree([north, east, south], {"North": ["CHEF"], "East": ["GIFT"], "South": ["BRIEF"]})


def test_results_that_nobody_looked_at_for_five_rounds_reach_the_history(room):
    north, east = room.wordz(2, *ALL_DAY)
    take_turn(east, "BRIEF")
    east.shut_lid()
    take_turn(north, "CHEF")
    stop_waiting(north, finished=2)
    rounds = [{"North": ["CHEF"], "East": ["BRIEF"]}]
    for _ in range(5):
        begin_turn(north, "revenge")
        rounds.append({"North": words_on_board(north)[:1]})
        north.enter(*rounds[-1]["North"])
        north.finish()
        stop_waiting(north, finished=1)
    east.open_lid()
    kept([north, east], *rounds)
    east.until(lambda view: view["standings"]["rounds"] == 6 and view["standings"] == north.view["standings"])
