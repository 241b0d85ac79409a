import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from queue import SimpleQueue

from lanwords.client import Client
from lanwords.client.requests import JoinRequest
from lanwords.games.jumble import model as jumble
from lanwords.games.wordz.boards.daily import board_of
from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.games.wordz.records.history import read_details
from lanwords.store.history.database import HistoryFile
from lanwords.table.actions import Ready, Revenge, SetOptions
from lanwords.table.joining import NewTable
from lanwords.table.model import Profile
from lanwords.table.scene import Scene
from tests.apps import PATIENCE, ROOT
from tests.example import BOARD, ENGLISH, path
from tests.games.jumble.table import bringing, own_deck
from tests.past import entries, keep
from tests.sim.test_jumble import win_cards
from tests.sim.world import World

OPTIONS = Options(seconds=60, own_pace=True, board=BOARD)


class Practice:
    """A real client, at a table of its own."""

    def __init__(self, folder, options=OPTIONS, **profile):
        self._events = SimpleQueue()
        self.client = Client(folder, True, self._events.put)
        self.client.sit(Profile("Ann", **profile), JoinRequest(new_table=NewTable("wordz", options), alone=True))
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


def kept(folder):
    return HistoryFile(folder).read(details=True).entries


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
    keep(file, entries(1))
    with closing(Practice(tmp_path)) as practice, closing(sqlite3.connect(file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for begin in (Ready(), Revenge()):
            practice.play(begin=begin)
            practice.until("results")
    assert sorted(entry.game.round for entry in kept(tmp_path) if entry.game.practice) == [1, 2]


def test_a_game_that_cannot_be_written_is_filed_at_the_next_start_and_only_once(tmp_path):
    obstacle = HistoryFile(tmp_path).path
    obstacle.mkdir()
    with closing(Practice(tmp_path)) as practice:
        practice.play("GIFT")
        practice.until("results")
    assert practice.client.recorder.trouble.cause == "unusable"
    obstacle.rmdir()
    for _ in range(2):
        Practice(tmp_path).close()
        assert [(entry.game.mine.score, entry.game.amended) for entry in kept(tmp_path)] == [(3, False)]


def test_deleting_the_history_forgets_every_game_and_its_records(tmp_path):
    with closing(Practice(tmp_path)) as practice:
        practice.play("GIFT")
        practice.until("results")
    assert list(tmp_path.glob("rounds/*/*.records"))
    HistoryFile(tmp_path).path.unlink()
    Practice(tmp_path).close()
    assert kept(tmp_path) == list(tmp_path.glob("rounds/*/*.records")) == []


def test_options_that_were_changed_for_the_next_game_are_not_taken(tmp_path):
    with closing(Practice(tmp_path)) as practice:
        practice.client.submit(Ready())
        scene = practice.until("playing")
        practice.client.submit(SetOptions("wordz", Options("de", 300)))
        practice.client.submit(scene.play(Finish(), practice.client.now()))
        practice.until("results")
    assert [(entry.game.language, entry.game.seconds) for entry in kept(tmp_path)] == [("en", 60)]


def test_only_the_first_try_at_a_board_of_the_day_counts_even_if_it_is_still_open(tmp_path):
    today = date.today()
    options = OPTIONS.but(board=board_of(today.year, today.month, today.day, ENGLISH))
    for folder, first_is_finished in ((tmp_path / "a", True), (tmp_path / "b", False)):
        folder.mkdir()
        for finishes in (first_is_finished, True):
            with closing(Practice(folder, options)) as practice:
                if finishes:
                    practice.play()
                else:
                    practice.client.submit(Ready())
                practice.until("results" if finishes else "playing")
        marks = [(entry.game.practice, entry.game.repeat) for entry in reversed(kept(folder))]
        assert marks == [(False, False)] * first_is_finished + [(True, True)]


def test_any_other_board_counts_each_time(tmp_path):
    for _ in range(2):
        with closing(Practice(tmp_path)) as practice:
            practice.play()
            practice.until("results")
    assert [entry.game.repeat for entry in kept(tmp_path)] == [False, False]


def test_word_jumble_is_kept_with_the_goal_and_the_clock_that_held():
    world = World()
    apps = world.gather(2, jumble.Options(young=True, own=True), "jumble", bringing(own_deck()))
    for app in apps:
        app.submit(Ready())
    world.run(4)
    win_cards(world, apps[0], apps, 1)
    ((entry,),) = apps[1].history.games.values()
    assert (entry.game.game, entry.game.kind.goal, entry.game.seconds) == ("jumble", jumble.YOUNG_GOAL, None)


def test_the_start_of_the_app_does_not_load_sqlite():
    script = "import sys, lanwords.client, ui.screens.history; print('sqlite3' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"
