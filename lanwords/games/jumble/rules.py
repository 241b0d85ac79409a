"""How a card of Word Jumble is played and decided, and how the game ends."""

from lanwords.core.errors import IllegalMove, PartialMove
from lanwords.core.game_types import GRACE_PERIOD, GameMove, Outcome, Timer
from lanwords.core.messages import Message
from lanwords.core.reasons import Common
from lanwords.games.jumble import tiles
from lanwords.games.jumble.model import (
    CALL_WAIT,
    GAP,
    Call,
    Doing,
    Done,
    Flip,
    GiveUp,
    Hand,
    Hint,
    Lay,
    Move,
    Pass,
    Reached,
    Result,
    State,
    Swap,
    Take,
    open_to,
)
from lanwords.games.jumble.presence import doing, present, with_hand
from lanwords.games.jumble.reasons import JumbleReason

FLIPS_AFTER = 5.0
REPORT_WITHIN = 2 * GRACE_PERIOD
"""The longest that a card waits for a player who is online. They may have seen it late, and then stalled."""
NOT_RACING: dict[Doing, Message] = {
    "called": JumbleReason.ALREADY_CALLED(),
    "wrong": JumbleReason.OUT_OF_ROUND(),
    "passed": JumbleReason.ALREADY_PASSED(),
    "sitting out": JumbleReason.SITTING_OUT(),
    "away": Common.ONLY_WATCHING(),
}


def play(state: State, player: str, move: GameMove, at: float, now: float) -> State:
    """The state after one move, made `at` seconds on the player's own timer. Raises `IllegalMove`."""
    if not isinstance(move, Move):
        raise IllegalMove(JumbleReason.NOT_A_JUMBLE_MOVE())
    if isinstance(move, GiveUp):
        if state.stopped is None:
            raise IllegalMove(JumbleReason.CANNOT_GIVE_UP())
        return given_up(state)
    if player not in state.hands:
        raise IllegalMove(NOT_RACING["away"])
    if move.round != state.round:
        raise IllegalMove(JumbleReason.CARD_OVER())
    if isinstance(move, Reached):
        return with_hand(state, player, reached=max(at, state.hands[player].reached)) if state.flipped else state
    if isinstance(move, Flip):
        return _flip_by(state, player, now)
    if not state.flipped:
        raise IllegalMove(JumbleReason.NOT_FLIPPED())
    if refusal := NOT_RACING.get(doing(state, player)):
        raise IllegalMove(refusal)
    if at < 0 or (state.stopped is None and at > (_allowed(state) or at)):
        raise IllegalMove(Common.TIME_UP())
    match move:
        case Lay() | Take() | Swap():
            return _move_tiles(state, player, move)
        case Hint():
            if not can_hint(state):
                raise IllegalMove(
                    JumbleReason.NO_MORE_HINTS() if state.options.young else JumbleReason.HINTS_ARE_FOR_THE_YOUNG()
                )
            return state.but(hints=state.hints + 1)
        case Done():
            state = _call(state, player, at, now)
        case Pass():
            state = with_hand(state, player, passed=True, laid="")
    return state if state.stopped is not None or _may_still_call(state) else _finish(state, now)


def advance(state: State, now: float) -> State:
    """Flips the card or decides it, if that is due."""
    if state.ending or state.stopped is not None:
        return state
    if not state.flipped and state.options.young:  # the card waits for its reader, who must be here
        return state if state.reader in present(state) else state.but(reader=_next_reader(state))
    if not state.flipped:
        return _flip(state, now) if now >= state.since + state.extra + FLIPS_AFTER else state
    allowed = _allowed(state)
    if state.decide_at is not None:
        return _finish(state, now) if _all_are_in(state, now - state.decide_at) else state
    time_is_up = allowed is not None and _all_are_in(state, now - state.since - allowed - CALL_WAIT)
    return _finish(state, now) if time_is_up or all(doing(state, p) != "racing" for p in state.hands) else state


def timer(state: State, player: str) -> Timer | None:
    """The card's timer. It is the same for everybody, onlookers too, except for its checkpoint."""
    if state.ending:
        return None
    cutoff = _cutoff(state)
    checkpoint = (cutoff, Reached(state.round)) if cutoff is not None and _may_beat(state, player, cutoff) else None
    return Timer(state.since, _allowed(state), pauses=True, stopped=state.stopped, checkpoint=checkpoint)


def given_up(state: State) -> State:
    return state.but(ending="too few players were left")


def can_hint(state: State) -> bool:
    """Hints give half of the shortest word at most."""
    return state.options.young and state.flipped and state.hints < min(map(len, state.card.answers)) // 2


def scores(state: State) -> dict[str, int]:
    return {player: hand.stack for player, hand in state.hands.items()}


def outcome(state: State) -> Outcome | None:
    if not state.ending:
        return None
    stacks = scores(state)
    best = max(stacks.values(), default=0)
    return Outcome(stacks, tuple(player for player in stacks if stacks[player] == best))


def words_for(state: State, player: str) -> tuple[str, ...]:
    """The words that this player may spell."""
    return open_to(state.hands[player].letter, state.card.answers, state.any_word) + state.card.also


