from lanwords.protocol.wire import messages as m
from tests.protocol.caller import Bench, Caller


def test_a_host_that_changes_its_mind_about_a_branch_and_back_asks_again():
    bench = Bench()
    other, branch = Caller(bench).sit(), bench.node.replica.branch * 2
    larger, smaller = (m.Status(branch, 1, other.me.member, people=people) for people in (9, 0))
    other.say(larger)
    other.say(smaller, m.InstallSnapshot(branch, 1, (1, 1), 0.0, bench.node.state))
    assert bench.node.leader
    other.say(larger)
    assert sum(isinstance(message, m.Join) for message in other.heard) == 2
