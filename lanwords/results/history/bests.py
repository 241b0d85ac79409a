"""Personal bests and head-to-head records, worked out from lists of games, the newest first.

Neither an unfinished game nor a further try at a board of the day counts for them.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lanwords.results.history.model import Kind, PastGame, PastPlayer, Score


class Progress(NamedTuple):
    """A player's scores in one kind of game."""

    kind: Kind
    scores: list[Score]
    """The oldest first."""
    best: Score
    """The first with the most points."""


class Rivalry(NamedTuple):
    """A player's record against one opponent."""

    opponent: PastPlayer
    """As they were in the last game."""
    games: list[PastGame]
    won: int
    drawn: int
    lost: int


class Bests(NamedTuple):
    """The totals and personal bests of a history."""

    played: int
    """Games that were finished."""
    progress: list[Progress]
    """The last played first."""
    wins: int
    contests: int
    """Games with an opponent."""
    longest_word: str


def bests_of(scores: Sequence[Score]) -> Bests:
    finished = [score for score in scores if score.result != "unfinished"]
    counted = [score for score in finished if not score.repeat]
    results = Counter(score.result for score in counted)
    longest = max((score.best_word for score in reversed(counted)), key=len, default="")
    return Bests(len(finished), _progress(counted), results["won"], len(counted) - results["solo"], longest)


def identity(player: PastPlayer) -> str:
    """What makes two opponents the same: a person's seat, whatever their name, or the skill of a table's bot."""
    return f"bot {player.skill}" if player.skill else player.id


def _progress(scores: Sequence[Score]) -> list[Progress]:
    kinds: defaultdict[Kind, list[Score]] = defaultdict(list)
    for score in scores:
        if not score.kind.in_teams:
            kinds[score.kind].append(score)
    return [
        Progress(kind, found[::-1], max(reversed(found), key=lambda score: score.points))
        for kind, found in kinds.items()
    ]


def rivalries_of(games: Sequence[PastGame]) -> list[Rivalry]:
    """The record against each opponent: people before bots, and the most played first."""
    tallies: dict[str, tuple[PastPlayer, list[PastGame], list[int]]] = {}
    for game in games:
        if game.unfinished or game.repeat:
            continue
        me = game.mine
        mine = me.standing
        for other in game.players:
            if other is me:
                continue
            who = identity(other)
            _, shared, outcomes = tallies.get(who) or tallies.setdefault(who, (other, [], [0, 0, 0]))
            if not shared or shared[-1] is not game:  # of several bots of one skill, the best stands for all
                shared.append(game)
                theirs = other.standing
                outcomes[0 if mine > theirs else 1 if mine == theirs else 2] += 1
    found = [Rivalry(other, shared, *outcomes) for other, shared, outcomes in tallies.values()]
    return sorted(found, key=lambda rivalry: (rivalry.opponent.bot, -len(rivalry.games)))
