"""Situations that players meet, each as a short script on the simulated network."""

import pytest

from lanwords.games.wordz.model import Enter, Finish, Options, StopWaiting
from lanwords.protocol.links.mesh import RETURN_WITHIN, SILENCE_TIMEOUT
from lanwords.protocol.reasons import SessionReason
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.protocol.wire import messages
from lanwords.protocol.wire.state import Destination
from lanwords.table import actions as act
from lanwords.table.joining import NewTable, TableFilter
from lanwords.table.reasons import TableReason
from tests.example import BOARD, path
from tests.sim.world import World

WORDS = ("CHEF", "GIFT", "BRIEF", "HANDY", "POLO", "HEAD", "LADY", "HALO")
SILENT = ("freezes", "is cut off")
"""Ways to go that cannot be told from a hiccup at first."""


def begin(size, seconds=120, seed=0):
    world = World(seed)
    apps = world.gather(size, Options(seconds=seconds, board=BOARD))
    for app in apps:
        app.submit(act.Ready())
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 4)
    return world, apps


def enter(app, word):
    app.play(Enter(path(word)))


def safe(app):
    return [word.word for word in app.view.game_view.words if word.player == app.view.me]


def results(world, apps):
    """Finishes every turn, and returns the words that all agree on."""
    for app in apps:
        app.play(Finish())
    world.expect(lambda: all(app.view.phase == "results" for app in apps), 150)
    seen = [sorted(word.word for word in app.view.game_view.words) for app in apps]
    assert all(words == seen[0] for words in seen)
    return seen[0]


def play_now(world, app=None):
    app = app or world.add()
    return app.start(
        JoinPlan(table_filter=TableFilter(), new_table=NewTable("wordz", Options()), look_until=app.now + 0.7)
    )


def isolate(world, app):
    world.network.cut([app], world.apps)


def lose(world, app, how):
    {"quits": app.leave, "is killed": app.kill, "freezes": app.freeze, "is cut off": lambda: isolate(world, app)}[
        how
    ]()


@pytest.mark.parametrize("who", ["host", "guest"])
@pytest.mark.parametrize("how", ["quits", "is killed", "freezes", "is cut off"])
@pytest.mark.parametrize("when", ["lobby", "countdown", "turn", "reveal"])
def test_the_table_goes_on(who, how, when):
    world = World()
    apps = world.gather(3, Options(seconds=5, board=BOARD))
    victim = apps.pop(0 if who == "host" else 2)

    def moment(name):
        if name == when:
            lose(world, victim, how)

    moment("lobby")
    for app in (*apps, victim):
        if app is not victim or when != "lobby":
            app.submit(act.Ready())
    world.expect(lambda: apps[0].view.starts_at, 8 if when == "lobby" and how in SILENT else 3)
    moment("countdown")
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 4)
    enter(apps[0], "CHEF")
    moment("turn")
    enter(apps[1], "GIFT")
    world.expect(lambda: safe(apps[1]) == ["GIFT"], 0.9)
    assert results(world, apps) == ["CHEF", "GIFT"]
    moment("reveal")
    apps[0].submit(act.Revenge())
    world.expect(lambda: apps[0].view.round == 2 and apps[1].view.invited_by == apps[0].name, 2)


@pytest.mark.parametrize("pause", [0.0, 0.05, 2.0])
@pytest.mark.parametrize("how", ["quits", "is killed"])
def test_hosts_go_one_after_another_until_one_player_is_left(how, pause):
    world, apps = begin(7)
    for word in WORDS[:6]:
        host = next(app for app in apps if app.hosts)
        enter(host, word)
        world.expect(lambda host=host: safe(host), 1)
        lose(world, host, how)
        apps.remove(host)
        world.expect(lambda: any(app.hosts for app in apps), 1)
        world.run(pause)
    assert results(world, apps) == sorted(WORDS[:6])


@pytest.mark.parametrize("size", [2, 3, 4, 6])
def test_a_host_that_leaves_hands_over_within_the_same_generation(size):
    world, (host, *others) = begin(size)
    branch = host.node.replica.branch
    host.leave()
    world.expect(lambda: host.ending and world.is_one_table(others), 0.5)
    assert not host.ending.refusal
    assert others[0].node.replica.branch == branch
    assert others[0].view.players[0].left


