"""Secret Letter, the smallest whole game: each miss narrows the choice, and fewer guesses score more."""

import json
from typing import Annotated, Literal

from msgspec import Meta

from lanwords.core.errors import IllegalMove
from lanwords.core.game import Game
from lanwords.core.game_parts import Clock, Flag, History, Lifecycle, Script, Secrets, Settings
from lanwords.core.game_types import BotMove, GameMove, GameOptions, GameState, Outcome, Timer
from lanwords.core.messages import Reason
from lanwords.core.reasons import Common
from lanwords.core.records import Codec, Id, Record, Seconds, drop, put

LETTERS = "ABCDEFGH"
Letter = Literal["A", "B", "C", "D", "E", "F", "G", "H"]


class ToyReason(Reason):
    RULED_OUT = "It cannot be that letter."


class Options(Record, GameOptions, frozen=True, tag="toy"):
    language: Id = "en"
    seconds: Annotated[int, Meta(ge=1, le=3600)] = 60
    letters: Annotated[int, Meta(ge=2, le=len(LETTERS))] = len(LETTERS)


class Guess(Record, GameMove, frozen=True, tag="toy-guess"):
    letter: Letter


class Turn(Record, frozen=True):
    begins: Seconds
    guesses: tuple[Letter, ...] = ()


class State(Record, GameState, frozen=True, tag="toy-state"):
    letters: str
    secret: Letter
    ends: Seconds
    turns: dict[Id, Turn]
    invited: tuple[Id, ...] = ()
    late: bool = False


class View(Record, frozen=True):
    possible: str
    """What my guesses have not ruled out. Empty if I have none to make."""
    secret: str | None
    """Once the game is over."""


def start(options, lineup, content, rng, now, notes):
    turns = dict.fromkeys(lineup.players, Turn(now))
    secret = rng.choice(LETTERS[: options.letters])
    return State(LETTERS[: options.letters], secret, now + options.seconds, turns, lineup.invited), options


def join(state, player, now, skill, team):
    if player in state.turns:
        raise IllegalMove(Common.TURN_OVER())
    return leave(state, player, now).but(turns=put(state.turns, player, Turn(now)))


def play(state, player, move, at, now):
    if not isinstance(move, Guess) or move.letter not in _possible(state, player):
        raise IllegalMove(ToyReason.RULED_OUT())
    turn = state.turns[player]
    return state.but(turns=put(state.turns, player, turn.but(guesses=(*turn.guesses, move.letter))))


def advance(state, now):
    return state.but(late=True) if now >= state.ends else state


def leave(state, player, now):
    turns = drop(state.turns, player) if _possible(state, player) else state.turns
    return state.but(turns=turns, invited=tuple(other for other in state.invited if other != player))


def stages(state):
    begun = {player: "playing" if _possible(state, player) else "finished" for player in state.turns}
    return begun | dict.fromkeys(() if state.late else state.invited, "invited")


def timer(state, player):
    turn = state.turns.get(player)
    return Timer(turn.begins, state.ends - turn.begins) if _possible(state, player) else None


def view(state, player):
    return View(_possible(state, player), state.secret if outcome(state) else None)


def outcome(state):
    if set(stages(state).values()) - {"finished"}:
        return None
    scores = {
        player: len(state.letters) + 1 - len(turn.guesses) if state.secret in turn.guesses else 0
        for player, turn in state.turns.items()
    }
    return Outcome(scores, tuple(one for one in scores if scores[one] == max(scores.values()) > 0))


def read_move(line, view, at, content):
    return Guess(Codec().check(line.get("letter"), Letter)) if line["do"] == "guess" else None


def describe(view, notes):
    return {"possible": view and view.possible, "secret": view and view.secret}


def bot_move(view, skill, content, rng):
    if not view.possible:
        return None
    letter = view.possible[len(view.possible) // 2] if skill == "sharp" else rng.choice(view.possible)
    return BotMove(Guess(letter), at=0.0)


def _possible(state, player):
    turn = state.turns.get(player)
    if turn is None or state.late or state.secret in turn.guesses:
        return ""
    return "".join(
        letter
        for letter in state.letters
        if all(letter > guess if state.secret > guess else letter < guess for guess in turn.guesses)
    )


TOY = Game(
    name="toy",
    title="Secret Letter",
    record_types=(Options, State, Guess),
    lifecycle=Lifecycle(),
    defaults=Options,
    start=start,
    play=play,
    leave=leave,
    stages=stages,
    outcome=outcome,
    join=join,
    bot=bot_move,
    settings=Settings(own_pace=lambda options: True),
    clock=Clock(timer, advance),
    secrets=Secrets(view),
    script=Script(read_move, describe=describe, flags=(Flag("letters", "letters", "how many", range(2, 9)),)),
    history=History(
        details=lambda view: ("", json.dumps({"secret": view.secret})),
        read_details=lambda text: json.loads(text or "null"),
        columns={"secret": lambda details, player: details["secret"]},
    ),
)
