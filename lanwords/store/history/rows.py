"""The way between the history's rows and its records."""

from collections.abc import Sequence
from typing import Any

import msgspec

from lanwords.store.history.model import Entry, Game, Series

RENAMED = {"table": "table_id", "match": "match_id"}
"""The fields whose names are words of SQL."""
GAME_COLUMNS = ", ".join(RENAMED.get(name, name) for name in Game.__struct_fields__)
SERIES_COLUMNS = ", ".join(RENAMED.get(name, name) for name in Series.__struct_fields__)


def to_row(record: Game | Series) -> tuple[object, ...]:
    """For `GAME_COLUMNS` or `SERIES_COLUMNS`."""
    values = msgspec.structs.astuple(record)
    return tuple(msgspec.json.encode(one).decode() if isinstance(one, dict | tuple) else one for one in values)


def entry_from(row: Sequence[Any]) -> Entry | None:
    """From `GAME_COLUMNS` and the details. None for a damaged row."""
    try:
        fields = dict(zip(Game.__struct_fields__, row, strict=False))
        for name in ("options", "players", "awaiting"):
            fields[name] = msgspec.json.decode(fields[name])
        return Entry(msgspec.convert(fields, Game, strict=False), row[-1] if isinstance(row[-1], str) else None)
    except (ValueError, TypeError, RecursionError):
        return None


def series_from(row: Sequence[Any]) -> Series | None:
    """From `SERIES_COLUMNS`. None for a damaged row."""
    try:
        fields = dict(zip(Series.__struct_fields__, row, strict=True))
        return msgspec.convert(fields | {"players": msgspec.json.decode(fields["players"])}, Series)
    except (ValueError, TypeError, RecursionError):
        return None
