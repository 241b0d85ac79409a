"""Going back to a kept seat or a waiting round, whose table may have to be opened again."""

from lanwords.protocol.member.node import Node
from lanwords.protocol.session.join_plan import JoinPlan
from lanwords.protocol.wire.codes import Keys
from lanwords.protocol.wire.state import Destination
from lanwords.results import reopening
from lanwords.results.journal import Journal
from lanwords.table.model import Table

REOPEN_AFTER = 0.6
"""Apps that have all come back to an empty table take turns of this length to open it, by their ids."""


def has_records_for(journal: Journal, plan: JoinPlan) -> bool:
    """Whether the records that a plan's first step needs have been read."""
    if not journal.ready:
        return False
    race = reopening.last_race(journal, plan.kept_seat.table) if plan.kept_seat else None
    summary = journal.summaries.get(plan.round or race or "")
    return summary is None or reopening.is_loaded(journal, summary.table, summary.id)


def plan_for_round(journal: Journal, plan: JoinPlan) -> JoinPlan | None:
    """A plan whose kept seat is at the table of `plan.round`. None if this app no longer holds that round."""
    if (round := journal.round(plan.round or "")) is None:
        return None
    table, kept = round.header.table, plan.kept_seat
    lobby = reopening.last_lobby(journal, table)
    keys = Keys(lobby.code, lobby.key) if lobby and lobby.code else None
    destination = kept if kept and kept.table == table else Destination((), table)
    return JoinPlan(kept_seat=destination, kept_keys=keys, round=round.id, paused=plan.paused)


def round_to_reopen(journal: Journal, node: Node, plan: JoinPlan) -> str | None:
    """The id of the round to open the table with. One that needs other players counts only if some are back."""
    return plan.round or reopening.open_round(journal, node.mesh.table, of_any_game=bool(node.mesh.peers))


def should_reopen(journal: Journal, node: Node, round_id: str | None, is_unanswered: bool, now: float) -> bool:
    """Whether this app should open the table: nobody has it open, and a round or other apps wait for it."""
    if peers := node.mesh.peers:
        delay = REOPEN_AFTER * (1 + sum(other < node.me.member for other in peers))
        return all(not link.status.branch and now - link.status_at > delay for link in peers.values())
    found = journal.round(round_id) if round_id else None
    return found is not None and (found.header.practice or is_unanswered)


class LobbyWriter:
    """Keeps what it takes to open a table again, whenever that changes."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._noted: Table | None = None

    def follow(self, table: Table, keys: Keys | None) -> None:
        if not table.practice and (len(table.seats) > 1 or not table.provisional):
            lobby = table.but(rounds={})  # so that a move costs nothing here
            code, key = (keys.code, keys.key) if keys else ("", b"")
            if lobby != self._noted and reopening.note_lobby(self._journal, table, code, key):
                self._noted = lobby
