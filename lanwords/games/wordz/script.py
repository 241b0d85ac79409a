"""Wordz as the JSON lines of `lanwords seat`."""

from collections.abc import Mapping

from lanwords.core.errors import BadData, IllegalMove, Problem
from lanwords.core.game import GameMove
from lanwords.core.reasons import Common
from lanwords.core.records import Codec, to_builtins
from lanwords.games.wordz.boards.board import Path
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import Finish, StopWaiting, View, Word
from lanwords.games.wordz.moves import alphabet_of, enter_path, enter_text
from lanwords.games.wordz.reasons import WordzScriptReason
from lanwords.words.lexicon import Library

WORD_FIELDS = ("player", "word", "path", "points", "status", "spelling")


def read_move(line: Mapping[str, object], view: View | None, at: float, content: Library) -> GameMove | None:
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
    house = {
        "house": notes.lists,
        "motions": [
            {"word": one.shown, "language": one.language, "counts": one.counts, "by": one.by, "votes": one.votes}
            for one in notes.motions.values()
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
