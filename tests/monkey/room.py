"""Two windows and two machines of bots on a bare switch, and the mishaps that befall them."""

import re
import time
from contextlib import ExitStack, closing, suppress
from random import Random

from lanwords.games.registry import GAMES
from tests.lan import lab, screen
from tests.monkey.files import lay_out
from tests.monkey.journal import Journal, Report
from tests.monkey.watch import App, WindowApp

PAUSES = {"Ann": 0.35, "Bob": 0.8}
"""The mean seconds between two actions of each monkey."""
GUEST, STAYS, STAYS_AWAY = "Bob", (40, 80), (120, 240)
"""Painting is most of the cost, so the second window is there only now and then."""
BOTS = ("Cy", "Di")
BETWEEN_MISHAPS = (10, 40)
MISHAP_LASTS = (0.5, 2, 5, 12, 30)
LOOK_EVERY = 0.25
SCREEN = (1600, 1000)
SHORT = {"wordz": ("--seconds", 12), "jumble": ("--seconds", 10, "--goal", 2)}
FOUNDINGS = (("--new",), ("--private",), ("--new", "--rounds", 2), ("--new", "--tournament", 1))


def why_not():
    return lab.why_not() or screen.why_not()


def run(folder, seed, seconds, haste=1, plants=(), company=True):
    """Until the time is up, or the first fault. Without `company`, one window is alone on the switch."""
    with ExitStack() as stack:
        switch, apps = stack.enter_context(closing(lab.Lab())), []
        for name in (*PAUSES, *BOTS)[: None if company else 1]:
            if name in BOTS:
                app = App(name, switch.add(), folder)
            else:
                stack.enter_context(screen.screen(machine := switch.add(), *SCREEN))
                app = WindowApp(name, machine, folder)
                lay_out(app.home)
            apps.append(stack.enter_context(closing(app)))
        room, end = Room(folder, Random(seed), apps, haste, plants), time.monotonic() + seconds
        with suppress(KeyboardInterrupt):
            while not room.faults and time.monotonic() < end:
                room.step()
                time.sleep(LOOK_EVERY)
        for app in apps:
            room.faults += app.stop(kindly=not room.faults) + app.faults()
    return Report(folder, room.faults)


class Room:
    def __init__(self, folder, rng, apps, haste, plants):
        self.faults, self._haste = [], haste
        self._folder, self._rng, self._apps, self._plants = folder, rng, apps, plants
        self._journal = Journal(folder, "room")
        self._next_mishap = time.monotonic() + rng.uniform(*BETWEEN_MISHAPS)
        self._guest_goes = time.monotonic() + rng.uniform(*STAYS)
        self._repairs = {}
        """For each app in trouble, when that ends and how."""

    def step(self):
        now = time.monotonic()
        for app in self._apps:
            self.faults += app.faults()
            if self.faults:
                return
            if app in self._repairs and self._repairs[app][0] <= now:
                self._journal.note("repair", app.name)
                self._repairs.pop(app)[1]()
            if app.name == GUEST and now >= self._guest_goes and app not in self._repairs:
                self._send_home(app, now)
            if app.process is None and app not in self._repairs:
                self._start(app)
        if now >= self._next_mishap and (spared := [app for app in self._apps if app not in self._repairs]):
            self._next_mishap = now + self._rng.uniform(*BETWEEN_MISHAPS)
            app, lasts = self._rng.choice(spared), self._rng.choice(MISHAP_LASTS)
            mishaps = (self._unplug, self._kill, self._terminate, self._freeze, self._readdress)
            mishap = self._rng.choices(mishaps, (5, 1, 1, 2, 1))[0]
            self._journal.note("room", mishap.__name__.strip("_"), f"{app.name} for {lasts} s")
            self._repairs[app] = (now + lasts, mishap(app) or (lambda: None))
            self._tell_hints()

    def _start(self, app):
        rng = self._rng
        if isinstance(app, WindowApp):
            app.environment["QT_SCALE_FACTOR"] = rng.choice((1, 1, 1, 1.25))
            pause = PAUSES[app.name] / self._haste
            plants, flags = self._plants if app is self._apps[0] else (), ()
            if app.name == GUEST and rng.random() < 0.4:
                flags = ("--big-screen", "--join", rng.choice([self._apps[0], *self._apps[2:]]).machine.address)
            app.open(rng.getrandbits(32), pause, plants, *flags)
            return
        game = rng.choice(GAMES).name
        how = rng.choice(((), (), (), (), *FOUNDINGS))
        waits = ("--players", 3) if how else ("--players", 2)
        options = ("--count", 2 if how else 1, "--game", game, *SHORT.get(game, ()), *how, *waits)
        self._journal.note("start", app.name, " ".join(map(str, options)))
        app.start("bot", "--skill", "sharp", *options)

    def _send_home(self, app, now):
        back = now + self._rng.uniform(*STAYS_AWAY)
        self._journal.note("room", "go home", app.name)
        self._terminate(app)
        self._repairs[app], self._guest_goes = (back, lambda: None), back + self._rng.uniform(*STAYS)

    def _tell_hints(self):
        """What a neighbour would read out: addresses and codes."""
        said = "".join(app.output.read_text(errors="replace")[-200:] for app in self._apps if app.name in BOTS)
        hints = [app.machine.address for app in self._apps] + re.findall(r", code (.+)\)", said)
        (self._folder / "hints.txt").write_text("\n".join(hints))

    def _unplug(self, app):
        app.machine.unplug()
        return app.machine.plug_in

    def _kill(self, app):
        self.faults += app.stop()

    def _terminate(self, app):
        self.faults += app.stop(kindly=True)

    def _freeze(self, app):
        app.freeze(True)
        return lambda: app.freeze(False)

    def _readdress(self, app):
        app.machine.readdress(f"10.77.{self._rng.randrange(1, 200)}.{app.machine.address.rpartition('.')[2]}")
