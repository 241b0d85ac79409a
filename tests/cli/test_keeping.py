"""What one player's app keeps from one start to the next."""

import sys
import time

import pytest

from tests.apps import Seat
from tests.outcomes import begin_turn, kept, shown, take_turn

pytestmark = pytest.mark.xdist_group("loopback")  # these apps would find each other's tables

NO_SIGTERM = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")


@pytest.fixture
def sit(children, tmp_path, board_file):
    def sit(*options):
        children.append(Seat("North", tmp_path, "--new", "--board", board_file, *options))
        return children[-1]

    return sit


@NO_SIGTERM
def test_a_solo_round_resumes_with_its_words_and_clock(sit):
    begin_turn(seat := sit("--seconds", 300))
    seat.enter("CHEF")
    time.sleep(1)
    seat.do("pause")
    paused = seat.until(lambda view: view["wordz"]["paused"])["wordz"]["seconds_left"]
    time.sleep(1)
    began = time.monotonic()
    seat.do("resume")
    seat.enter("GIFT")
    seat.quit()
    played = time.monotonic() - began
    time.sleep(3)
    began = time.monotonic()
    again = sit()
    view = again.until_phase("playing")
    played += time.monotonic() - began
    assert paused - played <= view["wordz"]["seconds_left"] <= paused <= 299
    assert (view["table"], view["wordz"]["board"]) == (seat.view["table"], seat.view["wordz"]["board"])
    again.until_safe("GIFT")
    again.enter("BRIEF")
    again.finish()
    shown([again], {"North": ["CHEF", "GIFT", "BRIEF"]})
    kept([again], {"North": ["CHEF", "GIFT", "BRIEF"]})


def test_a_solo_round_that_is_left_is_recorded(sit):
    begin_turn(seat := sit("--own-pace"))
    seat.enter("CHEF")
    seat.leave()
    kept([seat], {"North": ["CHEF"]})


@pytest.mark.parametrize("ending", ["leave", pytest.param("quit", marks=NO_SIGTERM), "kill"])
def test_deleting_the_history_forgets_every_game(sit, tmp_path, ending):
    take_turn(seat := sit("--own-pace"), "CHEF")
    kept([seat], {"North": ["CHEF"]})
    getattr(seat, ending)()
    (tmp_path / "history.sqlite").unlink()
    assert seat.history("--unfinished") == []
    take_turn(seat := sit("--own-pace"), "GIFT")
    seat.leave()
    (seat := sit()).until()
    seat.leave()
    kept([seat], {"North": ["GIFT"]})
    assert not any(b"CHEF" in file.read_bytes() for file in tmp_path.glob("history.sqlite*"))
