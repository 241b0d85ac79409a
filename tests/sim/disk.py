"""A disk that takes its time, and that a kill or a power cut catches in the middle of a write."""

from collections import defaultdict

from lanwords.results.lines import records_in


class Disk:
    """It outlives its app. `answer` runs a callback in the app, unless that has ended since."""

    def __init__(self, clock, rng, answer):
        self.synced = defaultdict(bytes)
        self.delay = (0.0003, 0.003)
        self.full = False
        self._clock, self._rng, self._answer = clock, rng, answer
        self._unsynced = []
        self._index = {}
        self._due = 0.0
        self._run = 0

    def scan(self, done):
        known = [summary for size, summary in self._index.values() if len(self.synced.get(summary.id, b"")) == size]
        others = sorted(self.synced.keys() - {summary.id for summary in known})
        self._later(lambda: self._answer(done, known, others))

    def read(self, round, done):
        self._later(lambda: self._answer(done, self.synced.get(round, b"")))

    def append(self, round, data, done):
        def sync():
            self._unsynced.pop(0)
            if not self.full:
                self.synced[round] += data
            if done:
                self._answer(done)

        self._unsynced.append((round, data))
        self._later(sync)

    def remove(self, round):
        self._later(lambda: self.synced.pop(round, None))

    def index(self, summaries):
        def write():
            self._index = {one.id: (len(self.synced[one.id]), one) for one in summaries if one.id in self.synced}

        self._later(write)

    def flush(self):
        """The app has closed in good order."""
        for round, data in self._unsynced:
            self.synced[round] += data
        self._unsynced, self._run = [], self._run + 1

    def cut(self, torn):
        """Every unsynced byte is lost; or, if `torn`, all from some byte on, and junk may follow."""
        left = self._rng.randint(0, sum(len(data) for _, data in self._unsynced)) if torn else 0
        for round, data in self._unsynced:
            if left > 0:
                junk = self._rng.choice((b"", b"\0" * 9, self._rng.randbytes(9))) if left < len(data) else b""
                self.synced[round] += data[:left] + junk
            left -= len(data)
        self._unsynced, self._run = [], self._run + 1

    def records(self, round):
        return records_in(self.synced.get(round, b""))

    def _later(self, action):
        """What is asked for during one sync shares the next."""
        now, run = self._clock.now, self._run
        start = max(now, self._due)
        self._due = start + 1e-6 if self._due > now + self.delay[1] / 2 else start + self._rng.uniform(*self.delay)
        self._clock.after(self._due - now, lambda: run == self._run and action())
