"""A phone in the simulator. It does what link.js and table.js do, which only the tests in a browser run."""

import json
from collections import defaultdict

from lanwords.core.keys import Signer
from lanwords.core.records import new_id, to_builtins
from tests.sim.gateway import Socket

TICK, PING_EVERY, SILENT_AFTER, DIAL_EVERY, GRACE = 0.1, 0.4, 1.2, 1.0, 7.0
MAX_TURNS = 8


class Phone:
    def __init__(self, world, app, name=None):
        self.world, self.name = world, name or f"Phone {len(world.phones) + 1}"
        self.entered = defaultdict(list)
        """By round, for the checks."""
        self.notes = []
        self.is_locked = False
        # Its storage
        self.secret = world.rng.randbytes(32)
        self.seat = Signer(self.secret).seat
        self.outbox, self.turns, self.place, self.timer = [], [], None, (None, 0.0)
        self._counter = 0
        self.socket, self._dials = None, []
        self.scan(app)
        self._beat()

    def __repr__(self):
        return self.name

    @property
    def now(self):
        return self.world.clock.now

    @property
    def silence(self):
        return self.now - self._heard

    @property
    def turn(self):
        return next((one for one in self.turns if one["round"] == self.parts.get("frame", {}).get("round")), None)

    @property
    def is_in_turn(self):
        return bool(self.turn and not self.turn["over"])

    @property
    def is_at_rest(self):
        return bool(self.silence < 1 and self.parts.get("frame", {}).get("atRest")) and not (
            self.outbox or self.parts["owed"]
        )

    # What happens to it

    def scan(self, app):
        self._hang_up()
        self._home, self._gateways = app.ip, []
        self.parts, self._received, self._reported, self._last_due = {}, {}, set(), None
        self._heard = self._pinged = self.now
        self._dial()

    def reload(self):
        """Only while the app that has served the page answers."""
        home = next((app for app in self.world.apps if app.ip == self._home), None)
        if home and home.gateway.desk and not self.is_locked and self.world.can_dial(self, home):
            self.world.note(f"{self} reloads")
            self.scan(home)

    def lock(self):
        self.world.note(f"{self} is locked")
        self.is_locked, self.socket, self._dials = True, None, []

    def unlock(self):
        self.is_locked = False

    # What its player does

    def press(self, button):
        for action in button["actions"]:
            self.act(action)

    def act(self, action):
        self.outbox.append((self._next_number(), to_builtins(action)))
        self.send("act", number=self.outbox[-1][0], action=self.outbox[-1][1])

    def play(self, move):
        self.act(
            {
                "type": "play",
                "round_id": self.parts["frame"]["round"],
                "at": self._elapsed,
                "move": to_builtins(move),
            }
        )

    def enter(self, path):
        turn, move = self.turn, (round(self._elapsed, 2), {"type": "enter", "path": path})
        if path not in self.entered[turn["round"]] and move[0] < self.parts["timer"]["seconds"]:
            self.entered[turn["round"]].append(path)
            turn["moves"].append(move)
            self._report(turn, moves=[move])

    def finish(self, turn):
        if not turn["over"]:
            turn["over"] = True
            self._report(turn, moves=[])

    def send(self, kind, **fields):
        if self.socket:
            self.socket.to_app(json.dumps({"type": kind, **fields}))

    # The link

    def hear(self, socket, update):
        if socket in self._dials and update and "door" in update:
            self._dials.remove(socket)
            self._hang_up()
            self.socket, self._received = socket, {}
            self.world.note(f"{self} plays through {socket.app}")
            self._claim()
        if socket is not self.socket:
            return
        if update is None:
            self.socket = None
            self._dial()
            return
        self._heard = self.now
        self.notes += [note["text"] for note in update.pop("notes", ())]
        self._received = {name: part for name, part in (self._received | update).items() if part is not None}
        if "closed" in self._received:
            self.world.note(f"{self} is turned away: {self._received['closed']['why']}")
            self.parts, self._home, self._gateways = self._received, None, []
            self._hang_up()
        elif "frame" in self._received:
            self._show()

    def _beat(self):
        self.world.clock.after(TICK, self._beat)
        if self.is_locked:
            return
        if self.now - self._pinged >= PING_EVERY:
            self._pinged = self.now
            self.send("ping")
        if (not self.socket or self.silence > SILENT_AFTER) and self.now - self._dialled > DIAL_EVERY:
            self._dial()
        timer = self.parts.get("timer") or {"due": None}
        if self.is_in_turn and self._elapsed >= timer["seconds"]:
            self.finish(self.turn)
        if "frame" in self._received and self.parts is not self._received and not self.is_in_turn:
            self._show()
        elif timer["due"] and self._elapsed > timer["due"]["at"]:
            due, self._last_due = self._last_due, (timer["key"], timer["due"], self.parts["place"])
            if due != self._last_due:
                self.act(timer["due"])

    def _dial(self):
        self._dialled = self.now
        self._dials = self._dials[-16:]
        for app in self.world.apps:
            if app.ip in (self._home, *self._gateways) and self.world.can_dial(self, app):
                self._dials.append(socket := Socket(self, app))
                socket.to_app(json.dumps({"type": "knock"}))

    def _hang_up(self):
        for socket in filter(None, (self.socket, *self._dials)):
            socket.to_app(None)
        self.socket, self._dials = None, []

    # The seat

    @property
    def _elapsed(self):
        return self.now - self.timer[1]

    def _next_number(self):
        self._counter += 1
        return self._counter

    def _claim(self):
        last = self.turns[-1] | {"elapsed": self._elapsed} if self.turns else None
        self.send(
            "sit", secret=self.secret.hex(), name=self.name, place=self.place, turn=last, claim=self._next_number()
        )
        self._reported = {turn["round"] for turn in self.turns if turn["over"]}
        for turn in self.turns[:-1]:
            self._report(turn)
        for number, action in self.outbox:
            self.send("act", number=number, action=action)

    def _report(self, turn, **changes):
        self._reported |= {turn["round"]} if turn["over"] else set()
        self.send("turn", turn=turn | {"elapsed": self._elapsed} | changes)

    def _add_turn(self, round_id, over):
        turn = {"round": round_id, "attempt": new_id(self.world.rng), "moves": [], "over": over}
        self.turns.insert(-1 if over and self.turns and not self.turns[-1]["over"] else len(self.turns), turn)
        self.turns = self.turns[-MAX_TURNS:]
        return turn

    def _show(self):
        parts = self._received
        round_id, is_playing = parts["frame"]["round"], parts.get("turn", {}).get("playing")
        self._gateways = [address.partition(":")[0] for address in parts["gateways"]]
        self.outbox = [one for one in self.outbox if one[0] > parts["done"]]
        if "reveal" in parts and any(turn["round"] == round_id and not turn["over"] for turn in self.turns):
            self.world.checks.fail(f"secret in a view: {self} is sent the answers in its turn")
        if not self.is_in_turn or self.turn["round"] == round_id:
            if timer := parts.get("timer"):
                if timer["key"] != self.timer[0]:
                    self.timer = (timer["key"], self.now - (0 if self.parts else timer["elapsed"]))
                if timer["elapsed"] - self._elapsed > GRACE:
                    self.timer = (timer["key"], self.now - timer["elapsed"])
            self.parts, self.place = parts, parts["place"]
            for turn in self.turns:
                if turn is not self.turn or not is_playing:
                    self.finish(turn)
            if is_playing and not self.turn:
                self._report(self._add_turn(round_id, False))
        for owed in sorted(set(parts["owed"]) - self._reported):
            turn = next((one for one in self.turns if one["round"] == owed), None) or self._add_turn(owed, True)
            if turn["over"]:
                self._report(turn)
