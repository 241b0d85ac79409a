import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from lanwords.games.wordz.records.history import read_details
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.errors import HistoryProblem
from lanwords.store.history.rows import ALL_GAMES, games_from
from tests.apps import Process
from tests.past import DETAILS, NOON, entries, entry, keep

PAGE = 4096
CHILD = """
import sys
from pathlib import Path
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.errors import HistoryProblem
from tests.past import entry, filing, keep
file = HistoryFile(Path(sys.argv[1]), patience=40)
"""


@pytest.fixture
def file(tmp_path):
    return HistoryFile(tmp_path, patience=0)


@pytest.fixture
def child(tmp_path, children):
    def start(script, *arguments):
        children.append(Process([sys.executable, "-u", "-c", CHILD + script, tmp_path, *arguments]))
        return children[-1]

    return start


def sql(file, script):
    with closing(sqlite3.connect(file.path)) as database:
        database.executescript(script)


def stored(file):
    reading = file.read(details=True)
    assert not reading.damaged
    return reading.entries[::-1]


def cause(action):
    with pytest.raises(HistoryProblem) as raised:
        action()
    return raised.value.cause


def test_reading_makes_no_file(file, tmp_path):
    assert stored(file) == []
    assert not list(tmp_path.iterdir())


def test_games_come_back_whole_and_newest_first(file):
    keep(file, [entry(1), entry(2, game="jumble")])
    keep(file, [entry(0)])
    assert stored(file) == [entry(0), entry(1), entry(2, game="jumble")]
    assert [one.details for one in file.read().entries] == [None] * 3
    assert file.details(entry(1).game) == DETAILS


def test_a_game_that_is_kept_again_is_corrected_and_keeps_its_time(file):
    keep(file, [entry(0)])
    keep(file, [entry(0, mine=9, ended=NOON + 99)])
    assert stored(file) == [entry(0, mine=9, amended=True)]


def test_version_1_still_opens(file):
    sql(file, Path(__file__).with_name("version-1.sql").read_text(encoding="utf-8"))
    keep(file, [entry(9)])
    wordz, jumble, added = stored(file)
    assert [(one.name, one.score, one.won) for one in wordz.game.players] == [("Zoë", 6, True), ("Me", 3, False)]
    assert (wordz.game.language, wordz.game.seconds, wordz.game.ended) == ("en", 120, NOON)
    words = {(word.player, word.word): word for word in read_details(wordz.details).words}
    assert (words["me", "GIFT"].path, words["me", "CHEF"].status) == ((14, 10, 5, 1), "shared")
    assert (jumble.game.practice, jumble.game.result, jumble.game.others[0].skill) == (True, "won", "easy")
    assert added == entry(9)


def test_a_kill_in_the_middle_of_a_write_loses_nothing(file, child):
    keep(file, entries(3))
    size = file.path.stat().st_size
    writer = child("""
class Batch(list):
    def __iter__(self):
        yield filing(entry(0, mine=99))
        for number in range(3, 40):
            yield filing(entry(number).but(details="x" * 100_000))  # more than SQLite's cache holds
        print("halfway")
        input()
file.file(Batch())
""")
    writer.wait_for(lambda: writer.lines)
    writer.kill()
    assert file.path.stat().st_size > size
    patient = HistoryFile(file.path.parent)  # Windows takes its time to free a dead process's locks
    assert stored(patient) == entries(3)
    keep(patient, [entry(3)])
    assert stored(file) == entries(4)


