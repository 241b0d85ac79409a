"""A round of Word Jumble at the table: one whole game for each group, side by side. It ends when all have."""

from collections.abc import Callable, Sequence
from math import ceil
from random import Random
from typing import TypeVar

from lanwords.core.errors import IllegalMove, PartialMove
from lanwords.core.game_types import GameMove, Lineup, Outcome, Skill, Stage, Timer
from lanwords.core.records import put
from lanwords.games.jumble import presence, rules
from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import Dealt, Groups, State
from lanwords.games.jumble.reasons import JumbleReason

T = TypeVar("T")

MAX_FOR_GROUPS = 200
"""Cards. Each group's state holds them all, and four even players need 77 for a game to 20."""
GIVE_UP_AFTER = 45.0
"""Seconds for which the groups that have finished wait for one that lacks players."""


def dealt_into_groups(lineup: Lineup, rng: Random) -> list[tuple[str, ...]]:
    """As few groups as can be, and as even, in people and in the table's bots."""
    count = ceil(len(lineup.players) / len(LETTERS))
    drawn = lineup.players if count == 1 else rng.sample(lineup.players, len(lineup.players))
    drawn = sorted(drawn, key=lineup.bots.__contains__)
    return [tuple(one for one in lineup.players if one in drawn[group::count]) for group in range(count)]


def pile(cards: Sequence[T], group: int, count: int) -> tuple[T, ...]:
    """The cards of a group, from 1. They are dealt in turn, and a group that runs out takes the next one's."""
    return tuple(card for share in range(count) for card in cards[(group - 1 + share) % count :: count])


def all_cards(round: Groups) -> tuple[Dealt, ...]:
    """The cards in the order from which `pile` has dealt them."""
    first = round.games["1"].cards
    order = pile(range(len(first)), 1, len(round.games))
    return tuple(card for _, card in sorted(zip(order, first, strict=True)))


def group_of(round: Groups, player: str | None) -> str:
    """The player's group. Anybody else is shown one that needs a player, or else the first that still plays."""
    games = round.games
    return min(
        games, key=lambda key: (player not in games[key].hands, bool(games[key].ending), games[key].stopped is None)
    )


def numbers(round: Groups) -> dict[str, int]:
    return {player: int(key) for key, game in round.games.items() for player in game.hands}


def play(round: Groups, player: str, move: GameMove, at: float, now: float) -> Groups:
    key = group_of(round, player)
    if round.games[key].ending:
        raise IllegalMove(JumbleReason.CARD_OVER())
    try:
        return with_game(round, key, rules.play(round.games[key], player, move, at, now))
    except PartialMove as partial:
        raise PartialMove(partial.message, with_game(round, key, partial.reached)) from None


def join(round: Groups, player: str, now: float, skill: Skill | None = None, team: int = 0) -> Groups:
    key = group_of(round, player)
    return with_game(round, key, presence.join(round.games[key], player, now))


def leave(round: Groups, player: str, now: float) -> Groups:
    return _each(round, lambda game: presence.leave(game, player, now))


def attend(round: Groups, online: tuple[str, ...], now: float) -> Groups:
    return _each(round, lambda game: presence.attend(game, online, now))


def stand_still(round: Groups, seconds: float) -> Groups:
    return _each(round, lambda game: presence.stand_still(game, seconds))


def advance(round: Groups, now: float) -> Groups:
    round = _each(round, lambda game: rules.advance(game, now))
    games = round.games.values()
    if any(game.ending for game in games) and all(game.ending or game.stopped is not None for game in games):
        at_rest_since = max(max(game.since, game.stopped or 0.0) for game in games)
        if now - at_rest_since > GIVE_UP_AFTER:
            return _each(round, rules.given_up)
    return round


def timer(round: Groups, player: str) -> Timer | None:
    return rules.timer(round.games[group_of(round, player)], player)


def stages(round: Groups) -> dict[str, Stage]:
    return {player: stage for game in round.games.values() for player, stage in presence.stages(game).items()}


def scores(round: Groups) -> dict[str, int]:
    return {player: score for game in round.games.values() for player, score in rules.scores(game).items()}


def outcome(round: Groups) -> Outcome | None:
    """Each group has its own winners."""
    if not all(game.ending for game in round.games.values()):
        return None
    ends = [end for game in round.games.values() if (end := rules.outcome(game))]
    winners = tuple(winner for end in ends for winner in end.winners)
    return Outcome(scores(round), winners, groups=numbers(round))


def group_outcome(round: Groups, player: str) -> Outcome | None:
    """That of the player's own group, which need not wait for the others."""
    key = group_of(round, player)
    return outcome(Groups({key: round.games[key]})) if player in round.games[key].hands else None


def with_game(round: Groups, key: str, game: State) -> Groups:
    return round if game is round.games[key] else Groups(put(round.games, key, game))


def _each(round: Groups, change: Callable[[State], State]) -> Groups:
    """Changes the games that still run. Returns the same object if that is nothing."""
    for key, game in round.games.items():
        round = round if game.ending else with_game(round, key, change(game))
    return round
