import sqlite3

import pytest

from lanwords.results.history.model import Filing
from lanwords.store.history import database
from lanwords.store.history.database import HistoryFile
from tests.past import NOON, entries, entry, filing, keep, player, series


@pytest.fixture
def file(tmp_path):
    return HistoryFile(tmp_path, patience=0)


def stored(file):
    return file.read(details=True).entries[::-1]


def halves(*entries, known=False):
    return Filing("kitchen", "r", "me", entries, known=known)


def cards(number, mine, **changes):
    return entry(number, mine, game="jumble", source="r", **changes)


def test_every_field_comes_back(file):
    game = entry(0, awaiting=("ben",), amended=True, unfinished=True, repeat=True, series="cup", practice=True)
    file.file([filing(game, series(1, 3, 6))])
    assert (stored(file), file.series()) == ([game], {("cup", "me"): series(1, 3, 6)})


def test_the_games_of_a_round_become_exactly_those_of_its_filing(file):
    others = [entry(8), entry(9, source="r", me="ben")]
    keep(file, others)
    file.file([halves(cards(0, 1), cards(1, 2))])
    file.file([halves(cards(1, 2), cards(2, 3))])
    assert stored(file) == [cards(1, 2), cards(2, 3), *others]
    file.file([halves()])
    assert stored(file) == others


@pytest.mark.parametrize(
    "change", [{"mine": 4}, {"awaiting": ("ben",)}, {"players": (player("ben", 6), player("me", 3, won=True))}]
)
def test_a_changed_result_is_amended_for_good_and_told_once(file, change):
    keep(file, [entry(0)])
    amended = entry(0, amended=True, **change)
    assert keep(file, [entry(0, ended=NOON + 9, **change)]) == [amended.game]
    assert keep(file, [entry(0, **change)]) == []
    assert stored(file) == [amended]


def test_a_new_name_amends_nothing(file):
    keep(file, [entry(0)])
    renamed = entry(0, others=[player("ben", 6, "Benjamin", won=True)], table_name="Hall")
    assert (keep(file, [renamed]), stored(file)) == ([], [renamed])


def test_an_unfinished_game_takes_the_time_of_each_change_and_is_not_amended(file):
    for game in (cards(0, 1, unfinished=True), cards(0, 2, unfinished=True, ended=NOON + 1)):
        assert (keep(file, [game]), stored(file)) == ([], [game])
    keep(file, [cards(0, 2, unfinished=True, ended=NOON + 2)])
    assert stored(file) == [game]
    end = cards(0, 9, ended=NOON + 3)
    assert (keep(file, [end]), stored(file)) == ([], [end])


def test_a_deleted_history_stays_forgotten(file):
    first = filing(entry(0, series="cup"), series(1, 3, 6), known=True)
    file.file([first.but(known=False)])
    assert file.file([first.but(entries=(entry(0, 9, series="cup"),))])
    file.path.unlink()
    file.file([first])
    assert not file.path.exists()
    file.file([first, filing(entry(1))])
    assert (stored(file), file.series()) == ([entry(1)], {})


def test_a_match_is_kept_as_long_as_one_of_its_games(file):
    missed = Filing("kitchen", "m1", "me", (), series(2, 3, 20), known=True)
    file.file([filing(entry(5)), missed])
    assert file.series() == {}
    file.file([filing(entry(0, series="cup"), series(1, 3, 6)), missed])
    assert list(file.series().values()) == [series(2, 3, 20)]
    file.file([Filing("kitchen", "m0", "me", ())])
    assert file.series() == {}


def test_matches_are_carried_over_from_a_damaged_file(file):
    file.file([filing(entry(0, series="cup"), series(1, 3, 6)), *map(filing, entries(30)[1:])])
    file.path.write_bytes(file.path.read_bytes()[:-4096])
    keep(file, [entry(30)])
    assert file.path.with_suffix(".damaged-1").exists()
    assert list(file.series().values()) == [series(1, 3, 6)]


def test_a_filing_without_news_writes_nothing(file):
    same = [filing(entry(0, series="cup"), series(1, 3, 6))]
    file.file(same)
    before = file.path.read_bytes(), file.path.stat().st_mtime_ns
    file.file(same)
    assert (file.path.read_bytes(), file.path.stat().st_mtime_ns) == before


def test_each_app_checks_the_whole_file_once_and_again_after_a_stranger_s_write(file, monkeypatch):
    checks, check = [], database.passes_check
    monkeypatch.setattr(database, "passes_check", lambda one: checks.append(one) or check(one))
    apps = (file, HistoryFile(file.path.parent))
    for number in range(6):
        keep(apps[number % 2], [entry(number)])
    assert len(checks) == 2
    file.path.write_bytes(file.path.read_bytes())
    keep(file, [entry(6)])
    assert len(checks) == 3


def test_the_work_of_a_filing_does_not_grow_with_the_history(file, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counted(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    def work(number):
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counted)
            steps.clear()
            file.file([filing(entry(number, score, series="cup"), series(1, score, number)) for score in (1, 2)])
        return len(steps)

    keep(file, entries(3))
    few = work(1000)
    keep(file, entries(500))
    assert work(1001) < few * 1.1
