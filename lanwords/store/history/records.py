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
    wins: int
    contests: int
    """Games with an opponent."""
    longest_word: str


def records_of(games: Sequence[Game]) -> Records:
    played, counted = sum(not game.unfinished for game in games), _counted(games)
    results = Counter(game.result for game in counted)
    longest = max((game.best_word for game in reversed(counted)), key=len, default="")
    contests = len(counted) - results["solo"]
    return Records(played, _progress(counted), results["won"], contests, longest)


def identity(player: Player) -> str:
    """A person is their seat, whatever they call themselves. A table's bots are new each time, but for skill."""
    return f"bot {player.skill}" if player.skill else player.id


def _counted(games: Sequence[Game]) -> list[Game]:
    """Neither an unfinished game nor a further try at a board of the day sets a record."""
    return [game for game in games if not (game.unfinished or game.repeat)]


def _progress(games: Sequence[Game]) -> list[Progress]:
    kinds: defaultdict[Kind, list[Game]] = defaultdict(list)
    known: dict[tuple[object, ...], list[Game]] = {}  # working out a kind takes long, and most games share theirs
    for game in games:
        solo = len(game.players) == 1
        if (alike := known.get(key := (game.game, solo, *game.options.items()))) is None:
            alike = known[key] = kinds[Kind(game.game, game.language, game.seconds, game.goal, solo)]
        alike.append(game)
    return [
        Progress(kind, found[::-1], max(reversed(found), key=lambda game: game.mine.score))
        for kind, found in kinds.items()
    ]


def rivalries_of(games: Sequence[Game]) -> list[Rivalry]:
    """People before bots, and the most played first."""
    tallies: dict[str, tuple[Player, list[Game], list[int]]] = {}
    for game in _counted(games):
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
