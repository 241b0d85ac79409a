"""How a round of Wordz begins, changes and ends."""

from collections.abc import Container, Iterable
from contextlib import suppress
from itertools import takewhile
from math import inf
from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import GameMove, Lineup, Skill, Stage, Timer
from lanwords.core.reasons import Common
from lanwords.core.records import put
from lanwords.games.wordz.boards.board import Board, normalised
from lanwords.games.wordz.boards.generator import generate
from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.bot import whole_turn
from lanwords.games.wordz.house import Notes, by_house_rules
from lanwords.games.wordz.model import Enter, Finish, Options, State, StopWaiting, Turn, Walk
from lanwords.games.wordz.reasons import WordzReason
from lanwords.words.lexicon import Library

CUT_OFF_WAIT = 20.0
"""Seconds past the end of their turn for which a player who is cut off is awaited."""
MAX_WORDS = 1000
MAX_TURNS = 64
"""Players who have left keep theirs, so an own-pace round can have more turns than the table has seats."""


def check(options: Options, content: Library) -> None:
    """Raises a `Problem` if this app lacks the language, or the chosen board is faulty."""
    alphabet = content.lexicon(options.language).alphabet
    if options.board:
        normalised(options.board, alphabet)


def start(
    options: Options, lineup: Lineup, content: Library, rng: Random, now: float, notes: Notes
) -> tuple[State, Options]:
    """Makes and solves the board. Also returns the next round's options, which no longer have a chosen board."""
    lexicon = content.lexicon(options.language)
    board = normalised(options.board, lexicon.alphabet) if options.board else generate(lexicon, rng)
    entries = by_house_rules(solve(board, lexicon), board, notes.lists.get(options.language, {}), lexicon)
    options = options.but(board=None)
    state = State(
        options,
        board,
        solution={entry.tiles: entry.tier for entry in entries},
        spellings={entry.tiles: entry.spelling for entry in entries if entry.spelling != entry.tiles.lower()},
        turns={},
        invited=lineup.invited,
        welcome=lineup.welcome,
        open_until=now + 60 * options.open_minutes if options.own_pace and options.open_minutes else None,
        teams=lineup.teams,
    )
    turns = {player: _new_turn(state, player, now, lineup.bots.get(player)) for player in lineup.players}
    return state.but(turns=turns), options


def join(state: State, player: str, now: float, skill: Skill | None = None, team: int = 0) -> State:
    """Begins a player's turn after the round's start. Raises `IllegalMove`."""
    if state.over:
        raise IllegalMove(WordzReason.ROUND_CLOSED())
    if player in state.turns:
        raise IllegalMove(Common.TURN_BEGUN())
    if player not in (*state.invited, *state.welcome) and not state.options.own_pace:
        raise IllegalMove(Common.ROUND_BEGAN_WITHOUT_YOU())
    if len(state.turns) >= MAX_TURNS:
        raise IllegalMove(WordzReason.ROUND_FULL(limit=MAX_TURNS))
    return with_turn(in_team(uninvited(state, player), player, team), player, _new_turn(state, player, now, skill))


def in_team(state: State, player: str, team: int) -> State:
    """Gives a team to somebody who sat down after the start. The table's may have changed since."""
    if not state.options.teams or player in state.teams:
        return state
    return state.but(teams=put(state.teams, player, min(max(team, 1), state.options.teams)))


def teams(state: State) -> dict[str, int]:
    return state.teams


def new_word(move: Enter, at: float, board: Board, options: Options, entered: Container[str]) -> str:
    """The word that a move adds to a running turn. A player's own app checks this before the host does."""
    if not 0 <= at <= options.seconds:
        raise IllegalMove(Common.TIME_UP())
    if move.typed and not options.typing:
        raise IllegalMove(WordzReason.TYPING_OFF())
    word = board.spell(move.path)
    if word in entered:
        raise IllegalMove(WordzReason.ALREADY_ENTERED(word=word))
    return word


def play(state: State, player: str, move: GameMove, at: float, now: float) -> State:
    """The state after one move, made `at` seconds on the player's own timer. Raises `IllegalMove`."""
    if isinstance(move, StopWaiting):
        if not can_stop_waiting(state, player):
            raise IllegalMove(WordzReason.CANNOT_STOP_WAITING())
        return closed(state)
    if player not in state.turns:
        raise IllegalMove(Common.TURN_NOT_BEGUN())
    turn = state.turns[player]
    if not turn.awaited:
        raise IllegalMove(Common.TURN_OVER())
    match move:
        case Enter():
            word = new_word(move, at, state.board, state.options, turn)
            if turn.count >= MAX_WORDS:
                raise IllegalMove(WordzReason.TOO_MANY_WORDS_IN_TURN(limit=MAX_WORDS))
            return with_turn(state, player, turn.with_word(word, Walk(move.path, round(at, 2))))
        case Finish():
            return concluded(with_turn(state, player, turn.but(finished=True, whole=True)))
    raise IllegalMove(WordzReason.NOT_A_WORDZ_MOVE())


