"""Boards that players bring as files."""

import json
import sys
from contextlib import nullcontext

from lanwords.core.errors import BadData, Problem
from lanwords.core.records import Codec
from lanwords.core.text import one_line
from lanwords.games.wordz.boards.board import Board, tidied
from lanwords.words.alphabet import Alphabet

MAX_BYTES = 64_000
FORM = '{"letters": ["B", "R", ...], "links": [[0, 1], ...]}'


def read_board(path: str, alphabet: Alphabet) -> Board:
    """From a file, or from standard input for "-". Raises a `Problem` that names the cause."""
    name = "Standard input" if path == "-" else one_line(path, 200)
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadData(f"{name} is too large for a board: the limit is {MAX_BYTES // 1000} kB.")
    if not data.strip():
        raise BadData(f"{name} is empty; a board looks like {FORM}.")
    try:
        found = json.loads(data)
    except json.JSONDecodeError as error:
        cause = "more follows the first board" if error.msg == "Extra data" else error.msg.lower()
        raise BadData(
            f"{name} is not one board in JSON: {cause} at line {error.lineno}, column {error.colno}."
        ) from None
    except (ValueError, RecursionError):
        raise BadData(f"{name} is not JSON text; a board looks like {FORM}.") from None
    if isinstance(found, dict):
        found = {key.strip().lower(): value for key, value in found.items()}
    try:
        board: Board = Codec().check(found, Board)
    except BadData as bad:
        raise BadData(f"{name} is not a board such as {FORM}: {one_line(str(bad), 120)}.") from None
    try:
        return tidied(board, alphabet)
    except BadData as bad:
        raise BadData(f"{name}: {bad}") from None
