from contextlib import closing

import pytest

from tests.lan import lab
from tests.lan.conftest import skip_for
from tests.phones import browser
from tests.phones.room import PhoneRoom


@pytest.fixture
def party(tmp_path):
    skip_for(lab.why_not() or browser.why_not())
    with closing(PhoneRoom(tmp_path)) as room:
        yield room
