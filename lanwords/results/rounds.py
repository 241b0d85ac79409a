"""One round's records, and what follows from them. Every function here depends on the set alone, not its order."""

from bisect import insort
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lanwords.core.game import AnyGame
from lanwords.core.keys import hashed
from lanwords.core.recording import Result, Scope, Signed, facts_of
from lanwords.results.facts import Abandoned, Named
from lanwords.results.signed import ID_LENGTH, SignedRecord
from lanwords.table import standings
from lanwords.table.model import Entrant, Header, Standing, Tally
from lanwords.table.openings import Opening

NAMELESS = Entrant("Player", 0)
"""For a player whose name is in a record that has not arrived."""


class RoundLog:
    """The records under one id, which is a round's or a table's."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.shared: dict[str, bytes] = {}
        """By id, as they travel."""
        self.facts: list[Signed] = []
        """Of the shared ones that this release knows, sorted by id."""
        self.private: dict[str, Any] = {}
        """This app's own facts by id, in the order of their writing."""
        self.opening: Opening | None = None
        self.news: list[tuple[int, str, object]] = []
        """What others may lack: the journal's revision, a record's id, and who has sent it."""
        self.is_sealing = False
        """This player's whole turn is on its way to the disk."""

    def __contains__(self, id: str) -> bool:
        return id in self.shared or id in self.private

    def add(self, record: SignedRecord) -> bool:
        """False for a repeat."""
        fact = record.signed.fact
        if record.id in self:
            return False
        if record.scope is Scope.PRIVATE:
            self.private[record.id] = fact
            return True
        self.shared[record.id] = record.data
        if isinstance(fact, Opening):
            self.opening = fact
        elif fact is not None:
            insort(self.facts, record.signed, key=lambda one: one.id)
        return True

    def own(self, kind: type) -> list[Any]:
        return [fact for fact in self.private.values() if isinstance(fact, kind)]

    def has_turn_of(self, player: str) -> bool:
        return any(one.author == player and one.fact.scope is Scope.PLAYER for one in self.facts)

    def digest(self) -> str:
        """Equal for two apps that hold the same shared records."""
        return hashed("".join(sorted(self.shared)).encode(), ID_LENGTH)

    def round(self, games: Mapping[str, AnyGame]) -> "RecordedRound | None":
        """None without its opening, and for one that this release cannot score or that makes no sense."""
        game = games.get(self.opening.header.game) if self.opening else None
        if self.opening is None or game is None or self.opening.scoring > game.recording.scoring:
            return None
        if not isinstance(self.opening.header.options, game.records) or not self.opening.header.lineup.players:
            return None
        if not isinstance(self.opening.deal, game.records) and game.own_recording:
            return None
        return RecordedRound(
            self.id, self.opening.header, self.opening.deal, game, tuple(self.facts), len(self.shared)
        )


class RecordedRound(NamedTuple):
    """A round as its records now tell it. It never changes, so any thread may read it."""

    id: str
    header: Header
    deal: Any
    game: AnyGame
    facts: Sequence[Signed]
    records: int

    @property
    def abandoned(self) -> bool:
        return bool(facts_of(self.facts, Abandoned))

    def entrants(self) -> dict[str, Entrant]:
        return {fact.player: fact.entrant for fact in facts_of(self.facts, Named)} | self.header.people

    def results(self) -> list[Result]:
        return self.game.recording.results(self.deal, self.header.lineup, self.facts, self.abandoned)

    def state(self, now: float, age: float) -> Any:
        """To go on from. None for a game that cannot be taken up again."""
        recording = self.game.recording
        state = recording.restore(self.deal, self.header.lineup, now, age)
        return None if state is None else recording.merge(state, self.facts, now, age)

    def tally(self, results: Sequence[Result]) -> Tally | None:
        """None until it is over."""
        finished = [result for result in results if result.finished]
        rows: dict[str, Standing] = {}
        for result in reversed(finished):
            named = dict.fromkeys(result.owners, NAMELESS) | self.entrants()
            rows |= standings.rows_of(result.outcome, result.owners, named)
        awaiting = tuple(sorted(player for result in finished for player in result.outcome.awaiting))
        return Tally(self.header.place, rows, self.records, awaiting) if finished else None
