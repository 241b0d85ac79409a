"""One seed, one evening of bad luck.

python -m tests.sim.chaos 17         replays a seed and prints its trace
python -m tests.sim.chaos 0 10000    runs a range of seeds and names those that fail

Every third seed plays Word Jumble. In every fourth, closed ports are silent, as behind Windows' firewall.
Two in five have phones. Three in seven are parties, with teams or a tournament, often an organiser, and more bots.
"""

import gc
import sys
from dataclasses import replace

from lanwords.games.jumble import model as jumble
from lanwords.games.jumble.decks.deck import Card
from lanwords.games.jumble.game import JUMBLE
from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.game import WORDZ
from lanwords.games.wordz.model import Enter, Finish, Options, StopWaiting
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.table import actions as act
from tests.example import BOARD, ENGLISH
from tests.games.jumble.table import GREEDY, bringing, own_deck
from tests.sim.phone import Phone
from tests.sim.world import World

MAX_MEMBERS = 12
MODEST = Card("Nobody needs one", ("spin", "twirl", "whirl", "swirl"))
DECK = own_deck(4, GREEDY).but(cards=own_deck(4, GREEDY).cards + own_deck(8, MODEST).cards)
ANSWERS = {"".join(sorted(word.upper())): word.upper() for word in GREEDY.words + MODEST.words}
REAL_WORDS = [BOARD.walks(entry.tiles)[0] for entry in solve(BOARD, ENGLISH)[::4]]
SIZES = {2: 60, 3: 80, 4: 24, 5: 20, 6: 8, 7: 3, 8: 1, 9: 1, 10: 1, 11: 1, 12: 1}
FAULTS = {
    "crash": 4,
    "power_off": 2,
    "power_cut": 1,
    "lid": 2,
    "split_and_go_on": 3,
    "slow_disk": 1,
    "restart": 4,
    "freeze": 3,
    "partition": 3,
    "one_way": 2,
    "blackout": 1,
    "heal": 3,
    "delay": 2,
    "reset": 3,
    "join": 1,
    "leave": 2,
    "new_address": 1,
}
PARTIES = {1: "sides", 3: "tournament", 6: "sides"}
PHONE_FAULTS = {"lock_phone": 4, "reload_phone": 3, "phone_loses_wifi": 4, "phone_loses_gateway": 4}

ONE_BOARD = replace(WORDZ, start=lambda options, *others: WORDZ.start(options.but(board=BOARD), *others))
"""Making a board takes longer than playing on it."""


