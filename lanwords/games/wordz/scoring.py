"""What a word is worth, and which words count."""

from collections import Counter
from collections.abc import Collection, Container, Mapping
from itertools import chain
from math import ceil

from lanwords.core.game_types import Outcome
from lanwords.games.wordz.model import Options, State, Verdict

PLAYERS_A_FINDER = 5

Entered = Mapping[str, Collection[str]]
"""The words of each player who has begun a turn."""


def points(word: str) -> int:
    """What a word scores if it counts: 1, 3, 6, 10 and so on, from three letters up."""
    return (len(word) - 1) * (len(word) - 2) // 2


def most_finders(options: Options, players: int) -> int:
    """The crowd rule: so many may find a word, and it still counts. Otherwise a crowd cancels nearly every word."""
    return 1 if options.strict else max(1, ceil((players - 1) / PLAYERS_A_FINDER))


def judge(entered: Entered, solution: Container[str], options: Options) -> dict[str, Verdict]:
    """The verdict on each word that somebody entered."""
    finders, most = Counter(chain.from_iterable(entered.values())), most_finders(options, len(entered))
    return {
        word: "unknown" if word not in solution else "shared" if count > most else "counts"
        for word, count in finders.items()
    }


def scores(entered: Entered, solution: Container[str], options: Options) -> dict[str, int]:
    """The points of each player's words that count."""
    verdict = judge(entered, solution, options)
    return {
        player: sum(points(word) for word in words if verdict[word] == "counts")
        for player, words in entered.items()
    }


def verdicts(state: State) -> dict[str, Verdict]:
    return judge(_entered(state), state.solution, state.options)


def outcome(state: State) -> Outcome | None:
    """None until the round is over."""
    if not state.over:
        return None
    scored = scores(_entered(state), state.solution, state.options)
    best = max(scored.values(), default=0)
    winners = tuple(player for player in scored if scored[player] == best)
    awaiting = tuple(player for player, turn in state.turns.items() if turn.awaited)
    return Outcome(scored, winners, "all have finished", awaiting)


def _entered(state: State) -> Entered:
    return {player: turn.words for player, turn in state.turns.items()}
