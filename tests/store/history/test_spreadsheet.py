import csv

import pytest

from lanwords.core.errors import Problem
from lanwords.games.registry import GAMES
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.spreadsheet import as_text, save_csv
from tests.past import entries, entry, keep, player


@pytest.mark.parametrize(
    "name", ["=1+1", "+x", "-x", "@x", "007", "1e5", "3/4", "$5", "True", "wahr", "May 5", "'x"]
)
def test_what_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Zoë", "May", "Player 2", "Anne-Marie", "李", "Ann's table", ""])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("read", ",;")
def test_no_cell_is_a_formula_whichever_separator_is_expected(tmp_path, written, read):
    names = ("a;=1+1;", "a,=1+1,", 'a;"@x', "=1+1")
    save_csv(
        [entry(0, 0, [player(name, 1, name) for name in names], table_name="+x")],
        GAMES,
        tmp_path / "x.csv",
        written,
    )
    with open(tmp_path / "x.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file, delimiter=read) for cell in row]
    assert cells and not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_a_row_for_each_player_in_utf_8_with_its_mark(tmp_path):
    save_csv([entry(1, game="jumble"), entry(0, others=[player("ben", 6, 'Zoë, "Z"')])], GAMES, tmp_path / "x.csv")
    assert (tmp_path / "x.csv").read_bytes().startswith(b"\xef\xbb\xbfnumber,")
    with open(tmp_path / "x.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    columns = ("number", "game", "player", "me", "score", "place", "won", "words", "shared_words", "refused_words")
    assert [tuple(row[column] for column in columns) for row in rows[1:]] == [
        ("2", "jumble", "Me", "1", "3", "2", "0", "", "", ""),
        ("1", "wordz", 'Zoë, "Z"', "0", "6", "1", "1", "BRIEF", "CHEF", ""),
        ("1", "wordz", "Me", "1", "3", "2", "0", "GIFT", "CHEF", "ALOS"),
    ]


def test_the_history_itself_is_never_overwritten(tmp_path):
    file = HistoryFile(tmp_path)
    keep(file, entries(1))
    with pytest.raises(Problem, match="choose another file"):
        save_csv(entries(1), GAMES, file.path)
    assert file.read(details=True).entries == entries(1)
