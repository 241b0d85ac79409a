"""A disk for an app that keeps nothing: a bot, or a big screen."""

from collections.abc import Callable

from lanwords.results.summary import RoundSummary


class MemoryDisk:
    """A `Disk` that keeps its files in memory, and answers at once."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def scan(self, done: Callable[[list[RoundSummary], list[str]], None]) -> None:
        done([], list(self.files))

    def read(self, round: str, done: Callable[[bytes], None]) -> None:
        done(self.files.get(round, b""))

    def append(self, round: str, data: bytes, done: Callable[[], None] | None) -> None:
        self.files[round] = self.files.get(round, b"") + data
        if done:
            done()

    def remove(self, round: str) -> None:
        self.files.pop(round, None)

    def index(self, summaries: list[RoundSummary]) -> None:
        pass
