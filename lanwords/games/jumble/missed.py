"""The cards that nobody has won, for practising them again."""

from lanwords.games.jumble.decks.deck import Card
from lanwords.games.jumble.model import Dealt, Groups


def missed(round: Groups) -> tuple[Card, ...]:
    """Those that were played, and that no group won. Empty while any group plays, since it may yet draw them."""
    games = round.games.values()
    if not all(game.ending for game in games):
        return ()
    played = [
        (_card(dealt), winner) for game in games for dealt, winner in zip(game.cards, game.trail, strict=False)
    ]
    won = {card for card, winner in played if winner}
    return tuple(dict.fromkeys(card for card, _ in played if card not in won))


def _card(dealt: Dealt) -> Card:
    return Card(dealt.definition, dealt.spellings[:1] if dealt.is_single else dealt.spellings)
