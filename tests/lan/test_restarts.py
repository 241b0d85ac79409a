"""Tables and rounds outlive every app."""

import time

import pytest

from lanwords.table.reasons import TableReason
from tests.apps import start_round
from tests.lan.room import together
from tests.outcomes import agree, kept, shown, stop_waiting, take_turn

pytestmark = pytest.mark.xdist_group("restarts")

ALL_DAY = ("--open-minutes", 60)
THREE_TURNS = {"North": ["CHEF"], "East": ["GIFT"], "South": ["BRIEF"]}


def test_a_player_who_leaves_before_the_results_returns_to_them(room):
    north, east = room.wordz(2, "--own-pace")
    take_turn(north, "CHEF")
    north.leave()
    take_turn(east, "BRIEF")
    east.until_phase("results")
    agree([room.sit("North"), east], {"North": ["CHEF"], "East": ["BRIEF"]})


@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_an_open_round_outlives_every_app(room, ending):
    north, east, south = before = room.wordz(3, "--own-pace")
    take_turn(north, "CHEF")
    take_turn(east, "GIFT")
    for player in before:
        getattr(player, ending)()
    north, east, south = players = [room.sit(player.name) for player in before]
    together(players)
    assert [(one.view["table"], one.view["me"]) for one in players] == [
        (one.view["table"], one.view["me"]) for one in before
    ]
    take_turn(south, "BRIEF")
    agree(players, THREE_TURNS)


def test_people_whose_apps_were_never_open_together_while_they_played_get_one_result(room):
    north, east, south = before = room.wordz(3, *ALL_DAY)
    take_turn(north, "CHEF")
    for player in (east, south):
        player.until(lambda view: any(one["finished"] for one in view["players"]))
    for player in before:
        player.quit()
    for name in ("East", "South"):
        alone = room.sit(name)
        assert alone.until()["table"] == north.view["table"]
        take_turn(alone, *THREE_TURNS[name])
        alone.quit()
    players = [room.sit(player.name) for player in before]
    together(players)
    stop_waiting(players[0], finished=3)
    agree(players, THREE_TURNS)


def test_a_reopened_private_table_keeps_its_id_code_and_bans(room):
    north, east, south = room.wordz(3, "--private", *ALL_DAY)
    table, code = north.view["table"], north.view["code"]
    for player in (north, east):
        player.do("remove", player=south.view["me"])
    assert south.end() == (1, f"{TableReason.REMOVED()}\n")
    take_turn(north, "CHEF")
    east.until(lambda view: any(one["finished"] for one in view["players"]))
    for player in (north, east):
        player.quit()
    east = room.sit("East")
    assert (east.until()["table"], east.view["code"]) == (table, code)
    assert room.sit("South", "--code", code).end() == (1, f"{TableReason.REMOVED()}\n")
    west = room.sit("West", "--code", code)
    take_turn(west, "BRIEF")
    take_turn(east, "GIFT")
    stop_waiting(east, finished=3)
    round = {"North": ["CHEF"], "East": ["GIFT"], "West": ["BRIEF"]}
    shown([east, west], round)
    kept([east, west, room.sit("North")], round)


@pytest.mark.parametrize("phase", ["lobby", "playing"])
def test_three_who_are_ended_and_started_within_a_moment_sit_together(room, phase):
    before = room.wordz(3, "--seconds", 300)
    if phase == "playing":
        start_round(before)
        for player in before:
            player.enter(*THREE_TURNS[player.name])
    for player in before:
        player.process.terminate()
    for player in before:
        player.end()
    players = []
    for player in before:
        players.append(room.sit(player.name))
        time.sleep(0.1)
    together(players)
    if phase == "playing":
        for player in players:
            player.finish()
        agree(players, THREE_TURNS)
