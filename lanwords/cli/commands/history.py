"""lanwords history: prints past games as lines or JSON, or saves them as CSV."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import msgspec

from lanwords.cli.reasons import CommandReason
from lanwords.core.errors import Problem
from lanwords.core.text import one_line
from lanwords.games.registry import GAMES
from lanwords.results.history.model import Entry, PastGame, PastMatch, PastPlayer
from lanwords.store.folders import data_folder
from lanwords.store.history.database import HistoryFile
from lanwords.store.history.errors import HistoryProblem
from lanwords.store.history.listing import HistoryReader
from lanwords.store.history.spreadsheet import save_csv, save_standings

MAX_CELL_LENGTH = 2000


def run(options: Namespace) -> None:
    file = HistoryFile(data_folder(options.data_dir))
    games = HistoryReader(file, details=options.json or options.csv is not None, unfinished=options.unfinished)
    empty = next(iter(games), None) is None
    if empty and games.damaged:
        raise HistoryProblem("damaged", file.path)
    if options.csv is not None:
        save_csv(games, GAMES, options.csv, unfinished=options.unfinished)
    if options.standings is not None:
        matches = file.series()
        latest = next((found for entry in games if (found := matches.get(entry.game.series_key))), None)
        if latest is None:
            raise Problem(CommandReason.NO_MATCH_YET())
        save_standings(latest.players, options.standings)
    if options.json:
        matches = file.series()
        print("[", end="")
        for at, entry in enumerate(games):
            described = _described(entry, matches.get(entry.game.series_key))
            print(", " * bool(at) + json.dumps(described, ensure_ascii=False), end="")
        print("]")
    elif options.csv is None and options.standings is None:
        matches = file.series()
        for entry in games:
            print(_line(entry.game, matches.pop(entry.game.series_key, None)))
        if empty:
            print("No game has been finished here yet.")
    if games.damaged:
        print(f"{file.path} is damaged: these are the games that can still be read.", file=sys.stderr)


def _line(game: PastGame, series: PastMatch | None) -> str:
    """One game as a line of text. A match's standings are given only with its latest game."""
    cells = [
        f"{datetime.fromtimestamp(game.ended):%Y-%m-%d %H:%M}",
        game.game,
        game.language,
        "practice" if game.practice else game.table_name,
        game.result,
        _scores(game.players),
    ]
    if notes := "; ".join(_notes(game, series)):
        cells.append(notes)
    return "\t".join(one_line(cell, MAX_CELL_LENGTH) for cell in cells)


def _notes(game: PastGame, series: PastMatch | None) -> Iterator[str]:
    if series:
        state = series.result if series.finished else f"after {series.rounds} of {series.length} rounds"
        yield f"{'tournament' if series.is_tournament else 'match'} {state}: {_scores(series.players)}"
    if game.awaiting:
        names = {player.id: player.name for player in game.players}
        yield f"so far, without the last words of {', '.join(names.get(id, 'somebody') for id in game.awaiting)}"
    if game.amended:
        yield "amended"
    if game.repeat:
        yield "a further try, as practice"


def _scores(players: Sequence[PastPlayer]) -> str:
    return ", ".join(f"{player.name} {player.points}" for player in players)


def _described(entry: Entry, series: PastMatch | None) -> dict[str, object]:
    game = entry.game
    details = next((known.history.read_details(entry.details) for known in GAMES if known.name == game.game), None)
    described: dict[str, object] = {
        "ended": datetime.fromtimestamp(game.ended, UTC).isoformat(timespec="seconds"),
        "table": game.table,
        "table_name": game.table_name,
        "match": game.game_id,
        "round": game.round,
        "game": game.game,
        "language": game.language,
        "options": game.options,
        "practice": game.practice,
        "me": game.me,
        "result": game.result,
        **_placed(game.players),
        "awaiting": game.awaiting,
        "amended": game.amended,
        "unfinished": game.unfinished,
        "repeat": game.repeat,
        "series": game.series,
        "standings": series and _standings(series),
    }
    return (described | {game.game: msgspec.to_builtins(details)}) if details else described


def _standings(series: PastMatch) -> dict[str, object]:
    return {"length": series.length, "rounds": series.rounds, "result": series.result, **_placed(series.players)}


def _placed(players: Sequence[PastPlayer]) -> dict[str, object]:
    return {
        "players": [
            {"id": player.id, "name": player.name, "score": player.score, "bot": player.bot, "skill": player.skill}
            | {name: number for name, number in (("team", player.team), ("group", player.group)) if number}
            | ({} if player.share is None else {"share": player.share, "final": player.final})
            for player in players
        ],
        "winners": [player.id for player in players if player.won],
    }
