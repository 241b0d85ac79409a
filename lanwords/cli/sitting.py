"""What `seat` and `bot` share: the options that choose or found a table."""

from argparse import Namespace
from queue import Empty, SimpleQueue
from typing import TypeVar

from lanwords.client import Request
from lanwords.games.catalogue import GAMES
from lanwords.protocol.matchmaking import Wish
from lanwords.protocol.visit import Setup
from lanwords.store.boards import read_board
from lanwords.store.library import BuiltInLibrary

T = TypeVar("T")

GAME_OPTIONS = ("seconds", "own_pace", "typing", "check_as_i_go")


def next_event(events: SimpleQueue[T], within: float) -> T | None:
    try:
        return events.get(timeout=within)
    except Empty:
        return None


def request_from(options: Namespace, seats: int) -> Request:
    game = next(game for game in GAMES if options.game in (None, game.name))
    language = options.language or "en"
    given = {name: value for name in GAME_OPTIONS if (value := getattr(options, name)) is not None}
    if options.board:
        given["board"] = read_board(options.board, BuiltInLibrary().lexicon(language).alphabet)
    setup = Setup(
        game.name, game.defaults(language).but(**given), options.table_name, options.players, options.private
    )
    wish = Wish(options.game, options.language, private=options.code is not None, seats=seats)
    if options.join is not None:
        return Request(come_back=True, address=options.join, code=options.code)
    if options.code is not None:
        return Request(come_back=True, wish=wish, code=options.code)
    return Request(come_back=True, wish=None if options.new or options.private else wish, setup=setup)
