"""Who is in the race. The game stands still while that is fewer than two."""

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import Stage
from lanwords.core.records import put
from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import CALL_WAIT, MIN_PLAYERS, Doing, Hand, State
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.games.jumble.tiles import without_black

MAX_HANDS = 32


def present(state: State) -> list[str]:
    """The players who hold a letter now. Whoever stands in for an absent player gives it back on their return."""
    holders: dict[int, str] = {}
    for player, hand in state.hands.items():
        if player in state.online and not hand.left:
            holders.setdefault(hand.letter, player)
    return list(holders.values())


def doing(state: State, player: str) -> Doing:
    """What a player is doing on this card."""
    hand = state.hands[player]
    if hand.call:
        return "called" if hand.call.right else "wrong"
    if player not in present(state):
        return "away"
    return "sitting out" if hand.sits_out == state.round else "passed" if hand.passed else "racing"


def with_hand(state: State, player: str, **changes: object) -> State:
    hand = state.hands[player].but(**changes)
    return state if hand == state.hands[player] else state.but(hands=put(state.hands, player, hand))


def attend(state: State, online: tuple[str, ...], now: float) -> State:
    """Notes who is online, and stops or restarts the game accordingly."""
    online = tuple(player for player in state.hands if player in online)
    return state if online == state.online or state.ending else _recount(state.but(online=online), now)


def join(state: State, player: str, now: float) -> State:
    """Gives a latecomer a letter, but only while the game waits for players. Raises `IllegalMove`."""
    if state.ending or state.stopped is None or player in present(state):
        raise IllegalMove(JumbleReason.GAME_BEGAN_WITHOUT_YOU())
    if player not in state.hands and len(state.hands) >= MAX_HANDS:
        raise IllegalMove(JumbleReason.GAME_FULL(limit=MAX_HANDS))
    busy = {state.hands[other].letter for other in present(state)}
    kept = {hand.letter for hand in state.hands.values() if not hand.left}
    letter = min(range(len(LETTERS)), key=lambda letter: (letter in busy, letter in kept))
    hand = state.hands.get(player) or Hand(letter)
    hand = hand.but(left=False, letter=letter if hand.letter in busy else hand.letter, laid="")
    hands = put(state.hands, player, hand)
    online = tuple(other for other in hands if other in state.online or other == player)
    return _recount(state.but(hands=hands, online=online), now)


def leave(state: State, player: str, now: float) -> State:
    if state.ending or player not in state.hands:
        return state
    state = with_hand(state, player, left=True, laid=state.hands[player].laid if _has_called(state, player) else "")
    if all(hand.left for hand in state.hands.values()):
        return state.but(ending="everybody has left")
    return _recount(state, now)


def stand_still(state: State, seconds: float) -> State:
    """Adds the seconds without a host to the card's time."""
    return state if state.stopped is not None else state.but(extra=state.extra + seconds)


def stages(state: State) -> dict[str, Stage]:
    return {player: "finished" if hand.left or state.ending else "playing" for player, hand in state.hands.items()}


def _recount(state: State, now: float) -> State:
    here = present(state)
    if len(here) < MIN_PLAYERS:
        return state.but(stopped=now) if state.stopped is None else state
    if state.stopped is not None:
        pause = now - state.stopped
        state = state.but(stopped=None, extra=state.extra + pause, decide_at=state.decide_at and now + CALL_WAIT)
    for player, hand in state.hands.items():
        if player not in here and not _has_called(state, player) and not state.card.is_single:
            state = with_hand(state, player, laid=without_black(hand.laid))
    return state


def _has_called(state: State, player: str) -> bool:
    return state.hands[player].call is not None
