"""From a round's records to what the history keeps of it: one player's own view."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lanwords.core.game import AnyGame
from lanwords.core.game_parts import Date
from lanwords.core.keys import short_hash
from lanwords.core.recording import RoundResult, Scope
from lanwords.results.history.model import Entry, Filing, Option, PastGame, PastMatch, PastPlayer
from lanwords.results.rounds import NAMELESS, RecordedRound
from lanwords.table import standings
from lanwords.table.model import Header, Standings, Tally
from lanwords.words.lexicon import Library

SERIES_ID_LENGTH = 10


class Participation(NamedTuple):
    """What this app alone knows of its player's part in a round."""

    me: str
    begun: bool
    repeat: bool
    """True if they had begun its puzzle before."""
    days: tuple[Date, ...]
    """The day on which it was opened, and the day before: a board chosen before midnight may be begun after it."""
    seen: float
    """When its results came, in seconds since 1970."""
    in_history: bool


def filing_for(
    round: RecordedRound, participation: Participation, tallies: list[Tally], content: Library
) -> Filing:
    """What the history should hold of a round. `tallies` are those of all its match's rounds that this app has."""
    header = round.header
    is_daily = header.prepared and round.game.history.is_daily(round.deal, participation.days, content)
    repeat = is_daily and participation.repeat
    practice = repeat or (header.practice and not is_daily)
    results = [result for result in round.results() if participation.begun and participation.me in result.owners]
    entries = [_entry(round, result, participation, practice, repeat) for result in results]
    entries += (
        [_entry(round, other, participation, True, True) for other in _other_tries(round, participation.me)]
        if results
        else []
    )
    series = _series(round, participation.me, tallies) if header.series.length and tallies else None
    return Filing(header.table, round.id, participation.me, tuple(entries), series, participation.in_history)


def placed(total: Standings) -> list[PastPlayer]:
    """The players of a match as the history keeps them, the best first."""
    winners = total.leaders() if total.decided else ()
    return [
        PastPlayer(player, row.name, row.colour, row.points, player in winners, team=row.team).but(
            share=row.share if total.tournament else None, final=row.final
        )
        for player, row in total.ranked()
    ]


def _entry(
    round: RecordedRound, result: RoundResult, participation: Participation, practice: bool, repeat: bool
) -> Entry:
    header, outcome, entrants = round.header, result.outcome, round.entrants()
    players = []
    for player in sorted(outcome.scores):
        entrant, won = entrants.get(player, NAMELESS), result.finished and player in outcome.winners
        past = PastPlayer(
            player, entrant.name, entrant.colour, outcome.scores[player], won, entrant.bot, entrant.skill
        )
        players.append(past.but(team=outcome.teams.get(player, 0), group=outcome.groups.get(player, 0)))
    best_word, details = round.game.history.details(round.game.secrets.view(result.state, participation.me))
    game = PastGame(
        table=header.table,
        game_id=round.id + result.suffix,
        me=participation.me,
        ended=participation.seen,
        table_name=header.table_name,
        round=header.number,
        game=header.game,
        practice=practice,
        options=_simple_values(round.game, header.options),
        players=tuple(sorted(players, key=lambda player: player.standing, reverse=True)),
        best_word=best_word,
        source=round.id,
        awaiting=tuple(sorted(outcome.awaiting)),
        unfinished=not result.finished,
        repeat=repeat,
        series=_series_id(header) if header.series.length and not repeat else None,
    )
    return Entry(game, details)


def _other_tries(round: RecordedRound, me: str) -> Iterator[RoundResult]:
    """The results of the player's signed turns that do not count, which are kept as practice.

    One key can sign two turns if it is on two machines, or if a backup was restored.
    """
    tries = [record for record in round.facts if record.author == me and record.fact.scope is Scope.PLAYER]
    if len(tries) > 1 and (turns := round.game.turns):
        counted = {move for _, move in turns.moves(round.results()[0].state, me)}
        for signed_record in tries:
            (result,) = round._replace(
                facts=[fact for fact in round.facts if fact is signed_record or fact not in tries]
            ).results()
            if any(move not in counted for _, move in turns.moves(result.state, me)):
                yield result._replace(suffix=signed_record.id)


def _series(round: RecordedRound, me: str, tallies: list[Tally]) -> PastMatch:
    header, entrants = round.header, round.entrants()
    total = standings.total(header.series, tallies)
    players = []
    for player in placed(total):
        entrant = entrants.get(player.id, NAMELESS)
        players.append(player.but(bot=entrant.bot, skill=entrant.skill))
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
    return short_hash(f"{header.table} {series.number} {series.game} {series.length}".encode(), SERIES_ID_LENGTH)


def _simple_values(game: AnyGame, options: Any) -> dict[str, Option]:
    values = {name: getattr(options, name) for name in options.__struct_fields__}
    values |= game.history.in_effect(options)
    return {name: value for name, value in values.items() if isinstance(value, str | int | float)}
