from contextlib import closing

import pytest

from tests.league.office import Office


@pytest.fixture
def office(tmp_path):
    """Ann, Ben and Cem, with the example's board for two weeks."""
    with closing(Office(tmp_path, example_days=14)) as office:
        for name in ("Ben", "Cem"):
            office.join(name)
        office.all_meet()
        yield office