def test_bots_play_on_under_a_new_host():
    world = World()
    host, *others = world.gather(3, Options(seconds=30, board=BOARD))
    host.submit(act.AddBot("sharp"))
    for app in (host, *others):
        app.submit(act.Ready())
    world.run(4)
    host.kill()
    world.run(20)
    bot = others[0].view.players[3]
    assert 2 <= others[0].view.game_view.counts[bot.id] <= 8


def test_the_host_dies_at_fifty_seconds_and_comes_back_to_its_seat_and_words():
    world, apps = begin(3)
    host, me = apps[0], apps[0].view.me
    for app, word in zip(apps, WORDS, strict=False):
        enter(app, word)
    world.run(70)
    host.kill()
    world.run(10)
    host.come_back()
    world.expect(world.is_one_table, 1)
    assert (host.view.me, safe(host), len(host.view.players)) == (me, ["CHEF"], 3)
    assert host.scene.seconds_left(host.now) == pytest.approx(40, abs=0.5)
    assert results(world, apps) == sorted(WORDS[:3])


def test_a_host_frozen_for_twenty_seconds_follows_the_new_one():
    world, apps = begin(3)
    enter(apps[0], "CHEF")
    apps[0].freeze()
    enter(apps[1], "GIFT")
    world.run(20)
    new_host = apps[1].scene.host
    apps[0].wake()
    world.expect(world.is_one_table, 1)
    assert apps[0].scene.host == new_host != apps[0].view.me
    assert apps[0].scene.seconds_left(apps[0].now) == pytest.approx(100, abs=0.5)
    assert results(world, apps) == ["CHEF", "GIFT"]


def test_two_players_lose_each_other_and_the_guest_goes_on_alone():
    world, (host, guest) = begin(2)
    isolate(world, guest)
    enter(host, "CHEF")
    enter(guest, "GIFT")
    world.run(6)
    assert (guest.scene.link, guest.scene.missing, guest.scene.offer_go_on) == ("waiting", (host.view.me,), False)
    assert safe(guest) == []
    world.expect(lambda: safe(guest) == ["GIFT"] and safe(host) == ["CHEF"], 1.5)
    guest.go_on()  # a script that says so too late gets no error
    world.network.heal()
    world.expect(world.is_one_table, 3)
    assert results(world, [host, guest]) == ["CHEF", "GIFT"]


def test_the_guest_of_a_killed_host_goes_on_without_being_asked():
    world, (host, guest) = begin(2)
    host.kill()
    enter(guest, "GIFT")
    world.expect(lambda: safe(guest) == ["GIFT"], 0.2)


def test_also_where_a_firewall_hides_that_the_killed_host_s_port_is_closed():
    world, (host, guest) = begin(2)
    world.network.refuses = False
    host.kill()
    enter(guest, "GIFT")
    world.expect(lambda: safe(guest) == ["GIFT"], RETURN_WITHIN + 0.3)


def test_also_if_its_port_takes_one_more_dial_while_it_dies():
    world, (host, guest) = begin(2)
    world.network.refuses = False
    host.kill()
    world.expect(lambda: any(end.other is None for end in guest.ends.values()), 0.5)
    guest.on_closed(next(end for end in guest.ends.values() if end.other is None), "reset")
    enter(guest, "GIFT")
    world.expect(lambda: safe(guest) == ["GIFT"], RETURN_WITHIN + 0.3)


@pytest.mark.parametrize("how", SILENT)
def test_silence_without_a_reset_does_not_prove_a_host_gone(how):
    world, (host, guest) = begin(2)
    world.network.refuses = False
    lose(world, host, how)
    world.run(2 * SILENCE_TIMEOUT)
    assert not guest.node.mesh.is_gone(host.node.me.member)


def test_a_host_that_slept_through_the_turn_waits_for_its_only_guest_s_words():
    world, (host, guest) = begin(2, seconds=10)
    host.freeze()
    isolate(world, host)
    enter(guest, "GIFT")
    world.run(60)
    host.wake()
    world.run(4)
    world.network.heal()
    world.expect(lambda: host.view.phase == guest.view.phase == "results", 4)
    assert safe(guest) == ["GIFT"]


