import errno
import os
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pytest

from lanwords.results.summary import RoundSummary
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


@pytest.mark.parametrize("has_flag", [True, False])
def test_an_append_is_answered_only_after_its_sync(files, monkeypatch, has_flag):
    """Windows has no flag for it."""
    files.ask("append", "round", b"one")
    steps, write = [], os.write
    monkeypatch.setattr(round_files, "SYNCED", round_files.SYNCED if has_flag else 0)
    monkeypatch.setattr(os, "write", lambda handle, data: steps.append("write") or write(handle, data[:2]))
    monkeypatch.setattr(os, "fsync", lambda handle: steps.append("sync"))
    files.ask("append", "round", b"two")
    is_flagged = round_files.APPEND & round_files.SYNCED
    assert steps == ["write", "write"] + ([] if is_flagged else ["sync"])
    assert files.ask("read", "round") == (b"onetwo",)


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
    summaries = [RoundSummary(round, "digest", 1.0) for round in ("changed", "same")]
    for summary in summaries:
        files.ask("append", summary.id, b"one")
    files.disk.index(summaries)
    for round in ("changed", "new"):
        files.ask("append", round, b"two")
    if index == "damaged":
        next(tmp_path.rglob("index")).write_bytes(b"\x92\xff")
    expected = (summaries[1:], ["changed", "new"]) if index == "whole" else ([], ["changed", "new", "same"])
    assert files.ask("scan") == expected
