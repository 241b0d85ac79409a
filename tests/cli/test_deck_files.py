"""What `lanwords deck` does about faulty rows, encodings and files that exist."""

import json
import subprocess
import sys

from tests.apps import lanwords


def test_the_good_rows_are_kept_in_the_given_encoding_and_the_others_are_named(tmp_path):
    (file := tmp_path / "food.txt").write_bytes(
        "ice cream\tTrès froid, et bon\nx2\tIt is no word\n".encode("mac_roman")
    )
    data = ("--data-dir", tmp_path)
    code, _, errors = lanwords("deck", "import", file, "--skip-faulty", *data)
    assert (code, "--encoding" in errors, (tmp_path / "decks").exists()) == (1, True, False)
    code, _, errors = lanwords("deck", "import", file, "--skip-faulty", "--encoding", "mac_roman", *data)
    assert (code, errors) == (0, 'Row 2: "x2" has "2" in it, and there is no such tile.\n')
    cards = json.loads(lanwords("deck", "check", "food", "--json", *data)[1])["cards"]
    assert cards == [{"definition": "Très froid, et bon", "words": ["ICECREAM"]}]


def test_a_template_overwrites_nothing(tmp_path):
    (file := tmp_path / "mine.xlsx").write_text("mine")
    code, _, errors = lanwords("deck", "template", file, "--data-dir", tmp_path)
    assert (code, errors.startswith("mine.xlsx exists already."), file.read_text()) == (1, True, "mine")


def test_a_text_file_loads_no_reader_of_workbooks(tmp_path):
    (file := tmp_path / "list.txt").write_text("yacht\ngnome\n")
    command = [sys.executable, "-X", "importtime", "-m", "lanwords", "deck", "check", file, "--data-dir", tmp_path]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert [name for name in ("charset_normalizer", "openpyxl", "xlrd") if name in imported] == [
        "charset_normalizer"
    ]