def advance(state: State, now: float) -> State:
    """Enters the bots' words that are due, stops waiting for overdue players, and closes the round if it can."""
    if state.paused_at is not None:
        return state
    for player, turn in state.turns.items():
        if not turn.finished and turn.script is not None:
            state = _bot_advanced(state, player, now - turn.begins)
        elif not turn.finished and now >= turn.begins + state.options.seconds + CUT_OFF_WAIT:
            state = with_turn(state, player, turn.but(finished=True))
    if state.open_until is not None and now >= state.open_until and not state.over:
        state = state.but(open_until=None, invited=(), welcome=(*state.welcome, *state.invited))
    return concluded(state)


def leave(state: State, player: str, now: float) -> State:
    """Stops waiting for a player. Whatever else they have entered still counts when it arrives."""
    state = uninvited(state, player)
    if turn := state.turns.get(player):
        is_bot = turn.script is not None
        state = _bot_advanced(state, player, inf) if is_bot else with_turn(state, player, turn.but(finished=True))
    return concluded(state)


def pause(state: State, paused: bool, now: float) -> State:
    if paused == (state.paused_at is not None):
        return state
    if state.paused_at is None:
        return state.but(paused_at=now)
    lost = now - state.paused_at
    turns = {player: turn.but(begins=turn.begins + lost) for player, turn in state.turns.items()}
    return state.but(turns=turns, paused_at=None)


def can_stop_waiting(state: State, player: str | None) -> bool:
    return player in state.turns and _all_finished(state) and not state.over


def stages(state: State) -> dict[str, Stage]:
    found: dict[str, Stage] = {p: "finished" if turn.finished else "playing" for p, turn in state.turns.items()}
    found.update(dict.fromkeys(state.invited, "invited"))
    found.update(dict.fromkeys(state.welcome, "welcome"))
    return found


def timer(state: State, player: str) -> Timer | None:
    turn = state.turns.get(player)
    if turn is None or turn.finished or turn.script is not None:
        return None
    return Timer(turn.begins, state.options.seconds, Finish(), stopped=state.paused_at)


def concluded(state: State) -> State:
    """Closes the round if all have finished and nobody is to come. Bots finish as soon as people have."""
    people = [turn for turn in state.turns.values() if turn.script is None]
    if state.over or not all(turn.finished for turn in people):
        return state
    if people:
        state = _played_out(state)
    return closed(state) if _all_finished(state) and not state.invited and state.open_until is None else state


def closed(state: State) -> State:
    """Closes the round, so that nobody else may begin. A turn that still runs, as after a split, runs on."""
    return state if state.over else _played_out(state).but(invited=(), welcome=(), over=True)


def with_turn(state: State, player: str, turn: Turn) -> State:
    return state if turn is state.turns.get(player) else state.but(turns=put(state.turns, player, turn))


def uninvited(state: State, player: str) -> State:
    """The state with this player neither invited nor welcome."""
    if player not in state.invited and player not in state.welcome:
        return state
    return state.but(
        invited=tuple(other for other in state.invited if other != player),
        welcome=tuple(other for other in state.welcome if other != player),
    )


def with_walks(turn: Turn, walks: Iterable[Walk], state: State) -> Turn:
    """The turn with those of these words that the rules allow, and that it lacks."""
    for walk in walks:
        with suppress(IllegalMove):
            if turn.count < MAX_WORDS:
                turn = turn.with_word(new_word(Enter(walk.path), walk.at, state.board, state.options, turn), walk)
    return turn


def _new_turn(state: State, player: str, now: float, skill: Skill | None) -> Turn:
    return Turn(now, script=whole_turn(state, player, skill) if skill else None)


def _bot_advanced(state: State, bot: str, elapsed: float) -> State:
    """The state with the words that a table's bot has found after this many seconds."""
    turn = state.turns[bot]
    if turn.finished or turn.script is None:
        return state
    turn = with_walks(turn, takewhile(lambda walk: walk.at <= elapsed, turn.script[turn.count :]), state)
    return with_turn(state, bot, turn.but(finished=elapsed >= state.options.seconds))


def _played_out(state: State) -> State:
    for player in state.turns:
        state = _bot_advanced(state, player, inf)
    return state


def _all_finished(state: State) -> bool:
    return all(turn.finished for turn in state.turns.values())
