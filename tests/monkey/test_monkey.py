from tests.apps import PATIENCE
from tests.lan.conftest import skip_for
from tests.monkey.plants import AFTER_ACTIONS
from tests.monkey.room import run, why_not


def test_the_monkey_gets_around_until_the_planted_faults_stop_it(tmp_path):
    skip_for(why_not())
    report = run(tmp_path, 1, PATIENCE, haste=10, plants=("warning", "exception"), company=False)
    faults = "\n".join(report.faults)
    assert "Qt warning: QObject::startTimer" in faults
    assert "RuntimeError: a planted exception" in faults
    assert report.count("did").total() >= AFTER_ACTIONS
    assert "HomeScreen" in report.count("saw")
    assert len(report.count("saw")) > 1