def test_a_full_database_loses_nothing_and_works_again_with_room(file, monkeypatch):
    keep(file, entries(3))
    connect = sqlite3.connect

    def cramped(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 1")  # as many as it has
        return database

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        assert cause(lambda: keep(file, entries(30))) == "full"
        assert stored(file) == entries(3)
    keep(file, entries(30))
    assert stored(file) == entries(30)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of a process's files")
@pytest.mark.parametrize("damaged", [False, True])
def test_a_disk_that_refuses_to_grow_leaves_the_file_as_it_was(file, child, damaged):
    keep(file, entries(30))
    if damaged:
        file.path.write_bytes(file.path.read_bytes()[:-PAGE])
    before = file.path.read_bytes()
    writer = child(
        """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
try:
    keep(file, [entry(number) for number in range(30, 90)])
except HistoryProblem as problem:
    print(problem.cause)
""",
        len(before) + PAGE,
    )
    assert writer.end() == (0, "")
    assert writer.lines[0]["text"].strip() in ("full", "unusable")
    assert file.path.read_bytes() == before
    assert {path.name for path in file.path.parent.iterdir()} <= {
        "history.sqlite",
        "history.lock",
        "history.checked",
    }


def test_two_apps_at_once_keep_every_game_and_replace_a_damaged_file_once(file, child):
    file.path.write_bytes(b"not a database" * 99)
    script = """
print("ready")
input()
for number in range(int(sys.argv[2]), 16, 2):
    keep(file, [entry(number)])
    assert entry(number).game in [one.game for one in file.read().entries]
"""
    writers = [child(script, first) for first in (0, 1)]
    for writer in writers:
        writer.wait_for(lambda writer=writer: writer.lines)
    for writer in writers:
        writer.send(b"")
    assert [writer.end()[0] for writer in writers] == [0, 0]
    assert stored(file) == entries(16)
    assert len(list(file.path.parent.glob("*.damaged-*"))) == 1


def test_a_locked_file_is_not_taken_for_a_damaged_one(file):
    keep(file, entries(1))
    with closing(sqlite3.connect(file.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert cause(file.read) == cause(lambda: keep(file, [entry(1)])) == "busy"
    assert stored(file) == entries(1)


def test_a_newer_file_is_named_and_left_untouched(file):
    sql(file, "CREATE TABLE rounds (anything); PRAGMA user_version = 99")
    before = file.path.read_bytes()
    assert cause(lambda: keep(file, entries(1))) == "newer"
    with pytest.raises(HistoryProblem, match=r"history\.sqlite is from a newer version"):
        file.read()
    assert file.path.read_bytes() == before


def test_each_unreadable_file_is_kept_aside(file):
    sql(file, "CREATE TABLE strangers (anything)")
    for number, content in enumerate((file.path.read_bytes(), Random(1).randbytes(3 * PAGE)), 1):
        file.path.write_bytes(content)
        assert file.read() == ([], True)
        keep(file, entries(1))
        assert stored(file) == entries(1)
        assert file.path.with_suffix(f".damaged-{number}").read_bytes() == content


@pytest.mark.parametrize("harm", ["overwritten", "cut short"])
def test_the_readable_games_of_a_damaged_file_are_shown_and_carried_over(file, harm):
    keep(file, entries(60))
    data = file.path.read_bytes()
    at = data.rindex(b"GIFTm30[]") // PAGE * PAGE  # a part of a row that no index holds
    data = data[:at] + b"\xff" * PAGE + data[at + PAGE :] if harm == "overwritten" else data[:-PAGE]
    file.path.write_bytes(data)

    readable, damaged = file.read(details=True)
    assert damaged and 55 <= len(readable) < 60
    assert all(one in entries(60) for one in readable)
    assert file.details(entry(0).game) == DETAILS
    assert file.path.read_bytes() == data

    keep(file, [entry(60)])
    assert stored(file) == [*reversed(readable), entry(60)]
    assert file.path.with_suffix(".damaged-1").read_bytes() == data


def test_games_that_a_search_no_longer_finds_are_carried_over(file):
    keep(file, entries(40))
    data = bytearray(file.path.read_bytes())
    with closing(sqlite3.connect(file.path)) as database:
        (at,) = database.execute(
            f"SELECT (rootpage - 1) * {PAGE} FROM sqlite_master WHERE name = 'games'"
        ).fetchone()
    root = data[at : at + PAGE]
    assert root[0] == 5  # an inner page of a table, whose cells are a page's number and its greatest key
    for cell in range(int.from_bytes(root[3:5])):
        data[at + int.from_bytes(root[12 + 2 * cell : 14 + 2 * cell]) + 4] = 0
    file.path.write_bytes(data)
    keep(file, [entry(40)])
    assert stored(file) == entries(41)
    assert file.path.with_suffix(".damaged-1").read_bytes() == data


def test_games_read_the_same_with_and_without_their_details(file):
    odd = entry(1, table_name='"%s\\ 李', ended=NOON + 0.25, awaiting=("ben",), amended=True, series="cup")
    keep(file, [entry(0), odd, entry(2, ended=NOON, practice=True, repeat=True, unfinished=True)])
    quick = games_from(file.select(ALL_GAMES, "")[0][0])
    assert quick[1] == odd.game
    assert file.scores() == [one.game.score for one in file.read().entries]
    assert [one.game for one in file.read().entries] == [one.game for one in file.read(details=True).entries]


def test_a_bad_byte_in_a_name_costs_that_letter_alone(file):
    keep(file, entries(2))
    sql(file, "UPDATE games SET table_name = CAST(x'4bff' AS TEXT) WHERE match_id = 'm1'")
    assert stored(file) == [entry(0), entry(1, table_name="K\N{REPLACEMENT CHARACTER}")]


@pytest.mark.parametrize("change", ["players = '[{'", "players = '[]'", "ended = 1e300", "options = x'ff'"])
def test_a_damaged_row_hides_no_other(file, change):
    keep(file, entries(3))
    sql(file, f"UPDATE games SET {change} WHERE match_id = 'm1'")
    assert file.read(details=True) == ([entry(2), entry(0)], True)
    assert file.read() == ([entry(number).but(details=None) for number in (2, 0)], True)
