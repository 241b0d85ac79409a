import sqlite3
import threading
from contextlib import closing
from threading import Event

import pytest
from PySide6.QtCore import QPointF, Qt
from shiboken6 import isValid

from lanwords.store.history.database import HistoryFile
from tests.apps import PATIENCE
from tests.example import path
from tests.past import entries, entry, filing, keep, player, series
from tests.ui.audit import audit
from tests.ui.steps import choose_file, opens_dialogs, row_names
from ui.screens.history import HistorySheet
from ui.screens.history.chart import MAX_DOTS, dots_of
from ui.screens.history.games import GameList
from ui.widgets.painting import unit

Key = Qt.Key


def heard(rows):
    return row_names(rows)[rows.at]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "Me").mkdir()
    return HistoryFile(tmp_path / "Me")


@pytest.fixture
def open_history(launch, until):
    def open_history(loaded=True):
        hands = launch("Me")
        hands.click("History")
        pages = hands.window.sheet.pages
        until(lambda: not loaded or pages.advice.text or pages.tabs.isVisible())
        return hands, pages

    return open_history


def test_an_empty_history_invites_to_play(open_history):
    hands, pages = open_history()
    assert pages.headline.text == "Your first game goes here"
    assert not hands.button("Export as CSV…")


def test_the_keyboard_leads_from_a_best_score_to_its_words_and_walks(file, open_history, until):
    keep(file, [entry(0, mine=30), entry(1), entry(2, game="jumble")])
    hands, pages = open_history()
    assert (pages.progress.played.value.text, pages.progress.won.value.text) == ("3", "1 of 3")
    hands.press(Key.Key_Down)
    assert pages.progress.chart.dots == [30, 3]
    hands.press(Key.Key_Return)
    words = pages.games.words
    until(lambda: words.rows.items)
    assert pages.games.isVisible() and pages.games.game.game_id == "m0"
    assert [word.word for word in words.rows.items] == ["GIFT", "CHEF", "ALOS"]
    assert words.walk.path == path("GIFT")
    hands.press(Key.Key_Tab, Key.Key_Down, Key.Key_Tab, Key.Key_Down)
    assert (hands.focus, heard(words.rows)) == ("Words", "chef, shared")
    assert [word.word for word in words.rows.items] == ["BRIEF", "CHEF"]
    assert words.walk.path == path("CHEF")
    audit(hands.window)
    pages.games.games.pick(0)
    assert not words.isVisible()
    hands.press(Key.Key_Escape)
    assert hands.window.sheet is None


def test_an_opponent_leads_to_the_games_against_them(file, open_history):
    keep(file, [entry(0, 9, [player("cleo", 2)]), entry(1), entry(2, 6)])
    hands, pages = open_history()
    hands.click("Head to head")
    rivals = pages.rivals.rivals
    assert heard(rivals) == "Ben, 0 won, 1 drawn, 1 lost"
    hands.click(rivals, QPointF(100, 1.5 * rivals.ROW) * unit(rivals))
    assert heard(pages.rivals.games).endswith("9 : 2, Won")
    audit(hands.window)
    hands.press(Key.Key_Return, Key.Key_Return)
    assert pages.games.isVisible() and pages.games.game.game_id == "m0"


def test_of_many_games_only_those_in_sight_are_painted(file, open_history, monkeypatch):
    keep(file, entries(1000))
    hands, pages = open_history()
    assert len(pages.progress.chart.dots) == MAX_DOTS
    hands.click("Games")
    hands.press(Key.Key_End)
    painted = []
    monkeypatch.setattr(GameList, "paint_row", lambda _rows, _painter, _cell, game: painted.append(game.game_id))
    hands.window.grab()
    assert "m0" in painted and len(set(painted)) < 15


def test_my_row_is_in_sight_among_many_players(file, open_history, until):
    keep(file, [entry(0, 0, [player(f"p{number}", 1 + number) for number in range(20)])])
    hands, pages = open_history()
    hands.click("Games")
    rows = pages.games.players
    assert heard(rows) == "Place 21: Me (you), 0"
    until(lambda: rows.viewport().visibleRegion().contains(rows.row_rect(20).center()))


def test_every_score_is_in_one_dot():
    assert dots_of([1, 2]) == [1, 2]
    assert dots_of([0, 10] * MAX_DOTS) == [5] * MAX_DOTS


@opens_dialogs
def test_the_export_is_saved_where_the_player_says(file, open_history, until, tmp_path):
    keep(file, [entry(0, others=[player("x", 1, "=1+1")])])
    hands, pages = open_history()
    for target, told in ((tmp_path / "no" / "x.csv", "could not be saved"), (tmp_path / "x.csv", "Saved 1 game")):
        hands.click("Export as CSV…")
        choose_file(hands.window, target)
        until(lambda told=told: told in pages.notice.text)
    assert "'=1+1" in target.read_text(encoding="utf-8-sig")


