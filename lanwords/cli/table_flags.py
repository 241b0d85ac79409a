"""What `seat`, `bot` and `host` share: the options that choose or found a table."""

from argparse import Namespace
from queue import Empty, SimpleQueue
from typing import TypeVar

from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from lanwords.games.registry import GAMES
from lanwords.store.folders import data_folder
from lanwords.table import lobby
from lanwords.table.actions import Action, Amend, SetMatch
from lanwords.table.joining import NewTable, TableFilter
from lanwords.table.reasons import TableReason

WAKE_EVERY = 0.5  # on Windows, Ctrl+C does not end a wait

T = TypeVar("T")


def next_event(events: SimpleQueue[T], within: float) -> T | None:
    """The next event, or None if none comes within this many seconds."""
    try:
        return events.get(timeout=within)
    except Empty:
        return None


def request_from(options: Namespace, seats: int) -> JoinRequest:
    """Which table the flags ask for, or what kind to found. `seats` is how many free seats it needs."""
    game = next(game for game in GAMES if game.name == options.founded_game)
    names = ("language", *(flag.option for flag in game.script.flags))
    given = {name: value for name in names if (value := getattr(options, name)) is not None}
    given, requests = game.script.read_flags(given, str(data_folder(options.data_dir)))
    chosen = game.defaults(given.get("language", "en")).but(**given)
    if conflict := lobby.conflict(game, chosen, bool(options.tournament)):
        raise Problem(conflict)
    if 1 < options.players < (teams := game.sides.team_count(chosen)):
        raise Problem(TableReason.TOO_FEW_FOR_TEAMS(teams=teams, players=options.players))
    first: list[Action] = [SetMatch(options.rounds)] if options.rounds else []
    first += [SetMatch(options.tournament + 1, tournament=True)] if options.tournament else []
    first += [Amend(game.name, request) for request in requests]
    new_table = NewTable(
        game.name, chosen, options.table_name, options.players, options.private, first=tuple(first)
    ).but(organised=options.organiser)
    table_filter = TableFilter(options.game, options.language, private=options.code is not None, seats=seats)
    if options.join is not None:
        return JoinRequest(come_back=True, address=options.join, code=options.code)
    if options.code is not None:
        return JoinRequest(come_back=True, table_filter=table_filter, code=options.code)
    return JoinRequest(
        come_back=True, table_filter=None if options.new or options.private else table_filter, new_table=new_table
    )
