"""`lanwords league` on machines of the lab."""

import json
import sys
import time

import pytest

from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.boards.solver import solve
from tests.apps import LANWORDS, PATIENCE, Process, lanwords
from tests.example import ENGLISH

pytestmark = pytest.mark.xdist_group("league")

EAVESDROP = """
import socket
wire = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(3))
wire.bind(("eth0", 0))
print("listening", flush=True)
for _ in range(100_000):
    print(wire.recv(65536).hex(), flush=True)
"""


class Colleague:
    def __init__(self, room, name):
        self.room, self.name, self.machine = room, name, room.machine(name)
        self._data = ("--data-dir", room.folder / name)

    def run(self, *arguments, stdin=b""):
        return lanwords("league", *arguments, *self._data, prefix=self.machine.prefix, stdin=stdin)

    def do(self, *arguments):
        code, out, errors = self.run(*arguments)
        assert (code, errors) == (0, "")
        return out

    def start(self, *arguments):
        process = Process([*self.machine.prefix, *LANWORDS, "league", *arguments, *self._data])
        self.room.stack.callback(process.kill)
        process.wait_for(lambda: process.lines)
        return process

    def admit(self, *others):
        inviting = self.start("invite")
        code = inviting.lines[0]["text"].strip()
        for other in others:
            other.do("join", code.lower(), "--name", other.name)
        inviting.kill()
        return code

    def play(self, *ranks):
        """Enters the words that are these in length, from the longest, and returns them."""
        turn = self.start("play")
        turn.send({"do": "ready"})
        turn.wait_for(lambda: turn.lines[-1]["phase"] == "playing")
        board = turn.lines[-1]["wordz"]["board"]
        solution = solve(Board(tuple(board["letters"]), tuple(map(tuple, board["links"]))), ENGLISH)
        words = sorted((entry.tiles for entry in solution), key=lambda word: (-len(word), word))
        for rank in ranks:
            turn.send({"do": "word", "text": words[rank]})
        turn.send({"do": "finish"})
        turn.process.stdin.close()
        assert (turn.end(), turn.lines[-1]["phase"]) == ((0, ""), "results")
        return [words[rank] for rank in ranks]

    def today(self, played):
        deadline = time.monotonic() + PATIENCE
        while len((shown := json.loads(self.do("show", "--json")))["days"][0]["played"]) != played:
            assert time.monotonic() < deadline
        names = {member["id"]: member["name"] for member in shown["members"]}
        scores = shown["days"][0]["scores"]
        return scores and {names[id]: score for id, score in scores.items()}


def founded(room, *names):
    founder, *others = colleagues = [Colleague(room, name) for name in names]
    founder.do("new", "Third floor", "--name", founder.name)
    founder.admit(*others)
    return colleagues


def test_turns_travel_through_a_spare_machine_and_spoil_nothing(room):
    ann, ben, spare = founded(room, "Annika", "Benedikt", "Spare")
    ann.machine.unplug()
    longest, _ = ann.play(0, 1)
    code, _, errors = ann.run("play")
    assert (code, "You have played today's board" in errors) == (1, True)
    spare.start("keep")
    ann.machine.plug_in()
    ann.do("sync")
    ben.do("sync")
    assert ben.today(played=1) is None
    assert longest.lower() not in ben.do("show").lower()
    ben.play(1)
    ann.do("sync")
    points = (len(longest) - 1) * (len(longest) - 2) // 2
    assert ann.today(played=2) == ben.today(played=2) == {"Annika": points, "Benedikt": 0}
    ben.do("leave")
    assert list((room.folder / "Benedikt" / "leagues").iterdir()) == []
    assert "no league" in ben.run("show")[2]


def test_a_code_works_only_while_it_shows_and_a_wrong_one_says_so(room):
    ann, eve = Colleague(room, "Annika"), Colleague(room, "Eve")
    ann.do("new", "Third floor")
    old = ann.admit()
    ann.start("invite")
    code, _, errors = eve.run("join", old)
    assert (code, "No league nearby shows that code." in errors) == (1, True)
    assert not list((room.folder / "Eve").glob("leagues/*"))


def test_the_wire_holds_no_name_no_id_and_no_word(room):
    wire = Process([*room.machine("Annika").prefix, sys.executable, "-c", EAVESDROP])
    room.stack.callback(wire.kill)
    wire.wait_for(lambda: wire.lines)
    ann, ben = founded(room, "Annika", "Benedikt")
    ann.start("keep")
    (word,) = ben.play(0)
    ann.today(played=1)
    shown = json.loads(ann.do("show", "--json"))
    heard = b"".join(bytes.fromhex(line["text"]) for line in wire.lines[1:])
    assert b"lanwords league" in heard
    secrets = ("Annika", "Benedikt", "Third floor", word, shown["id"], shown["me"])
    assert [secret for secret in secrets if secret.encode() in heard] == []


def test_several_leagues_are_told_apart_by_name_and_travel_by_file(room):
    ann, dee, file = Colleague(room, "Annika"), Colleague(room, "Dee"), room.folder / "home.league"
    for name in ("Third floor", "Family"):
        ann.do("new", name, "--seconds", 60)
    assert "several leagues, so name one" in ann.run("show")[2]
    ann.do("export", file, "--league", "family", "--with-key")
    dee.do("import", file, "--name", "Dee")
    assert dee.do("show").startswith("Family\nToday's board: be the first to play\n")
    assert "is not a league's file" in dee.run("import", room.board)[2]
