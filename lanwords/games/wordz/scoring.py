"""What a word is worth, and which words count."""

from collections import Counter

from lanwords.core.game_types import Outcome
from lanwords.games.wordz.model import State, Verdict


def points(word: str) -> int:
    """What a word scores if it counts: 1, 3, 6, 10 and so on, from three letters up."""
    return (len(word) - 1) * (len(word) - 2) // 2


def verdicts(state: State) -> dict[str, Verdict]:
    """The verdict on each word that somebody entered."""
    authors = Counter(word for turn in state.turns.values() for word in turn.words)
    return {
        word: "unknown" if word not in state.solution else "shared" if count > 1 else "counts"
        for word, count in authors.items()
    }


def outcome(state: State) -> Outcome | None:
    """Each player's score: the points of the real words that only they entered. None until the round is over."""
    if not state.over:
        return None
    verdict = verdicts(state)
    scores = {
        player: sum(points(word) for word in turn.words if verdict[word] == "counts")
        for player, turn in state.turns.items()
    }
    best = max(scores.values(), default=0)
    winners = tuple(player for player in scores if scores[player] == best)
    awaiting = tuple(player for player, turn in state.turns.items() if turn.awaited)
    return Outcome(scores, winners, "all have finished", awaiting)
