"""Personal bests and head-to-head records, worked out from a list of games that has the newest first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lanwords.store.history.model import Game, Player


class Kind(NamedTuple):
    """Scores can be compared within one kind of game."""

    game: str
    language: str
    seconds: int | None
    goal: int | None
    solo: bool
    """With nobody else at the table, no word is cancelled."""


class Progress(NamedTuple):
    kind: Kind
    games: list[Game]
    """The oldest first."""
    best: Game
    """The first with the highest score."""


class Rivalry(NamedTuple):
    opponent: Player
    """As they were in the last game."""
    games: list[Game]
    won: int
    drawn: int
    lost: int


class Records(NamedTuple):
    played: int
    """Games that were finished."""
    progress: list[Progress]
    """The last played first."""
    rivalries: list[Rivalry]
    """People before bots, and the most played first."""
    wins: int
    contests: int
    """Games with an opponent."""
    longest_word: str


def records_of(games: Sequence[Game]) -> Records:
    """An unfinished game counts for nothing, and a further try at a board of the day only as played."""
    finished = [game for game in games if not game.unfinished]
    counted = [game for game in finished if not game.repeat]
    results = Counter(game.result for game in counted)
    longest = max((game.best_word for game in reversed(counted)), key=len, default="")
    contests = len(counted) - results["solo"]
    return Records(len(finished), _progress(counted), _rivalries(counted), results["won"], contests, longest)


def identity(player: Player) -> str:
    """A person is their seat, whatever they call themselves. A table's bots are new each time, but for skill."""
    return f"bot {player.skill}" if player.skill else player.id


def _progress(games: Sequence[Game]) -> list[Progress]:
    kinds: defaultdict[Kind, list[Game]] = defaultdict(list)
    for game in games:
        kinds[Kind(game.game, game.language, game.seconds, game.goal, len(game.players) == 1)].append(game)
    return [
        Progress(kind, found[::-1], max(reversed(found), key=lambda game: game.mine.score))
        for kind, found in kinds.items()
    ]


def _rivalries(games: Sequence[Game]) -> list[Rivalry]:
    latest: dict[str, Player] = {}
    shared: defaultdict[str, list[Game]] = defaultdict(list)
    outcomes: Counter[tuple[str, int]] = Counter()
    for game in games:
        mine = game.mine.standing
        # Of several bots of one skill, the best stands for all.
        for who, other in {identity(other): other for other in reversed(game.others)}.items():
            latest.setdefault(who, other)
            shared[who].append(game)
            outcomes[who, (mine > other.standing) - (mine < other.standing)] += 1
    found = [
        Rivalry(other, shared[who], outcomes[who, 1], outcomes[who, 0], outcomes[who, -1])
        for who, other in latest.items()
    ]
    return sorted(found, key=lambda rivalry: (rivalry.opponent.bot, -len(rivalry.games)))
