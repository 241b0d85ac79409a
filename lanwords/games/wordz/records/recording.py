"""From a round of Wordz to its facts, and back. No order between players matters, so merging is a union."""

from collections.abc import Container, Iterator, Sequence

from lanwords.core.game_types import Lineup
from lanwords.core.recording import Fact, RoundResult, SignedFact, facts_of
from lanwords.core.records import drop, put
from lanwords.games.wordz import rules, scoring
from lanwords.games.wordz.house import MAX_CHANGED, Notes
from lanwords.games.wordz.model import State, Turn, Walk
from lanwords.games.wordz.records.facts import Admitted, Closed, Deal, Excused, Finished, Heard, HouseWord


class WordzRecording:
    """The `Recording` of Wordz."""

    scoring = 1
    conclude = staticmethod(rules.concluded)

    def deal(self, state: State, lineup: Lineup) -> Deal:
        scripts = {bot: state.turns[bot].script or () for bot in lineup.bots}
        return Deal(state.options, state.board, state.solution, state.spellings, scripts)

    def rulings(
        self, state: State, lineup: Lineup, absent: Container[str], facts: Sequence[SignedFact]
    ) -> Iterator[Fact]:
        admitted = {*lineup.players, *(fact.player for fact in facts_of(facts, Admitted))}
        for player, turn in state.turns.items():
            if player not in admitted:
                yield Admitted(player, turn.script, state.teams.get(player, 0))
            if turn.script is None and (state.over or player in absent) and not _finished(facts, player):
                known = {walk.path for walk in _heard(facts, player)}
                if new := tuple(walk for walk in turn.words.values() if walk.path not in known):
                    yield Heard(player, new)
        if state.over:
            yield from () if facts_of(facts, Closed) else (Closed(),)
        elif gone := {*lineup.invited, *lineup.welcome}.difference(state.turns, state.invited, state.welcome):
            yield from map(Excused, sorted(gone.difference(fact.player for fact in facts_of(facts, Excused))))

    def restore(self, deal: Deal, lineup: Lineup, now: float, age: float) -> State:
        options = deal.options
        begins = _long_ago(options.seconds, now, age)
        turns = {player: Turn(begins, script=deal.scripts.get(player)) for player in lineup.players}
        state = State(options, deal.board, deal.solution, deal.spellings, turns, lineup.invited, lineup.welcome)
        state = state.but(teams=lineup.teams)
        left = (60 * options.open_minutes if options.own_pace else options.seconds + rules.CUT_OFF_WAIT) - age
        if options.own_pace and options.open_minutes and left > 0:
            return state.but(open_until=now + left)
        if left > 0 or (options.own_pace and not options.open_minutes):
            return state
        return state.but(invited=(), welcome=(*lineup.welcome, *lineup.invited))

    def merge(self, state: State, facts: Sequence[SignedFact], now: float, age: float) -> State:
        for admitted in facts_of(facts, Admitted):
            if admitted.player not in state.turns and len(state.turns) < 2 * rules.MAX_TURNS:
                turn = Turn(_long_ago(state.options.seconds, now, age), script=admitted.script)
                state = rules.in_team(state, admitted.player, admitted.team)
                state = rules.with_turn(rules.uninvited(state, admitted.player), admitted.player, turn)
                state = rules.leave(state, admitted.player, now) if state.over else state
        for excused in facts_of(facts, Excused):
            state = rules.uninvited(state, excused.player)
        for player, turn in state.turns.items():
            if turn.script is None and (merged := _merged(state, player, facts)) is not turn:
                state = rules.with_turn(state, player, merged)
                if state.over and merged.whole and not turn.whole:
                    state = state.but(amended_by=(*state.amended_by, player))
        return rules.closed(state) if facts_of(facts, Closed) else state

    def results(
        self, deal: Deal, lineup: Lineup, facts: Sequence[SignedFact], abandoned: bool
    ) -> list[RoundResult]:
        is_closed = bool(facts_of(facts, Closed))
        if not (is_closed or abandoned):
            return []
        state = rules.closed(self.merge(self.restore(deal, lineup, 0.0, 0.0), facts, 0.0, 0.0))
        outcome = scoring.outcome(state)
        return [RoundResult(outcome, is_closed, tuple(state.turns), state)] if outcome else []

    def note_rulings(self, notes: Notes, facts: Sequence[SignedFact]) -> Iterator[Fact]:
        known = {(fact.language, fact.word, fact.change) for fact in facts_of(facts, HouseWord)}
        for key, change in notes.changes.items():
            language, _, word = key.partition(" ")
            if (language, word, change) not in known:
                yield HouseWord(language, word, notes.lists.get(language, {}).get(word), change)

    def merge_notes(self, notes: Notes, facts: Sequence[SignedFact]) -> Notes:
        for fact in facts_of(facts, HouseWord):
            key, listed = f"{fact.language} {fact.word}", notes.lists.get(fact.language, {})
            if fact.change > notes.changes.get(key, 0) and len(notes.changes) < MAX_CHANGED:
                listed = drop(listed, fact.word) if fact.counts is None else put(listed, fact.word, fact.counts)
                lists, changes = put(notes.lists, fact.language, listed), put(notes.changes, key, fact.change)
                notes = Notes(lists, drop(notes.motions, key), changes)
        return notes


def _long_ago(seconds: float, now: float, age: float) -> float:
    """A start for a turn known only from records: so early that its time is up, until its player returns."""
    return now - max(seconds, age)


def _merged(state: State, player: str, facts: Sequence[SignedFact]) -> Turn:
    turn = state.turns[player]
    seal, finished = _finished(facts, player) or ("", None)
    if finished and (not turn.seal or seal < turn.seal):
        turn = rules.with_walks(Turn(turn.begins, finished=True, whole=True, seal=seal), finished.walks, state)
    if not turn.seal or (finished and finished.interrupted and seal == turn.seal):
        turn = rules.with_walks(turn, _heard(facts, player), state)
    return turn


def _finished(facts: Sequence[SignedFact], player: str) -> tuple[str, Finished] | None:
    """The player's signed turn that counts, with its seal."""
    signed = (record for record in facts if record.author == player and isinstance(record.fact, Finished))
    return min(((f"{record.fact.attempt} {record.id}", record.fact) for record in signed), default=None)


def _heard(facts: Sequence[SignedFact], player: str) -> list[Walk]:
    walks = (walk for fact in facts_of(facts, Heard) if fact.player == player for walk in fact.walks)
    return sorted(walks, key=lambda walk: (walk.at, walk.path))
