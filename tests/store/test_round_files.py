import errno
import os
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pytest

from lanwords.results.summary import Summary
from lanwords.store import round_files
from lanwords.store.round_files import RoundFiles
from tests.apps import PATIENCE


class Files:
    def __init__(self, folder):
        self.events = SimpleQueue()
        self.disk = RoundFiles(folder, lambda answer: answer(), on_trouble=lambda: self.events.put("trouble"))

    def ask(self, method, *arguments):
        answers = SimpleQueue()
        getattr(self.disk, method)(*arguments, lambda *answer: answers.put(answer))
        return answers.get(timeout=PATIENCE)

    def close(self):
        self.disk.close()


@pytest.fixture
def files(tmp_path):
    with closing(Files(tmp_path / "rounds" / "player-1")) as files:
        yield files


def test_an_append_is_answered_only_after_its_sync(files, monkeypatch):
    synced = []
    monkeypatch.setattr(round_files, "_sync_data", lambda handle: synced.append(os.fstat(handle).st_size))
    for data in (b"one", b"two"):
        files.ask("append", "round", data)
        assert synced[-1] == len(files.ask("read", "round")[0])
    assert synced == [3, 6]


def test_a_full_disk_is_told_holds_nobody_up_and_is_made_up_for(files, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    files.ask("append", "round", b"one")
    monkeypatch.setattr(round_files, "RETRY_AFTER", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr(RoundFiles, "_write", full)
        files.ask("append", "round", b"two")
        assert files.events.get(timeout=PATIENCE) and files.disk.trouble.full
        assert files.ask("read", "round") == (b"onetwo",)
    assert files.events.get(timeout=PATIENCE) and files.disk.trouble is None
    assert [file.read_bytes() for file in Path(tmp_path).rglob("*.records")] == [b"onetwo"]


@pytest.mark.parametrize("index", ["whole", "damaged"])
def test_the_index_is_believed_only_of_files_that_have_not_changed(files, index, tmp_path):
    summaries = [Summary(round, "digest", 1.0) for round in ("changed", "same")]
    for summary in summaries:
        files.ask("append", summary.id, b"one")
    files.disk.index(summaries)
    for round in ("changed", "new"):
        files.ask("append", round, b"two")
    if index == "damaged":
        next(tmp_path.rglob("index")).write_bytes(b"\x92\xff")
    expected = (summaries[1:], ["changed", "new"]) if index == "whole" else ([], ["changed", "new", "same"])
    assert files.ask("scan") == expected
