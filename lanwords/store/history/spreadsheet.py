"""The history as CSV: one row for each player of each game, or of one match."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from lanwords.core.errors import Problem
from lanwords.core.game import AnyGame
from lanwords.core.game_parts import History
from lanwords.core.text import one_line
from lanwords.results.history.model import Entry, PastPlayer, place_of
from lanwords.store.history.listing import HistoryReader
from lanwords.store.history.reasons import HistoryReason
from lanwords.store.reasons import FileReason

COLUMNS = ("number", "ended", "game", "language", "seconds", "practice", "table", "round")
COLUMNS_OF_PLAYER = ("player", "me", "bot", "score", "place", "won")
COLUMNS_OF_STANDINGS = ("place", "player", "team", "points", "heat_points", "final", "won")
SQLITE_HEADER = b"SQLite format 3\0"

# A spreadsheet reads these in its own language.
TRUTH = re.compile(r"true|false|wahr|falsch|vrai|faux|verdade[ir]+o|vero|falso|waar|onwaar", re.IGNORECASE)
DATE = re.compile(
    r"(jan|ene|gen|f[eé][bv]|m[aä]r|mr[zt]|a[bpv]r|ma[giy]|mei|ju[iln]|giu|lug|a[gou][goû]|se[pt]|o[cktu]t|nov"
    r"|d[eéi][cz])[^\W\d]*\W*\d",
    re.IGNORECASE,
)
INNER_FORMULA = re.compile(r"""(?<=[,;])(?=[\s"]*[-=+@])""")


def as_text(text: str) -> str:
    """The text, with an apostrophe wherever a spreadsheet could see a formula, number, date or truth value begin.

    That includes the middle of a name, where a spreadsheet that expects the other separator would split it.
    """
    text = INNER_FORMULA.sub("'", text)
    plain = not text or (text[0].isalpha() and not TRUTH.fullmatch(text) and not DATE.match(text))
    return text if plain else f"'{text}"


def save_csv(
    entries: HistoryReader | Sequence[Entry],
    games: Sequence[AnyGame],
    path: Path,
    separator: str = ",",
    unfinished: bool = False,
) -> int:
    """Writes the export, and returns the number of games. Raises a `Problem`.

    With `unfinished`, a last column tells which games are unfinished.
    """
    saved, histories = 0, {game.name: game.history for game in games}
    headings = list(dict.fromkeys(heading for game in games for heading in game.history.columns))
    with _rows_into(path, separator) as write:
        write((*COLUMNS, *COLUMNS_OF_PLAYER, *headings, *["unfinished"] * unfinished))
        for entry in entries:
            for row in _rows(len(entries) - saved, entry, histories.get(entry.game.game, History()), headings):
                write((*row, *[int(entry.game.unfinished)] * unfinished))
            saved += 1
    return saved


def save_standings(players: Sequence[PastPlayer], path: Path, separator: str = ",") -> None:
    """Writes those of a match or a tournament. Raises a `Problem`."""
    with _rows_into(path, separator) as write:
        write(COLUMNS_OF_STANDINGS)
        for one in players:
            write(
                (
                    place_of(players, one),
                    one.name,
                    one.team or None,
                    one.score,
                    None if one.share is None else one.points,
                    one.final,
                    int(one.won),
                )
            )


@contextmanager
def _rows_into(path: Path, separator: str) -> Iterator[Callable[[Iterable[object]], None]]:
    name = one_line(str(path), 200)
    try:
        if _is_database(path):
            raise Problem(HistoryReason.EXPORT_OVER_DATABASE(name=name))
        with path.open("w", encoding="utf-8-sig", newline="") as file:  # by its mark Excel knows UTF-8
            writer = csv.writer(file, delimiter=separator)
            yield lambda cells: writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    except OSError as error:
        raise Problem(FileReason.UNWRITABLE(name=name, cause=error.strerror)) from None


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix == ".sqlite" or file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def _rows(number: int, entry: Entry, history: History, headings: list[str]) -> Iterator[tuple[object, ...]]:
    game, details = entry.game, history.read_details(entry.details)
    ended = datetime.fromtimestamp(int(game.ended))
    about = (number, ended, game.game, game.language, game.seconds, int(game.practice), game.table_name, game.round)
    for player in game.players:
        cells = {heading: cell(details, player.id) for heading, cell in history.columns.items() if details}
        yield (
            *about,
            player.name,
            int(player.id == game.me),
            int(player.bot),
            player.score,
            game.place(player),
            int(player.won),
            *(cells.get(heading, "") for heading in headings),
        )
