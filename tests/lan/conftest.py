import os
from contextlib import closing

import pytest

from tests.apps import Seat
from tests.lan.lab import Lab, why_not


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
        seat.name, seat.machine = name, machine
        children.append(seat)
        return seat

    return sit
