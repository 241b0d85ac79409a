"""Splits, lids, restarts and stalls, each as a short script on the simulated network. None may cost any play."""

import pytest

from lanwords.games.wordz import rules
from lanwords.games.wordz.game import WORDZ
from lanwords.games.wordz.house import Vote
from lanwords.games.wordz.model import Finish, Options, StopWaiting
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.protocol.wire.state import Destination
from lanwords.table import actions as act
from lanwords.table.joining import NewTable
from lanwords.table.reasons import TableReason
from tests.example import BOARD
from tests.sim.test_cases import begin, enter, isolate, safe
from tests.sim.world import World


def own_pace(size, **options):
    world = World()
    apps = world.gather(size, Options(own_pace=True, board=BOARD, **options))
    world.announce()
    return world, apps


def take_turn(world, app, *words, begin_with=None):
    app.submit(begin_with or act.Ready())
    world.expect(lambda: app.view.timer, 9)
    for word in words:
        enter(app, word)
    finish(world, app)


def finish(world, app):
    app.play(Finish())
    world.expect(lambda: not app.scene.pending, 9)


def shut_lid(world, app):
    app.freeze()
    isolate(world, app)


def quit(world, app, give_up_seat=False):
    app.leave(give_up_seat)
    world.expect(lambda: app.ending, 3)
    app.close()


def scores(app):
    return {player.name: player.score for player in app.view.players if player.stage}


def points(app):
    return {row.name: row.points for row in app.view.standings.rows.values()}


def final(world, apps, *expected):
    """Every history has these results, and none awaits anybody."""
    world.expect(lambda: all(app.history.scores() == list(expected) for app in apps), 30)
    world.expect(lambda: not any(game.awaiting for app in apps for game in app.history.finished()), 5)


def test_an_idle_half_takes_nothing_from_the_half_that_has_played():
    world, (a, b, c) = own_pace(3)
    isolate(world, c)
    world.expect(lambda: c.hosts and a.node.state.table.seats[c.seat].absent, 9)
    take_turn(world, a, "CHEF")
    take_turn(world, b, "BRIEF")
    a.submit(act.SetOptions("wordz", Options(own_pace=True, board=BOARD, open_minutes=60)))
    take_turn(world, a, "GIFT", begin_with=act.Revenge())
    take_turn(world, b, "HANDY")
    b.freeze()
    world.network.heal()
    isolate(world, b)
    world.expect(lambda: world.is_one_table([a, c]) and c.view.can_begin, 15)
    assert (points(c), c.view.round) == ({"A": 3, "B": 6}, 2)
    take_turn(world, c, "POLO")
    c.play(StopWaiting())
    world.expect(lambda: c.view.phase == "results", 1)
    assert (scores(c), c.view.awaiting) == ({"A": 3, "B": 6, "C": 3}, ())


def test_a_win_stays_a_win_when_both_halves_have_finished_the_round():
    world, (host, guest) = begin(2, seconds=10)
    isolate(world, host)
    for word in ("BRIEF", "HANDY", "CHEF"):
        enter(host, word)
    enter(guest, "GIFT")
    world.expect(lambda: host.view.phase == guest.view.phase == "results", 45)
    assert (host.view.awaiting, guest.view.awaiting) == ((guest.seat,), (host.seat,))
    world.network.heal()
    final(world, [host, guest], {"A": 15, "B": 3})
    assert scores(host) == scores(guest) == points(guest) == {"A": 15, "B": 3}
    assert host.view.winners == guest.view.winners == (host.seat,)


def test_after_a_lid_and_a_quit_two_apps_agree_without_sitting_together():
    world, (host, guest) = begin(2, seconds=10)
    enter(host, "CHEF")
    world.run(0.1)
    isolate(world, host)
    enter(host, "BRIEF")
    world.run(0.1)
    host.freeze()
    enter(guest, "HANDY")
    world.expect(lambda: guest.view.phase == "results", 45)
    quit(world, guest, give_up_seat=True)
    (so_far,) = guest.history.finished()
    assert (so_far.result, so_far.awaiting, guest.history.scores()) == ("won", (host.seat,), [{"A": 3, "B": 6}])
    host.wake()
    world.expect(lambda: host.view.phase == "results", 15)
    world.network.heal()
    guest.open()
    world.let_meet()
    final(world, [host, guest], {"A": 9, "B": 6})
    assert (scores(host), host.view.game_view.amended_by[-1]) == ({"A": 9, "B": 6}, guest.seat)


