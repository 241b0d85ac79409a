"""The reveal: everybody starts at all that they entered, and what does not count comes off, word by word."""

from collections.abc import Sequence

from lanwords.games.wordz.model import Word

OPENING = 1.6
STEP = 0.9
LONGEST = 25.0
"""Seconds for all the steps together, however many there are."""


class Reveal:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        lost = sorted(
            (word for word in words if word.status != "counts"), key=lambda w: (w.status == "shared", w.points)
        )
        self.steps = list(dict.fromkeys(word.word for word in lost))
        self.taken = 0
        self.done = False

    def advance(self, elapsed: float) -> bool:
        """Returns whether that has changed anything."""
        pace = min(STEP, LONGEST / max(len(self.steps), 1))
        due = 0 if elapsed < OPENING else 1 + int((elapsed - OPENING) / pace)
        if self.done or due <= self.taken:
            return False
        self.taken, self.done = min(due, len(self.steps)), due > len(self.steps)
        return True

    def skip(self) -> None:
        self.taken, self.done = len(self.steps), True

    @property
    def current(self) -> str | None:
        return self.steps[self.taken - 1] if self.taken and not self.done else None

    def struck(self) -> set[str]:
        return set(self.steps[: self.taken])

    def total(self, player: str) -> int:
        struck = self.struck()
        return sum(word.points for word in self._words if word.player == player and word.word not in struck)
