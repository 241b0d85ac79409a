"""Converts between the history's rows and its records."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec

from lanwords.results.history.model import Entry, Kind, Moment, Option, PastGame, PastMatch, PlayerResult, Score

RENAMED = {"table": "table_id", "game_id": "match_id"}
"""The fields whose columns have other names."""
GAME_COLUMNS = ", ".join(RENAMED.get(name, name) for name in PastGame.__struct_fields__)
SERIES_COLUMNS = ", ".join(RENAMED.get(name, name) for name in PastMatch.__struct_fields__)
SCORE_COLUMNS = "ended, game, options, score, result, repeat, best_word, table_id, match_id, me"
IN_JSON = ("options", "players", "awaiting")
SWITCHES = ("practice", "amended", "unfinished", "repeat")
_ScoreRow = tuple[Moment, str, str, int, PlayerResult, bool, str, str, str, str]


def _json_of_all_games() -> str:
    def value(name: str) -> str:
        if name in SWITCHES:
            return f"CASE WHEN {name} THEN 'true' ELSE 'false' END"
        if name == "ended":
            return "printf('%!.17g', ended)"  # with every digit
        return name if name in IN_JSON else f"json_quote({RENAMED.get(name, name)})"

    template = ",".join(f'"{name}":%s' for name in PastGame.__struct_fields__)
    values = ", ".join(map(value, PastGame.__struct_fields__))
    return f"CAST(printf('[%s]', group_concat(printf('{{{template}}}', {values}))) AS BLOB)"


ALL_GAMES = _json_of_all_games()
"""SQL for all games as one JSON value. SQLite builds it without Python's lock, so a window paints on meanwhile."""


def games_from(text: bytes) -> list[PastGame] | None:
    """The games in the value of `ALL_GAMES`. None if any row is damaged."""
    try:
        return msgspec.json.decode(text, type=list[PastGame])
    except (ValueError, RecursionError):
        return None


def to_row(record: PastGame | PastMatch) -> tuple[object, ...]:
    """The values for `GAME_COLUMNS` or `SERIES_COLUMNS`."""
    values = msgspec.structs.astuple(record)
    return tuple(
        msgspec.json.encode(value).decode() if isinstance(value, dict | tuple) else value for value in values
    )


def entry_from(row: Sequence[Any]) -> Entry | None:
    """The entry in a row of `GAME_COLUMNS` and the details. None for a damaged row."""
    try:
        fields = dict(zip(PastGame.__struct_fields__, row, strict=False))
        for name in IN_JSON:
            fields[name] = msgspec.json.decode(fields[name])
        return Entry(msgspec.convert(fields, PastGame, strict=False), row[-1] if isinstance(row[-1], str) else None)
    except (ValueError, TypeError, RecursionError):
        return None


def series_from(row: Sequence[Any]) -> PastMatch | None:
    """The match in a row of `SERIES_COLUMNS`. None for a damaged row."""
    try:
        fields = dict(zip(PastMatch.__struct_fields__, row, strict=True))
        return msgspec.convert(fields | {"players": msgspec.json.decode(fields["players"])}, PastMatch)
    except (ValueError, TypeError, RecursionError):
        return None


def scores_from(rows: list[Any]) -> list[Score]:
    """The scores in rows of `SCORE_COLUMNS`. Empty if any row is damaged."""

    @cache
    def kind(game: str, options: str, solo: bool) -> Kind:
        return Kind.of(game, msgspec.json.decode(options, type=dict[str, Option]), solo)

    try:
        return [
            Score(ended, kind(game, options, result == "solo"), points, result, repeat, word, (table, game_id, me))
            for ended, game, options, points, result, repeat, word, table, game_id, me in msgspec.convert(
                rows, list[_ScoreRow], strict=False
            )
        ]
    except (ValueError, RecursionError):
        return []