def test_the_words_of_a_player_who_is_cut_off_until_long_after_the_turn_amend_the_result():
    world, (*others, late) = apps = begin(3, seconds=10)
    isolate(world, late)
    enter(late, "BRIEF")
    enter(others[0], "BRIEF")
    enter(late, "GIFT")
    world.run(40)
    assert (scores(others[0])["A"], others[0].view.awaiting) == (6, (late.seat,))
    world.network.heal()
    final(world, apps[1], {"A": 0, "B": 0, "C": 3})
    assert others[0].view.game_view.amended_by == (late.seat,)


def test_a_restart_while_cut_off_keeps_the_words_and_the_clock():
    world, (*others, cut_off) = apps = begin(3, seconds=60)
    world.announce()
    enter(cut_off, "CHEF")
    isolate(world, cut_off)
    enter(cut_off, "GIFT")
    world.run(10)
    cut_off.kill()
    world.run(5)
    cut_off.come_back()
    world.expect(lambda: cut_off.scene and safe(cut_off) == ["CHEF", "GIFT"], 3)
    assert cut_off.scene.seconds_left(cut_off.now) == pytest.approx(43, abs=0.5)
    enter(cut_off, "POLO")
    phases = set()
    for app in apps[1]:
        app.after_step = lambda app=app: phases.add((app.view.phase, app.view.round_id, bool(app.view.timer)))
    world.network.heal()
    world.expect(lambda: world.is_one_table() and others[0].view.game_view.counts[cut_off.seat] == 3, 5)
    assert phases == {("playing", cut_off.view.round_id, True)}


@pytest.mark.parametrize("table_lives", [True, False])
def test_after_a_reboot_the_table_s_clock_decides_and_without_a_table_the_turn_ends(table_lives):
    world, (host, guest) = begin(2)
    enter(guest, "GIFT")
    world.run(10)
    for app in (guest,) if table_lives else (guest, host):
        app.kill(power_off=True)
    world.run(30)
    guest.come_back()
    world.expect(lambda: guest.scene and safe(guest) == ["GIFT"], 3)
    world.run(1)
    left = guest.scene.seconds_left(guest.now)
    assert left == (pytest.approx(79, abs=0.5) if table_lives else None)


def test_others_play_an_own_pace_round_whose_first_player_has_shut_the_lid():
    world, (a, b) = own_pace(2, open_minutes=60)
    take_turn(world, a, "CHEF")
    shut_lid(world, a)
    c = world.add()
    isolate(world, a)
    c.start(JoinPlan(address=Destination((b.address,))))
    take_turn(world, b, "GIFT")
    world.expect(lambda: c.scene, 2)
    take_turn(world, c, "BRIEF")
    quit(world, b)
    a.wake()
    world.network.heal()
    world.expect(lambda: world.is_one_table([a, c]) and len(a.view.game_view.counts) == 3, 8)
    b.come_back()
    world.expect(lambda: b.scene and b.view.phase == "playing", 2)
    assert (b.view.timer, b.view.can_begin) == (None, False)
    b.play(StopWaiting())
    final(world, [a, b, c], {"A": 3, "B": 3, "C": 6})


def test_who_leaves_an_own_pace_round_gets_its_results_on_returning():
    world, (a, b) = own_pace(2)
    take_turn(world, a, "CHEF")
    quit(world, a, give_up_seat=True)
    take_turn(world, b, "BRIEF")
    a.start(JoinPlan(address=Destination((b.address,))))
    final(world, [a, b], {"A": 3, "B": 6})
    assert (a.view.phase, scores(a)) == ("results", {"A": 3, "B": 6})