def slots(state: State, player: str) -> int:
    """How many slots the player has for their tiles."""
    return max(map(len, words_for(state, player)))


def _allowed(state: State) -> float | None:
    return state.options.seconds + state.extra if state.flipped and not state.options.young else None


def _cutoff(state: State) -> float | None:
    """The time on a player's own timer after which no call can win this card."""
    right = [hand.call.at for hand in state.hands.values() if hand.call and hand.call.right]
    return min(right) if right else _allowed(state)


def _may_beat(state: State, player: str, cutoff: float) -> bool:
    return player in state.hands and doing(state, player) == "racing" and state.hands[player].reached < cutoff


def _all_are_in(state: State, overdue: float) -> bool:
    """Whether no quicker call can still be on its way, however slow or lossy somebody's link is."""
    cutoff = _cutoff(state) or 0.0
    awaited = any(_may_beat(state, player, cutoff) for player in state.hands)
    return overdue >= (REPORT_WITHIN if awaited else 0.0)


def _flip_by(state: State, player: str, now: float) -> State:
    if state.flipped:
        raise IllegalMove(JumbleReason.ALREADY_FLIPPED())
    if player != state.reader:
        raise IllegalMove(JumbleReason.NOT_THE_READER())
    if state.stopped is not None:
        raise IllegalMove(JumbleReason.NEEDS_SECOND_PLAYER())
    return _flip(state, now)


def _flip(state: State, now: float) -> State:
    return _spend_penalties(state.but(flipped=True, since=now, extra=0.0))


def _spend_penalties(state: State) -> State:
    """Lifts the penalties if everybody would have to sit this card out."""
    here = present(state)
    if all(state.hands[player].sits_out == state.round for player in here):
        for player in here:
            state = with_hand(state, player, sits_out=0)
    return state


def _move_tiles(state: State, player: str, move: Lay | Take | Swap) -> State:
    hand = state.hands[player]
    scrambles = open_to(hand.letter, state.card.scrambles, state.any_word)
    held = (tiles.black(other.laid) for other in state.hands.values())
    left = tiles.own_tiles(scrambles[0]) if state.card.is_single else tiles.pool(state.tiles, held)
    try:
        return with_hand(state, player, laid=tiles.moved(hand.laid, move, scrambles, left))
    except PartialMove as partial:
        raise PartialMove(partial.message, with_hand(state, player, laid=partial.reached)) from None


def _call(state: State, player: str, at: float, now: float) -> State:
    hand, words = state.hands[player], words_for(state, player)
    if GAP in hand.laid or len(hand.laid) not in map(len, words):
        raise IllegalMove(JumbleReason.SPELL_A_WORD() if state.any_word else JumbleReason.FILL_EVERY_SLOT())
    if hand.laid in words:
        return with_hand(state, player, call=Call(at, True)).but(decide_at=state.decide_at or now + CALL_WAIT)
    if state.options.young:
        return with_hand(state, player, laid="", slips=hand.slips + 1, tried=hand.laid)
    return with_hand(state, player, laid="", call=Call(at, False), tried=hand.laid)


def _may_still_call(state: State) -> bool:
    """Whether somebody still races, or is away and may have a call on its way. `advance` deals with both."""
    return any(doing(state, player) in ("racing", "away") and not hand.left for player, hand in state.hands.items())


def _finish(state: State, now: float) -> State:
    tried = {player: hand.tried for player, hand in state.hands.items() if hand.tried}
    result = _result(state).but(present=tuple(present(state)), tried=tried)
    hands = {
        player: Hand(
            hand.letter,
            hand.stack + (player == result.winner),
            hand.left,
            sits_out=state.round + 1 if player in result.wrong else 0,
        )
        for player, hand in state.hands.items()
    }
    state = state.but(hands=hands, last=result, flipped=False, decide_at=None, since=now, extra=0.0, hints=0)
    state = state.but(trail=(*state.trail, result.winner or ""))
    if result.winner and hands[result.winner].stack >= state.options.cards_to_win:
        return state.but(ending="the goal is reached")
    if state.round >= len(state.cards):
        return state.but(ending="the cards have run out")
    return _spend_penalties(state.but(round=state.round + 1, reader=_next_reader(state)))


def _result(state: State) -> Result:
    """Calls count in the order of their players' own times, however the network delivered them."""
    calls = sorted((hand.call.at, player, hand.call.right) for player, hand in state.hands.items() if hand.call)
    right = [(at, player) for at, player, is_right in calls if is_right]
    ended = right[0][0] if right else float("inf")
    wrong = tuple(player for at, player, is_right in calls if not is_right and at <= ended)
    if not right:
        return Result(state.round, state.card, wrong=wrong)
    winner, *beaten = (player for _, player in right)
    return Result(state.round, state.card, winner, state.hands[winner].laid, round(ended, 2), tuple(beaten), wrong)


def _next_reader(state: State) -> str:
    seats, here = list(state.hands), present(state)
    at = seats.index(state.reader) + 1 if state.reader in seats else 0
    return next((player for player in seats[at:] + seats[:at] if player in here), state.reader)
