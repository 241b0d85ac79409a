"""The rounds at a table: which are open, who has which on their screen, and when one is put away.

Usually one round is open. When halves of a table meet, each half's round runs on to its end.
"""

from collections.abc import Mapping

from lanwords.core.errors import IllegalMove
from lanwords.core.game import AnyGame
from lanwords.core.game_types import GRACE_PERIOD, Stage
from lanwords.core.reasons import Common
from lanwords.core.records import drop, put
from lanwords.table import standings
from lanwords.table.model import Entrant, Header, Round, Table, Tally
from lanwords.table.openings import encode_fact, id_of_opening, opening_of
from lanwords.table.reasons import TableReason

MAX_KEPT_ROUNDS = 4
"""Results that are this many rounds old are put away, and whoever looks at them goes to the lobby."""
MAX_ABANDONED = 8


def entrants(table: Table, round: Round) -> dict[str, Entrant]:
    """Everybody whom a round may name. Those who were there at its start keep the name and colour that they had."""
    return {player: seat.entrant for player, seat in (round.departed | table.seats).items()} | round.header.people


class Rounds:
    """The part of the `Engine` that changes a table's rounds, each by the rules of its own game."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games

    def stages(self, round: Round | None) -> dict[str, Stage]:
        return self._games[round.game].stages(round.state) if round else {}

    def awaiting(self, round: Round) -> tuple[str, ...]:
        outcome = self._games[round.game].outcome(round.state)
        return outcome.awaiting if outcome else ()

    def is_shown_to_all(self, round: Round) -> bool:
        """Whether those without a place in it look on."""
        return self._games[round.game].lifecycle.others == "look_on" or round.header.is_final

    def is_playing(self, table: Table, player: str) -> bool:
        """Whether the player is still playing the round on their screen. Nothing may take them out of it then."""
        return self.stages(table.rounds.get(table.seats[player].round_id or "")).get(player) == "playing"

    def left_unseen(self, table: Table, player: str) -> str | None:
        """The id of the last round that this player left before its results."""
        left = [
            round_id for round_id, round in table.rounds.items() if _left_before_the_end(round, round_id, player)
        ]
        return max(left, key=lambda round_id: table.rounds[round_id].number, default=None)

    def show(self, table: Table, player: str, round_id: str | None) -> Table:
        """Puts a round on a player's screen, and clears *Ready*. A bot that the host drives stays ready."""
        return table.with_seat(player, round_id=round_id, ready=table.seats[player].skill is not None)

    def deal_in(self, table: Table, player: str) -> Table:
        """Gives a player a place in the current round."""
        round = table.rounds[table.current_round_id or ""]
        limited = self._games[round.game].settings.max_players(round.header.options) is not None
        return self.show(
            table.with_seat(player, last_played=table.last_round_number) if limited else table,
            player,
            table.current_round_id,
        )

    def begin(self, table: Table, round: Round) -> Table:
        """Puts a new round on the table, and puts away the results that nobody looks at any more."""
        game, seats = self._games[round.game], table.players()
        round_id = id_of_opening(encode_fact(opening_of(round, game)))
        busy = {player for player, seat in seats.items() if not seat.ready and self.is_playing(table, player)}
        is_shown_to_all = self.is_shown_to_all(round)
        on_screen = {seat.round_id for seat in seats.values() if not seat.ready and not is_shown_to_all}
        kept = {
            old: earlier
            for old, earlier in table.rounds.items()
            if any(seats[player].round_id == old for player in busy)
            or (
                earlier.number > round.number - MAX_KEPT_ROUNDS
                and (
                    old in on_screen or any(_left_before_the_end(earlier, old, other) for other in earlier.departed)
                )
            )
        }
        table = table.but(
            rounds=put(kept, round_id, round), current_round_id=round_id, last_round_number=round.number
        )
        for player, seat in seats.items():
            if player in round.header.lineup.players:
                table = self.deal_in(table, player)
            elif player not in busy and round.header.is_final:  # or a next round could cut the podium short
                table = self.show(table, player, round_id)
            elif player not in busy and (is_shown_to_all or seat.round_id not in kept):
                table = table.with_seat(player, round_id=round_id if is_shown_to_all else None)
        return table

    def with_state(self, table: Table, round_id: str, state: object) -> Table:
        """Gives a round a new state. If that ends the round, it is added to the standings."""
        round = table.rounds[round_id]
        if state is round.state:
            return table
        outcome = None if round.over else self._games[round.game].outcome(state)
        table = table.with_round(round_id, round.but(state=state, over=round.over or outcome is not None))
        if outcome and round_id not in table.tallies:
            rows = standings.rows_of(outcome, outcome.scores, entrants(table, round))
            tally = Tally(round.header.place, rows, awaiting=tuple(sorted(outcome.awaiting)))
            table = standings.with_tally(table, round_id, round.header.series, tally)
        return standings.with_round_standings(table, round_id) if outcome else table

    def attend(self, table: Table, now: float) -> Table:
        """Tells each open round which players are present, and not busy in another round."""
        for round_id in table.open_rounds():
            round = table.rounds[round_id]
            others = set(table.open_rounds()) - {round_id}
            here = tuple(
                player
                for player, seat in table.seats.items()
                if not seat.absent and not (seat.round_id in others and self.is_playing(table, player))
            )
            table = self.with_state(table, round_id, self._games[round.game].race.attend(round.state, here, now))
        return table

    def advance(self, table: Table, now: float) -> Table:
        for round_id in table.open_rounds():
            round = table.rounds[round_id]
            table = self.with_state(table, round_id, self._games[round.game].clock.advance(round.state, now))
        return table

    def stand_still(self, table: Table, seconds: float) -> Table:
        for round_id in table.open_rounds():
            round = table.rounds[round_id]
            table = self.with_state(table, round_id, self._games[round.game].race.stand_still(round.state, seconds))
        return table

    def withdraw(self, table: Table, round_id: str, player: str, now: float) -> Table:
        """Takes a player out of one round. They keep their seat."""
        round = table.rounds[round_id]
        return self.with_state(table, round_id, self._games[round.game].leave(round.state, player, now))

    def remove_player(self, table: Table, player: str, now: float) -> Table:
        """Takes a player who gives up their seat out of every round. Those that they played still name them."""
        seat = table.seats[player].but(presence="absent", offline_since=now, ready=False, objectors=())
        was_open = table.open_rounds()
        for round_id in was_open:
            table = self.withdraw(table, round_id, player, now)
        for round_id, round in table.rounds.items():
            if player in self.stages(round):
                unseen = round_id if round_id in was_open and self._games[round.game].turns else None
                table = table.with_round(
                    round_id, round.but(departed=put(round.departed, player, seat.but(round_id=unseen)))
                )
        return table

    def can_pause(self, table: Table, player: str) -> bool:
        round = table.running
        if round is None or not self._may_pause(round):
            return False
        return self._is_alone(table, player) and self.is_playing(table, player)

    def pause(self, table: Table, player: str, paused: bool, now: float) -> Table:
        if not self.can_pause(table, player):
            raise IllegalMove(TableReason.CANNOT_PAUSE())
        changed = self.set_paused(table, paused, now)
        if changed is table:
            raise IllegalMove(Common.PAUSED() if paused else TableReason.NOT_PAUSED())
        return changed

    def set_paused(self, table: Table, paused: bool, now: float) -> Table:
        round = table.running
        turns = self._games[round.game].turns if round else None
        if round is None or turns is None or table.current_round_id is None:
            return table
        return self.with_state(table, table.current_round_id, turns.pause(round.state, paused, now))

    def tidy(self, table: Table, now: float) -> Table:
        """Notes when a round has ended, and ends a pause that would keep somebody waiting.

        An open round from another half of the table becomes the current one, or is put away if it lacks players.
        """
        for round_id, other in table.rounds.items():
            if other.over and other.ended is None:
                table = table.with_round(round_id, other.but(ended=now))
        round = table.running
        if (
            round
            and self._may_pause(round)
            and not any(self.can_pause(table, other) for other in round.header.people)
        ):
            table = self.set_paused(table, False, now)
        for round_id in table.open_rounds():
            if round_id == table.current_round_id:
                continue
            there = [
                other
                for other, seat in table.seats.items()
                if seat.round_id == round_id and not (seat.absent or seat.skill)
            ]
            if not there or (table.running and self._is_stranded(table.rounds[round_id], there[0], now)):
                table = without_round(table, round_id)
            elif not table.running:
                table = table.but(current_round_id=round_id, starts_at=None, forced_start=False)
        return table

    def abandon(self, table: Table) -> Table:
        """Removes every open round, after a bug."""
        for round_id in table.open_rounds():
            table = without_round(table, round_id).but(abandoned=(*table.abandoned, round_id)[-MAX_ABANDONED:])
        return table

    def _is_stranded(self, round: Round, player: str, now: float) -> bool:
        """Whether the round has stood still too long for want of players, who are in the table's other round."""
        game = self._games[round.game]
        timer = game.clock.timer(round.state, player)
        return (
            game.lifecycle.on_split == "ask"
            and timer is not None
            and timer.stopped is not None
            and now - timer.stopped > GRACE_PERIOD
        )

    def _may_pause(self, round: Round) -> bool:
        game = self._games[round.game]
        return is_solo(round.header, game) and game.turns is not None

    def _is_alone(self, table: Table, player: str) -> bool:
        people = (other for other, seat in table.seats.items() if not (seat.skill or seat.watching or seat.absent))
        return all(other == player for other in people) and player in table.seats


def is_solo(header: Header, game: AnyGame) -> bool:
    """Whether one person plays the round, and nobody else ever can. Only then may it be paused."""
    alone = sum(not entrant.skill for entrant in header.people.values()) == 1
    return alone and (header.practice or not game.settings.own_pace(header.options))


def without_round(table: Table, round_id: str) -> Table:
    """The table without this round. Whoever had it on their screen is in the lobby."""
    seats = {
        player: seat.but(round_id=None) if seat.round_id == round_id else seat
        for player, seat in table.seats.items()
    }
    current = None if table.current_round_id == round_id else table.current_round_id
    return table.but(rounds=drop(table.rounds, round_id), seats=seats, current_round_id=current)


def _left_before_the_end(round: Round, round_id: str, player: str) -> bool:
    return player in round.departed and round.departed[player].round_id == round_id
