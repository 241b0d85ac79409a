"""A few weeks of the simulated office, and faults planted to see its checks fail."""

import pytest

from lanwords.league import meeting
from lanwords.league.ladder import WeekResults
from lanwords.league.league import League
from tests.league.year import Year


def weeks(folder):
    return Year(folder, seed=1, members=10, days=26).run()


def test_all_agree_no_turn_is_lost_and_nobody_sees_a_spoiler(tmp_path):
    events = weeks(tmp_path)
    assert all(events[one] for one in ("wrong clocks", "crashes in a turn", "meetings cut", "backups restored"))


@pytest.mark.parametrize(
    ("owner", "name", "fault", "found"),
    [
        (League, "would_spoil", lambda *_: False, "a spoiler"),
        (League, "check_unplayed", lambda *_: None, "a spoiler: a try"),
        (League, "add_walks", lambda *_: None, "words are lost"),
        (meeting, "_batch", lambda _, week, *more, real=meeting._batch: real(_, 0, *more), "lost|differ"),
        (WeekResults, "known", lambda self, week, _digest: self._known.get(week), "differ|lost|spoiler"),
    ],
    ids=["nothing is hidden", "a second try", "words not stored", "turns not passed on", "a stale week"],
)
def test_a_planted_fault_is_found(tmp_path, monkeypatch, owner, name, fault, found):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=found):
        weeks(tmp_path)
