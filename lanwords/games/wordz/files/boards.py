"""Boards that players bring as files."""

import json
import sys
from contextlib import nullcontext

from lanwords.core.errors import BadData, Problem
from lanwords.core.records import Codec
from lanwords.core.text import one_line
from lanwords.games.wordz.boards.board import Board, normalised
from lanwords.games.wordz.reasons import WordzScriptReason
from lanwords.store.reasons import FileReason
from lanwords.words.alphabet import Alphabet

MAX_BYTES = 64_000
FORM = '{"letters": ["B", "R", ...], "links": [[0, 1], ...]}'


def read_board(path: str, alphabet: Alphabet) -> Board:
    """Reads a board from a file, or from standard input for "-". Raises a `Problem` that names the cause."""
    name = "Standard input" if path == "-" else one_line(path, 200)
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(FileReason.UNREADABLE(name=name, cause=error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise Problem(WordzScriptReason.BOARD_TOO_LARGE(name=name, limit=MAX_BYTES // 1000))
    if not data.strip():
        raise Problem(WordzScriptReason.BOARD_EMPTY(name=name, form=FORM))
    try:
        found = json.loads(data)
    except json.JSONDecodeError as error:
        cause = "more follows the first board" if error.msg == "Extra data" else error.msg.lower()
        raise Problem(
            WordzScriptReason.BOARD_SYNTAX(name=name, cause=cause, line=error.lineno, column=error.colno)
        ) from None
    except (ValueError, RecursionError):
        raise Problem(WordzScriptReason.BOARD_NOT_JSON(name=name, form=FORM)) from None
    if isinstance(found, dict):
        found = {key.strip().lower(): value for key, value in found.items()}
    try:
        board: Board = Codec().check(found, Board)
    except BadData as bad:
        raise Problem(WordzScriptReason.BOARD_FORM(name=name, form=FORM, cause=one_line(str(bad), 120))) from None
    try:
        return normalised(board, alphabet)
    except Problem as problem:
        raise Problem(WordzScriptReason.BOARD_FAULT(name=name, cause=problem)) from None
