"""Records as real apps write them, and journals to give them to."""

from functools import cache

from lanwords.core.keys import Signer
from lanwords.results.journal import Journal
from lanwords.results.memory import MemoryDisk
from tests.sim.chaos import Chaos
from tests.table.evening import ENGINE


def journal(secret=b"j" * 32, disk=None):
    return Journal(Signer(secret), ENGINE, disk or MemoryDisk(), lambda: 1000.0)


@cache
def rounds_of(seed):
    """By round, the shared records that a simulated evening of bad luck has left on all its disks."""
    chaos, rounds = Chaos(seed), {}
    chaos.run()
    for app in chaos.world.apps:
        again = journal(app.secret, disk := MemoryDisk())
        disk.files.update(app.disk.synced)
        for round in app.disk.synced:
            again.load(round, lambda log: log.opening and rounds.setdefault(log.id, []).extend(log.shared.values()))
    return rounds


def holding(round, records, secret=b"j" * 32):
    one = journal(secret)
    one.take(one.create(round), records, "a neighbour", None)
    return one
