"""From a round's records to what the history keeps of it: one player's own view."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lanwords.core.keys import hashed
from lanwords.core.recording import Result, Scope
from lanwords.games.jumble import history as jumble
from lanwords.games.wordz.records import history as wordz
from lanwords.results.history.model import Entry, Filing, Option, PastGame, PastMatch, PastPlayer
from lanwords.results.rounds import NAMELESS, RecordedRound
from lanwords.table import standings
from lanwords.table.model import Header, Tally
from lanwords.words.lexicon import Library

SERIES_ID_LENGTH = 10
DESCRIBERS: dict[str, Callable[[Any], tuple[str, str | None]]] = {"wordz": wordz.describe}
"""For the games of which more than scores is kept: from a game's view, the best word and the details."""
IN_EFFECT: dict[str, Callable[[Any], dict[str, object]]] = {"jumble": jumble.in_effect}
"""For the games whose options depend on each other: the values that held."""
OF_THE_DAY: dict[str, Callable[[Any, float, Library], bool]] = {"wordz": wordz.is_of_the_day}
"""For the games that have a puzzle of the day: whether a deal was that, at this time."""


class Participation(NamedTuple):
    """What this app alone knows of its player's part in a round."""

    me: str
    begun: bool
    repeat: bool
    """They had begun its puzzle before."""
    opened: float
    seen: float
    """When its results came, in seconds since 1970."""
    in_history: bool


def filing_for(round: RecordedRound, part: Participation, tallies: list[Tally], content: Library) -> Filing:
    """`tallies` are those of all the rounds in its match that this app holds."""
    header = round.header
    is_daily = (
        header.prepared and header.game in OF_THE_DAY and OF_THE_DAY[header.game](round.deal, part.opened, content)
    )
    repeat = is_daily and part.repeat
    practice = repeat or (header.practice and not is_daily)
    results = [result for result in round.results() if part.begun and part.me in result.owners]
    entries = [_entry(round, result, part, practice, repeat) for result in results]
    entries += [_entry(round, other, part, True, True) for other in _other_tries(round, part.me)] if results else []
    series = _series(round, part.me, tallies) if header.series.length and tallies else None
    return Filing(header.table, round.id, part.me, tuple(entries), series, part.in_history)


def _entry(round: RecordedRound, result: Result, part: Participation, practice: bool, repeat: bool) -> Entry:
    header, outcome, entrants = round.header, result.outcome, round.entrants()
    players = []
    for player in sorted(outcome.scores):
        one, won = entrants.get(player, NAMELESS), result.finished and player in outcome.winners
        players.append(PastPlayer(player, one.name, one.colour, outcome.scores[player], won, one.bot, one.skill))
    describe = DESCRIBERS.get(header.game)
    best_word, details = describe(round.game.view(result.state, part.me)) if describe else ("", None)
    game = PastGame(
        table=header.table,
        game_id=round.id + result.suffix,
        me=part.me,
        ended=part.seen,
        table_name=header.table_name,
        round=header.number,
        game=header.game,
        practice=practice,
        options=_simple_values(header.game, header.options),
        players=tuple(sorted(players, key=lambda player: player.standing, reverse=True)),
        best_word=best_word,
        source=round.id,
        awaiting=tuple(sorted(outcome.awaiting)),
        unfinished=not result.finished,
        repeat=repeat,
        series=_series_id(header) if header.series.length and not repeat else None,
    )
    return Entry(game, details)


def _other_tries(round: RecordedRound, me: str) -> Iterator[Result]:
    """One key on two machines, or a restored backup, can sign two turns. The one that yields is practice."""
    tries = [one for one in round.facts if one.author == me and one.fact.scope is Scope.PLAYER]
    if len(tries) > 1 and (turns := round.game.turns):
        counted = {move for _, move in turns.moves(round.results()[0].state, me)}
        for one in tries:
            (result,) = round._replace(
                facts=[fact for fact in round.facts if fact is one or fact not in tries]
            ).results()
            if any(move not in counted for _, move in turns.moves(result.state, me)):
                yield result._replace(suffix=one.id)


def _series(round: RecordedRound, me: str, tallies: list[Tally]) -> PastMatch:
    header, entrants = round.header, round.entrants()
    total = standings.total(header.series, tallies)
    winners, players = total.leaders() if total.decided else (), []
    for player, row in total.ranked():
        one = entrants.get(player, NAMELESS)
        players.append(PastPlayer(player, row.name, row.colour, row.points, player in winners, one.bot, one.skill))
    return PastMatch(
        _series_id(header),
        header.table,
        me,
        header.table_name,
        header.game,
        total.length,
        total.rounds,
        tuple(players),
    )


def _series_id(header: Header) -> str:
    series = header.series
    return hashed(f"{header.table} {series.number} {series.game} {series.length}".encode(), SERIES_ID_LENGTH)


def _simple_values(game: str, options: Any) -> dict[str, Option]:
    values = {name: getattr(options, name) for name in options.__struct_fields__}
    if game in IN_EFFECT:
        values |= IN_EFFECT[game](options)
    return {name: value for name, value in values.items() if isinstance(value, str | int | float)}
