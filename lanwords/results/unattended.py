"""Rounds that no table looks after: they end by themselves, or wait for the player on the home screen."""

from collections.abc import Callable
from typing import Literal

from lanwords.core.records import Record
from lanwords.results.facts import Abandoned
from lanwords.results.journal import Journal
from lanwords.results.rounds import RecordedRound
from lanwords.results.rulings import banned
from lanwords.results.summary import RoundSummary
from lanwords.results.turn import OwnTurn

MAX_WAITING = 8


class WaitingRound(Record, frozen=True):
    """An open round, as the home screen lists it."""

    id: str
    table: str
    table_name: str
    game: str
    language: str
    practice: bool
    mine: Literal["to play", "paused", "begun", "played"]
    """How this player's turn stands."""
    played: tuple[str, ...]
    """The names of the other people who have had theirs."""
    expected: tuple[str, ...]
    """The names of those for whom it still waits."""
    prepared: bool = False
    """True if somebody chose its board."""


def finish_unattended(journal: Journal, is_live: Callable[[str], bool], now: float) -> None:
    """Signs this player's turns whose time is up, and closes the rounds that wait for nobody.

    A round whose table `is_live` nearby is left for that table to close.
    """
    for summary in [summary for summary in journal.summaries.values() if summary.unsigned or summary.is_open]:
        here = summary.table == journal.table
        if here and (journal.on_table is None or summary.id == journal.on_screen):
            continue
        if here and summary.id in (journal.on_table or ()) and not summary.over:
            continue
        if summary.unsigned:
            _end_turn(journal, summary, now)
        elif summary.begun and (here or not is_live(summary.table)):
            try:
                _close(journal, summary.id)
            except Exception as fault:  # otherwise the bug would recur every few seconds, and at every start
                journal.engine.on_fault(fault)
                journal.load(summary.id, lambda log: journal.write(log, Abandoned()))


def waiting_rounds(journal: Journal) -> tuple[WaitingRound, ...]:
    """The open rounds that this player can go to, the newest first.

    Any that must be read first are left out. The journal calls `on_change` when they are in memory.
    """
    unfinished = [
        summary
        for summary in journal.summaries.values()
        if not summary.over and (summary.own_pace or _is_paused(summary))
    ]
    found = []
    for summary in sorted(unfinished, key=lambda summary: -summary.opened)[:MAX_WAITING]:
        round, table_log = journal.round(summary.id), journal.get(summary.table)
        if round and journal.me not in banned(table_log) and (waiting := _waiting(journal, summary, round)):
            found.append(waiting)
    return tuple(found)


def _is_paused(summary: RoundSummary) -> bool:
    return summary.solo and summary.unsigned


def _end_turn(journal: Journal, summary: RoundSummary, now: float) -> None:
    turn = OwnTurn.of(journal, summary.id)
    if turn and not turn.is_over and (summary.over or not turn.solo):
        elapsed = turn.elapsed(now)
        if elapsed is None or elapsed >= turn.seconds or turn.solo:
            turn.finish()


def _close(journal: Journal, round_id: str) -> None:
    if (log := journal.get(round_id)) and (round := journal.round(round_id)):
        state = round.game.clock.advance(round.state(0.0, journal.age(round_id)), 0.0)
        for fact in list(round.game.recording.rulings(state, round.header.lineup, (), round.facts)):
            journal.write(log, fact)


def _waiting(journal: Journal, summary: RoundSummary, round: RecordedRound) -> WaitingRound | None:
    header, me = round.header, journal.me
    stages = round.game.stages(round.state(0.0, journal.age(round.id)))
    if me in header.people and me not in stages:  # has declined
        return None
    others = {
        player: entrant.name for player, entrant in round.entrants().items() if player != me and not entrant.skill
    }
    return WaitingRound(
        round.id,
        header.table,
        header.table_name,
        header.game,
        header.options.language,
        header.practice,
        ("paused" if summary.solo else "begun") if summary.unsigned else "played" if summary.begun else "to play",
        tuple(name for player, name in others.items() if stages.get(player) == "finished"),
        tuple(name for player, name in others.items() if stages.get(player) in ("invited", "playing")),
        header.prepared,
    )