def test_an_own_pace_round_outlives_every_app_with_its_table_s_name_bans_and_house_list():
    world, (a, b, c, nuisance) = own_pace(4)
    for app in (a, b):
        app.submit(act.Remove(nuisance.seat))
    for app in (a, b, c):
        app.submit(act.Amend("wordz", Vote("en", "alos", True)))
        world.run(0.1)
    take_turn(world, a, "CHEF")
    take_turn(world, b, "ALOS")
    before = (c.view.id, c.view.name, c.view.notes.lists)
    for app in (a, b, c):
        quit(world, app)
    world.run(600)
    c.open()
    world.expect(lambda: c.waiting, 1)
    (waiting,) = c.waiting
    assert (waiting.mine, waiting.played) == ("to play", ("A", "B"))
    c.start(JoinPlan(round=waiting.id))
    world.expect(lambda: c.scene and c.view.can_begin, 2)
    nuisance.start(JoinPlan(address=Destination((c.address,))))
    world.expect(lambda: nuisance.ending, 2)
    assert (nuisance.ending.refusal, (c.view.id, c.view.name, c.view.notes.lists)) == (
        TableReason.REMOVED(),
        before,
    )
    take_turn(world, c, "BRIEF")
    final(world, [c], {"A": 3, "B": 3, "C": 6})


def test_teams_and_colours_that_were_chosen_in_the_lobby_outlive_every_app():
    def seats(app):
        return {player.name: (player.team, player.colour) for player in app.view.present}

    world = World()
    apps = world.gather(5, Options(teams=2, board=BOARD))
    before = seats(apps[0])
    apps[0].submit(act.SetTeam(apps[0].seat, 3 - before["A"][0]))
    apps[1].submit(act.SetColour(9))
    world.run(1)
    chosen = seats(apps[0])
    assert [name for name in chosen if chosen[name] != before[name]] == ["A", "B"]
    for app in apps:
        app.kill()
    for app in apps:
        app.come_back()
    world.expect(lambda: all(app.scene and len(app.view.present) == 5 for app in apps), 10)
    assert seats(apps[0]) == chosen


@pytest.mark.parametrize("minutes", [0, 60])
def test_people_whose_apps_were_never_open_together_get_one_result_when_they_meet(minutes):
    world, (a, b) = own_pace(2, open_minutes=minutes)
    a.submit(act.Ready())
    world.expect(lambda: b.view.can_begin, 1)
    quit(world, b)
    enter(a, "CHEF")
    enter(a, "GIFT")
    finish(world, a)
    quit(world, a)
    a.wall_error += 7200
    b.wall_error += 7200
    b.come_back()
    world.expect(lambda: b.scene, 2)
    take_turn(world, b, "CHEF", "BRIEF")
    quit(world, b)
    for app in (a, b):
        app.open()
    world.let_meet()
    final(world, [a, b], {"A": 3, "B": 6})


def test_results_that_a_player_has_not_looked_at_for_many_rounds_reach_their_history():
    world, (a, b) = own_pace(2)
    take_turn(world, b, "GIFT")
    shut_lid(world, b)
    take_turn(world, a, "BRIEF")
    world.run(8)
    for _ in range(6):
        take_turn(world, a, begin_with=act.Revenge())
    b.wake()
    world.network.heal()
    final(world, [b], {"A": 6, "B": 3})


def test_rounds_that_two_halves_played_side_by_side_are_both_kept_and_neither_is_interrupted():
    world = World()
    apps = a, b, c, d = world.gather(4, Options(seconds=30, board=BOARD), at_once=(act.SetMatch(3),))
    world.network.cut([a, b], [c, d])
    world.run(15)
    for app in apps:
        app.submit(act.Ready())
    world.expect(lambda: all(app.view.timer for app in apps), 4)
    rounds = [app.view.round_id for app in apps]
    enter(a, "CHEF")
    enter(c, "CHEF")
    for app in apps:
        app.after_step = lambda app=app: app.view.round_id in rounds or pytest.fail("it has left its round")
    world.network.heal()
    world.expect(world.is_one_table, 5)
    assert [app.view.round_id for app in apps] == rounds and len(set(rounds)) == 2
    enter(b, "GIFT")
    enter(d, "BRIEF")
    world.expect(lambda: all(app.view.phase == "results" for app in apps), 31)
    for app in apps:
        assert (app.view.round, app.view.standings.rounds, points(app)) == (1, 1, {"A": 3, "B": 3, "C": 3, "D": 6})


