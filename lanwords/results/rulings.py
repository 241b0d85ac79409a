"""From a table's committed state to records.

Every member does this for itself. A ruling that only the host signed could be lost with the host just after it
was committed, and leave the others with a round that they could play and not keep.
"""

from lanwords.core.recording import facts_of
from lanwords.results.facts import Abandoned, Ban, Named
from lanwords.results.journal import Journal
from lanwords.results.rounds import RoundLog
from lanwords.table.model import Round, Table
from lanwords.table.openings import opening_of
from lanwords.table.rounds import entrants


def bans(log: RoundLog) -> dict[str, Ban]:
    """The newest `Ban` of each player in a table's records."""
    return {ban.player: ban for ban in sorted(facts_of(log.facts, Ban), key=lambda ban: (ban.change, ban.lifted))}


def banned(log: RoundLog | None) -> list[str]:
    """The players whose ban has not been lifted."""
    return [player for player, ban in bans(log).items() if not ban.lifted] if log else []


def write_ban(journal: Journal, log: RoundLog, player: str, lifted: bool = False) -> None:
    """Records that a player is banned, or no longer is, unless the records say so already."""
    last = bans(log).get(player, Ban(player, 0, lifted=True))
    if last.lifted != lifted:
        journal.write(log, Ban(player, last.change + 1, lifted))


class RulingWriter:
    """Writes to the journal what each committed state of the table adds."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._engine = journal, journal.engine
        self._written: Table | None = None

    def write(self, table: Table, time: float) -> None:
        """Does nothing for a table that it has seen, and little for one that differs by a move."""
        before, complete = self._written, True
        if table is before:
            return
        same_seats = before is not None and before.seats is table.seats
        for round_id, round in table.rounds.items():
            if not (before and same_seats and before.rounds.get(round_id) is round) and self._is_wanted(
                table, round_id
            ):
                if (log := self._journal.create(round_id, time - round.began)) is None:
                    complete = False
                else:
                    self._write_round(log, table, round)
        for round_id in table.abandoned:
            if round_id in self._journal and not (before and round_id in before.abandoned):
                self._journal.load(round_id, lambda log: self._journal.write(log, Abandoned()))
        if not table.practice and not (before and same_seats and before.notes is table.notes):
            complete &= self._write_table(table)
        self._written = table if complete else None

    def _is_wanted(self, table: Table, round_id: str) -> bool:
        """A newcomer keeps no round that was over before they came, unless it counts towards the running match."""
        round = table.rounds[round_id]
        in_match = round_id in table.tallies and table.standings.length > 0
        is_mine = self._journal.me in self._engine.stages(round)
        return not round.copy_of and (not round.over or round_id in self._journal or in_match or is_mine)

    def _write_round(self, log: RoundLog, table: Table, round: Round) -> None:
        game = self._engine.games[round.game]
        if log.opening is None:
            self._journal.write(log, opening_of(round, game))
        stages = game.stages(round.state)
        if late := stages.keys() - round.header.people.keys():
            known, named = entrants(table, round), {fact.player for fact in facts_of(log.facts, Named)}
            for player in sorted((late - named) & known.keys()):
                self._journal.write(log, Named(player, known[player]))
        absent = {player for player in stages if player not in table.seats or not table.seats[player].online}
        for fact in list(game.recording.rulings(round.state, round.header.lineup, absent, log.facts)):
            self._journal.write(log, fact)

    def _write_table(self, table: Table) -> bool:
        if not (table.banned or table.notes or table.id in self._journal):
            return True
        if (log := self._journal.create(table.id)) is None:
            return False
        for player in table.banned:
            write_ban(self._journal, log, player)
        # Half of a table, such as one laptop without its cable, cannot remove somebody from the other half.
        for player in bans(log).keys() & table.seats.keys():
            if table.seats[player].online:
                write_ban(self._journal, log, player, lifted=True)
        for game, notes in table.notes.items():
            for fact in list(self._engine.games[game].recording.note_rulings(notes, log.facts)):
                self._journal.write(log, fact)
        return True
