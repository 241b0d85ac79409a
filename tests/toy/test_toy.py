"""A game that the app has never heard of is played in every way, given a line in the registry."""

import csv
import json
import subprocess
import sys
from dataclasses import MISSING, fields

import pytest

from lanwords.core.game import Game
from lanwords.games.registry import GAMES
from lanwords.store.history.database import HistoryFile
from lanwords.table.actions import AddBot, Ready
from tests.apps import ROOT, Process, Seat
from tests.games import test_contract as contract
from tests.sim.checks import Checks
from tests.sim.world import World
from tests.toy.game import LETTERS, TOY, Guess, Options
from tests.toy.screens import TOY_SCREENS
from tests.ui.audit import audit
from tests.ui.conftest import launch, until  # noqa: F401
from ui.games.registry import SCREENS
from ui.style import theme

WITH_TOY = (*GAMES, TOY)
PROGRAM = (sys.executable, "-m", "tests.toy")


@pytest.fixture
def registered(monkeypatch):
    """`GAMES` is imported by name, so it is exchanged in each module that holds it."""

    def exchange(old, new):
        for name, module in list(sys.modules.items()):
            if name.startswith(("lanwords.", "ui.")) and vars(module).get("GAMES") is old:
                module.GAMES = new

    monkeypatch.setitem(SCREENS, "toy", TOY_SCREENS)
    exchange(GAMES, WITH_TOY)
    yield
    exchange(WITH_TOY, GAMES)
    theme.use("dark")


class ToyChecks(Checks):
    def _view(self, app, view):
        super()._view(app, view)
        if view.phase == "playing" and view.game_view.secret:
            self.fail(f"secret in a view: {app} sees the letter before the results")


@pytest.mark.parametrize("clause", [name for name in vars(contract) if name.startswith("test_")])
def test_it_keeps_the_contract_of_every_game(clause, monkeypatch):
    monkeypatch.setitem(contract.SECRETS, "toy", lambda state: [state.secret])
    getattr(contract, clause)(WITH_TOY[-1])


def test_a_guess_outlives_the_host_and_a_bot_plays_on():
    world = World(games=WITH_TOY)
    world.checks = ToyChecks(world)
    host, *others = apps = world.gather(3, Options(seconds=15), "toy", (AddBot("easy"),))
    for app in apps:
        app.submit(Ready())
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 5)
    secret = host.node.state.table.running.state.secret
    careful, lucky = others
    careful.play(Guess(LETTERS.replace(secret, "")[0]))
    world.expect(lambda: careful.view.game_view.possible != LETTERS, 2)
    assert host.hosts

    host.kill()
    for app in others:
        app.play(Guess(secret))
    world.expect(lambda: all(app.view.phase == "results" for app in others), 20)
    assert any(app.hosts for app in others)
    for app in others:
        scores = {player.name: player.score for player in app.view.players if not player.bot}
        assert scores == {host.name: 0, careful.name: 7, lucky.name: 8}
        assert [player.score > 0 for player in app.view.players if player.bot] == [True]


@pytest.mark.xdist_group("loopback")
def test_a_script_plays_it_against_the_bot_command(children, tmp_path):
    children.append(seat := Seat("Ann", tmp_path, "--new", "--letters", 5, "--players", 2, program=PROGRAM))
    children.append(Process([*PROGRAM, "bot", "--join", seat.until()["address"], "--data-dir", tmp_path / "bot"]))
    seat.until_online(2)
    seat.do("ready")
    seat.until_phase("playing")
    seat.do("guess", letter="?")
    while possible := seat.view["toy"]["possible"]:
        seat.do("guess", letter=possible[0])
        seat.until(lambda view: view["toy"]["possible"] != possible)
    view = seat.until_phase("results")
    ann, bot = view["players"]
    assert ann["score"] == 5 - LETTERS.index(view["toy"]["secret"])
    assert bot["bot"] and bot["score"] > 0
    assert [line["reason"] for line in seat.lines if "error" in line] == ["wrong_field"]
    seat.leave()
    table = tmp_path / "games.csv"
    command = [*PROGRAM, "history", "--json", "--csv", table, "--data-dir", tmp_path]
    (kept,) = json.loads(subprocess.run(command, capture_output=True, check=True, cwd=ROOT).stdout)
    assert (kept["options"]["letters"], kept["toy"]) == (5, {"secret": view["toy"]["secret"]})
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert [(row["secret"], row["words"]) for row in rows] == [(view["toy"]["secret"], "")] * 2


def test_a_game_needs_only_the_required_functions():
    required = [one.name for one in fields(TOY) if one.default is MISSING and one.default_factory is MISSING]
    bare = Game(**{name: getattr(TOY, name) for name in required})
    world = World(games=(bare,))
    world.checks = Checks(world)
    apps = world.gather(2, Options(), "toy", (AddBot("easy"),))
    for app in apps:
        app.submit(Ready())
    world.expect(lambda: all(app.view.phase == "playing" for app in apps), 5)
    for app in apps:
        app.play(Guess(app.view.game_view.secret))
    world.expect(lambda: all(app.view.phase == "results" for app in apps), 5)
    assert [(player.bot, player.score) for player in apps[0].view.players] == [(False, 8), (True, 0), (False, 8)]


def test_the_window_teaches_it_plays_it_and_keeps_it(registered, launch, until):  # noqa: F811
    hands = launch("Ann")
    window, session = hands.window, hands.window.session

    for caption in ("How to play", "Secret Letter", "Try it", "Got it!"):
        hands.click(caption)
    assert session.client.settings.lessons_done == {"toy"}
    hands.click("Practise with bots")
    until(lambda: hands.phase == "lobby")
    hands.click("Secret Letter")
    until(lambda: session.scene.view.game == "toy")
    hands.click("Begin my turn")
    until(lambda: hands.phase == "playing")
    while possible := session.scene.view.game_view.possible:
        hands.click(possible[len(possible) // 2])
        until(lambda: session.scene.view.game_view.possible != possible)
    until(lambda: hands.phase == "results")
    view = session.scene.view
    assert hands.screen.news.text == f"It was {view.game_view.secret}."
    assert hands.button("Revenge")
    audit(window)
    hands.click("Leave")
    assert hands.phase is None

    session.client.recorder.settle()
    (entry,) = HistoryFile(session.client.folder).read().entries
    assert (entry.game.game, entry.game.mine.score) == ("toy", view.player(view.me).score)
