"""Word Jumble when its table splits, and when a player's network stalls."""

import pytest

from tests.lan.cards import answer, begun, cards, decided, flip, jumble, win
from tests.lan.room import heal, split, together

pytestmark = pytest.mark.xdist_group("jumble splits")

STALLS = (1, 2, 5)


def halves(room):
    """Of a game to three cards, after East has won the first."""
    players = begun(room, 4, "--goal", 3)
    win(players[1], players, 1)
    split(players[:2], players[2:])
    for half in (players[:2], players[2:]):
        half[1].go_on(among=2)
        together(half)
    return players


def ended(players, expected):
    for player in players:
        player.until(lambda view: view["phase"] == "results" and cards(view) == expected)
        player.until_history([expected], cards)


@pytest.mark.parametrize("finishers", ["host's half", "other half"])
def test_a_game_that_one_half_has_finished_stands(room, finishers):
    players = halves(room)
    half = players[:2] if finishers == "host's half" else players[2:]
    for number in (2, 3, 4):
        win(half[0], half, number)
    expected = {half[0].name: 3, "East": 1}
    ended(half, expected)
    seen = [len(player.lines) for player in half]
    heal(players)
    together(players)
    ended(players, expected)
    for player, at in zip(half, seen, strict=True):
        reopened = [
            (view["jumble"]["round"], cards(view)) for view in player.lines[at:] if view["phase"] != "results"
        ]
        assert reopened == []


def test_halves_that_have_both_finished_keep_a_game_each(room):
    players = halves(room)
    for half in (players[:2], players[2:]):
        for number in (2, 3, 4):
            win(half[0], half, number)
    heal(players)
    together(players)
    ended(players[:2], {"North": 3, "East": 1})
    ended(players[2:], {"South": 3, "East": 1})


def test_the_half_with_fewer_cards_yields_and_keeps_them_as_an_unfinished_game(room):
    north, east, south, west = players = halves(room)
    win(north, [north, east], 2)
    for number in (2, 3):
        win(south, [south, west], number)
    heal(players)
    together(players)
    for player in players:
        player.until(lambda view: cards(view) == {"East": 1, "South": 2})
    win(south, players, 4)
    ended(players, {"East": 1, "South": 3})
    for player in (north, east):
        assert [cards(game) for game in player.history("--unfinished") if game["unfinished"]] == [
            {"North": 1, "East": 1}
        ]


def stall(player, players, seconds):
    """Returns once a reaction has gone from the player to all, so they are in touch again."""
    player.machine.stall(seconds)
    feeling, me = ("bravo", "wow", "laugh")[STALLS.index(seconds)], player.view["me"]
    seen = [len(one.lines) for one in players]
    player.do("react", feeling=feeling)
    for one, at in zip(players, seen, strict=True):
        one.wait_for(
            lambda one=one, at=at: any(
                (other["id"], other["reaction"]) == (me, feeling)
                for line in one.lines[at:]
                for other in line.get("players", ())
            )
        )
    together(players)


@pytest.mark.parametrize("who", ["host", "guest"])
def test_a_stall_in_the_lobby_costs_no_place_and_no_ready(room, who):
    players = jumble(room, 3)

    def stalls(among):
        for seconds in STALLS:
            yield seconds, next((one for one in among if one.hosts == (who == "host")), among[0])

    late, *others = sorted(players, key=lambda one: one.hosts != (who == "host"))
    for player in others:
        player.do("ready")
    late.until(lambda view: sum(one["ready"] for one in view["players"]) == 2)
    for seconds, player in (*stalls([late]), *stalls(others)):
        stall(player, players, seconds)
        for one in players:
            ready = {other["name"] for other in one.view["players"] if other["ready"]}
            assert (one.view["phase"], one.view["countdown"]) == ("lobby", False), seconds
            assert ready == {other.name for other in others}, seconds
    late.do("ready")
    for player in players:
        assert len(player.until_phase("playing")["jumble"]["players"]) == 3


@pytest.mark.parametrize("who", ["host", "guest"])
def test_a_stall_costs_no_tile_and_no_card_that_the_others_have_passed(room, who):
    players = begun(room, 3, "--goal", len(STALLS))
    won = {}
    for number, seconds in enumerate(STALLS, 1):
        racer, *others = sorted(players, key=lambda one: one.hosts != (who == "host"))
        flip(players, number)
        racer.do("lay", text=answer(racer))
        for player in others:
            player.do("pass")
        me = racer.view["me"]
        for player in players:
            player.until(
                lambda view, me=me: (
                    view["jumble"]["players"][me]["laid"] == 5
                    and [one["doing"] for one in view["jumble"]["players"].values()].count("passed") == 2
                )
            )
        pool = racer.view["jumble"]["pool"]
        assert pool["E"] == 0
        stall(racer, players, seconds)
        assert [(one.view["jumble"]["round"], one.view["jumble"]["pool"]) for one in players] == [
            (number, pool)
        ] * 3
        racer.do("done")
        assert decided(players, number) == me
        won[racer.name] = won.get(racer.name, 0) + 1
    for player in players:
        assert cards(player.view) == won
