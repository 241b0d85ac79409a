"""The reveal: everybody starts at all that they entered, and what does not count comes off, word by word."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from lanwords.games.wordz.model import Word

OPENING = 1.6
STEP = 0.9
LONGEST = 25.0
"""Seconds for all the steps at that pace. Where there are more, only the costliest get time to be read."""
COSTLIEST, SLOW_STEP, RUSH = 12, 1.6, 10.0
"""So many get so long each, and all the others share the rush."""


class Reveal:
    def __init__(self, words: Sequence[Word], first: Sequence[str] = ()) -> None:
        """Those of the `first` words that do not count come off before all others."""
        self._words = words
        lost = sorted(
            (word for word in words if word.status != "counts"), key=lambda w: (w.status == "shared", w.points)
        )
        steps = dict.fromkeys(word.word for word in lost)
        self.steps = list(dict.fromkeys((*filter(steps.__contains__, first), *steps)))
        self._rushed = len(self.steps) - COSTLIEST if len(self.steps) * STEP > LONGEST else 0
        paces = (
            [RUSH / self._rushed] * self._rushed + [SLOW_STEP] * COSTLIEST
            if self._rushed
            else [STEP] * len(self.steps)
        )
        self._times = list(accumulate(paces, initial=OPENING))
        self.taken = 0
        self.done = False

    @property
    def seconds(self) -> float:
        return self._times[-1]

    def timeline(self) -> list[tuple[float, str, bool]]:
        """When each word comes off, and whether that is too hurried to tell of it."""
        return [(self._times[at], word, at < self._rushed) for at, word in enumerate(self.steps)]

    def advance(self, elapsed: float) -> bool:
        """Returns whether that has changed anything."""
        due = bisect_right(self._times, elapsed)
        if self.done or due <= self.taken:
            return False
        self.taken, self.done = min(due, len(self.steps)), due > len(self.steps)
        return True

    def amended(self, words: Sequence[Word]) -> "Reveal":
        """The reveal of these words, as far along as this one is, with its next step due at the same time."""
        new = Reveal(words, self.steps[: self.taken])
        if self.done:
            new.skip()
        else:
            new.taken = len(self.struck().intersection(new.steps))
            shift = self._times[self.taken] - new._times[new.taken]
            new._times = [time + shift for time in new._times]
        return new

    def skip(self) -> None:
        self.taken, self.done = len(self.steps), True

    @property
    def hurried(self) -> bool:
        return 0 < self.taken <= self._rushed and not self.done

    @property
    def current(self) -> str | None:
        """The word that has just come off, if there is time to tell of it."""
        return self.steps[self.taken - 1] if self.taken and not self.done and not self.hurried else None

    def struck(self) -> set[str]:
        return set(self.steps[: self.taken])

    def total(self, player: str) -> int:
        struck = self.struck()
        return sum(word.points for word in self._words if word.player == player and word.word not in struck)
