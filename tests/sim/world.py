"""Real table sessions, nodes, engines and bots on simulated machines."""

from itertools import count
from random import Random

from lanwords.core.keys import Signer
from lanwords.games.jumble.files.built_in import BuiltInDecks
from lanwords.games.registry import GAMES
from lanwords.games.wordz.model import Options
from lanwords.net.record_exchange import is_shared
from lanwords.protocol.member.summary import summarise_table
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.protocol.session.matchmaking import Listing
from lanwords.protocol.session.table_session import TableSession
from lanwords.protocol.wire.state import Destination
from lanwords.results.journal import Journal
from lanwords.results.swap import RecordSwap, RoundTags
from lanwords.results.unattended import finish_unattended, waiting_rounds
from lanwords.store.history.filer import Filer
from lanwords.table.actions import Play
from lanwords.table.engine import Engine
from lanwords.table.joining import NewTable
from lanwords.table.model import Profile
from tests.sim.checks import Checks
from tests.sim.disk import Disk
from tests.sim.gateway import Gateway
from tests.sim.history import History
from tests.sim.network import PORT, Clock, Network

TICK = 0.05
SETTLE_EVERY = 1.0
NOON = 1_780_315_200


class App:
    """A machine, and the app on it."""

    def __init__(self, world, name):
        self.world, self.name = world, name
        self.profile = Profile(name)
        self.secret = world.rng.randbytes(32)
        self.ip = world.new_ip()
        self.dead_addresses = ()
        self.skew, self.rate = world.rng.uniform(0, 1e5), 1.0
        self.powered, self.firewall, self.frozen = True, False, False
        self.session = self.ending = self.journal = None
        self.disk = Disk(world.clock, world.rng, self._answer)
        self.history = History(lambda filing: world.checks.promises.filed(self, filing))
        self.wall_error = world.rng.uniform(-1e5, 1e5)
        self.ends = {}
        self.answers = []
        self.after_step = lambda: None
        self.gateway = Gateway(self)
        self._backlog = []
        self._told = None

    def __repr__(self):
        return self.name

    @property
    def now(self):
        return self.skew + self.world.clock.now * self.rate

    @property
    def wall(self):
        return NOON + self.wall_error + self.world.clock.now * self.rate

    @property
    def seat(self):
        return self.journal.me if self.journal else Signer(self.secret).seat

    @property
    def waiting(self):
        return waiting_rounds(self.journal)

    @property
    def address(self):
        return f"{self.ip}:{PORT}"

    @property
    def node(self):
        return self.session.node if self.session else None

    @property
    def scene(self):
        return self.session.scene if self.session else None

    @property
    def view(self):
        return self.scene.view

    @property
    def hosts(self):
        return bool(self.node and self.node.leader)

    def note(self, text):
        self.world.note(f"{self.name} {text}")

    def open(self):
        """Starts the app, which stays on its home screen. After a power cut, its clock starts anew."""
        if self.journal is None:
            if not self.powered:
                self.powered, self.skew = True, self.skew - self.now + self.world.rng.uniform(10, 60)
            self.frozen, self._backlog = False, []
            self.journal = journal = Journal(Signer(self.secret), self.world.engine, self.disk, lambda: self.wall)
            self._filer = Filer(journal, self.history, lambda: True, lambda note: note(), lambda game: None)
            self.world.clock.after(SETTLE_EVERY, self._settle, journal)
        return self

    def close(self):
        """Quits in good order, from the home screen."""
        self.note("closes the app")
        self._filer.poll(self.now, closing=True)
        self.disk.flush()
        self.journal = None

    def start(self, plan):
        self.open()
        if plan.kept_seat:
            self.journal.table = plan.kept_seat.table
        rng = Random(self.world.rng.getrandbits(64))
        self.session = TableSession(self.secret, self.profile, plan, self.journal, rng, count(1))
        self.ending = None
        self.world.network.retransmit()
        self._beat(self.session)
        return self

    def come_back(self):
        self.note("starts, and looks for the table")
        return self.start(JoinPlan(kept_seat=self.world.destination()))

    def submit(self, action):
        def answered(refusal):
            self.answers.append((action, refusal))
            self.world.checks.answered(self, action, refusal)

        if isinstance(action, Play):
            self.world.checks.promises.played(self, action)
        self.session.enqueue(action, answered)
        self.step()

    def play(self, move):
        self.submit(self.scene.play(move, self.now))

    def go_on(self):
        self.note("goes on without the missing")
        self.session.go_on(self.now)
        self.step()

    def leave(self, give_up_seat=True):
        self.note("leaves" if give_up_seat else "quits, and keeps the seat")
        self.session.leave(give_up_seat, self.now)
        self.step()

    def kill(self, power_off=False):
        self.note("loses power" if power_off else "is killed")
        self.powered = not power_off
        self.disk.cut(torn=self.world.rng.random() < 0.5)
        self.world.checks.promises.crashed(self)
        self.journal = None
        self._stop()

    def freeze(self):
        self.note("freezes")
        self.frozen = True

    def wake(self):
        if self.frozen:
            self.note("wakes")
            self.frozen = False
            backlog, self._backlog = self._backlog, []
            for action, args in backlog:
                action(*args)

    def move(self):
        self.ip = self.world.new_ip()
        self.note(f"gets the address {self.ip}")

    def on_accept(self, end):
        if self._awake(self.on_accept, end):
            if self.node is None:
                self.world.network.hang_up(end)
                return
            end.link = self.node.accept(end.other.ip, self.now)
            self.ends[end.link] = end
            self.step()

    def on_data(self, end, data):
        if self._awake(self.on_data, end, data) and end.open and self.node:
            if not data:
                self.node.connected(end.link, self.now)
            if not data or self.node.receive(end.link, data, self.now):
                self.step()

    def on_closed(self, end, cause):
        if self._awake(self.on_closed, end, cause) and end.open and self.node:
            end.open = False
            del self.ends[end.link]
            self.node.closed(end.link, self.now, cause)
            self.step()

    def step(self):
        session = self.session
        if session is None or self.frozen:
            return
        session.addresses = (*self.dead_addresses, self.address)
        session.tick(self.now)
        answers = session.report(self.now)
        self.world.network.carry_out(self, session.drain())
        self._filer.poll(self.now)
        self._tell()
        self.world.checks.after_step(self)
        self.after_step()
        for answer, refusal in answers:
            answer(refusal)
        self.gateway.step()
        if session.ending:
            self.ending = session.ending
            self.note(f"has ended: {session.ending.refusal or 'left'}")
            self._stop()

    def _answer(self, done, *args):
        if self.frozen:
            self._backlog.append((self._answer, (done, *args)))
        elif self.journal:
            done(*args)
            self.step() if self.session else self._filer.poll(self.now)

    def _settle(self, journal):
        if journal is self.journal:
            if not self.frozen and journal.ready:
                finish_unattended(journal, lambda table: self.world.is_live(table, self), self.now)
                self._filer.poll(self.now)
                journal.tidy()
            self.world.clock.after(SETTLE_EVERY, self._settle, journal)

    def _awake(self, action, end, *args):
        if end.session is not self.session:
            if end.open:
                self.world.network.hang_up(end)
            return False
        if self.frozen:
            self._backlog.append((action, (end, *args)))
        return not self.frozen

    def _stop(self):
        for end in self.ends.values():
            self.world.network.hang_up(end)
        self.ends, self.session, self.frozen = {}, None, False
        self.gateway.step()

    def _beat(self, session):
        if session is self.session:
            if self.now >= session.next_step_at:
                self.step()
            self.world.clock.after(TICK, self._beat, session)

    def _tell(self):
        replica = self.node.replica if self.node else None
        now = replica and (replica.branch, replica.term, replica.host, replica.log.latest.voters)
        if now != self._told:
            self._told = now
            if replica:
                name = self.world.name_of
                self.note(
                    f"is in branch {replica.branch >> 32}.{replica.branch & 0xFFF:03x}, term {replica.term}: "
                    f"host {name(replica.host)}, voters {' '.join(map(name, replica.log.latest.voters))}, "
                    f"log {replica.log.commit_index}/{replica.log.last_index}"
                )


