"""Word Jumble on a network that is slow, or fails."""

import pytest

from lanwords.games.jumble.model import Done, Flip, Lay, Options, Pass
from lanwords.games.jumble.view import pool
from lanwords.table.actions import AddBot, Ready
from tests.games.jumble.table import GREEDY, SPOOKY, answer, bringing, own_deck
from tests.sim.world import World


def racing(size, seed=0, delay=None, card=SPOOKY):
    """A table whose card has just been flipped, and when each app first showed it."""
    world = World(seed)
    apps = world.gather(size, Options(own=True, four_seats=True), "jumble", bringing(own_deck(card=card)))
    if delay:
        world.network.delay = delay
    seen = {}
    for app in apps:
        app.submit(Ready())
        app.after_step = lambda app=app: shows_card(app) and seen.setdefault(app, world.clock.now)
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 5)
    world.run(1)
    next(app for app in apps if app.view.me == app.view.game_view.reader).play(Flip(1))
    world.expect(lambda: len(seen) == size, 2)
    return world, apps, seen


def shows_card(app):
    return app.view.game_view and app.view.game_view.definition


def with_plain_words(apps):
    """Those whose word needs no black tile, or just one."""
    return [app for app in apps if answer(app) != "EERIE"]


def call(app):
    app.play(Lay(1, answer(app)))
    app.play(Done(1))


def winners(apps):
    return {app.view.game_view.last and app.view.game_view.last.winner for app in apps}


@pytest.mark.parametrize("size", [3, 4])
@pytest.mark.parametrize("seed", range(6))
def test_the_quicker_hand_wins_by_20_ms_over_a_slow_link_whoever_hosts(size, seed):
    world, apps, seen = racing(size, seed, delay=(0.09, 0.11))
    quick, slow = world.rng.sample(with_plain_words(apps), 2)
    host = apps[0]
    if host in with_plain_words(apps) and host not in (quick, slow):
        quick, slow = (quick, host) if seed % 2 else (host, slow)
    for app, seconds in ((quick, 4.0), (slow, 4.02)):
        world.clock.after(seen[app] + seconds - world.clock.now, call, app)
    world.run(5)
    assert winners(apps) == {quick.view.me}


def test_a_change_of_host_loses_no_card_tile_or_time():
    world, (host, *others), _ = racing(4)
    for app in others:
        app.play(Lay(1, answer(app)[:3]))
    world.run(10)
    before = [(app.view.game_view.definition, app.view.game_view.laid, pool(app.view.game_view)) for app in others]
    host.freeze()
    world.expect(lambda: world.is_one_table(others), 5)
    assert [(a.view.game_view.definition, a.view.game_view.laid, pool(a.view.game_view)) for a in others] == before
    assert others[0].view.timer.seconds == pytest.approx(60.6, abs=0.15)


@pytest.mark.parametrize("seed", range(4))
def test_calls_made_while_there_is_no_host_are_judged_by_their_own_times(seed):
    world, (host, *others), _ = racing(4, seed)
    quick, slow = world.rng.sample(with_plain_words(others), 2)
    world.run(3)
    host.kill(power_off=True)
    for app in (quick, slow):
        world.run(0.05)
        call(app)
    world.run(8)  # the host raced too, and may only have a hiccup
    assert winners(others) == {quick.view.me}
    assert sum(player.score for player in quick.view.players) == 1


def test_the_clock_stands_while_the_last_player_waits_and_a_bot_takes_it_up():
    world, (host, guest), _ = racing(2)
    world.run(10)
    host.kill(power_off=True)
    world.run(30)
    assert guest.scene.seconds_left(guest.now) == pytest.approx(50, abs=0.3)
    guest.go_on()
    world.run(100)
    assert (guest.view.game_view.waiting, guest.view.game_view.round) == (True, 1)
    assert guest.scene.seconds_left(guest.now) == pytest.approx(50, abs=0.3)
    guest.submit(AddBot("easy"))
    world.run(1)
    assert guest.scene.seconds_left(guest.now) == pytest.approx(49, abs=0.3)


def test_a_deck_outlives_the_only_app_that_had_it():
    world = World()
    host, *others = world.gather(3, Options(own=True), "jumble", bringing(own_deck()))
    host.kill()
    world.expect(lambda: world.is_one_table(others), 5)
    for app in others:
        app.submit(Ready())
    world.expect(lambda: shows_card(others[0]), 12)
    assert shows_card(others[0]).startswith("A spooky")


@pytest.mark.parametrize("seed", range(3))
def test_those_without_a_vote_see_a_flipped_card_as_soon_as_the_others(seed):
    *_, seen = racing(7, seed)
    assert max(seen.values()) - min(seen.values()) < 0.01


def win_cards(world, app, others, cards):
    """The others pass."""
    for _ in range(cards):
        if app.view.options.young:
            next(one for one in others if one.seat == app.view.game_view.reader).play(
                Flip(app.view.game_view.round)
            )
        world.expect(lambda: app.view.game_view.racing, 8)
        card = app.view.game_view.round
        app.play(Lay(card, answer(app)))
        app.play(Done(card))
        world.expect(
            lambda card=card: all(
                one.view.game_view.last and one.view.game_view.last.round == card for one in (app, *others)
            ),
            3,
        )


