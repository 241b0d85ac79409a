"""Small honours at the end of a round."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from lanwords.core.records import Record
from lanwords.games.wordz.model import View, Word


class Award(Record, frozen=True):
    """The award for the longest word, for the best that nobody else saw (`unseen`), or for `both`."""

    kind: Literal["longest", "unseen", "both"]
    word: Word
    players: tuple[str, ...]


def awards(view: View) -> list[Award]:
    """The longest word, and the best that nobody else saw. A word that we never offer wins nothing."""
    real = [word for word in view.words if word.status in ("counts", "shared") and word.offered]
    found = []
    if longest := _best(real):
        finders = tuple(word.player for word in real if word.word == longest.word and word.player)
        found.append(Award("longest", longest, finders))
    finder_counts = Counter(word.word for word in real)
    unseen = _best([word for word in real if word.status == "counts" and finder_counts[word.word] == 1])
    if unseen and unseen.player and len(view.counts) > 1:
        if unseen == longest:
            return [Award("both", unseen, (unseen.player,))]
        found.append(Award("unseen", unseen, (unseen.player,)))
    return found


def _best(words: Sequence[Word]) -> Word | None:
    """The word with the most points. A tie goes to a shared word, which leaves the other award to another word."""
    return min(words, key=lambda word: (-word.points, word.status != "shared", word.word), default=None)