def test_the_smaller_half_of_a_split_room_rejoins_the_larger_with_its_words():
    world, apps = begin(5)
    few, many = apps[:2], apps[2:]
    world.network.cut(few, many)
    world.expect(lambda: world.is_one_table(few) and world.is_one_table(many), 9)
    for app, word in zip(apps, WORDS, strict=False):
        enter(app, word)
    world.expect(lambda: world.is_one_table(few) and all(map(safe, apps)), 2)
    host_of_many = many[0].scene.host
    world.network.heal()
    world.expect(world.is_one_table, 3)
    assert few[0].scene.host == host_of_many
    assert results(world, apps) == sorted(WORDS[:5])


def test_words_reach_the_other_half_even_after_their_player_has_played_on():
    world = World()
    *many, alone = world.gather(3, Options(own_pace=True, board=BOARD))
    alone.submit(act.Ready())
    world.run(0.1)
    isolate(world, alone)
    world.expect(lambda: alone.hosts, 8)
    for move in (Enter(path("GIFT")), Finish(), StopWaiting()):
        alone.play(move)
        world.run(0.1)
    alone.submit(act.Revenge())
    world.expect(lambda: alone.view.round == 2, 1)
    alone.play(Finish())
    world.network.heal()
    world.expect(lambda: world.is_one_table() and not alone.scene.pending, 3)
    assert (alone.scene.host, alone.view.round, alone.history.scores()[0]) == (many[0].view.me, 2, {"C": 3})
    assert many[0].view.standings.rows[alone.seat].points == 3


@pytest.mark.parametrize("asked", [False, True])
def test_the_newest_log_counts_though_its_holder_sat_down_during_the_split(asked):
    world, (host, guest) = begin(2)
    isolate(world, guest)
    world.run(1.3 if asked else 3)
    late = world.add().start(JoinPlan(address=Destination((host.address,))))
    world.expect(lambda: late.scene, 1)
    enter(host, "CHEF")
    world.expect(lambda: safe(host), 1)
    host.kill(power_off=True)
    world.network.heal()
    world.run(0.9)
    if asked:
        guest.go_on()
        world.run(0.1)
    host.come_back()
    world.expect(world.is_one_table, 4)
    assert safe(host) == ["CHEF"]


@pytest.mark.parametrize("inbound", [True, False])
def test_a_host_with_a_one_way_link_is_replaced(inbound):
    world, (host, *others) = begin(3)
    world.network.cut(*((others, [host]) if inbound else ([host], others)), both_ways=False)
    enter(others[0], "GIFT")
    world.expect(lambda: safe(others[0]) == ["GIFT"], 2)
    assert others[0].scene.host != host.view.me


@pytest.mark.parametrize("size", [2, 3, 4, 8])
def test_wifi_drops_for_everyone_for_five_seconds(size):
    world, apps = begin(size)
    branch = apps[0].node.replica.branch
    world.network.cut(apps, apps)
    for app, word in zip(apps, WORDS, strict=False):
        enter(app, word)
    world.run(5)
    world.network.heal()
    world.expect(world.is_one_table, 3)
    assert apps[0].node.replica.branch == branch
    assert results(world, apps) == sorted(WORDS[:size])


@pytest.mark.parametrize("who", [0, 2])
def test_a_link_is_down_for_thirty_seconds_and_returns_with_a_new_address(who):
    world, apps = begin(3)
    isolate(world, apps[who])
    world.run(30)
    apps[who].move()
    world.network.heal()
    world.expect(world.is_one_table, 3)
    assert [player.name for player in apps[1].view.players] == ["A", "B", "C"]


def test_everybody_gets_a_new_address():
    world, apps = begin(3)
    world.announce()
    for app in apps:
        app.move()
    world.run(2.5)
    world.expect(world.is_one_table, 2)


def test_a_second_run_of_a_seat_shuts_out_the_first():
    world, apps = begin(3)
    twin = world.add()
    twin.secret = apps[2].secret
    twin.come_back()
    world.expect(lambda: apps[2].ending and world.is_one_table(), 2)
    assert apps[2].ending.refusal == SessionReason.SEAT_LOST()


def test_dead_addresses_cost_little():
    world = World()
    host, guest = world.add(), world.add()
    host.dead_addresses = ("198.51.100.1:4000", "203.0.113.1:4000")
    host.start(JoinPlan(new_table=NewTable("wordz", Options())))
    guest.start(JoinPlan(address=Destination(host.session.addresses)))
    world.expect(world.is_one_table, 0.5)


