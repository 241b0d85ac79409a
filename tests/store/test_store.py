import json
import os
import re
import subprocess
import sys

import pytest

from lanwords.core.errors import Problem
from lanwords.core.records import to_builtins
from lanwords.games.wordz.files.boards import read_board
from lanwords.protocol.wire.codes import Keys
from lanwords.protocol.wire.state import Destination
from lanwords.store.logfile import MAX_BYTES, log_path
from lanwords.store.seats import take_seat_file
from lanwords.store.settings import Settings, settings_file
from lanwords.store.writer import writer_for
from tests.apps import PATIENCE, ROOT
from tests.example import BOARD, ENGLISH

TEXT = json.dumps(to_builtins(BOARD))


def test_settings_of_format_one_open_whole(tmp_path):
    (tmp_path / "settings.json").write_text(
        '{"version": 1, "name": "Zoë", "colour": 3, "adapters_off": ["tun0"]}', "utf-8"
    )
    assert settings_file(tmp_path).load() == Settings("Zoë", 3, frozenset({"tun0"}))


def test_a_seat_of_format_one_opens_whole(tmp_path):
    (tmp_path / "seats").mkdir()
    table, keys = {"addresses": ["192.0.2.1:27631"], "table": "abc"}, {"code": "ABC234", "key": "a2V5"}
    saved = {"version": 1, "secret": "A" * 43 + "=", "name": "North", "table": table, "keys": keys}
    (tmp_path / "seats" / "player-1.json").write_text(json.dumps(saved))
    seat = take_seat_file(tmp_path, "player", "North").saved
    assert (seat.secret, seat.table, seat.keys) == (
        bytes(32),
        Destination(("192.0.2.1:27631",), "abc"),
        Keys("ABC234", b"key"),
    )


@pytest.mark.parametrize(
    "damage", [b"", b'{"version": 1, "name": "No', b"\xff\xfe", b'{"version": 1, "colour": "red"}']
)
def test_a_damaged_file_is_set_aside(tmp_path, damage):
    (tmp_path / "settings.json").write_bytes(damage)
    file = settings_file(tmp_path)
    assert file.load() is None
    file.save(Settings("North"))
    assert writer_for(tmp_path).flush()
    assert settings_file(tmp_path).load() == Settings("North")
    assert (tmp_path / "settings.json.damaged").read_bytes() == damage


def test_a_newer_version_s_file_is_read_and_left_alone(tmp_path):
    newer = '{"version": 2, "name": "North", "theme": "light"}'
    (tmp_path / "settings.json").write_text(newer)
    file = settings_file(tmp_path)
    assert file.load().name == "North"
    file.save(Settings("South"))
    assert writer_for(tmp_path).flush()
    assert (tmp_path / "settings.json").read_text() == newer


def test_two_apps_are_two_players_and_each_finds_its_own_seat_again(tmp_path):
    records = {name: take_seat_file(tmp_path, "player", name) for name in ("North", "South")}
    assert records["North"].saved.secret != records["South"].saved.secret
    for name, record in records.items():
        record.keep(name, Destination((), "abc"), None)
        record.release()
    assert take_seat_file(tmp_path, "bot", "South").saved.table is None
    assert take_seat_file(tmp_path, "player", "South").saved == records["South"].saved
    assert os.name == "nt" or (tmp_path / "seats" / "player-1.json").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "data",
    [
        TEXT.lower().encode(),
        TEXT.upper().encode("utf-16"),
        f"\r\n{TEXT}\r\n\r\n".encode("utf-8-sig"),
        json.dumps(
            {
                "name": "Mine",
                "letters": [f" {c}" for c in BOARD.letters],
                "links": [link[::-1] for link in BOARD.links * 2],
            }
        ).encode(),
    ],
    ids=["lower case", "upper case in UTF-16", "BOM and empty lines", "untidy"],
)
def test_a_board_as_people_save_it(tmp_path, data):
    (tmp_path / "board").write_bytes(data)
    assert read_board(str(tmp_path / "board"), ENGLISH.alphabet) == BOARD


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "not JSON text"),
        (b" " * 100_000, "too large"),
        (b"[" * 50_000, "is not .*JSON"),
        (f"{TEXT}\n{TEXT}".encode(), "more follows the first board at line 2"),
        (b'{"letters": []}', "links"),
        (TEXT.replace('"C", ', "").encode(), "this one has 18"),
        (TEXT.replace('"C"', '"QU"').encode(), "Place 0 holds 'QU'"),
        (TEXT.replace('"C"', '"7"').encode(), "Place 0 holds '7'"),
        (TEXT.replace("[0, 1]", "[0, 18]").encode(), r"\[0, 18\] does not join"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "board").write_bytes(data)
    with pytest.raises(Problem, match=cause):
        read_board(str(tmp_path / "board"), ENGLISH.alphabet)


def log_a_line(folder):
    """Returns what reached the terminal."""
    script = "from lanwords.store.logfile import *; start_log(Path(sys.argv[1])); logging.info('a line')"
    return subprocess.run([sys.executable, "-c", script, folder], cwd=ROOT, check=True, capture_output=True).stderr


def test_a_full_log_is_written_on_while_a_second_app_has_it_open(tmp_path):
    log_path(tmp_path).write_bytes(b"." * MAX_BYTES)
    with log_path(tmp_path).open():
        log_a_line(tmp_path)
    assert re.search("LAN Words .*\n.* a line\n$", log_path(tmp_path).read_text())


def test_a_log_that_cannot_be_written_bothers_nobody(tmp_path):
    log_path(tmp_path).mkdir()
    assert log_a_line(tmp_path) == b""


def test_logging_does_not_wait_for_the_disk_and_every_line_arrives(tmp_path):
    script = """
import threading
from logging.handlers import RotatingFileHandler
from lanwords.store.logfile import *
disk, emit = threading.Event(), RotatingFileHandler.emit
RotatingFileHandler.emit = lambda *arguments: disk.wait() and emit(*arguments)
start_log(Path(sys.argv[1]))
for number in range(100):
    logging.info("line %d", number)
disk.set()
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, check=True, timeout=PATIENCE)
    assert re.findall(r"line (\d+)", log_path(tmp_path).read_text()) == [str(number) for number in range(100)]
