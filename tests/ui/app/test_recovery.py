"""After the unforeseen, the app says so, keeps the log, and gets the player back to their seat."""

import subprocess
import sys

import pytest

from lanwords.client.crashes import watch_for_crashes
from lanwords.games.wordz.model import Enter
from tests.apps import PATIENCE, ROOT, Seat
from tests.example import path
from ui.app.recovery import Recovery


def fail(*_arguments):
    raise ZeroDivisionError("planted")


def test_a_screen_that_fails_is_made_anew_and_the_fault_logged_once(room, caplog):
    table = room(2)
    window, broken = table.hands.window, table.hands.screen
    recovery = Recovery(window)
    table.apps[-1].play(Enter(path("CHEF")))
    for _ in range(3):
        with pytest.raises(ZeroDivisionError) as caught:
            fail()
        recovery.on_exception(caught.type, caught.value, caught.tb)
    table.wait(0.1)
    assert (table.hands.screen is broken, table.hands.words) == (False, ["CHEF"])
    assert window.toast.text.startswith("Something went wrong")
    assert caplog.text.count("ZeroDivisionError: planted") == 1


@pytest.mark.xdist_group("loopback")
def test_when_the_network_thread_fails_the_player_returns_to_their_seat(
    launch, qtbot, until, children, tmp_path, caplog
):
    children.append(host := Seat("North", tmp_path / "north", "--new"))
    hands = launch("Ada", address=host.until()["address"])
    session, recovery = hands.window.session, Recovery(hands.window)
    until(lambda: hands.phase == "lobby")
    seat = session.scene.view.me
    with qtbot.waitSignal(session.broke_down, timeout=PATIENCE * 1000):
        session.client.network._driver.session.tick = fail
    until(lambda: hands.phase == "lobby")
    assert (session.scene.view.me, recovery.parent().toast.text[:20]) == (seat, "Something went wrong")
    assert "planted" in caplog.text


def test_a_crash_is_in_the_log_of_the_next_run(tmp_path, caplog):
    crash = "import os, sys; from lanwords.client.crashes import *\n"
    crash += "with watch_for_crashes(Path(sys.argv[1])): os.abort()"
    assert subprocess.run([sys.executable, "-c", crash, tmp_path], cwd=ROOT).returncode
    for expected in (True, False):
        with watch_for_crashes(tmp_path) as crashed:
            assert crashed is expected
    assert "Fatal Python error: Aborted" in caplog.text
