"""A disk for an app that keeps nothing: a bot, or a big screen."""

from collections.abc import Callable

from lanwords.results.summary import RoundSummary


class MemoryDisk:
    """A `Disk` that keeps its files in memory, and answers at once."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def scan(self, done: Callable[[list[RoundSummary], list[str]], None]) -> None:
        done([], list(self.files))

    def read(self, round_id: str, done: Callable[[bytes], None]) -> None:
        done(self.files.get(round_id, b""))

    def append(self, round_id: str, data: bytes, done: Callable[[], None] | None) -> None:
        self.files[round_id] = self.files.get(round_id, b"") + data
        if done:
            done()

    def remove(self, round_id: str) -> None:
        self.files.pop(round_id, None)

    def index(self, summaries: list[RoundSummary]) -> None:
        pass
