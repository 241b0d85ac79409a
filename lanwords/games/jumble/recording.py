"""A round of Word Jumble as facts: one for each decided card.

The cards need one order. If two halves of a table play on apart, their lists of winners (their *trails*) differ.
Then a finished trail stands, or else the longest, or else the one with the lesser id.
"""

from collections.abc import Container, Iterator, Sequence
from typing import Annotated

from msgspec import Meta

from lanwords.core.game_types import Lineup, Outcome
from lanwords.core.recording import EndOnly, Fact, GameDeal, RoundResult, SignedFact, facts_of
from lanwords.core.records import Count, Id, Record, Seconds
from lanwords.games.jumble import groups, model
from lanwords.games.jumble.decks.dealing import MAX_DEALT
from lanwords.games.jumble.model import MAX_GROUPS, Dealt, Groups, Hand, Letter, Options, State
from lanwords.games.jumble.presence import MAX_HANDS, present

SUFFIX_LENGTH = 4


class Deal(Record, GameDeal, frozen=True, tag="jumble-deal"):
    """The options and the shuffled cards of a round."""

    options: Options
    tiles: str
    cards: Annotated[tuple[Dealt, ...], Meta(min_length=1)]
    groups: Annotated[int, Meta(ge=1, le=MAX_GROUPS)] = 1


class Decided(Record, Fact, frozen=True, tag="jumble-decided"):
    """The game as it stood at its start, after a card, or at its end."""

    letters: Annotated[dict[Id, Letter], Meta(min_length=1, max_length=MAX_HANDS)]
    """By player, clockwise."""
    winners: Annotated[bytes, Meta(max_length=MAX_DEALT)]
    """For each card so far, its winner's place in `letters` from 1, or 0 if nobody won it."""
    present: tuple[Id, ...]
    reader: Id
    ending: str = ""
    word: str = ""
    seconds: Seconds = 0.0
    wrong: tuple[Id, ...] = ()
    group: Count = 1

    @property
    def trail(self) -> tuple[str, ...]:
        """The id of each card's winner; empty for a discard."""
        players = dict(enumerate(self.letters, 1))
        return tuple(players.get(place, "") for place in self.winners)


class JumbleRecording(EndOnly):
    """The `Recording` of Word Jumble. Each group gives a result, and so does each trail that forks off."""

    def deal(self, round: Groups, lineup: Lineup) -> Deal:
        first = round.games["1"]
        return Deal(first.options, first.tiles, groups.all_cards(round), len(round.games))

    def rulings(
        self, round: Groups, lineup: Lineup, absent: Container[str], facts: Sequence[SignedFact]
    ) -> Iterator[Fact]:
        decided = facts_of(facts, Decided)
        for key, state in round.games.items():
            alike = (fact for fact in decided if (fact.group, len(fact.winners)) == (int(key), len(state.trail)))
            if state.hands and not any((fact.trail, fact.ending) == (state.trail, state.ending) for fact in alike):
                yield _decided(state).but(group=int(key))

    def restore(self, deal: Deal, lineup: Lineup, now: float, age: float) -> Groups:
        """A first state, which has no players until a `merge` brings them."""
        blank = State(deal.options, deal.tiles, deal.cards, {}, (), lineup.players[0], now, stopped=now)
        numbers = range(1, deal.groups + 1)
        return Groups({str(n): blank.but(cards=groups.pile(deal.cards, n, deal.groups)) for n in numbers})

    def merge(self, round: Groups, facts: Sequence[SignedFact], now: float, age: float) -> Groups:
        for key, state in round.games.items():
            if (best := next(iter(_ranked(facts, key)), None)) and not state.ending:
                is_ahead = len(best.fact.winners) >= len(state.trail) and best.fact.trail != state.trail
                if best.fact.ending or is_ahead or not state.hands:
                    round = groups.with_game(round, key, _state_at(state, best.fact, now))
        return round

    def results(
        self, deal: Deal, lineup: Lineup, facts: Sequence[SignedFact], abandoned: bool
    ) -> list[RoundResult]:
        blanks = self.restore(deal, lineup, 0.0, 0.0).games
        by_group = [_results(key, blank, _ranked(facts, key)) for key, blank in blanks.items()]
        is_early = not all(results and results[0].finished for results in by_group)
        return [result._replace(is_early=is_early) for results in by_group for result in results]


