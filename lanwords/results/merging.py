"""From records to a table's state: how a host takes in what was played elsewhere, or before its app started."""

from lanwords.core.game_types import BEGUN
from lanwords.core.records import Id, Record, Seconds, put
from lanwords.results.journal import Journal
from lanwords.results.rounds import NAMELESS, RecordedRound, RoundLog
from lanwords.results.rulings import banned
from lanwords.results.summary import RoundSummary
from lanwords.table import seating, standings
from lanwords.table.engine import MAX_BANNED
from lanwords.table.model import Entrant, Profile, Round, Seat, Table

MAX_ON_TABLE = 48


class Resume(Record, frozen=True):
    """Where a player was before they came from another half of the table, or before their app was restarted."""

    round_id: Id | None = None
    """None is the lobby."""
    elapsed: Seconds | None = None
    """The seconds on the clock of their running turn, if they have one and their app knows."""
    paused: bool = False
    ready: bool = False
    has_turn: bool = False
    last_record: Id | None = None
    """The id of the newest record of that round that their app holds."""
    only_if_shown: bool = False
    """True if they have seen that round end, but do not know whether it was still on their screen."""


def table_lacks(table: Table, summary: RoundSummary) -> bool:
    """Whether the table does not have this round yet, or has counted it from fewer records."""
    if summary.tally is None or summary.series is None:
        return summary.own_pace and not summary.over and summary.id not in table.rounds
    known = table.tallies.get(summary.id)
    tally = summary.tally
    is_new = known is None or (
        known.record_count < tally.record_count and known.but(record_count=tally.record_count) != tally
    )
    return summary.series > table.standings.series or (summary.series == table.standings.series and is_new)


