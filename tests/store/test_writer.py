import errno
import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from lanwords.games.jumble.files.built_in import BuiltInDecks
from lanwords.protocol.wire.state import Destination
from lanwords.store import writer as writer_module
from lanwords.store.seats import take_seat_file
from lanwords.store.settings import Settings, settings_file
from lanwords.store.writer import writer_for
from tests.apps import PATIENCE, ROOT

FULL = OSError(errno.ENOSPC, "No space left on device")
HELD = PermissionError(errno.EACCES, "Access is denied")


@pytest.fixture
def writer(tmp_path, monkeypatch):
    monkeypatch.setattr(writer_module, "FIRST_RETRY", 0.001)
    return writer_for(tmp_path)


def on_disk(path):
    return json.loads(path.read_text(encoding="utf-8"))


def fail(monkeypatch, owner, name, errors):
    """Raises the last of the list while there is one, and takes it off if it is `HELD`."""
    real = getattr(owner, name)

    def failing(*arguments):
        for error in errors[-1:]:
            raise errors.pop() if error is HELD else error
        return real(*arguments)

    monkeypatch.setattr(owner, name, failing)


def test_nobody_waits_for_a_stuck_disk_and_the_latest_value_wins(tmp_path, writer, monkeypatch):
    disk, syncers, replaced = threading.Event(), set(), []
    replace = os.replace
    monkeypatch.setattr(os, "fsync", lambda _file: syncers.add(threading.current_thread()) or disk.wait(PATIENCE))
    monkeypatch.setattr(os, "replace", lambda old, new: replaced.append(new.name) or replace(old, new))
    file, content, seat = settings_file(tmp_path), BuiltInDecks(tmp_path), take_seat_file(tmp_path, "player", "N")
    for number in range(50):
        file.save(Settings(f"N{number}"))
        content.show(f"Card {number}")
        seat.keep("N", Destination((), f"t{number}"), None)
    assert (file.load().name, len(content.seen())) == ("N49", 50)
    assert not (writer.flush(0) or seat.wait_for_secret(0) or replaced)

    disk.set()
    assert seat.wait_for_secret(PATIENCE) and writer.flush(PATIENCE)
    assert on_disk(tmp_path / "settings.json")["name"] == "N49"
    assert len(on_disk(tmp_path / "seen-cards.json")["cards"]) == 50
    assert on_disk(tmp_path / "seats" / "player-1.json")["table"]["table"] == "t49"
    assert replaced.count("settings.json") == 1 and threading.current_thread() not in syncers


def test_a_save_is_synced_before_it_replaces_the_file(tmp_path, writer, monkeypatch):
    steps, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda file: steps.append(os.fstat(file).st_size))
    monkeypatch.setattr(os, "replace", lambda *paths: steps.append("replace") or replace(*paths))
    settings_file(tmp_path).save(Settings("North"))
    assert writer.flush(PATIENCE)
    assert steps[:2] == [(tmp_path / "settings.json").stat().st_size, "replace"]


def test_a_full_disk_is_told_harms_nothing_and_is_tried_again_unasked(tmp_path, writer, monkeypatch):
    file, told = settings_file(tmp_path), SimpleQueue()
    writer.on_trouble = told.put
    file.save(Settings("North"))
    assert writer.flush(PATIENCE)
    fail(monkeypatch, os, "fsync", errors := [FULL])
    file.save(Settings("South"))
    trouble = told.get(timeout=PATIENCE)
    assert trouble.full and "settings.json cannot be saved: the disk is full" in str(trouble)
    assert not writer.flush(PATIENCE) and writer.trouble is trouble
    assert on_disk(tmp_path / "settings.json")["name"] == "North"

    errors.clear()
    assert told.get(timeout=PATIENCE) is None
    assert on_disk(tmp_path / "settings.json")["name"] == "South"
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]


def test_one_refused_replace_is_retried_and_bothers_nobody(tmp_path, writer, monkeypatch):
    writer.on_trouble = (told := []).append
    fail(monkeypatch, os, "replace", errors := [HELD])
    settings_file(tmp_path).save(Settings("North"))
    assert writer.flush(PATIENCE)
    assert (on_disk(tmp_path / "settings.json")["name"], told, errors) == ("North", [], [])
    assert not list(tmp_path.glob("*.new"))


def test_a_file_that_could_not_be_read_once_is_saved_and_keeps_its_other_fields(tmp_path, writer, monkeypatch):
    (tmp_path / "settings.json").write_text('{"version": 1, "name": "North", "theme": "light"}')
    fail(monkeypatch, Path, "read_bytes", [HELD])
    file = settings_file(tmp_path)
    assert file.load() is None
    for colour in (1, 2):
        file.save(Settings(colour=colour))
        assert writer.flush(PATIENCE)
        assert settings_file(tmp_path).load() == Settings("North", colour, theme="light")


def test_old_temporary_files_are_cleared_and_those_in_use_or_of_other_programs_are_not(tmp_path, writer):
    for name in (".lanwords-old.new", "tmpl_letter.new", ".lanwords-now.new"):
        (tmp_path / name).touch()
    for name in (".lanwords-old.new", "tmpl_letter.new"):
        os.utime(tmp_path / name, (10**9, 10**9))
    settings_file(tmp_path).save(Settings())
    assert writer.flush(PATIENCE)
    assert {path.name for path in tmp_path.glob("*.new")} == {"tmpl_letter.new", ".lanwords-now.new"}


def test_an_app_that_ends_without_closing_still_saves(tmp_path):
    script = (
        "import sys; from lanwords.store.settings import *; settings_file(Path(sys.argv[1])).save(Settings('N'))"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, check=True, timeout=PATIENCE)
    assert on_disk(tmp_path / "settings.json")["name"] == "N"