class World:
    def __init__(self, seed=0, games=GAMES):
        self.rng = Random(seed)
        self.clock = Clock()
        self.network = Network(self.clock, self.rng)
        self.apps = self.network.apps
        self.phones = []
        self.engine = Engine(games, BuiltInDecks())
        self.checks = Checks(self)
        self.trace = []
        self.table = None
        self.run = self.clock.run
        self._ips = count(1)
        self._names = {}

    def note(self, text):
        self.trace.append(f"{self.clock.now:8.3f}  {text}")

    def new_ip(self):
        return f"192.0.2.{next(self._ips)}"

    def name_of(self, member):
        self._names.update({app.node.me.member: app.name for app in self.apps if app.node})
        return self._names.get(member, "-")

    def add(self):
        self.apps.append(App(self, chr(ord("A") + len(self.apps)) if len(self.apps) < 26 else f"P{len(self.apps)}"))
        return self.apps[-1]

    def destination(self):
        apps = sorted(self.apps, key=lambda app: app.scene is None)
        return Destination(tuple(app.address for app in apps)[:8], self.table)

    def gather(self, size, options=None, game="wordz", at_once=(), organised=False):
        """A table of so many, which the first has founded."""
        first = self.add().start(
            JoinPlan(new_table=NewTable(game, options or Options(), first=at_once, organised=organised))
        )
        self.expect(lambda: first.scene, 1)
        self.table = first.view.id
        for _ in range(size - 1):
            self.add().start(JoinPlan(address=Destination((first.address,))))
        voters = next(n for n in (5, 3, 1) if n <= size)
        self.expect(lambda: self.is_one_table() and len(first.node.state.voters) == voters, 10)
        return list(self.apps)

    def announce(self, every=0.25):
        """Stands in for zeroconf: from now on each app lists the tables that it can dial."""
        for app in self.apps:
            if app.session and not app.frozen:
                app.session.listings = self._listings(app)
        self.clock.after(every, self.announce, every)

    def let_meet(self, every=1.0):
        """Stands in for `net.record_exchange`: from now on, apps that can reach each other swap records."""
        awake = [app for app in self.apps if app.journal and app.journal.ready and not app.frozen]
        for app in awake:
            others = [other for other in awake if other is not app and self.can_dial(app, other)]
            if others:
                self._meet(app, self.rng.choice(others))
        self.clock.after(every, self.let_meet, every)

    def can_dial(self, app, other):
        return not ({(app, other), (other, app)} & self.network.blocked or other.firewall or other.frozen)

    def is_live(self, table, app):
        return any(other.scene and other.view.id == table and self.can_dial(app, other) for other in self.apps)

    def expect(self, condition, within):
        assert self.run(within, condition), "\n".join([*self.trace[-80:], f"not so within {within} s"])

    def running(self):
        return [app for app in self.apps if app.session]

    def is_one_table(self, apps=None):
        """All these apps, or all that run, follow one host and see each other online."""
        apps = apps or self.running()
        if not all(app.scene and app.scene.link == "ok" and app.node and app.node.state for app in apps):
            return False
        members = {app.node.me.member for app in apps}
        heads = {(app.node.replica.branch, app.node.replica.host) for app in apps}
        return len(heads) == 1 and all(set(app.node.state.online()) == members for app in apps)

    def _meet(self, *apps):
        salt, journals = self.rng.randbytes(32), [app.journal for app in apps]
        swaps = [
            RecordSwap(one, RoundTags(one, salt, is_shared), "a neighbour", self.rng, takes_offers=False)
            for one in journals
        ]
        swaps[0].compare_all()

        def talk(turns_left):
            if [app.journal for app in apps] == journals and self.can_dial(*apps) and not apps[0].frozen:
                for app, mine, theirs in zip(apps, swaps, reversed(swaps), strict=True):
                    while message := mine.next_message(app.now):
                        theirs.receive(message)
                if turns_left and any(swap.busy for swap in swaps):
                    self.clock.after(0.05, talk, turns_left - 1)

        talk(20)

    def _listings(self, app):
        since = {listing.summary.table: listing.since for listing in app.session.listings}
        found = {}
        for other in self.apps:
            node = other.node
            if other is not app and node and other.scene and node.state and self.can_dial(app, other):
                table = node.state.table
                node.askers.add(app.node.mesh.table if app.node else None)
                summary = summarise_table(self.engine, table, node.is_hosted(other.now), node.clock.at(other.now))
                known = found[table.id].addresses if table.id in found else ()
                found[table.id] = Listing(summary, (*known, other.address), since.get(table.id, app.now))
        return tuple(found.values())
