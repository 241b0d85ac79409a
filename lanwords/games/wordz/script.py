"""Wordz as the JSON lines of `lanwords seat`."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from lanwords.core.errors import BadData, IllegalMove, Problem
from lanwords.core.game_types import GameMove
from lanwords.core.reasons import Common
from lanwords.core.records import Codec, Record, to_builtins
from lanwords.core.text import one_line
from lanwords.games.wordz.boards.board import Path
from lanwords.games.wordz.house import Notes, Vote
from lanwords.games.wordz.model import Finish, StopWaiting, View, Word
from lanwords.games.wordz.moves import alphabet_of, enter_path, enter_text
from lanwords.games.wordz.reasons import WordzScriptReason
from lanwords.words.lexicon import Library

WORD_FIELDS = ("player", "word", "path", "points", "status", "spelling")


class HouseLine(Record, frozen=True):
    """The fields of a `house` line."""

    word: Annotated[str, Meta(max_length=40)]
    counts: bool = True
    agree: bool = True


def read_request(line: Mapping[str, object], language: str) -> Vote | None:
    """The vote that a `house` line asks for. None for any other line."""
    if line["do"] != "house":
        return None
    asked: HouseLine = Codec().check(line, HouseLine)
    return Vote(language, one_line(asked.word, 40), asked.counts, asked.agree)


def read_move(line: Mapping[str, object], view: View | None, at: float, content: Library) -> GameMove | None:
    """The move that a line asks for. None if its verb is not one of this game's."""
    if line["do"] not in ("word", "finish", "stop_waiting"):
        return None
    if view is None:
        raise IllegalMove(Common.TURN_NOT_BEGUN())
    if line["do"] != "word":
        return Finish() if line["do"] == "finish" else StopWaiting()
    path, text = line.get("path"), line.get("text")
    if isinstance(text, str) and path is None:
        return enter_text(view, text, at, alphabet_of(view, content))
    try:
        places: Path = Codec().check(path if text is None else None, Path)
    except BadData:
        raise Problem(WordzScriptReason.PATH_OR_TEXT()) from None
    return enter_path(view, places, at)


def describe(view: View | None, notes: Notes) -> dict[str, object]:
    """The `wordz` field of the view that `seat` prints."""
    house = {
        "house": notes.lists,
        "motions": [
            {
                "word": motion.shown,
                "language": motion.language,
                "counts": motion.counts,
                "by": motion.by,
                "votes": motion.votes,
            }
            for motion in notes.motions.values()
        ],
    }
    if view is None:
        return {"board": None, "words": [], "counts": {}, "missed": [], "paused": False, **house}
    board = view.board
    return {
        "board": to_builtins(board),
        "words": [_word(word) for word in view.words],
        "counts": view.counts,
        "paused": view.paused,
        "missed": [
            {"word": word.word, "path": board.walks(word.word)[0], "points": word.points, "common": word.common}
            for word in view.missed
            if board
        ],
        **house,
    }


def _word(word: Word) -> dict[str, object]:
    checked = {} if word.exists is None else {"exists": word.exists}
    return {name: getattr(word, name) for name in WORD_FIELDS} | checked
