"""One round's records, and what follows from them. Every function here depends on the set alone, not its order."""

from bisect import insort
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lanwords.core.game import AnyGame
from lanwords.core.keys import short_hash
from lanwords.core.recording import RoundResult, Scope, SignedFact, facts_of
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
        """The records that other apps may have too, by id, as the signed bytes that travel."""
        self.facts: list[SignedFact] = []
        """The facts of those shared records that this release understands, sorted by id."""
        self.private: dict[str, Any] = {}
        """This app's own facts by id, in the order of their writing."""
        self.opening: Opening | None = None
        self.arrivals: list[tuple[int, str, object]] = []
        """Records that other apps may lack, each as (the journal's revision, its id, who sent it)."""
        self.is_writing_turn = False
        """True while this player's whole turn is on its way to the disk."""

    def __contains__(self, id: str) -> bool:
        return id in self.shared or id in self.private

    def add(self, record: SignedRecord) -> bool:
        """Adds a record. False if it was there already."""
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
            insort(self.facts, record.signed, key=lambda record: record.id)
        return True

    def private_facts(self, kind: type) -> list[Any]:
        return [fact for fact in self.private.values() if isinstance(fact, kind)]

    def has_turn_of(self, player: str) -> bool:
        """Whether it holds a whole turn that this player has signed."""
        return any(record.author == player and record.fact.scope is Scope.PLAYER for record in self.facts)

    def digest(self) -> str:
        """A hash that is equal for two apps if they hold the same shared records."""
        return short_hash("".join(sorted(self.shared)).encode(), ID_LENGTH)

    def round(self, games: Mapping[str, AnyGame]) -> "RecordedRound | None":
        """The round that these records describe.

        None if its opening is missing or makes no sense, or if this release cannot score it.
        """
        game = games.get(self.opening.header.game) if self.opening else None
        if self.opening is None or game is None or self.opening.scoring > game.recording.scoring:
            return None
        if not isinstance(self.opening.header.options, game.record_types) or not self.opening.header.lineup.players:
            return None
        if not isinstance(self.opening.deal, game.record_types) and game.own_recording:
            return None
        return RecordedRound(
            self.id, self.opening.header, self.opening.deal, game, tuple(self.facts), len(self.shared)
        )


class RecordedRound(NamedTuple):
    """A round as its records describe it at one moment. It never changes, so any thread may read it."""

    id: str
    header: Header
    deal: Any
    game: AnyGame
    facts: Sequence[SignedFact]
    record_count: int

    @property
    def abandoned(self) -> bool:
        return bool(facts_of(self.facts, Abandoned))

    def entrants(self) -> dict[str, Entrant]:
        return {fact.player: fact.entrant for fact in facts_of(self.facts, Named)} | self.header.people

    def results(self) -> list[RoundResult]:
        return self.game.recording.results(self.deal, self.header.lineup, self.facts, self.abandoned)

    def state(self, now: float, age: float) -> Any:
        """A state from which play can go on. None for a game that cannot be taken up again."""
        recording = self.game.recording
        state = recording.restore(self.deal, self.header.lineup, now, age)
        return None if state is None else recording.merge(state, self.facts, now, age)

    def tally(self, results: Sequence[RoundResult]) -> Tally | None:
        """What the round adds to the standings. None until it is over."""
        finished = [result for result in results if result.finished and not result.is_early]
        rows: dict[str, Standing] = {}
        for result in reversed(finished):
            named = dict.fromkeys(result.owners, NAMELESS) | self.entrants()
            rows |= standings.rows_of(result.outcome, result.owners, named)
        awaiting = tuple(sorted(player for result in finished for player in result.outcome.awaiting))
        return Tally(self.header.place, rows, self.record_count, awaiting) if finished else None