def _results(key: str, blank: State, ranked: Sequence[SignedFact]) -> list[RoundResult]:
    """Those of one group, the one that stands first."""
    halves: list[tuple[SignedFact, tuple[str, ...], set[str]]] = []
    for record in ranked:
        trail = record.fact.trail
        for tip, longer, players in halves:
            if (trail, record.fact.ending) == (longer, tip.fact.ending) or (
                not record.fact.ending and longer[: len(trail)] == trail
            ):
                players.update(record.fact.present if len(trail) == len(longer) or tip is not halves[0][0] else ())
                break
        else:
            halves.append((record, trail, set(record.fact.present)))
    if not halves or not (halves[0][1] or halves[0][0].fact.ending):
        return []
    finished_apart = {player for tip, _, players in halves[1:] if tip.fact.ending for player in players}
    results = []
    for tip, _, players in halves:
        state = _state_at(blank, _with_all_stand_ins(tip.fact, ranked), 0.0)
        stands = tip is halves[0][0]
        owners = tuple(
            player for player in state.hands if player in players or (stands and player not in finished_apart)
        )
        alone = Groups({key: state})
        outcome = groups.outcome(alone) or Outcome(groups.scores(alone), (), groups=groups.numbers(alone))
        suffix = ("" if key == "1" else f"g{key}") + ("" if stands else tip.id[:SUFFIX_LENGTH])
        results.append(RoundResult(outcome, bool(state.ending), owners, alone, suffix))
    return _with_absent_winners(results)


def _with_absent_winners(results: list[RoundResult]) -> list[RoundResult]:
    """Makes each player an owner of the result with their highest stack.

    Somebody who calls and is then cut off can win that card in a half which they are not part of.
    """
    for player in dict.fromkeys(player for result in results for player in result.outcome.scores):
        stacks = [result.outcome.scores.get(player, 0) for result in results]
        owned = [stack for stack, result in zip(stacks, results, strict=True) if player in result.owners]
        if max(stacks) > max(owned, default=0):
            best = stacks.index(max(stacks))
            results[best] = results[best]._replace(owners=(*results[best].owners, player))
    return results


def _ranked(facts: Sequence[SignedFact], key: str) -> list[SignedFact]:
    decided = [record for record in facts if isinstance(record.fact, Decided) and record.fact.group == int(key)]
    return sorted(decided, key=lambda record: (not record.fact.ending, -len(record.fact.winners), record.id))


def _with_all_stand_ins(tip: Decided, ranked: Sequence[SignedFact]) -> Decided:
    """Two halves can come to the same end with different players sitting in. That is one game, with them all."""
    letters = dict(tip.letters)
    for record in ranked:
        if (record.fact.trail, record.fact.ending) == (tip.trail, tip.ending):
            letters |= {player: letter for player, letter in record.fact.letters.items() if player not in letters}
    return tip.but(letters=letters)


def _decided(state: State) -> Decided:
    places = {player: place for place, player in enumerate(state.hands, 1)}
    last = state.last or model.Result(0, state.card, present=tuple(state.hands))
    # A game that is given up belongs to those who stayed, and not to all who raced for the last card.
    given_up = state.ending and state.stopped is not None
    return Decided(
        {player: hand.letter for player, hand in state.hands.items()},
        bytes(places.get(winner, 0) for winner in state.trail),
        tuple(present(state)) if given_up else last.present,
        state.reader,
        state.ending,
        last.word,
        last.seconds,
        last.wrong,
    )


def _state_at(state: State, fact: Decided, now: float) -> State:
    """The state that a fact describes. The next card lies face down until the table says who is present."""
    trail = fact.trail[: len(state.cards)]
    played = len(trail)
    hands = {
        player: Hand(letter, trail.count(player), sits_out=played + 1 if player in fact.wrong else 0)
        for player, letter in fact.letters.items()
    }
    last = None
    if trail:
        card, winner = state.cards[played - 1], trail[-1] or None
        last = model.Result(played, card, winner, fact.word, fact.seconds, (), fact.wrong, fact.present)
    number = max(1, played if fact.ending else min(played + 1, len(state.cards)))
    reader = fact.reader if fact.reader in hands else next(iter(hands))
    fresh = State(state.options, state.tiles, state.cards, hands, fact.present, reader, now, number)
    return fresh.but(
        last=last, ending=fact.ending, trail=trail, **{} if fact.ending else {"online": (), "stopped": now}
    )
