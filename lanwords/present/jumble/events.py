"""Tells a step of a game from a jump, which happens when halves of a table meet or a player has been away."""

from lanwords.games.jumble.model import View


def has_jumped(old: View, game: View) -> bool:
    """True unless one card, at most, has been decided in between."""
    if game.round == old.round:
        is_other_card = old.definition is not None and game.scrambles != old.scrambles
        return is_other_card or game.last != old.last or _stacks_differ(old, game, None)
    return game.round != old.round + 1 or _stacks_differ(old, game, game.last.winner if game.last else None)


def _stacks_differ(old: View, game: View, winner: str | None) -> bool:
    both = old.players.keys() & game.players.keys()
    return any(game.players[one].stack != old.players[one].stack + (one == winner) for one in both)