def split_game():
    """Four players in two halves that have both gone on, after A has won the first card."""
    world = World()
    apps = world.gather(4, Options(own=True, goal=4), "jumble", bringing(own_deck(12)))
    for app in apps:
        app.submit(Ready())
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 5)
    win_cards(world, apps[0], apps[1:], 1)
    world.network.cut(apps[:2], apps[2:])
    world.expect(lambda: apps[2].scene.offer_go_on, 12)
    apps[2].go_on()
    world.expect(lambda: world.is_one_table(apps[:2]) and world.is_one_table(apps[2:]), 2)
    return world, apps


def stacks(app):
    return {player.name: player.score for player in app.view.players if player.score}


def kept(app):
    games = [entry.game for entries in app.history.games.values() for entry in entries]
    return [(game.result, {one.name: one.score for one in game.players if one.score}) for game in games]


def meet(world):
    world.network.heal()
    world.expect(world.is_one_table, 5)
    world.run(2)


@pytest.mark.parametrize("finisher", [0, 2])
def test_a_finished_game_stands_and_the_other_half_keeps_its_cards_as_an_unfinished_one(finisher):
    world, apps = split_game()
    winner, other = apps[finisher], apps[3 - finisher]
    win_cards(world, other, (), 1)
    win_cards(world, winner, (), 4 - (finisher == 0))
    end = stacks(winner)
    meet(world)
    assert {(app.view.phase, app.view.winners) for app in apps} == {("results", (winner.seat,))}
    assert kept(winner) == [("won", end)]
    assert kept(other) == [("lost", end), ("unfinished", {"A": 1, other.name: 1})]


def test_halves_that_have_both_finished_are_two_games():
    world, apps = split_game()
    win_cards(world, apps[1], (), 4)
    win_cards(world, apps[3], (), 4)
    meet(world)
    assert [stacks(app) for app in apps] == [{"A": 1, "B": 4}] * 2 + [{"A": 1, "D": 4}] * 2
    assert [kept(app) for app in apps] == [[(("lost", "won")[at % 2], stacks(app))] for at, app in enumerate(apps)]


def test_after_a_restart_a_player_still_sees_the_end_of_their_own_half():
    world, apps = split_game()
    win_cards(world, apps[1], (), 4)
    win_cards(world, apps[3], (), 4)
    world.run(1)
    for app in apps[2:]:
        app.kill()
    world.network.heal()
    for app in apps[2:]:
        app.come_back()
    meet(world)
    assert [stacks(app) for app in apps] == [{"A": 1, "B": 4}] * 2 + [{"A": 1, "D": 4}] * 2


@pytest.mark.parametrize("ahead", [1, 3])
def test_the_half_with_more_cards_stands_whichever_hosts(ahead):
    world, apps = split_game()
    win_cards(world, apps[4 - ahead], (), 1)
    win_cards(world, apps[ahead], (), 2)
    meet(world)
    assert all(stacks(app) == {"A": 1, apps[ahead].name: 2} for app in apps)
    win_cards(world, apps[ahead], apps, 2)
    world.expect(lambda: all(app.view.phase == "results" for app in apps), 1)


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("seconds", [1.5, 5])
def test_a_stall_takes_no_tile_and_no_card(size, who, seconds):
    world, apps, _ = racing(size, card=GREEDY)
    stalled = apps[who]
    stalled.play(Lay(1, "EE"))
    world.run(0.1)
    world.network.cut(apps, [stalled], both_ways=False)
    for app in apps:
        if app is not stalled:
            app.play(Pass(1))
    world.run(seconds)
    world.network.heal()
    world.expect(world.is_one_table, 3)
    assert {(app.view.game_view.round, pool(app.view.game_view)["E"]) for app in apps} == {(1, 1)}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("seconds", [0.4, 1.0, 5.0])
def test_the_quicker_hand_wins_however_long_its_call_is_held_up(seed, seconds):
    world, apps, seen = racing(3, seed)
    quick, slow = world.rng.sample(with_plain_words(apps), 2)
    world.run(2)
    world.network.cut([quick], apps)
    for app, at in ((quick, 2.1), (slow, 2.2)):
        world.clock.after(seen[app] + at - world.clock.now, call, app)
    world.run(seconds)
    world.network.heal()
    world.expect(lambda: None not in winners(apps), 5)
    assert winners(apps) == {quick.view.me}


def test_players_who_have_each_begun_a_game_alone_end_in_one():
    world = World()
    apps = world.gather(3, Options(own=True), "jumble", bringing(own_deck()))
    for app in apps:
        app.submit(Ready())
    world.expect(lambda: all(app.view.starts_at for app in apps), 1)
    world.network.cut(apps, apps)
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 12)
    assert len({app.view.round_id for app in apps}) == 3
    meet(world)
    world.expect(
        lambda: len({app.view.round_id for app in apps}) == 1 and all(a.view.game_view.racing for a in apps), 15
    )
