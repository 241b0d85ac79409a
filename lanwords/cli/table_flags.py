"""What `seat` and `bot` share: the options that choose or found a table."""

from argparse import Namespace
from queue import Empty, SimpleQueue
from typing import TypeVar

from lanwords.cli.commands.deck import find_deck
from lanwords.cli.reasons import CommandReason
from lanwords.client.requests import JoinRequest
from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck_transfer import pieces_of
from lanwords.games.registry import GAMES
from lanwords.games.wordz.files.boards import read_board
from lanwords.store.library import BuiltInLibrary
from lanwords.table.actions import Action, Amend, SetMatch
from lanwords.table.joining import NewTable, TableFilter

T = TypeVar("T")

GAME_OPTIONS = ("seconds", "own_pace", "open_minutes", "typing", "check_as_i_go", "goal", "young")


def next_event(events: SimpleQueue[T], within: float) -> T | None:
    try:
        return events.get(timeout=within)
    except Empty:
        return None


def request_from(options: Namespace, seats: int) -> JoinRequest:
    game = next(game for game in GAMES if game.name == options.founded_game)
    language = options.language or "en"
    given = {name: value for name in GAME_OPTIONS if (value := getattr(options, name)) is not None}
    first: list[Action] = [SetMatch(options.rounds)] if options.rounds else []
    if options.open_minutes:
        given["own_pace"] = True
    if options.board is not None:
        given["board"] = read_board(options.board, BuiltInLibrary().lexicon(language).alphabet)
    if options.deck is not None:
        deck = find_deck(options.deck, options)
        if options.language not in (None, deck.language):
            raise Problem(
                CommandReason.DECK_LANGUAGE(name=deck.name, language=deck.language, wanted=options.language)
            )
        language = deck.language
        given |= {"own": True} if deck.own else {"deck": deck.name}
        first += [Amend(game.name, piece) for piece in pieces_of(deck)] if deck.own else []
    defaults = game.defaults(language)
    if foreign := [name for name in given if not hasattr(defaults, name)]:
        raise Problem(CommandReason.NO_SUCH_OPTION(title=game.title, flag=foreign[0].replace("_", "-")))
    chosen = defaults.but(**given)
    new_table = NewTable(
        game.name, chosen, options.table_name, options.players, options.private, first=tuple(first)
    )
    table_filter = TableFilter(options.game, options.language, private=options.code is not None, seats=seats)
    if options.join is not None:
        return JoinRequest(come_back=True, address=options.join, code=options.code)
    if options.code is not None:
        return JoinRequest(come_back=True, table_filter=table_filter, code=options.code)
    return JoinRequest(
        come_back=True, table_filter=None if options.new or options.private else table_filter, new_table=new_table
    )
