"""What is kept of a round of Wordz besides its scores: the board, and the words with their walks."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from lanwords.core.errors import Problem
from lanwords.core.game_parts import Date
from lanwords.core.records import Record
from lanwords.games.wordz.boards.board import CENTRES
from lanwords.games.wordz.boards.daily import board_of
from lanwords.games.wordz.model import View
from lanwords.games.wordz.records.facts import Deal
from lanwords.words.lexicon import Library

Place = Annotated[int, Meta(ge=0, lt=len(CENTRES))]


class KeptBoard(Record, frozen=True):
    """A board as the history stores it."""

    letters: Annotated[tuple[str, ...], Meta(min_length=len(CENTRES), max_length=len(CENTRES))]
    links: tuple[tuple[Place, Place], ...]


class KeptWord(Record, frozen=True):
    """An entered word as the history stores it."""

    player: str
    word: Annotated[str, Meta(min_length=1)]
    spelling: Annotated[str, Meta(min_length=1)]
    path: tuple[Place, ...]
    points: int
    status: Literal["counts", "shared", "unknown"]


class Details(Record, frozen=True):
    """What the history's column `details` holds for a round of Wordz."""

    board: KeptBoard
    words: tuple[KeptWord, ...]


def describe(view: View) -> tuple[str, str | None]:
    """The player's longest real word, and the details as JSON."""
    if view.board is None:
        return "", None
    words = tuple(
        KeptWord(word.player, word.word, word.spelling, word.path, word.points, word.status)
        for word in view.words
        if word.player and word.status in ("counts", "shared", "unknown")
    )
    mine = [word for word in words if word.player == view.me and word.status != "unknown"]
    best = max(mine, key=lambda word: (len(word.word), word.status == "counts"), default=None)
    details = Details(KeptBoard(view.board.letters, view.board.links), words)
    return best.word if best else "", msgspec.json.encode(details).decode()


def is_daily(deal: Deal, days: Sequence[Date], content: Library) -> bool:
    """Whether the round's board is the board of the day for one of these days."""
    try:
        lexicon = content.lexicon(deal.options.language)
    except Problem:
        return False
    return any(board_of(*day, lexicon).letters == deal.board.letters for day in days)


def read_details(text: str | None) -> Details | None:
    """Decodes the JSON from `describe`. None if it is missing or damaged."""
    try:
        return msgspec.json.decode(text or "", type=Details)
    except (ValueError, RecursionError):
        return None


def _words(status: str, details: Details, player: str) -> str:
    return " ".join(word.word for word in details.words if (word.player, word.status) == (player, status))


COLUMNS = {
    "words": partial(_words, "counts"),
    "shared_words": partial(_words, "shared"),
    "refused_words": partial(_words, "unknown"),
}