class TableMerger:
    """Adds to the host's table what its journal knows: rounds, turns, standings, bans and notes."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._engine, self._rounds = journal, journal.engine, journal.engine.rounds
        self._revision = -1
        self._due: set[str] = set()
        self._was_running: bool | None = None

    def update(self, table: Table, time: float) -> Table:
        """Takes in the records that are new since the last call."""
        journal, running = self._journal, table.running is not None
        if running == self._was_running and journal.revision == self._revision and not self._due:
            return table
        if running != self._was_running:
            self._due.update((table.id, *(summary.id for summary in journal.at_table(table.id))))
        self._due.update(journal.since(self._revision))
        self._revision, self._was_running = journal.revision, running
        summaries = journal.summaries if self._due else {}
        due, self._due = [summaries[round_id] for round_id in self._due if round_id in summaries], set()
        for summary in sorted(due, key=lambda summary: (summary.number, summary.id)):
            if summary.table == table.id:
                table = self._with_round_records(self._with_tally(table, summary), summary, time)
            elif summary.id == table.id and (log := self._log(table.id)):
                table = self._table_facts(table, log)
        return table

    def resume(self, table: Table, player: str, resume: Resume, since: float, time: float) -> Table | None:
        """Takes a player back to where they were at the time `since`. None until the records for that are here."""
        round_id = resume.round_id
        if round_id and resume.last_record and resume.last_record not in (self._journal.get(round_id) or ()):
            return None
        if resume.only_if_shown and not (round_id in table.rounds and table.seats[player].round_id == round_id):
            return table
        if round_id is not None and round_id not in table.abandoned:
            restored = table if round_id in table.rounds else self._restored(table, round_id, time)
            if restored is None:
                return None
            table, round = restored, restored.rounds[round_id]
            stage = self._engine.stages(round).get(player)
            if resume.has_turn and stage not in BEGUN:
                return None
            if turns := self._engine.games[round.game].turns:
                begins = None if resume.elapsed is None else since - resume.elapsed
                table = self._rounds.with_state(table, round_id, turns.resume(round.state, player, begins))
                if stage not in BEGUN:
                    round_id = None
            else:
                table, round_id = self._with_own_results(table, round_id, player)
        elif round_id is not None:
            round_id = None
        stays_in_turn = (
            round_id is not None and self._engine.stages(table.rounds[round_id]).get(player) == "playing"
        )
        if stays_in_turn or not self._rounds.is_playing(table, player):
            table = table.with_seat(player, round_id=round_id, ready=resume.ready)
        if resume.paused and self._rounds.can_pause(table, player):
            table = self._rounds.set_paused(table, True, since)
        return table

    def _log(self, round_id: str) -> RoundLog | None:
        if (log := self._journal.get(round_id)) is None:
            self._due.add(round_id)
        return log

    def _with_tally(self, table: Table, summary: RoundSummary) -> Table:
        table = table.but(last_round_number=max(table.last_round_number, summary.number), provisional=False)
        if summary.series and summary.series > table.standings.series:
            table = standings.with_series(table, summary.series)
        if summary.tally and summary.series and table_lacks(table, summary):
            table = standings.with_tally(table, summary.id, summary.series, summary.tally)
        return table

    def _with_round_records(self, table: Table, summary: RoundSummary, time: float) -> Table:
        round_id = summary.id
        if round_id in table.rounds:
            round = self._log(round_id) and self._journal.round(round_id)
            return self._merged(table, round, time) if round else table
        is_next = table_lacks(table, summary) and not summary.over and not table.running
        if is_next and round_id not in table.tallies and round_id not in table.abandoned and self._log(round_id):
            return self._restored(table, round_id, time) or table
        return table

    def _merged(self, table: Table, recorded: RecordedRound, time: float) -> Table:
        recording, round = recorded.game.recording, table.rounds[recorded.id]
        state = recording.merge(round.state, recorded.facts, time, time - round.began)
        if state is round.state:
            return table
        table = self._rounds.with_state(table, recorded.id, recording.conclude(state))
        return self._with_entrants(table, recorded, time)

    def _restored(self, table: Table, round_id: str, time: float) -> Table | None:
        """The table with a round rebuilt from its records. None if that is not possible, or not yet."""
        journal = self._journal
        round = (
            journal.round(round_id)
            if round_id in journal and journal.summaries[round_id].table == table.id
            else None
        )
        state = round.state(time, journal.age(round_id)) if round and not round.abandoned else None
        if round is None or state is None or not round.game.stages(state) or len(table.rounds) >= MAX_ON_TABLE:
            return None
        header, over = round.header, round.game.outcome(state) is not None
        if (
            not over and round_id in table.tallies and round.game.lifecycle.on_split == "ask"
        ):  # its end has yet to reach this host
            return None
        is_newest = header.number >= table.last_round_number
        table = self._with_tally(table, journal.summaries[round_id])
        if not table.running and (is_newest or not over):
            table = table.but(current_round_id=round_id, starts_at=None, forced_start=False)
            if header.game != table.game or not over:
                table = table.but(game=header.game, options=header.options)
        table = table.with_round(round_id, Round(header, state, time - journal.age(round_id), over))
        if not over:
            table = self._with_bots(table, round)
        return standings.with_round_standings(self._with_entrants(table, round, time), round_id)

    def _with_bots(self, table: Table, round: RecordedRound) -> Table:
        """Seats the table's bots that play in a restored open round."""
        for bot, entrant in round.entrants().items():
            if entrant.skill and bot not in table.seats and not seating.is_full(table, watching=False):
                profile = Profile(entrant.name, entrant.colour, bot=True, ready=True)
                table = seating.add(table, bot, profile, entrant.skill).with_seat(bot, team=entrant.team)
            if entrant.skill and bot in table.seats and not self._rounds.is_playing(table, bot):
                plays = bot in self._engine.stages(table.rounds[round.id])
                table = table.with_seat(bot, round_id=round.id) if plays else table
        return table

    def _with_entrants(self, table: Table, recorded: RecordedRound, time: float) -> Table:
        """Lists as `departed` each player who took part but has no seat here, so that the results can name them."""
        round, entrants = table.rounds[recorded.id], recorded.entrants()
        departed = round.departed
        for number, player in enumerate(self._engine.stages(round), table.arrivals):
            if player not in table.seats and (player not in departed or player in entrants):
                seat = absent_seat(entrants.get(player), number, time)
                known = departed.get(player)
                if known is None or known.name == NAMELESS.name != seat.name:
                    departed = put(departed, player, seat)
        return table.with_round(recorded.id, round.but(departed=departed))

    def _with_own_results(self, table: Table, round_id: str, player: str) -> tuple[Table, str]:
        """If both halves have finished one round, each player keeps their own half's results on their screen."""
        round, recorded = table.rounds[round_id], self._journal.round(round_id)
        if recorded is None or (shown := recorded.game.outcome_for(round.state, player)) is None:
            return table, round_id
        ends = (result for result in recorded.results() if result.finished and result.state)
        own_end = next((end for end in ends if player in end.owners), None)
        if own_end is None or own_end.outcome == shown:
            return table, round_id
        copy = round_id + (own_end.suffix or "0")
        return table.with_round(copy, round.but(state=own_end.state, over=True, copy_of=round_id)), copy

    def _table_facts(self, table: Table, log: RoundLog) -> Table:
        removed = [player for player in banned(log) if player not in table.seats]
        if new := tuple(player for player in removed[-MAX_BANNED:] if player not in table.banned):
            table = table.but(banned=(*table.banned, *new)[-MAX_BANNED:])
        for name, game in self._engine.games.items():
            notes = self._engine.notes(table, name)
            if (merged := game.recording.merge_notes(notes, log.facts)) is not notes:
                table = table.but(notes=put(table.notes, name, merged))
        return table


def absent_seat(entrant: Entrant | None, number: int, time: float) -> Seat:
    """A seat for a player who is known only from records."""
    entrant = entrant or NAMELESS
    seat = Seat(number, entrant.name, entrant.colour, entrant.bot, entrant.skill, team=entrant.team)
    return seat.but(presence="absent", offline_since=time)