def test_behind_a_firewall_a_player_plays_and_another_hosts():
    world = World()
    world.announce()
    walled = world.add()
    walled.firewall = True
    play_now(world, walled)
    world.run(8)
    others = [play_now(world), play_now(world)]
    world.expect(world.is_one_table, 4)
    next(app for app in others if app.hosts).leave()
    world.run(3)
    assert world.is_one_table()
    assert not walled.hosts


def test_a_host_that_nobody_can_dial_hands_over():
    world = World()
    first, walled, last = world.add(), world.add(), world.add()
    walled.firewall = True
    first.start(JoinPlan(new_table=NewTable("wordz", Options())))
    for app in (walled, last):
        app.start(JoinPlan(address=Destination((first.address,))))
    world.run(1)
    walled.node.replica.campaign(walled.now, pre_vote=False)
    world.expect(lambda: walled.hosts, 0.2)
    world.expect(lambda: not walled.hosts and world.is_one_table(), 3)


@pytest.mark.parametrize("seed", range(12))
def test_eight_who_press_play_now_at_once_end_at_one_table_and_stay_ready(seed):
    world = World(seed)
    world.announce(every=0.15)
    apps = [world.add() for _ in range(8)]
    for app in apps:
        world.run(world.rng.uniform(0, 0.03))
        play_now(world, app).submit(act.Ready())
    world.expect(world.is_one_table, 2.5)
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 4)
    assert {refusal for app in apps for _, refusal in app.answers} == {None}


def test_thirty_two_who_press_play_now_at_once_end_at_one_table():
    world = World()
    world.announce(every=0.15)
    for _ in range(32):
        play_now(world, world.add())
    world.expect(world.is_one_table, 3)


def test_nobody_looks_for_other_tables_while_being_seated_or_while_an_election_is_likely_to_succeed():
    world = World()
    host, *guests = world.gather(3)
    newcomer = world.add().start(JoinPlan(address=world.destination()))
    assert newcomer.session.looking
    steps = set()
    newcomer.after_step = lambda: steps.add((newcomer.session.looking, newcomer.scene is None))
    world.expect(world.is_one_table, 1)
    assert (False, True) in steps
    host.freeze()
    newcomer.after_step = lambda: steps.add((newcomer.session.looking, newcomer.scene.link))
    world.expect(lambda: any(guest.hosts for guest in guests) and newcomer.scene.link == "ok", 1)
    assert (False, "electing") in steps
    for guest in guests:
        guest.freeze()
    world.expect(lambda: newcomer.scene.link == "waiting", 3)
    assert newcomer.session.looking


@pytest.mark.parametrize(("chosen", "tables"), [(False, 1), (True, 2)])
def test_play_now_brings_together_those_whose_systems_differ_in_language(chosen, tables):
    world = World()
    world.announce(every=0.15)
    for language in ("en", "de", "de", "en"):
        app, table_filter = world.add(), TableFilter(language=language if chosen else None)
        app.start(
            JoinPlan(
                table_filter=table_filter, new_table=NewTable("wordz", Options(language)), look_until=app.now + 0.7
            )
        )
    world.run(4)
    assert len({app.view.id for app in world.apps}) == tables


def test_play_now_lets_a_fuller_table_answer_a_little_later():
    world = World()
    fuller = world.gather(2)
    world.add().start(JoinPlan(new_table=NewTable("wordz", Options())))
    late = play_now(world)
    world.network.cut([late], fuller)
    world.announce(every=0.05)
    world.run(0.1)
    world.network.heal()
    world.expect(lambda: late.scene, 0.4)
    assert late.view.id == fuller[0].view.id


def provisional(world, size):
    world.announce()
    apps = [play_now(world) for _ in range(size)]
    world.expect(world.is_one_table, 3)
    world.run(1)
    return sorted(apps, key=lambda app: not app.hosts)


def test_a_move_to_another_table_does_not_wait_for_a_host_that_is_lost():
    world = World()
    host, guest, last, *others = provisional(world, 5)
    for app in others:
        app.kill(power_off=True)
    world.network.cut([host, last], [guest])
    target = world.add()
    target.start(JoinPlan(new_table=NewTable("wordz", Options(language="xx"))))  # no table that they would choose
    host.node.leader.referee.change(next_table=Destination((target.address,)))
    world.expect(lambda: world.is_one_table([host, last, target]), 2.5)


def test_a_player_stranded_at_a_table_that_never_played_goes_to_another():
    world = World()
    host, guest = provisional(world, 2)
    host.kill(power_off=True)
    world.add().start(JoinPlan(new_table=NewTable("wordz", Options())))
    world.expect(world.is_one_table, SILENCE_TIMEOUT + 1)
    assert guest.view.name == "C's table"


