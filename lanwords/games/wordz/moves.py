"""Turns what a player slid or typed into a move, or says at once why it is none."""

from lanwords.core.errors import IllegalMove
from lanwords.core.reasons import Common
from lanwords.core.text import one_line
from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH, Board, Path
from lanwords.games.wordz.model import Enter, View
from lanwords.games.wordz.reasons import WordzReason
from lanwords.games.wordz.rules import new_word
from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Library
from lanwords.words.spelling import alphabet_or


def enter_path(view: View, path: Path, at: float, typed: bool = False) -> Enter:
    """The move for a path. Raises `IllegalMove` if the rules would refuse it."""
    move = Enter(path, typed)
    new_word(move, at, _board(view), view.options, {word.word for word in view.words})
    return move


def enter_text(view: View, text: str, at: float, alphabet: Alphabet) -> Enter:
    """The move for a typed word, along any walk that spells it. Raises `IllegalMove`."""
    tiles = alphabet.fold(text.strip()[: MAX_WORD_LENGTH + 1])
    walks = _board(view).walks(tiles) if tiles else [()]
    if not walks:
        raise IllegalMove(WordzReason.NO_WALK(tiles=one_line(tiles, MAX_WORD_LENGTH)))
    return enter_path(view, walks[0], at, typed=True)


def alphabet_of(view: View, content: Library) -> Alphabet:
    return alphabet_or(content, view.options.language, "".join(view.board.letters if view.board else ()))


def _board(view: View) -> Board:
    if view.paused:
        raise IllegalMove(Common.PAUSED())
    if view.board is None:
        raise IllegalMove(Common.TURN_NOT_BEGUN())
    if not view.playing:
        raise IllegalMove(Common.TURN_OVER())
    return view.board
