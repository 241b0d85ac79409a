import sqlite3
import subprocess
import sys
from contextlib import closing
from queue import SimpleQueue

import pytest

from lanwords.client import Client, Request
from lanwords.games.jumble import model as jumble
from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.protocol.plan import Setup
from lanwords.protocol.scene import Scene
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.recorder import Recorder
from lanwords.store.history.wordz import read_details
from lanwords.table.actions import Ready, Revenge
from lanwords.table.model import Profile
from tests.apps import PATIENCE, ROOT
from tests.example import BOARD, path
from tests.past import entries

OPTIONS = Options(seconds=60, own_pace=True, board=BOARD)


class Practice:
    """A real client, at a table of its own."""

    def __init__(self, folder, **profile):
        self._events = SimpleQueue()
        self.client = Client(folder, True, self._events.put)
        self.client.sit(Profile("Ann", **profile), Request(setup=Setup("wordz", OPTIONS), alone=True))
        self.until("lobby")

    def until(self, phase):
        while not (isinstance(scene := self._events.get(timeout=PATIENCE), Scene) and scene.view.phase == phase):
            pass
        return scene

    def play(self, *words, begin=None):
        self.client.submit(begin or Ready())
        scene = self.until("playing")
        for move in (*(Enter(path(word)) for word in words), Finish()):
            self.client.submit(scene.play(move, self.client.now()))

    def close(self):
        self.client.close()


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    with closing(Practice(tmp_path_factory.mktemp("results"))) as practice:
        practice.play("GIFT")
        return practice.until("results").view


def kept(folder):
    return HistoryFile(folder).read(details=True).entries


def recorded(folder, *views):
    with closing(Recorder(folder)) as recorder:
        for view in views:
            recorder.see(view, practice=False)
            recorder.settle(PATIENCE)
    return [entry.game for entry in kept(folder)]


def test_a_game_that_ends_as_the_app_closes_is_kept(tmp_path):
    with closing(Practice(tmp_path)) as practice:
        practice.play("GIFT", "ALOS", "BRIEF")
    ((game, details),) = [(entry.game, read_details(entry.details)) for entry in kept(tmp_path)]
    assert (game.game, game.language, game.seconds, game.practice, game.result) == ("wordz", "en", 60, True, "solo")
    assert (game.mine.name, game.mine.score, game.best_word) == ("Ann", 9, "BRIEF")
    assert (details.board.letters, details.board.links) == (BOARD.letters, BOARD.links)
    assert [(word.word, word.path, word.status) for word in details.words] == [
        ("GIFT", path("GIFT"), "counts"),
        ("ALOS", path("ALOS"), "unknown"),
        ("BRIEF", path("BRIEF"), "counts"),
    ]


def test_a_bot_keeps_nothing(tmp_path):
    with closing(Practice(tmp_path, bot=True)) as practice:
        practice.play("GIFT")
        practice.until("results")
    assert not HistoryFile(tmp_path).path.exists()


def test_play_goes_on_while_the_file_is_locked_and_the_games_follow(tmp_path):
    file = HistoryFile(tmp_path)
    file.keep(entries(1))
    with closing(Practice(tmp_path)) as practice, closing(sqlite3.connect(file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for begin in (Ready(), Revenge()):
            practice.play(begin=begin)
            practice.until("results")
    assert sorted(entry.game.round for entry in kept(tmp_path) if entry.game.practice) == [1, 2]


def test_a_game_waits_until_it_can_be_written(tmp_path, results):
    obstacle = HistoryFile(tmp_path).path
    obstacle.mkdir()
    with closing(Recorder(tmp_path)) as recorder:
        recorder.see(results, practice=False)
        recorder.settle(PATIENCE)
        assert recorder.trouble.cause == "unusable"
        obstacle.rmdir()
    assert recorder.trouble is None and len(kept(tmp_path)) == 1


def test_results_are_kept_once_across_restarts_and_can_be_corrected(tmp_path, results):
    (first,) = recorded(tmp_path, results, results.but(running=True))
    assert recorded(tmp_path, results) == [first]
    late = results.players[0].but(id="late", name="Ben", score=6)
    merged = results.but(players=(results.players[0].but(score=0), late), winners=("late",))
    (corrected,) = recorded(tmp_path, results, results.but(phase="playing"), merged)
    assert (corrected.ended, corrected.result, corrected.mine.score) == (first.ended, "lost", 0)


def test_only_those_who_took_part_count(tmp_path, results):
    idle = results.players[0].but(id="idle", stage=None, score=0)
    both = results.but(players=(*results.players, idle))
    assert recorded(tmp_path, both.but(me="idle")) == []
    assert [len(game.players) for game in recorded(tmp_path, both)] == [1]


def test_options_that_were_changed_for_the_next_game_are_not_taken(tmp_path, results):
    changed = results.but(options=Options("de", 300))
    (wordz,) = recorded(tmp_path, changed)
    other = {"game": "other", "game_view": None, "match": "second"}
    games = recorded(tmp_path, results.but(phase="playing", **other), changed.but(**other))
    assert (wordz.language, wordz.seconds) == ("en", 60)
    assert [(game.language, game.seconds, game.mine.score) for game in games if game.game == "other"] == [
        ("en", 60, 3)
    ]


def test_word_jumble_is_kept_with_the_goal_and_the_clock_that_held(tmp_path, results):
    (game,) = recorded(tmp_path, results.but(game="jumble", game_view=None, options=jumble.Options(young=True)))
    assert (game.game, game.goal, game.seconds) == ("jumble", jumble.YOUNG_GOAL, None)


def test_the_start_of_the_app_does_not_load_sqlite():
    script = "import sys, lanwords.client, ui.screens.history; print('sqlite3' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"
