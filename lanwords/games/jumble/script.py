"""Word Jumble as the JSON lines of `lanwords seat`."""

from collections.abc import Callable, Mapping

from lanwords.core.errors import IllegalMove, Problem
from lanwords.core.game_types import GameMove
from lanwords.games.jumble.decks.deck import LETTERS, MAX_WORD_LENGTH
from lanwords.games.jumble.decks.deck_transfer import Label
from lanwords.games.jumble.decks.signs import tiles_of
from lanwords.games.jumble.model import Done, Flip, GiveUp, Hint, Lay, Move, Pass, Result, Take, View
from lanwords.games.jumble.reasons import JumbleScriptReason
from lanwords.games.jumble.view import pool
from lanwords.words.lexicon import Library
from lanwords.words.spelling import alphabet_or

PLAIN_MOVES: dict[object, Callable[[int], Move]] = {
    "flip": Flip,
    "clear": Take,
    "done": Done,
    "pass": Pass,
    "hint": Hint,
    "give_up": GiveUp,
}


def read_move(line: Mapping[str, object], view: View | None, at: float, content: Library) -> GameMove | None:
    """The move that a line asks for. None if its verb is not one of this game's."""
    if line["do"] not in ("lay", *PLAIN_MOVES):
        return None
    if view is None or view.ending:
        raise IllegalMove(JumbleScriptReason.GAME_OVER() if view else JumbleScriptReason.GAME_NOT_BEGUN())
    if line["do"] != "lay":
        return PLAIN_MOVES[line["do"]](view.round)
    text = line.get("text")
    letters = text.strip()[: 4 * MAX_WORD_LENGTH].encode(errors="replace").decode() if isinstance(text, str) else ""
    if not (tiles := tiles_of(letters, alphabet_or(content, view.options.language, view.tiles))):
        raise Problem(JumbleScriptReason.LAY_NEEDS_TEXT())
    return Lay(view.round, tiles[: MAX_WORD_LENGTH + 1])


def describe(view: View | None, notes: Label | None) -> dict[str, object]:
    """The `jumble` field of the view that `seat` prints."""
    brought = {"name": notes.name, "cards": notes.cards} if notes else None
    return {"brought": brought, **_describe(view)}


def _describe(view: View | None) -> dict[str, object]:
    if view is None:
        nothing = dict.fromkeys(("reader", "letter", "definition", "scrambles", "frame", "hints", "last"))
        return {**nothing, "round": 1, "laid": "", "pool": {}, "out": False, "waiting": False, "players": {}}
    mine = view.mine
    return {
        "round": view.round,
        "reader": view.reader,
        "letter": LETTERS[mine.letter] if mine else None,
        "definition": view.definition,
        "scrambles": _by_letter(view.scrambles) if view.scrambles else None,
        "laid": view.laid,
        "pool": {} if view.is_single else pool(view),
        "frame": view.frame or None,
        "hints": _by_letter(view.hints) if view.hints else None,
        "out": mine is None or mine.doing not in ("racing", "called"),
        "last": _result(view.last) if view.last else None,
        "waiting": view.waiting,
        "players": {
            player: {
                "letter": LETTERS[rival.letter],
                "doing": rival.doing,
                "laid": rival.laid,
                "black": rival.black,
            }
            for player, rival in view.players.items()
        },
        "goal": view.options.cards_to_win,
        "cards_left": view.cards_left,
        "discards": view.discards,
        "missed": [{"definition": card.definition, "spellings": card.words} for card in view.missed],
        **({"seconds_left": None} if view.definition is None or view.options.young else {}),
    }


def _result(result: Result) -> dict[str, object]:
    answers = _by_letter(result.card.answers)
    tried = next(iter(result.tried.values()), None)
    return {
        "round": result.round,
        "winner": result.winner,
        "answers": answers,
        "wrong": result.wrong,
        "tried": tried,
    }


def _by_letter(words: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(LETTERS, words, strict=True))
