"""Opens a table again from its records, when no other app has it open. It keeps its id, code and bans."""

from lanwords.core.records import put
from lanwords.results.facts import Lobby
from lanwords.results.journal import Journal
from lanwords.results.merging import absent_seat
from lanwords.results.rulings import banned
from lanwords.table.model import MAX_PLAYERS, Standings, Table


def last_lobby(journal: Journal, table: str) -> Lobby | None:
    """The newest `Lobby` that this app has noted for a table."""
    log = journal.get(table)
    return max(log.private_facts(Lobby), key=lambda lobby: lobby.change, default=None) if log else None


def note_lobby(journal: Journal, table: Table, code: str, key: bytes) -> bool:
    """Notes what it takes to open the table again, if that has changed. False if it must wait for the disk."""
    if (log := journal.create(table.id)) is None:
        return False
    last = last_lobby(journal, table.id)
    people = {player: seat.entrant for player, seat in table.players().items() if not seat.skill}
    lobby = Lobby(0, table.name, table.game, table.options, table.fewest, table.standings.length, people, code, key)
    lobby = lobby.but(phones=table.phones, tournament=table.standings.tournament, organiser=table.organiser)
    if last is None or last.but(change=0) != lobby:
        journal.write(log, lobby.but(change=last.change + 1 if last else 1))
    return True


def open_round(journal: Journal, table: str | None, of_any_game: bool = False) -> str | None:
    """The id of the newest unfinished round at this table that the player could go back to."""
    for age, summary in enumerate(reversed(journal.at_table(table))):
        is_mine = summary.begun and (summary.has_turns or (of_any_game and age == 0))
        if not summary.over and (summary.own_pace or is_mine):
            return summary.id
    return None


def last_race(journal: Journal, table: str | None) -> str | None:
    """The id of the newest round at this table, if the player took part and it has no turns."""
    newest = next(reversed(journal.at_table(table)), None)
    return newest.id if newest and newest.begun and not newest.has_turns else None


def finished_race(journal: Journal, table: str | None) -> str | None:
    """The `last_race`, if the player's own game in it has ended."""
    round = journal.round(round_id) if (round_id := last_race(journal, table)) else None
    return round_id if round and any(end.finished and journal.me in end.owners for end in round.results()) else None


def is_loaded(journal: Journal, table: str, round_id: str | None) -> bool:
    """Whether all that `reopened` needs is in memory. If not, this call starts to read it."""
    logs = [journal.get(log_id) for log_id in (table, round_id) if log_id and log_id in journal]
    return None not in logs


def reopened(journal: Journal, blank: Table, round_id: str | None) -> Table:
    """The table as the records describe it. Its rounds are added later, by the host's `TableMerger`.

    `blank` gives the table's id, and the values to use where the records say nothing.
    """
    table, round = blank, journal.round(round_id) if round_id else None
    if round:
        header = round.header
        table = Table(table.id, header.table_name, header.game, header.options, private=header.private)
        table = table.but(practice=header.practice)
    if (lobby := last_lobby(journal, table.id)) and lobby.game in journal.engine.games:
        table = Table(table.id, lobby.name, lobby.game, lobby.options, lobby.fewest, private=bool(lobby.code))
        standings = Standings(lobby.length, tournament=lobby.tournament)
        table = table.but(standings=standings, phones=lobby.phones, organiser=lobby.organiser)
    removed = banned(journal.get(table.id))
    for player, entrant in ((round.entrants() if round else {}) | (lobby.people if lobby else {})).items():
        if not entrant.skill and player not in removed and len(table.seats) < MAX_PLAYERS - 1:
            seats = put(table.seats, player, absent_seat(entrant, table.arrivals, 0.0))
            table = table.but(seats=seats, arrivals=table.arrivals + 1)
    return table
