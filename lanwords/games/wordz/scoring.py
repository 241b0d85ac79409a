"""What a word is worth, and which words count."""

from collections import Counter, defaultdict
from collections.abc import Collection, Container, Mapping
from itertools import chain
from math import ceil

from lanwords.core.game_types import Outcome
from lanwords.games.wordz.model import Options, State, Verdict

PLAYERS_A_FINDER = 5

Entered = Mapping[str, Collection[str]]
"""The words of each side that has begun: a player, or a team."""


def points(word: str) -> int:
    """What a word scores if it counts: 1, 3, 6, 10 and so on, from three letters up."""
    return (len(word) - 1) * (len(word) - 2) // 2


def most_finders(options: Options, sides: int) -> int:
    """The crowd rule: so many may find a word, and it still counts. Otherwise a crowd cancels nearly every word."""
    return 1 if options.strict else max(1, ceil((sides - 1) / PLAYERS_A_FINDER))


def judge(entered: Entered, solution: Container[str], options: Options) -> dict[str, Verdict]:
    """The verdict on each word that somebody entered."""
    finders, most = Counter(chain.from_iterable(entered.values())), most_finders(options, len(entered))
    return {
        word: "unknown" if word not in solution else "shared" if count > most else "counts"
        for word, count in finders.items()
    }


def scores(entered: Entered, solution: Container[str], options: Options) -> dict[str, int]:
    """The points of each side's words that count, less its penalty."""
    verdict = judge(entered, solution, options)
    return {
        side: max(
            0, sum(points(word) for word in words if verdict[word] == "counts") - _penalty(words, solution, options)
        )
        for side, words in entered.items()
    }


def penalties(state: State) -> dict[str, int]:
    """By player: that of their side."""
    entered = _entered(state)
    return {
        player: _penalty(entered[_side(state, player)], state.solution, state.options) for player in state.turns
    }


def verdicts(state: State) -> dict[str, Verdict]:
    return judge(_entered(state), state.solution, state.options)


def outcome(state: State) -> Outcome | None:
    """None until the round is over."""
    if not state.over:
        return None
    by_side = scores(_entered(state), state.solution, state.options)
    scored = {player: by_side[_side(state, player)] for player in state.turns}
    best = max(scored.values(), default=0)
    winners = tuple(player for player in scored if scored[player] == best)
    awaiting = tuple(player for player, turn in state.turns.items() if turn.awaited)
    teams = {player: state.teams[player] for player in state.turns if player in state.teams}
    best_words = {player: _longest(state, player) for player in state.turns}
    return Outcome(scored, winners, awaiting, teams, best_words=best_words)


def _entered(state: State) -> Entered:
    entered: defaultdict[str, set[str]] = defaultdict(set)
    for player, turn in state.turns.items():
        entered[_side(state, player)].update(*turn.pages.values())
    return entered


def _side(state: State, player: str) -> str:
    return f"team {state.teams[player]}" if player in state.teams else player


def _penalty(words: Collection[str], solution: Container[str], options: Options) -> int:
    return sum(word not in solution for word in words) if options.penalty else 0


def _longest(state: State, player: str) -> str:
    """As it is spelled. A word that the app never offers wins no award."""
    offered = (
        word for word in state.turns[player].words if word in state.solution and state.solution[word].offered
    )
    word = max(offered, key=lambda word: (len(word), word), default="")
    return state.spelling(word)
