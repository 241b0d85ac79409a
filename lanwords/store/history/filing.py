"""What a filing changes in the history's tables. The caller holds the transaction."""

import sqlite3

from lanwords.results.history.model import Entry, Filing, PastGame, PastMatch
from lanwords.store.history.rows import GAME_COLUMNS, SERIES_COLUMNS, entry_from, series_from, to_row

GAME_MARKS = ", ".join("?" * (len(PastGame.__struct_fields__) + 3))
SERIES_MARKS = ", ".join("?" * len(PastMatch.__struct_fields__))
BY_KEY = "table_id = ? AND match_id = ? AND me = ?"


def apply(database: sqlite3.Connection, filing: Filing) -> list[PastGame]:
    """Writes one filing, and returns the games that it amends. One that brings nothing new writes nothing."""
    amended: list[PastGame] = []
    if filing.entries or not filing.series:
        query = "SELECT match_id, series FROM games WHERE table_id = ? AND source = ? AND me = ?"
        before = dict(database.execute(query, (filing.table, filing.source, filing.me)).fetchall())
        if filing.known and not before:
            return []
        for game_id in before.keys() - {entry.game.game_id for entry in filing.entries}:
            database.execute(f"DELETE FROM games WHERE {BY_KEY}", (filing.table, game_id, filing.me))
        for entry in filing.entries:
            if game := _file_game(database, entry.but(game=entry.game.but(source=filing.source))):
                amended.append(game)
        for series in set(before.values()) - {None}:
            if not _has_a_game(database, series, filing.me):
                database.execute("DELETE FROM series WHERE id = ? AND me = ?", (series, filing.me))
    if filing.series:
        put_series(database, filing.series)
    return amended


def put_entry(database: sqlite3.Connection, entry: Entry) -> None:
    """Inserts or updates a game. An update keeps the row's id, which orders games of the same moment."""
    columns = f"({GAME_COLUMNS}, score, result, details)"
    values = (*to_row(entry.game), entry.game.mine.score, entry.game.result, entry.details)
    update = f"UPDATE games SET {columns} = ({GAME_MARKS}) WHERE {BY_KEY}"
    if not database.execute(update, (*values, *entry.game.key)).rowcount:
        database.execute(f"INSERT INTO games {columns} VALUES ({GAME_MARKS})", values)


def put_series(database: sqlite3.Connection, series: PastMatch) -> None:
    """Inserts or updates a match, but only if the history has a game of it."""
    row = database.execute(f"SELECT {SERIES_COLUMNS} FROM series WHERE id = ? AND me = ?", series.key).fetchone()
    if (row and series_from(row)) != series and _has_a_game(database, *series.key):
        database.execute(f"REPLACE INTO series ({SERIES_COLUMNS}) VALUES ({SERIES_MARKS})", to_row(series))


def _file_game(database: sqlite3.Connection, entry: Entry) -> PastGame | None:
    """Returns the game if this amends it."""
    game, amends = entry.game, False
    row = database.execute(f"SELECT {GAME_COLUMNS}, details FROM games WHERE {BY_KEY}", game.key).fetchone()
    if row and (stored := entry_from(row)):
        old = stored.game
        amends = not (old.unfinished or game.unfinished) and _outcome(old) != _outcome(game)
        game = game.but(ended=old.ended, amended=old.amended or game.amended or amends)
        if entry.but(game=game) == stored:
            return None
        if old.unfinished:
            game = game.but(ended=entry.game.ended)
    put_entry(database, entry.but(game=game))
    return game if amends else None


def _outcome(game: PastGame) -> object:
    return {player.id: player.standing for player in game.players}, set(game.awaiting)


def _has_a_game(database: sqlite3.Connection, series: str, me: str) -> bool:
    return bool(database.execute("SELECT 1 FROM games WHERE series = ? AND me = ?", (series, me)).fetchone())
