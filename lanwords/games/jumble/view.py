"""What each player may see of a round."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, starmap
from random import Random

from lanwords.core.errors import IllegalMove, PartialMove
from lanwords.core.game_types import GameMove
from lanwords.core.records import put
from lanwords.games.jumble import tiles
from lanwords.games.jumble.decks.scramble import shuffles
from lanwords.games.jumble.groups import group_of
from lanwords.games.jumble.missed import missed
from lanwords.games.jumble.model import (
    GAP,
    Done,
    Groups,
    GroupView,
    Lay,
    Move,
    Pass,
    Rival,
    State,
    Swap,
    Take,
    View,
)
from lanwords.games.jumble.presence import doing
from lanwords.games.jumble.rules import can_hint, outcome, slots

SPARE_SCRAMBLES = 24


def view(round: Groups, player: str | None) -> View:
    seen = game_view(round.games[group_of(round, player)], player)
    seen = seen.but(missed=missed(round))
    return seen.but(groups=tuple(starmap(_group, round.games.items()))) if len(round.games) > 1 else seen


def game_view(state: State, player: str | None) -> View:
    hand, card, last = state.hands.get(player or ""), state.card, state.last
    won = sum(hand.stack for hand in state.hands.values())
    return View(
        me=player,
        options=state.options,
        tiles=state.tiles,
        round=state.round,
        cards_left=len(state.cards) - state.round,
        discards=(state.last.round if state.last else 0) - won,
        reader=state.reader,
        definition=card.definition if state.flipped else None,
        scrambles=card.scrambles if state.flipped else (),
        spare_scrambles=_spares(card.scrambles[hand.letter], card.answers + card.also)
        if hand and state.flipped
        else (),
        players={other: _rival(state, other) for other in state.hands},
        laid=hand.laid if hand else "",
        waiting=state.stopped is not None and not state.ending,
        paused=state.extra,
        last=last and last.but(tried={one: word for one, word in last.tried.items() if one == player}),
        ending=state.ending,
        is_single=state.flipped and card.is_single,
        letters_matter=last is not None or not all(one.is_single for one in state.cards),
        frame="".join(card.frames[hand.letter :][:1]) if hand and state.flipped and not state.any_word else "",
        hints=tuple(answer[: state.hints] for answer in card.answers) if state.hints else (),
        can_hint=can_hint(state),
    )


def pool(view: View) -> dict[str, int]:
    """How many black tiles of each letter are left; or, on a one-word card, what stands in for that."""
    if view.is_single:
        return tiles.own_tiles(view.scrambles[0])
    return tiles.pool(view.tiles, (player.black for player in view.players.values()))


def can_call(view: View) -> bool:
    """Whether *Done* would be judged."""
    if not view.racing or GAP in view.laid:
        return False
    return len(view.laid) in map(len, view.my_scrambles)


def with_sent(view: View, moves: Iterable[GameMove]) -> View:
    """A view with the moves that its player has made, and that are not safe yet."""
    for move in moves:
        mine, laid = view.mine, view.laid
        if not (isinstance(move, Move) and move.round == view.round and view.racing and mine and view.me):
            continue
        if isinstance(move, Lay | Take | Swap):
            try:
                laid = tiles.moved(laid, move, view.my_scrambles, pool(view))
            except IllegalMove as refusal:
                laid = refusal.reached if isinstance(refusal, PartialMove) else laid
        elif isinstance(move, Pass):
            mine, laid = mine.but(doing="passed"), ""
        elif isinstance(move, Done) and can_call(view):
            mine = mine.but(doing="called")
        mine = mine.but(laid=_count(laid), black="" if view.is_single else tiles.black(laid))
        view = view.but(laid=laid, players=put(view.players, view.me, mine))
    return view


def _rival(state: State, player: str) -> Rival:
    hand = state.hands[player]
    size = slots(state, player) if state.flipped else 0
    black = "" if state.card.is_single else tiles.black(hand.laid)
    return Rival(hand.letter, hand.stack, _count(hand.laid), size, doing(state, player), black, hand.slips)


def _group(key: str, state: State) -> GroupView:
    card, end = state.card, outcome(state)
    clue = card.definition or card.scrambles[0] if state.flipped else ""
    players = {player: _rival(state, player) for player in state.hands}
    return GroupView(int(key), clue, players, state.stopped is not None and not end, end.winners if end else ())


def _count(laid: str) -> int:
    return len(laid) - laid.count(GAP)


@lru_cache(maxsize=8)
def _spares(scrambled: str, answers: tuple[str, ...]) -> tuple[str, ...]:
    orders = islice(shuffles(scrambled, Random(scrambled)), SPARE_SCRAMBLES)
    return tuple(order for order in dict.fromkeys(orders) if order != scrambled and order not in answers)
