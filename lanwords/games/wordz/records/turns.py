"""A turn of Wordz as its player's app keeps it."""

from lanwords.core.game_types import GameMove
from lanwords.games.wordz import rules
from lanwords.games.wordz.model import Enter, Finish, State, Turn
from lanwords.games.wordz.records.facts import Deal, Finished


class WordzTurns:
    """The `Turns` of Wordz."""

    pause = staticmethod(rules.pause)

    def ends(self, move: GameMove) -> bool:
        return isinstance(move, Finish)

    def moves(self, state: State, player: str) -> list[tuple[float, GameMove]]:
        return [(walk.at, Enter(walk.path)) for walk in state.turns[player].words.values()]

    def holds(self, state: State, player: str, move: GameMove) -> bool:
        return isinstance(move, Enter) and state.board.spell(move.path) in state.turns[player]

    def is_whole(self, state: State, player: str) -> bool:
        return state.turns[player].whole

    def blank(self, deal: Deal, player: str) -> State:
        return State(deal.options, deal.board, deal.solution, deal.spellings, {player: Turn(0.0)})

    def finished(self, state: State, player: str, attempt: str, interrupted: bool) -> Finished:
        return Finished(attempt, tuple(state.turns[player].words.values()), interrupted)

    def resume(self, state: State, player: str, begins: float | None) -> State:
        turn = state.turns.get(player)
        if turn is None:
            is_expected = state.over or not state.options.own_pace or player in state.invited
            return state if is_expected else rules.uninvited(state, player).but(invited=(*state.invited, player))
        if begins is None or turn.whole:
            return state
        for bot, theirs in state.turns.items():
            if theirs.script is not None and not theirs.finished and not theirs.count:  # it was restored just now
                state = rules.with_turn(state, bot, theirs.but(begins=begins))
        return rules.with_turn(state, player, turn.but(begins=begins, finished=False)).but(paused_at=None)

    def puzzle(self, deal: Deal) -> str:
        return "".join(deal.board.letters)
