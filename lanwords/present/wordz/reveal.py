"""The reveal: everybody starts at all that they entered, and what does not count comes off.

Non-words go first, and short shared words in a rush. The long ones are then traced one by one, and each stands or
falls. The word that decides the round comes last. Every screen works out the same times, whatever it may not see.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lanwords.games.wordz.model import View, Word
from lanwords.present.table.sides import side_id

OPENING = 1.6
NON_WORD, NON_WORDS_WITHIN = 0.9, 3.6
RUSHED, RUSH_WITHIN = 0.12, 6.0
BEAT, LAST_BEAT = 1.3, 2.4
"""Seconds for which a word is traced, and then as many for its verdict."""
LONG_FROM = 6
"""Points."""
MAX_FALLING, MAX_STANDING = 6, 2
FEW = 3
"""So few shared words are told of, however short they are."""

Kind = Literal["unknown", "rushed", "told", "last", "deciding"]


class Step(NamedTuple):
    word: Word
    kind: Kind
    shown_at: float
    judged_at: float

    @property
    def falls(self) -> bool:
        return self.word.status != "counts"


class Reveal:
    def __init__(self, game: View) -> None:
        self.done = False
        self.words: dict[str, dict[str, int]] = {side_id(one, game.teams.get(one, 0)): {} for one in game.counts}
        """For each side, the points of its words."""
        for word in game.words:
            self.words[side_id(word.player or "", game.teams.get(word.player or "", 0))][key(word)] = word.points
        self.penalties = {side_id(one, game.teams.get(one, 0)): cost for one, cost in game.penalties.items()}
        self._distinct = sorted(
            {key(one): one for one in game.words}.values(), key=lambda one: (one.points, one.word)
        )
        real = Counter(word.player for word in game.words if word.status != "unknown")
        most_unknown = max((count - real[player] for player, count in game.counts.items()), default=0)
        self.penalties_at = self.seconds = OPENING + min(NON_WORD * most_unknown, NON_WORDS_WITHIN)
        self.steps = list(self._plan(game))
        self._beats = sorted({self.penalties_at, self.seconds, *(at for step in self.steps for at in step[2:])})
        self._elapsed = 0.0
        self._already_struck: set[str] = set()

    def advance(self, elapsed: float) -> bool:
        """Returns whether that has changed anything."""
        if self.done or bisect_right(self._beats, elapsed) <= bisect_right(self._beats, self._elapsed):
            return False
        self._elapsed, self.done = elapsed, elapsed >= self.seconds
        return True

    def skip(self) -> None:
        self._elapsed, self.done = self.seconds, True

    def amended(self, game: View) -> "Reveal":
        """The reveal of these results, as far along as this one is. No word that has fallen stands up again."""
        new = Reveal(game)
        new._already_struck = self.struck() & {key(step.word) for step in new.steps if step.falls}
        new.skip() if self.done else new.advance(self._elapsed)
        return new

    @property
    def current(self) -> Step | None:
        """None before the first word, and at the end."""
        shown = [step for step in self.steps if step.shown_at <= self._elapsed]
        return shown[-1] if shown and not self.done else None

    @property
    def is_judged(self) -> bool:
        """Whether the verdict on the `current` word is out."""
        return (step := self.current) is None or step.judged_at <= self._elapsed

    @property
    def takes_non_words(self) -> bool:
        return OPENING <= self._elapsed < self.penalties_at

    def struck(self) -> set[str]:
        """By their `key`."""
        return self._already_struck | self._struck_by(self._elapsed)

    def totals(self) -> dict[str, int]:
        """By side."""
        return self._totals(self.struck(), self._elapsed >= self.penalties_at)

    def new_leader(self) -> str | None:
        """The side that the `current` word's fall has put in front."""
        if (step := self.current) is None or not self.is_judged or step.kind in ("unknown", "rushed"):
            return None
        before, now = _leaders(self._totals(self.struck() - {key(step.word)}, True)), _leaders(self.totals())
        return now[0] if len(now) == 1 and now != before else None

    def _struck_by(self, elapsed: float) -> set[str]:
        return {key(step.word) for step in self.steps if step.falls and step.judged_at <= elapsed}

    def _totals(self, struck: set[str], with_penalties: bool) -> dict[str, int]:
        left = {side: sum(words[word] for word in words.keys() - struck) for side, words in self.words.items()}
        return {side: max(0, left[side] - with_penalties * self.penalties.get(side, 0)) for side in left}

    def _plan(self, game: View) -> Iterator[Step]:
        """It moves `seconds` on as it goes."""
        unknown = [word for word in self._distinct if word.status == "unknown"]
        yield from _spread(unknown, "unknown", OPENING, self.penalties_at)
        shared = [word for word in self._distinct if word.status == "shared"]
        last, kind = self._last_word()
        tellable = [word for word in self._distinct if word.offered and word != last and len(self.words) > 1]
        falling = [
            one for one in tellable if one.status == "shared" and (one.points >= LONG_FROM or len(shared) <= FEW)
        ]
        standing = [word for word in tellable if word.status == "counts" and word.points >= LONG_FROM]
        told = sorted(falling[-MAX_FALLING:] + standing[-MAX_STANDING:], key=self._distinct.index)
        rushed = [word for word in shared if word not in told and word != last]
        # Masked words can look alike, so their number is not the same on every screen. That of their entries is.
        slow = {word.word for word in (*told, last) if word}
        entries = sum(word.status == "shared" and word.word not in slow for word in game.words)
        began, self.seconds = self.seconds, self.seconds + min(RUSHED * entries + BEAT * bool(entries), RUSH_WITHIN)
        yield from _spread(rushed, "rushed", began, self.seconds)
        for word in told:
            yield Step(word, "told", self.seconds, self.seconds + BEAT)
            self.seconds += 2 * BEAT
        if last:
            yield Step(last, kind, self.seconds, self.seconds + LAST_BEAT)
            self.seconds += 2 * LAST_BEAT

    def _last_word(self) -> tuple[Word | None, Kind]:
        """The best word on whose verdict the lead hangs. Without one, the winner's best."""
        lost = {key(word) for word in self._distinct if word.status != "counts"}
        winners = _leaders(self._totals(lost, True))
        candidates = [word for word in reversed(self._distinct) if word.offered and word.status != "unknown"]
        if len(self.words) < 2:
            return None, "last"
        falling_first = sorted(candidates, key=lambda word: word.status == "counts")
        for word in (word for word in falling_first if word.points >= LONG_FROM):
            if not set(_leaders(self._totals(lost ^ {word.word}, True))) & set(winners):
                return word, "deciding"
        theirs = (word for word in candidates if word.status == "counts" and word.word in self.words[winners[0]])
        return next(theirs, None), "last"


def key(word: Word) -> str:
    """Two masked words can look alike, and have different verdicts."""
    return f"{word.word} {word.status}" if "*" in word.word else word.word


def _spread(words: list[Word], kind: Kind, begins: float, ends: float) -> Iterator[Step]:
    for number, word in enumerate(words):
        at = begins + (ends - begins) * number / len(words)
        yield Step(word, kind, at, at)


def _leaders(totals: dict[str, int]) -> list[str]:
    best = max(totals.values(), default=0)
    return sorted(side for side in totals if totals[side] == best)