class Chaos:
    def __init__(self, seed):
        self.world = World(seed, (ONE_BOARD, JUMBLE))
        self.rng = self.world.rng
        self.is_jumble = plays_jumble(seed)
        self.has_phones = seed % 5 in (1, 4)
        self.party = PARTIES.get(seed % 7)
        self.world.network.sent = None
        self.world.network.refuses = seed % 4 != 3
        self.impatience = self.rng.choice((0.0, 0.0, 0.05, 0.3))
        self.entered = set()
        self.healed = self.tired = self.phones_are_home = False
        self.has_sat = set()

    def run(self):
        world, rng = self.world, self.rng
        world.network.splits = rng.choice((0.0, 0.0, 0.2))
        size = rng.choices(list(SIZES), list(SIZES.values()))[0]
        organised = bool(self.party) and rng.random() < 0.5
        series = (act.SetMatch(rng.choice((2, 2, 3)), tournament=True),) * (self.party == "tournament")
        if self.is_jumble:
            options = jumble.Options(seconds=rng.choice((3, 6)), goal=3, young=rng.random() < 0.2, own=True)
            apps = world.gather(size, options, "jumble", (*bringing(DECK), *series), organised)
        else:
            own_pace = rng.random() < 0.7 and not series
            options = Options(
                seconds=rng.choice((3, 6, 12)), own_pace=own_pace, open_minutes=int(rng.random() < 0.2)
            )
            options = options.but(teams=rng.choice((2, 3)), penalty=True) if self.party == "sides" else options
            apps = world.gather(size, options, "wordz", series or (act.SetMatch(rng.choice((0, 2, 3))),), organised)
        world.announce(0.5)
        if meets_early := rng.random() < 0.5:
            world.let_meet()
        for _ in range(rng.randint(2, 6) if self.party else rng.choice((0, 0, 0, 1, 2))):
            apps[0].submit(act.AddBot("sharp"))
        if self.has_phones:
            self.let_phones_in(apps[0])
        for app in apps:
            self.inhabit(app)
        faults = FAULTS | (PHONE_FAULTS if self.has_phones else {})
        if self.is_jumble and rng.random() < 0.8:
            world.expect(lambda: apps[0].view.running, 10)
        for _ in range(rng.randint(3, 9)):
            world.run(rng.choice((0.003, 0.05, 0.3, 0.7, 1.0, 2.0)) * rng.uniform(0.5, 1.5))
            fault = rng.choices(list(faults), list(faults.values()))[0]
            getattr(self, fault)()
        world.run(rng.choice((0.1, 1.0, 3.0, 9.0, 30.0)))
        self.mend()
        world.expect(lambda: world.is_one_table(world.apps), 40)
        played = max(app.node.state.table.last_round_number for app in world.running())
        if self.is_jumble and world.running()[0].node.state.table.running:
            played -= 1  # its end is still many cards away
        world.note(f"one table; a round after round {played} must now finish")
        staying = [app for app in world.running() if not app.session._leaving]
        if self.is_jumble and len(staying) == 1:
            staying[0].submit(act.AddBot("sharp"))
        world.expect(lambda: self.has_finished(played + 1), 240 if self.is_jumble else 90)
        if series:
            world.note("and so must a final")
            world.expect(lambda: any(app.scene and app.view.standings.decided for app in world.apps), 600)
        if not meets_early:
            world.let_meet()
        self.call_it_a_day()

    def call_it_a_day(self):
        """The table comes to rest, and all go home. Whoever has played an open round goes back to end it."""
        world, self.tired = self.world, True
        revisions = None
        while revisions != (revisions := [app.journal.revision for app in world.apps]):
            world.expect(self.is_at_rest, 240)
            world.run(1.5)
            assert world.clock.now < 1000, "the records do not come to rest"
        world.checks.promises.at_one_table(world.running())
        self.phones_are_home = True
        for app in world.running():
            app.leave()
        world.expect(lambda: not world.running(), 5)
        for _ in range(120):
            world.run(1)
            if self.is_all_settled():
                break
            open_rounds = [(app, one) for app in world.apps for one in app.waiting if one.mine != "to play"]
            if open_rounds and not world.running():
                app, one = self.rng.choice(open_rounds)
                app.note(f"goes back to the round {one.id}")
                app.start(JoinPlan(round=one.id))
                world.expect(lambda app=app: app.scene and self.is_at_rest(), 120)
                app.leave()
        world.run(1)
        world.checks.promises.at_the_end()

    def is_at_rest(self):
        apps = self.world.running()
        states = [app.node.state for app in apps if app.node and app.node.state]
        idle = all(not state.table.open_rounds() and state.table.starts_at is None for state in states)
        quiet = all(app.scene and not app.scene.pending and app.view.phase != "playing" for app in apps)
        phones = self.phones_are_home or all(phone.is_at_rest for phone in self.world.phones)
        return idle and quiet and phones and self.world.is_one_table()

    def is_all_settled(self):
        digests = {}
        for app in self.world.apps:
            for one in app.journal.summaries.values():
                is_open = one.unsigned or (one.begun and one.is_open)
                if is_open or (one.table and not one.solo and digests.setdefault(one.id, one.digest) != one.digest):
                    return False
        return not self.world.running()

    def mend(self):
        self.healed = True
        self.heal()
        for app in self.world.apps:
            app.wake()
            app.disk.delay = (0.0003, 0.003)
        for phone in self.world.phones:
            phone.unlock()
        self.keep_trying()

    def keep_trying(self):
        """Those who find no table try again."""
        if not self.tired:
            for app in self.world.apps:
                if app.session is None:
                    self.come_back(app)
            self.world.clock.after(3, self.keep_trying)

    def let_phones_in(self, app):
        world = self.world
        app.submit(act.LetPhonesIn())
        world.expect(lambda: all(one.scene.phones for one in world.apps), 5)
        for _ in range(self.rng.choice((1, 1, 2, 3))):
            world.phones.append(phone := Phone(world, self.rng.choice(world.apps)))
            self.thumb(phone)
        world.expect(lambda: all(phone.parts for phone in world.phones), 5)

    def come_back(self, app):
        """Somebody who has never sat at the table cannot open it again."""
        return app.come_back() if app in self.has_sat else app.start(JoinPlan(address=self.world.destination()))

    def has_finished(self, number):
        if not self.world.is_one_table():
            return False
        tables = [app.node.state.table for app in self.world.running()]
        done = [[m.state for m in t.rounds.values() if m.over and m.number >= number][:1] for t in tables]
        return bool(done) and all(one and one == done[0] for one in done)

    # Players

    def inhabit(self, app):
        offset = app.now
        app.rate = self.rng.uniform(0.998, 1.002)
        app.skew += offset - app.now
        self.has_sat.update([app] if app.scene else [])
        self.live(app)

    def live(self, app):
        self.world.clock.after(self.rng.uniform(0.02, 0.6), self.live, app)
        scene = app.scene
        if scene is None or app.frozen:
            return
        view, game = scene.view, scene.view.game_view
        self.has_sat.add(app)
        if view.game == "wordz" and view.phase == "results" and self.rng.random() < 0.3:
            self.enter_a_word(app, game.board)  # which must not count
        if app.session is None:
            return
        if scene.link == "waiting" and (
            scene.offer_go_on or (not self.healed and self.rng.random() < self.impatience)
        ):
            if app.node and app.node.link_state(app.now) == "waiting":
                app.go_on()
        elif view.phase == "playing" and self.is_jumble:
            self.race(app, scene.game_view(self.world.engine.games["jumble"]))
        elif view.phase == "playing" and game.playing:
            self.take_turn(app, game.board)
        elif scene.pending:
            return
        elif view.phase == "playing":
            if game.can_stop_waiting and self.rng.random() < 0.3:
                app.play(StopWaiting())
        elif self.tired:
            if view.running and not view.player(view.me).ready and view.can_begin:
                app.submit(act.Ready())
            elif not view.running and view.player(view.me).ready:
                app.submit(act.Ready(False))
        elif self.party and view.may_set_up and len(view.present) < 3 and view.phase == "lobby":
            app.submit(act.AddBot("sharp"))  # a table that was opened again has lost its bots
        elif view.trouble and self.is_jumble and view.may_set_up:  # and its deck
            for piece in (*bringing(DECK), act.SetOptions(view.next_game, view.options)):
                if app.session:
                    app.submit(piece)
        elif view.phase == "results":
            app.submit(act.Revenge())
        elif not view.player(view.me).ready:
            app.submit(act.Ready())

    def take_turn(self, app, board):
        if self.healed and self.rng.random() < 0.5:
            app.play(Finish())
        else:
            self.enter_a_word(app, board)

    def enter_a_word(self, app, board):
        path = [self.rng.randrange(len(board.letters))]
        for _ in range(self.rng.randint(2, 4)):
            path.append(self.rng.choice(board.neighbours()[path[-1]]))
        if self.rng.random() < 0.7:
            path = self.rng.choice(REAL_WORDS)
        word = (app, app.view.round_id, board.spell(tuple(path)))
        if word not in self.entered:
            self.entered.add(word)
            app.play(Enter(tuple(path)))

    def race(self, app, game):
        luck = self.rng.random()
        if game.waiting and self.tired:
            app.play(jumble.GiveUp(game.round))
        elif game.waiting and not app.view.player(app.view.me).ready and not app.scene.pending:
            app.submit(act.Ready())
        elif game.definition is None and game.reader == game.me:
            app.play(jumble.Flip(game.round))
        elif game.racing and luck < 0.12:
            app.play(self.rng.choice((jumble.Take, jumble.Take, jumble.Pass))(game.round))
        elif game.racing and luck < 0.15:
            app.play(jumble.Lay(game.round, 3 * self.rng.choice("".join(game.scrambles))))
        elif game.racing:
            rest = (answer(game)[::-1] if luck < 0.2 else answer(game))[len(game.laid) :]
            if rest:
                app.play(jumble.Lay(game.round, rest[: self.rng.randint(2, 7)]))
            if app.session and (not rest or luck > 0.6):
                app.play(jumble.Done(game.round))
                if self.rng.random() < 0.5:
                    self.world.clock.after(self.rng.uniform(0, 0.3), self.call_too, self.victim(), game.round)

    def thumb(self, phone):
        """A phone's player. Once all is mended, one who cannot get through asks around for a new code."""
        self.world.clock.after(self.rng.uniform(0.05, 0.7), self.thumb, phone)
        if self.healed and phone.silence > 10 and not self.phones_are_home:
            self.show_code(phone)
        parts, luck = phone.parts, self.rng.random()
        if phone.is_locked or "frame" not in parts:
            return
        if parts["frame"]["offersGoOn"]:
            phone.send("go-on")
        elif phone.is_in_turn and self.healed and luck < 0.5:
            phone.finish(phone.turn)
        elif phone.is_in_turn:
            phone.enter(self.rng.choice(REAL_WORDS))
        elif phone.outbox:
            return
        elif rack := parts.get("rack"):
            word, card = ANSWERS["".join(sorted(rack["words"][0][0]))], rack["card"]
            moves = (
                [jumble.Pass(card)]
                if luck < 0.3
                else [jumble.Take(card), jumble.Lay(card, word), jumble.Done(card)]
            )
            for move in moves:
                phone.play(move)
        else:
            shown = parts.get("lobby") or parts.get("next") or parts.get("race") or {"buttons": []}
            for button in shown["buttons"][-1:]:
                wants_to_play = not self.tired or "race" in parts or button["caption"] == "Accept"
                if button["primary"] == wants_to_play and (button["primary"] or "lobby" in parts):
                    phone.press(button)

    def show_code(self, phone):
        """A table that was opened again by an app that never knew of phones has to let them in again."""
        if apps := [app for app in self.world.running() if app.scene and app.scene.link == "ok"]:
            app = self.rng.choice(apps)
            phone.scan(app) if app.scene.phones else app.submit(act.LetPhonesIn())

    def call_too(self, app, card):
        """Makes for close finishes."""
        game = app and app.scene and not app.frozen and app.view.game_view
        if game and game.racing and game.round == card:
            for move in (jumble.Take(card), jumble.Lay(card, answer(game)), jumble.Done(card)):
                if app.session:
                    app.play(move)

    # Faults

    def victim(self):
        """A running app; half the time a host."""
        apps = self.world.running()
        hosts = [app for app in apps if app.hosts]
        return self.rng.choice(hosts if hosts and self.rng.random() < 0.5 else apps or self.world.apps)

    def crash(self):
        if (app := self.victim()).journal:
            app.kill()

    def power_off(self):
        self.victim().kill(power_off=True)

    def power_cut(self):
        self.world.note("the power goes, for all at once")
        for app in self.world.apps:
            app.kill(power_off=True)

    def lid(self):
        """It sleeps, and its network with it."""
        app = self.victim()
        app.freeze()
        self.world.network.cut([app], self.world.apps)
        self.world.clock.after(self.rng.choice((3.0, 8.0, 30.0)), app.wake)

    def split_and_go_on(self):
        """One is cut off, and all go on the moment that they can. The halves then play apart."""
        self.world.network.cut([app := self.victim()], self.world.apps)
        app.note("is cut off, and nobody waits")
        for _ in range(10):
            self.world.run(0.25)
            for one in self.world.running():
                if one.scene and one.node and not one.frozen and one.node.link_state(one.now) == "waiting":
                    one.go_on()
        self.world.run(self.rng.choice((0.0, 2.0, 8.0, 15.0)))

    def slow_disk(self):
        app = self.victim()
        app.note("has a slow disk")
        app.disk.delay = (0.05, 0.3)

    def leave(self):
        if (app := self.victim()).session and not app.frozen:
            app.leave(give_up_seat=self.rng.random() < 0.6)

    def restart(self):
        if stopped := [app for app in self.world.apps if app.session is None]:
            app = self.rng.choice(stopped)
            if self.rng.random() < 0.3:
                app.move()
            app.wake()
            self.come_back(app)

    def join(self):
        if len(self.world.apps) < MAX_MEMBERS:
            self.inhabit(self.come_back(self.world.add()))

    def freeze(self):
        app = self.victim()
        app.freeze()
        self.world.clock.after(self.rng.choice((0.4, 0.8, 1.5, 4.0)), app.wake)

    def lock_phone(self):
        (phone := self.rng.choice(self.world.phones)).lock()
        self.world.clock.after(self.rng.choice((1.0, 4.0, 30.0)), phone.unlock)

    def reload_phone(self):
        self.rng.choice(self.world.phones).reload()

    def phone_loses_wifi(self):
        self.world.note(f"{(phone := self.rng.choice(self.world.phones))} loses the Wi-Fi")
        self.world.network.cut([phone], self.world.apps)

    def phone_loses_gateway(self):
        if socket := self.rng.choice(self.world.phones).socket:
            app = socket.app
            if self.rng.random() < 0.5 and app.journal:
                app.kill(power_off=self.rng.random() < 0.5)
            else:
                app.freeze()
                self.world.clock.after(self.rng.choice((1.5, 4.0, 30.0)), app.wake)

    def new_address(self):
        self.victim().move()

    def partition(self):
        apps = self.world.apps
        side = {self.victim(), *self.rng.sample(apps, self.rng.randrange(len(apps) // 2 + 1))}
        self.world.note(f"the room splits: {sorted(map(str, side))} against the rest")
        self.world.network.cut(side, set(apps) - side)

    def one_way(self):
        app = self.victim()
        others = self.rng.sample(self.world.apps, self.rng.randint(1, len(self.world.apps)))
        ends = ([app], others) if self.rng.random() < 0.5 else (others, [app])
        self.world.note(f"nothing passes from {ends[0]} to {ends[1]}")
        self.world.network.cut(*ends, both_ways=False)

    def blackout(self):
        self.world.note("everybody's Wi-Fi drops")
        self.world.network.cut(self.world.apps, self.world.apps)

    def heal(self):
        self.world.note("the network heals")
        self.world.network.heal()
        self.world.network.delay = (0.0002, 0.002)

    def delay(self):
        self.world.network.delay = self.rng.choice(((0.01, 0.09), (0.0, 0.3), (0.1, 0.15)))
        self.world.note(f"links take {self.world.network.delay} s")

    def reset(self):
        app = self.victim()
        ends = [end for end in app.ends.values() if end.other]
        for end in self.rng.sample(ends, self.rng.randint(0, len(ends))):
            app.note(f"has its link to {end.other.app} reset")
            self.world.network.reset(end, both_sides=self.rng.random() < 0.6)


def answer(game):
    return ANSWERS["".join(sorted(game.scrambles[game.mine.letter]))]


def plays_jumble(seed):
    return seed % 3 == 2


def failure(seed):
    """What went wrong with this seed, if anything."""
    try:
        Chaos(seed).run()
    except Exception as error:
        return f"{type(error).__name__}: {str(error).splitlines()[-1]}"
    return None


def main(first, end=None):
    if end is None:
        chaos = Chaos(first)
        try:
            chaos.run()
        finally:
            print(*chaos.world.trace, sep="\n")
        return 0
    failed = 0
    gc.set_threshold(50_000)
    for seed in range(first, end):
        if what := failure(seed):
            failed += 1
            print(f"seed {seed}: {what}", flush=True)
        if (seed + 1) % 500 == 0:
            print(f"at seed {seed}", file=sys.stderr, flush=True)
    print(f"{end - first - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