def test_play_now_takes_the_fullest_table_even_mid_round_and_plays_the_next():
    world, apps = begin(3)
    world.add().start(JoinPlan(new_table=NewTable("wordz", Options())))
    world.announce(every=0.15)
    late = play_now(world)
    world.expect(lambda: late.scene, 0.5)
    assert (late.view.id, late.view.phase, late.view.running) == (apps[0].view.id, "lobby", True)
    results(world, apps)
    apps[0].submit(act.Revenge())
    world.expect(lambda: late.view.invited_by, 0.1)
    late.submit(act.Ready())
    world.expect(lambda: late.view.phase == "playing", 0.1)


def test_a_table_seats_thirty_two_and_refuses_the_next():
    world, apps = begin(32)
    extra = world.add().start(JoinPlan(address=world.destination()))
    world.expect(lambda: extra.ending, 1)
    assert str(extra.ending.refusal) == "This table is full: it has 32 players."
    world.network.sent.clear()
    enter(apps[9], "BRIEF")
    world.expect(lambda: safe(apps[9]), 0.02)
    assert max(len(data) for _, data in world.network.sent) < 250
    assert len({player.colour for player in apps[0].view.players}) == 32


def test_a_nuisance_is_voted_out_and_stays_out():
    world, (nuisance, *others) = begin(3)
    for app in others:
        assert nuisance.ending is None
        app.submit(act.Remove(nuisance.view.me))
        world.run(0.1)
    world.expect(lambda: nuisance.ending and world.is_one_table(), 2)
    assert nuisance.ending.refusal == TableReason.REMOVED()
    nuisance.start(JoinPlan(address=world.destination()))
    world.expect(lambda: nuisance.ending, 1)
    assert nuisance.ending.refusal == TableReason.REMOVED()


def test_a_slow_link_costs_no_time_and_a_late_word_counts():
    world = World()
    host, guest = apps = world.gather(2, Options(seconds=10, board=BOARD))
    world.network.delay = (0.3, 0.3)
    for app in apps:
        app.submit(act.Ready())
    world.expect(lambda: guest.view.phase == "playing", 5)
    assert guest.scene.seconds_left(guest.now) == pytest.approx(10, abs=0.03)
    world.run(9.9)
    isolate(world, guest)
    enter(guest, "GIFT")
    world.run(15)
    assert host.view.phase == "playing"
    world.network.heal()
    world.expect(lambda: host.view.phase == "results", 5)
    assert host.view.winners == (guest.view.me,)


@pytest.mark.parametrize(("size", "left"), [(1, 110), (2, 50)])
def test_a_sleep_stops_the_clock_only_in_solo_play(size, left):
    world, (app, *_) = begin(size)
    world.run(10)
    app.freeze()
    world.run(60)
    app.wake()
    world.run(0.1)
    assert app.scene.seconds_left(app.now) == pytest.approx(left, abs=0.3)


def test_no_needless_election_on_slow_uneven_links():
    world = World()
    apps = world.gather(3)
    world.network.delay = (0.01, 0.09)
    world.run(300)
    assert {app.node.replica.term for app in apps} == {1}


@pytest.mark.parametrize(("theirs", "advice"), [(-1, "its players must update"), (1, "you must update")])
def test_another_protocol_version_says_who_must_update(theirs, advice, monkeypatch):
    world = World()
    (host,) = world.gather(1)
    send = host.node.mesh.send

    def send_as_another_version(link, message, now):
        send(
            link,
            messages.Greeting(messages.VERSION + theirs) if isinstance(message, messages.Greeting) else message,
            now,
        )

    monkeypatch.setattr(host.node.mesh, "send", send_as_another_version)
    guest = world.add().start(JoinPlan(address=world.destination()))
    world.expect(lambda: guest.ending, 1)
    assert advice in str(guest.ending.refusal)


def test_an_address_where_nothing_answers_fails_after_ten_seconds():
    world = World()
    app = world.add().start(JoinPlan(address=Destination(("192.0.2.200:4000",))))
    assert not world.run(9.9, lambda: app.ending)
    world.expect(lambda: app.ending, 0.3)
    assert str(app.ending.refusal) == "No table answers at 192.0.2.200:4000."