def test_the_window_does_not_wait_for_a_locked_file(file, open_history, until):
    keep(file, entries(1))
    with closing(sqlite3.connect(file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        hands, pages = open_history(loaded=False)
        assert pages.headline.text == "Reading…"
        hands.click("Close")
        hands.click("History")
    until(hands.window.sheet.pages.tabs.isVisible)
    assert hands.window.sheet.pages.progress.played.value.text == "1"


def test_a_newer_file_is_named(file, open_history):
    with closing(sqlite3.connect(file.path)) as database:
        database.execute("PRAGMA user_version = 99")
    advice = open_history()[1].advice.text
    assert "newer version" in advice and "history.sqlite" in advice


def test_a_damaged_file_shows_what_is_left(file, open_history):
    keep(file, entries(30))
    file.path.write_bytes(file.path.read_bytes()[:-4096])
    _, pages = open_history()
    assert "damaged" in pages.notice.text and 20 < len(pages.games.games.items) < 30


def test_a_match_comes_before_its_games_even_if_the_last_was_lost(file, open_history):
    last = filing(entry(1, series="cup"), series(2, 33, 12, length=2))
    file.file([filing(entry(0, 30, series="cup")), last])
    hands, pages = open_history()
    hands.click("Games")
    page = pages.games
    assert heard(page.games).startswith("Match of 2 rounds") and "Won the match" in heard(page.games)
    assert (page.note.text, heard(page.players)) == ("You won the match.", "Place 1: Me (you), 33")
    assert not page.words.isVisible()
    audit(hands.window)
    hands.press(Key.Key_Down)
    assert "Place 2 of 2" in heard(page.games) and page.words.isVisible() and not page.note.isVisible()


@pytest.mark.parametrize(
    ("changes", "result", "note"),
    [
        ({"awaiting": ("ben",)}, "Ahead so far", "so far, without Ben's last words"),
        ({"awaiting": ("ben", "gone")}, "Ahead so far", "the last words of Ben and Somebody"),
        ({"amended": True}, "Won", "was amended"),
        ({"repeat": True}, "Practice", "only the first try"),
        ({"unfinished": True, "game": "jumble"}, "Unfinished", "never ended"),
    ],
)
def test_a_game_says_what_its_scores_do_not(file, open_history, changes, result, note):
    keep(file, [entry(0, 9, **changes)])
    hands, pages = open_history()
    hands.click("Games")
    assert f", {result}, " in heard(pages.games.games)
    assert pages.games.note.isVisible() and note in pages.games.note.text
    hands.click("Progress")
    assert pages.progress.isVisible() and not hands.window.grab().isNull()


@pytest.mark.parametrize("number", [3, 99])
def test_it_opens_at_one_game_if_it_has_that(file, launch, until, number):
    keep(file, entries(40))
    window = launch("Me").window
    window.show_sheet(sheet := HistorySheet(window.session, open_at=entry(number).game.key))
    until(sheet.pages.tabs.isVisible)
    shown = sheet.pages.games.game.game_id if sheet.pages.games.isVisible() else None
    assert shown == {3: "m3", 99: None}[number]


def test_a_long_history_shows_its_bests_while_its_games_are_read(file, open_history, until, monkeypatch):
    keep(file, [entry(0, mine=30), *entries(9)[1:]])
    disk, read = threading.Event(), HistoryFile.read
    monkeypatch.setattr("lanwords.client.history.LONG_HISTORY", 5)
    monkeypatch.setattr(HistoryFile, "read", lambda file: disk.wait(PATIENCE) and read(file))
    hands, pages = open_history()
    assert (pages.progress.played.value.text, heard(pages.progress.bests)[:3]) == ("9", "30,")
    hands.press(Key.Key_Return)
    assert pages.headline.isVisible() and pages.headline.text == "Reading…"
    disk.set()
    until(pages.games.isVisible)
    assert pages.games.game.game_id == "m0" and not pages.headline.isVisible()


@opens_dialogs
def test_an_export_that_fails_after_the_sheet_has_closed_is_still_told(file, open_history, until, tmp_path):
    keep(file, [entry(0)])
    hands, pages = open_history()
    hands.window.session.jobs.run((slow_disk := Event()).wait, bool, bool)
    hands.click("Export as CSV…")
    choose_file(hands.window, tmp_path / "no" / "x.csv")
    hands.click("Close")
    until(lambda: not isValid(pages))
    slow_disk.set()
    until(lambda: "could not be saved" in hands.window.toast.text)
