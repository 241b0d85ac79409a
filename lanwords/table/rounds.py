"""The games on a table: which are open, who has which on their screen, and when one is put away.

Usually one game is open. When halves of a table meet, each half's runs on to its end.
"""

from collections.abc import Mapping

from lanwords.core.errors import IllegalMove
from lanwords.core.game import HICCUP, AnyGame, Stage
from lanwords.core.records import drop, put
from lanwords.table import standings
from lanwords.table.model import Entrant, Header, Match, Table, Tally
from lanwords.table.openings import opening_of, packed, round_id

MOST_MATCHES = 4
"""Results older than this many games give way to the lobby."""
MOST_ABANDONED = 8


def entrants(table: Table, match: Match) -> dict[str, Entrant]:
    """Everybody whom a game may name. Those who were there at its start keep the name and colour that they had."""
    return {player: seat.entrant for player, seat in (match.departed | table.seats).items()} | match.header.people


class Matches:
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games

    def stages(self, match: Match | None) -> dict[str, Stage]:
        return self._games[match.game].stages(match.state) if match else {}

    def awaiting(self, match: Match) -> tuple[str, ...]:
        outcome = self._games[match.game].outcome(match.state)
        return outcome.awaiting if outcome else ()

    def is_playing(self, table: Table, player: str) -> bool:
        """In the game on their screen, from which nothing may take them."""
        return self.stages(table.matches.get(table.seats[player].match or "")).get(player) == "playing"

    def left_unseen(self, table: Table, player: str) -> str | None:
        """The last game that this player left before its results."""
        left = [key for key, match in table.matches.items() if _left_before_the_end(match, key, player)]
        return max(left, key=lambda key: table.matches[key].number, default=None)

    def show(self, table: Table, player: str, key: str | None) -> Table:
        """Puts a game on a player's screen. A bot that the host drives is always ready."""
        return table.with_seat(player, match=key, ready=table.seats[player].skill is not None)

    def deal_in(self, table: Table, player: str) -> Table:
        limited = self._games[table.matches[table.latest or ""].game].most_players is not None
        return self.show(table.with_seat(player, played=table.played) if limited else table, player, table.latest)

    def begin(self, table: Table, match: Match) -> Table:
        """Puts a new game on the table, and the results away that nobody looks at any more."""
        game, seats = self._games[match.game], table.players()
        key = round_id(packed(opening_of(match, game)))
        busy = {player for player, seat in seats.items() if not seat.ready and self.is_playing(table, player)}
        on_screen = {seat.match for seat in seats.values() if not seat.ready and game.most_players is None}
        kept = {
            old: earlier
            for old, earlier in table.matches.items()
            if any(seats[player].match == old for player in busy)
            or (
                earlier.number > match.number - MOST_MATCHES
                and (old in on_screen or any(_left_before_the_end(earlier, old, one) for one in earlier.departed))
            )
        }
        table = table.but(matches=put(kept, key, match), latest=key, played=match.number)
        for player, seat in seats.items():
            if player in match.header.lineup.players:
                table = self.deal_in(table, player)
            elif player not in busy and (game.most_players or seat.match not in kept):
                table = table.with_seat(player, match=key if game.most_players else None)
        return table

    def with_state(self, table: Table, key: str, state: object) -> Table:
        match = table.matches[key]
        if state is match.state:
            return table
        outcome = None if match.over else self._games[match.game].outcome(state)
        table = table.with_match(key, match.but(state=state, over=match.over or outcome is not None))
        if outcome and key not in table.tallies:
            rows = standings.rows_of(outcome, outcome.scores, entrants(table, match))
            tally = Tally(match.header.place, rows, awaiting=tuple(sorted(outcome.awaiting)))
            table = standings.with_tally(table, key, match.header.series, tally)
        return standings.stamped(table, key) if outcome else table

    def attend(self, table: Table, now: float) -> Table:
        for key in table.open_matches():
            match = table.matches[key]
            others = set(table.open_matches()) - {key}
            here = tuple(
                player
                for player, seat in table.seats.items()
                if not seat.absent and not (seat.match in others and self.is_playing(table, player))
            )
            table = self.with_state(table, key, self._games[match.game].attend(match.state, here, now))
        return table

    def advance(self, table: Table, now: float) -> Table:
        for key in table.open_matches():
            match = table.matches[key]
            table = self.with_state(table, key, self._games[match.game].advance(match.state, now))
        return table

    def stand_still(self, table: Table, seconds: float) -> Table:
        for key in table.open_matches():
            match = table.matches[key]
            table = self.with_state(table, key, self._games[match.game].stand_still(match.state, seconds))
        return table

    def withdraw(self, table: Table, key: str, player: str, now: float) -> Table:
        match = table.matches[key]
        return self.with_state(table, key, self._games[match.game].leave(match.state, player, now))

    def part_with(self, table: Table, player: str, now: float) -> Table:
        """For a player who gives up their seat. The games in which they took part still name them."""
        seat = table.seats[player].but(offline_since=now, absent=True, ready=False, objectors=())
        was_open = table.open_matches()
        for key in was_open:
            table = self.withdraw(table, key, player, now)
        for key, match in table.matches.items():
            if player in self.stages(match):
                unseen = key if key in was_open and self._games[match.game].turns else None
                table = table.with_match(
                    key, match.but(departed=put(match.departed, player, seat.but(match=unseen)))
                )
        return table

    def can_pause(self, table: Table, player: str) -> bool:
        match = table.running
        if match is None or not self._may_pause(match):
            return False
        return self._is_alone(table, player) and self.is_playing(table, player)

    def pause(self, table: Table, player: str, paused: bool, now: float) -> Table:
        if not self.can_pause(table, player):
            raise IllegalMove("Only a turn that you play alone, or with the table's bots, can be paused.")
        changed = self.set_paused(table, paused, now)
        if changed is table:
            raise IllegalMove("The round is paused." if paused else "The round is not paused.")
        return changed

    def set_paused(self, table: Table, paused: bool, now: float) -> Table:
        match = table.running
        turns = self._games[match.game].turns if match else None
        if match is None or turns is None or table.latest is None:
            return table
        return self.with_state(table, table.latest, turns.pause(match.state, paused, now))

    def tidy(self, table: Table, now: float) -> Table:
        """Ends a pause that somebody would wait for. Another half's open game comes next, or is put away."""
        match = table.running
        if match and self._may_pause(match) and not any(self.can_pause(table, one) for one in match.header.people):
            table = self.set_paused(table, False, now)
        for key in table.open_matches():
            if key == table.latest:
                continue
            there = [
                one for one, seat in table.seats.items() if seat.match == key and not (seat.absent or seat.skill)
            ]
            if not there or (table.running and self._is_stranded(table.matches[key], there[0], now)):
                table = without(table, key)
            elif not table.running:
                table = table.but(latest=key, starts_at=None, hurried=False)
        return table

    def abandon(self, table: Table) -> Table:
        for key in table.open_matches():
            table = without(table, key).but(abandoned=(*table.abandoned, key)[-MOST_ABANDONED:])
        return table

    def _is_stranded(self, match: Match, player: str, now: float) -> bool:
        """It has stood still for want of players, who are busy with the table's other game."""
        game = self._games[match.game]
        timer = game.timer(match.state, player)
        return game.needs_order and timer is not None and timer.stopped is not None and now - timer.stopped > HICCUP

    def _may_pause(self, match: Match) -> bool:
        game = self._games[match.game]
        return is_solo(match.header, game) and game.turns is not None

    def _is_alone(self, table: Table, player: str) -> bool:
        people = (one for one, seat in table.seats.items() if not (seat.skill or seat.watching or seat.absent))
        return all(one == player for one in people) and player in table.seats


def is_solo(header: Header, game: AnyGame) -> bool:
    """One person plays it, and nobody else ever can. Only then may its clock stand."""
    alone = sum(not entrant.skill for entrant in header.people.values()) == 1
    return alone and (header.practice or not game.own_pace(header.options))


def without(table: Table, key: str) -> Table:
    seats = {player: seat.but(match=None) if seat.match == key else seat for player, seat in table.seats.items()}
    latest = None if table.latest == key else table.latest
    return table.but(matches=drop(table.matches, key), seats=seats, latest=latest)


def _left_before_the_end(match: Match, key: str, player: str) -> bool:
    return player in match.departed and match.departed[player].match == key