def test_a_late_turn_amends_the_winner_of_a_match():
    world = World()
    host, guest = apps = world.gather(2, Options(seconds=5, board=BOARD), at_once=(act.SetMatch(1),))
    for app in apps:
        app.submit(act.Ready())
    world.expect(lambda: guest.view.timer, 4)
    isolate(world, guest)
    enter(host, "CHEF")
    enter(guest, "BRIEF")
    world.expect(lambda: host.history.series, 30)
    assert (host.view.standings.leaders(), host.view.standings.awaiting) == ((host.seat,), (guest.seat,))
    world.network.heal()
    final(world, apps, {"A": 3, "B": 6})
    for app in apps:
        (series,) = app.history.series.values()
        assert app.view.standings.awaiting == ()
        assert app.view.standings.leaders() == tuple(one.id for one in series.players if one.won) == (guest.seat,)


def test_a_newcomer_gets_no_round_of_the_evening_but_all_of_a_match():
    for length, expected in ((0, 0), (5, 2)):
        world = World()
        (host,) = world.gather(1, Options(own_pace=True), at_once=(act.SetMatch(length),))
        take_turn(world, host)
        take_turn(world, host, begin_with=act.Revenge())
        late = world.add().start(JoinPlan(address=Destination((host.address,))))
        world.run(3)
        assert (len(late.journal.at_table(world.table)), late.view.standings.rounds) == (expected, 2)


def test_one_laptop_without_its_cable_cannot_remove_the_others():
    world, (a, b, c) = own_pace(3)
    isolate(world, c)
    world.run(9)
    c.submit(act.Remove(a.seat))
    world.expect(lambda: c.node.state.table.banned, 1)
    world.network.heal()
    world.expect(world.is_one_table, 8)
    world.run(2)
    quit(world, a, give_up_seat=True)
    a.start(JoinPlan(address=Destination((b.address,))))
    world.expect(lambda: world.is_one_table([a, b, c]), 2)


@pytest.mark.parametrize("seed", range(4))
def test_three_seats_that_come_back_to_an_empty_table_at_once_sit_together(seed):
    world = World(seed)
    apps = world.gather(3)
    name = apps[0].view.name
    for app in apps:
        app.kill()
    for app in apps:
        world.run(world.rng.uniform(0, 0.15))
        app.come_back()
    world.expect(lambda: world.is_one_table(apps), 3)
    assert {(app.view.id, app.view.name) for app in apps} == {(world.table, name)}


@pytest.mark.parametrize("who", [0, 2])
@pytest.mark.parametrize("seconds", [1, 2, 5])
def test_a_stall_takes_nobody_s_ready_or_place(who, seconds):
    world = World()
    apps = world.gather(4)
    stalled, ready, last = apps[who], apps[1], apps[3]
    for app in apps[:3]:
        app.submit(act.Ready())
    world.run(0.1)
    world.network.cut(apps, [stalled, last], both_ways=False)
    world.run(seconds)
    world.network.heal()
    world.expect(world.is_one_table, 3)
    assert [ready.view.player(app.seat).ready for app in apps] == [True, True, True, False]
    assert (ready.view.starts_at, ready.view.running) == (None, False)


def test_a_word_is_safe_only_once_a_slow_disk_has_it():
    world, (_, guest) = begin(2)
    guest.disk.delay = (0.2, 0.2)
    enter(guest, "GIFT")
    world.run(0.15)
    assert (safe(guest), [word.status for word in guest.scene.game_view(WORDZ).words]) == (["GIFT"], ["sent"])
    world.expect(lambda: not guest.scene.pending, 0.3)


def test_of_two_tries_by_one_key_all_count_the_same_and_the_other_is_practice():
    world, (a, b) = own_pace(2, open_minutes=60)
    take_turn(world, a, "CHEF")
    quit(world, b)
    twin = world.add()
    twin.secret, twin.disk.synced = b.secret, b.disk.synced.copy()
    for app in (b, twin):
        isolate(world, app)
    for app, word in ((b, "GIFT"), (twin, "BRIEF")):
        app.come_back()
        world.expect(lambda app=app: app.scene, 3)
        take_turn(world, app, word)
        quit(world, app, give_up_seat=True)
        app.open()
    world.network.heal()
    world.let_meet()
    world.run(3)
    a.play(StopWaiting())
    world.run(5)
    (counted,) = a.history.scores()
    for app in (b, twin):
        games = {game.practice: game.mine.score for game in app.history.finished()}
        assert games == {False: counted["B"], True: 9 - counted["B"]}


