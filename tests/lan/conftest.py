import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.apps import Seat
from tests.lan.lab import Lab, why_not
from tests.lan.room import Room

AT_ONCE = 8


def skip_for(reason):
    if reason:
        (pytest.fail if os.environ.get("LANWORDS_NEED_LAB") else pytest.skip)(reason)


@pytest.fixture
def lab():
    skip_for(why_not())
    with closing(Lab()) as lab:
        yield lab


@pytest.fixture
def sit(lab, children, tmp_path, board_file):
    """Starts a player on a machine. Under the same name, it has the same data."""

    def sit(name, machine, *options):
        seat = Seat(name, tmp_path / name, "--board", board_file, *options, prefix=machine.prefix)
        seat.machine = machine
        children.append(seat)
        return seat

    return sit


@pytest.fixture(scope="module")
def rooms(request, tmp_path_factory):
    """Tests that take a `room` mostly wait, so those of a module run side by side, each in a thread.

    They take no other fixture. Their module names an `xdist_group`, or every worker would run them all.
    """
    skip_for(why_not())

    def run(test, folder):
        parameters = test.callspec.params if hasattr(test, "callspec") else {}
        with closing(Room(folder)) as room:
            test.function(room, **parameters)

    tests = [test for test in request.session.items if test.path == request.path and "room" in test.fixturenames]
    assert all(test.get_closest_marker("xdist_group") for test in tests)
    pool = ThreadPoolExecutor(AT_ONCE)
    yield {test: pool.submit(run, test, tmp_path_factory.mktemp("room")) for test in tests}
    pool.shutdown(cancel_futures=True)


@pytest.fixture
def room(rooms, request):
    """To pytest, the run of the test in its thread. The test itself is given a `Room`."""
    return rooms[request.node]


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if "room" not in pyfuncitem.funcargs:
        return None
    pyfuncitem.funcargs["room"].result()
    return True
