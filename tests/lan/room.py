"""Players with laptops of their own in one lab."""

import json
import signal
from contextlib import ExitStack, closing

from lanwords.core.records import to_builtins
from tests.apps import Seat
from tests.example import BOARD
from tests.lan.lab import Lab

NAMES = ("North", "East", "South", "West")


class Player(Seat):
    def __init__(self, name, folder, machine, *options):
        super().__init__(name, folder, *options, prefix=machine.prefix)
        self.machine = machine

    def shut_lid(self):
        self.process.send_signal(signal.SIGSTOP)
        self.machine.unplug()

    def open_lid(self):
        self.machine.plug_in()
        self.process.send_signal(signal.SIGCONT)

    def go_on(self, among=1):
        """Presses *Go on without them* as soon as it can. A half with most of the voters is not asked."""
        self.until(lambda view: view["link"] == "waiting" or sum(one["online"] for one in view["players"]) == among)
        if self.view["link"] == "waiting":
            self.do("go_on")
        self.until_online(among)


class Room:
    def __init__(self, folder):
        self.folder, self.stack = folder, ExitStack()
        self.lab = self.stack.enter_context(closing(Lab()))
        self._machines = {}
        self.board = folder / "board.json"
        self.board.write_text(json.dumps(to_builtins(BOARD)))

    def machine(self, name):
        if name not in self._machines:
            self._machines[name] = self.lab.add()
        return self._machines[name]

    def sit(self, name, *options):
        """Starts an app. Under the same name, it has the same machine and data."""
        player = Player(name, self.folder / name, self.machine(name), *options)
        self.stack.callback(player.kill)
        return player

    def table(self, size, *options):
        """So many at a new table, the host first."""
        host = self.sit(NAMES[0], *options, *(() if "--private" in options else ("--new",)))
        code = ("--code", host.view["code"]) if host.until()["code"] else ()
        players = [host, *(self.sit(name, "--join", host.view["address"], *code) for name in NAMES[1:size])]
        together(players)
        return players

    def wordz(self, size, *options):
        """The first round has the example's board."""
        return self.table(size, "--board", self.board, *options)

    def close(self):
        self.stack.close()


def together(players):
    """Waits until these, and nobody else, are online at one table with one host."""
    for player in players:
        player.until_online(len(players))
    for player in players:
        player.until(
            lambda view: (view["table"], view["host"]) == (players[0].view["table"], players[0].view["host"])
        )


def split(some, others):
    for half, far in ((some, others), (others, some)):
        for player in half:
            player.machine.drop(f"ip saddr {{ {', '.join(one.machine.address for one in far)} }}")


def heal(players):
    for player in players:
        player.machine.drop_nothing()