class TestAlone:
    @pytest.fixture
    def solo(self):
        world = World()
        app = world.add().start(
            JoinPlan(new_table=NewTable("wordz", Options(board=BOARD), bots=("sharp",), practice=True))
        )
        app.submit(act.Ready())
        world.expect(lambda: app.scene and app.view.timer, 4)
        world.run(20)
        enter(app, "BRIEF")
        world.run(10)
        return world, app

    def test_a_pause_hides_the_letters_and_stops_the_clock_and_the_bots(self, solo):
        world, app = solo
        app.submit(act.Pause())
        counts = app.view.game_view.counts
        world.run(500)
        assert (app.view.game_view.board, app.view.game_view.counts) == (None, counts)
        app.submit(act.Pause(False))
        world.run(1)
        assert (app.view.game_view.board, app.scene.seconds_left(app.now)) == (BOARD, pytest.approx(89, abs=0.2))

    @pytest.mark.parametrize(("ending", "left"), [("quit", 90), ("power cut", 100)])
    def test_a_round_resumes_where_it_was(self, solo, ending, left):
        world, app = solo
        quit(world, app) if ending == "quit" else app.kill(power_off=True)
        world.run(5000)
        app.open()
        world.run(3)
        (waiting,) = app.waiting
        app.start(JoinPlan(round=waiting.id, paused=True))
        world.expect(lambda: app.scene, 0.2)
        world.run(50)
        assert (waiting.mine, app.view.game_view.paused, safe(app)) == ("paused", True, ["BRIEF"])
        app.submit(act.Pause(False))
        world.run(1)
        assert app.scene.seconds_left(app.now) == pytest.approx(left - 1, abs=0.2)
        assert [player.name for player in app.view.players if not player.left] == ["A", "Bot Dot"]
        world.expect(lambda: app.history.scores(), left)

    def test_leaving_records_the_round_with_the_bot_s_whole_turn(self, solo):
        world, app = solo
        (script,) = (turn.script for turn in app.node.state.table.running.state.turns.values() if turn.script)
        quit(world, app, give_up_seat=True)
        ((entry,),) = app.history.games.values()
        assert entry.details.count('"word"') == 1 + len(script) > 15

    def test_nobody_can_pause_a_round_that_others_play(self):
        world, (host, _) = begin(2)
        host.submit(act.Pause())
        world.run(0.1)
        assert "alone" in str(host.answers[-1][1])


def test_a_game_that_raises_is_abandoned_and_ends_no_host(monkeypatch):
    world, apps = begin(3)
    faults = []
    world.engine.on_fault = faults.append
    enter(apps[1], "GIFT")
    world.run(3)
    monkeypatch.setitem(vars(WORDZ.clock), "advance", lambda *_: 1 / 0)
    world.run(2)
    assert world.is_one_table(apps) and len(faults) == 1
    assert {(app.view.phase, app.view.trouble) for app in apps} == {("lobby", TableReason.ABANDONED())}
    ((entry,),) = apps[1].history.games.values()
    assert (entry.game.unfinished, entry.game.mine.score) == (True, 3)
    monkeypatch.setitem(vars(WORDZ.clock), "advance", rules.advance)
    for app in apps:
        app.submit(act.Ready())
    world.expect(lambda: all(app.view.round == 2 and app.view.timer for app in apps), 4)


def test_a_kept_seat_waits_for_a_disk_that_is_slower_than_the_search_for_its_table():
    world, (a, b) = own_pace(2)
    take_turn(world, a, "CHEF")
    for app in (a, b):
        quit(world, app)
    b.open()
    world.run(5)
    b.disk.delay = (3.0, 3.0)
    b.come_back()
    world.expect(lambda: b.scene and b.view.can_begin, 15)


@pytest.mark.parametrize("seed", range(4))
def test_nobody_waits_for_a_newcomer_that_has_the_log_and_no_seat_in_it(seed):
    world, (host, guest) = begin(2, seed=seed)
    world.network.delay = (0.05, 0.05)
    late = world.add().start(JoinPlan(address=Destination((host.address,))))
    host.node.leader.referee.admit = lambda *_: None  # its seat is in an entry that never arrives
    host.node.leader.flush = host.node.leader._replication.flush
    world.expect(lambda: late.node and late.node.replica, 2)
    host.kill(power_off=True)
    world.expect(lambda: world.is_one_table([guest, late]), 9)
