"""Real `lanwords` processes under a test's control."""

import json
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parents[1]
LANWORDS = (sys.executable, "-m", "lanwords")
PATIENCE = 40
"""Seconds after which a condition is taken never to come true. No test passes by being quick."""


def lanwords(*arguments, prefix=(), stdin=b""):
    """Runs a command to its end, and returns its exit code, output and errors."""
    command = [*prefix, *LANWORDS, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT, timeout=PATIENCE)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class Process:
    """A child that speaks JSON lines."""

    def __init__(self, command: Iterable[object]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(list(map(str, command)), stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT)
        self.lines = []
        self._ended = False
        self._changed = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, line):
        self.process.stdin.write((line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n")
        self.process.stdin.flush()

    def wait_for(self, condition, patience=PATIENCE):
        with self._changed:
            self._changed.wait_for(lambda: condition() or self._ended, patience)
            errors = self.process.stderr.read().decode() if self._ended and not condition() else ""
            assert condition(), f"{errors}{str(self.lines[-1:])[:2000]}"

    def end(self):
        """Waits for it to exit, and returns its exit code and errors."""
        self.wait_for(lambda: self._ended)
        return self.process.wait(PATIENCE), self.process.stderr.read().decode()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _read(self):
        for line in self.process.stdout:
            with self._changed:
                self.lines.append(json.loads(line) if line.startswith(b"{") else {"text": line.decode()})
                self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()


class Seat(Process):
    def __init__(self, name, folder, *options, prefix=(), program=LANWORDS):
        super().__init__([*prefix, *program, "seat", "--name", name, "--data-dir", folder, *options])
        self.name, self.folder, self.prefix = name, folder, prefix

    @property
    def view(self):
        return next((line for line in reversed(self.lines) if "me" in line), None)

    @property
    def errors(self):
        return [line["error"] for line in self.lines if "error" in line]

    @property
    def hosts(self):
        return self.view["host"] == self.view["me"]

    def do(self, verb, **fields):
        self.send({"do": verb, **fields})

    def until(self, condition=lambda view: True):
        self.wait_for(lambda: self.view and condition(self.view))
        return self.view

    def until_phase(self, phase):
        return self.until(lambda view: view["phase"] == phase)

    def until_online(self, count):
        return self.until(lambda view: view["link"] == "ok" and sum(p["online"] for p in view["players"]) == count)

    def until_safe(self, word):
        self.until(lambda view: any((w["word"], w["status"]) == (word, "safe") for w in view["wordz"]["words"]))

    def enter(self, word):
        self.do("word", text=word)
        self.until_safe(word)

    def finish(self):
        self.do("finish")
        self.until(lambda view: any(p["finished"] for p in view["players"] if p["id"] == view["me"]))

    def leave(self):
        self.do("leave")
        assert self.end() == (0, "")

    def quit(self):
        """Closes the app, which keeps its seat."""
        self.process.terminate()
        assert self.end() == (128 + signal.SIGTERM, "")

    def history(self, *options):
        """Oldest first."""
        code, out, errors = lanwords("history", "--json", "--data-dir", self.folder, *options, prefix=self.prefix)
        assert (code, errors) == (0, "")
        return json.loads(out)[::-1]

    def until_history(self, expected, read, *options):
        """Waits until `read` makes this list of the games, and returns them."""
        deadline = time.monotonic() + PATIENCE
        while (found := list(map(read, games := self.history(*options)))) != expected:
            assert time.monotonic() < deadline, f"{self.name}'s history has {found}, not {expected}"
            time.sleep(1)
        return games


def start_round(seats):
    for seat in seats:
        seat.until_online(len(seats))
    for seat in seats:
        seat.do("ready")
    for seat in seats:
        seat.until_phase("playing")


def finish_round(seats):
    """Ends the turns, and returns the words and scores that all agree on."""
    for seat in seats:
        seat.do("finish")
    views = [seat.until_phase("results") for seat in seats]
    results = [
        (sorted(w["word"] for w in view["wordz"]["words"]), {p["name"]: p["score"] for p in view["players"]})
        for view in views
    ]
    assert all(one == results[0] for one in results)
    assert all(view["winners"] == views[0]["winners"] for view in views)
    return results[0]
