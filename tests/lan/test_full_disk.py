"""A real full disk: a small tmpfs, in a mount namespace of the test's own."""

import errno
import os
import subprocess
from pathlib import Path

import pytest

from tests.apps import ROOT, Seat
from tests.outcomes import begin_turn, kept, shown, take_turn, words_on_board

pytestmark = pytest.mark.xdist_group("full disk")

FIRST = {"North": ["CHEF"]}


class SmallDisk:
    def __init__(self, room):
        self._room, self._folder = room, room.folder / "disk"
        self._folder.mkdir()
        script = 'mount -t tmpfs -o size=1m none "$0" && echo mounted && read nothing'
        command = ["unshare", "--mount", "--propagation", "private", "sh", "-c", script, self._folder]
        holder = room.stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert holder.stdout.readline() == b"mounted\n"
        self._prefix = (
            *room.machine("North").prefix,
            "nsenter",
            f"--target={holder.pid}",
            "--mount",
            f"--wd={ROOT}",
        )
        self.path = Path(f"/proc/{holder.pid}/root{self._folder}")
        """As seen from outside."""

    def sit(self):
        options = ("--new", "--own-pace", "--board", self._room.board)
        seat = Seat("North", self._folder, *options, prefix=self._prefix)
        self._room.stack.callback(seat.kill)
        return seat

    def fill(self):
        with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
            (self.path / "filler").write_bytes(bytes(2 << 20))

    def free(self):
        (self.path / "filler").unlink()


def play_on_a_full_disk(room):
    """One round before it fills, and two after."""
    disk = SmallDisk(room)
    take_turn(seat := disk.sit(), "CHEF")
    kept([seat], FIRST)
    assert seat.view["unsaved"] is None
    disk.fill()
    rounds = [FIRST]
    for _ in range(2):
        begin_turn(seat, "revenge")
        rounds.append({"North": words_on_board(seat)[:1]})
        seat.do("word", text=rounds[-1]["North"][0])
        seat.finish()
        shown([seat], rounds[-1])
        assert "disk is full" in seat.until(lambda view: view["unsaved"])["unsaved"]
    assert seat.errors == []
    return disk, seat, rounds


def test_a_full_disk_is_said_play_goes_on_and_nothing_stored_is_harmed(room):
    disk, seat, _ = play_on_a_full_disk(room)
    seat.do("leave")
    code, errors = seat.end()
    assert (code, "disk is full" in errors, errors.count("\n")) == (1, True, 1), errors
    assert list(disk.path.rglob("*.new")) == []
    kept([seat], FIRST)
    disk.free()
    again = disk.sit()
    take_turn(again, "GIFT")
    assert (again.view["me"], again.view["unsaved"]) == (seat.view["me"], None)
    again.leave()
    kept([again], FIRST, {"North": ["GIFT"]})


@pytest.mark.parametrize("then", ["stays", "leaves at once"])
def test_all_is_saved_if_room_is_freed_in_time(room, then):
    disk, seat, rounds = play_on_a_full_disk(room)
    disk.free()
    if then == "stays":
        seat.until(lambda view: view["unsaved"] is None)
        kept([seat], *rounds)
    seat.leave()
    kept([seat], *rounds)
    assert list(disk.path.rglob("*.new")) == []
