"""The history's tables, as the migrations that lead from an empty file to the present version.

A new version is one more migration. A migration that has been released never changes.
"""

import sqlite3
from typing import NamedTuple

import msgspec

from lanwords.results.history.model import PastPlayer, result_of


class Migration(NamedTuple):
    """The step from one version of the file to the next."""

    statements: tuple[str, ...]
    added: dict[str, str]
    """The new columns of `games`, each with the SQL for its value in an older file."""


SCORE, RESULT = (f"{name}(CAST(players AS BLOB), CAST(me AS BLOB))" for name in ("score_of", "result_of"))
"""They pass their arguments as bytes, since text with a bad byte would fail the whole statement."""

MIGRATIONS = (
    Migration(
        (
            """CREATE TABLE games (
                id INTEGER PRIMARY KEY,
                table_id TEXT NOT NULL,
                match_id TEXT NOT NULL,
                me TEXT NOT NULL,
                ended REAL NOT NULL,
                table_name TEXT NOT NULL,
                round INTEGER NOT NULL,
                game TEXT NOT NULL,
                practice INTEGER NOT NULL,
                options TEXT NOT NULL,
                players TEXT NOT NULL,
                best_word TEXT NOT NULL,
                details TEXT,
                UNIQUE (table_id, match_id, me)
            )""",
        ),
        {},
    ),
    Migration(
        (
            # The table is made anew so that `details` stays last: SQLite reads through it to reach a later column.
            "ALTER TABLE games RENAME TO games_1",
            """CREATE TABLE games (
                id INTEGER PRIMARY KEY,
                table_id TEXT NOT NULL,
                match_id TEXT NOT NULL,
                me TEXT NOT NULL,
                ended REAL NOT NULL,
                table_name TEXT NOT NULL,
                round INTEGER NOT NULL,
                game TEXT NOT NULL,
                practice INTEGER NOT NULL,
                options TEXT NOT NULL,
                players TEXT NOT NULL,
                best_word TEXT NOT NULL,
                source TEXT NOT NULL,
                awaiting TEXT NOT NULL,
                amended INTEGER NOT NULL,
                unfinished INTEGER NOT NULL,
                repeat INTEGER NOT NULL,
                series TEXT,
                score INTEGER,
                result TEXT,
                details TEXT,
                UNIQUE (table_id, match_id, me)
            )""",
            f"""INSERT INTO games
                SELECT id, table_id, match_id, me, ended, table_name, round, game, practice, options, players,
                    best_word, match_id, '[]', 0, 0, 0, NULL, {SCORE}, {RESULT}, details
                FROM games_1""",
            "DROP TABLE games_1",
            "CREATE INDEX games_by_source ON games (table_id, source, me)",
            "CREATE INDEX games_by_series ON games (series, me) WHERE series IS NOT NULL",
            # It holds all that a `Score` needs, in a small part of the table's size.
            """CREATE INDEX scores
                ON games (ended, id, game, options, score, result, repeat, best_word, table_id, match_id, me)""",
            """CREATE TABLE series (
                id TEXT NOT NULL,
                table_id TEXT NOT NULL,
                me TEXT NOT NULL,
                table_name TEXT NOT NULL,
                game TEXT NOT NULL,
                length INTEGER NOT NULL,
                rounds INTEGER NOT NULL,
                players TEXT NOT NULL,
                PRIMARY KEY (id, me)
            )""",
        ),
        {
            "source": "match_id",
            "awaiting": "'[]'",
            "amended": "0",
            "unfinished": "0",
            "repeat": "0",
            "series": "NULL",
            "score": SCORE,
            "result": RESULT,
        },
    ),
)
VERSION = len(MIGRATIONS)
FIRST_WITH_SERIES = 2


def add_functions(database: sqlite3.Connection) -> None:
    """Registers the SQL functions that the migrations use. For a damaged row they give NULL."""

    def players(text: bytes) -> tuple[PastPlayer, ...]:
        try:
            return msgspec.json.decode(text, type=tuple[PastPlayer, ...])
        except (ValueError, TypeError, RecursionError):
            return ()

    def score(text: bytes, me: bytes) -> int | None:
        mine = (player.score for player in players(text) if player.id.encode() == me and abs(player.score) < 2**63)
        return next(mine, None)

    def result(text: bytes, me: bytes) -> str | None:
        return None if score(text, me) is None else result_of(players(text), me.decode())

    database.create_function("score_of", 2, score, deterministic=True)
    database.create_function("result_of", 2, result, deterministic=True)


def migrate(database: sqlite3.Connection, version: int) -> None:
    """Brings a file of this version up to date; 0 is an empty file. The caller's transaction makes it atomic."""
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        for statement in step.statements:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


def games_in(version: int) -> str:
    """What to select from, so that a file of this version reads as one of the present version."""
    source = "games"
    for step in MIGRATIONS[version:]:
        added = "".join(f", {value} AS {name}" for name, value in step.added.items())
        source = f"(SELECT *{added} FROM {source})"
    return source
