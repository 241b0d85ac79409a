"""Wordz in the window. The screens that a first turn does not need are imported when they are."""

from lanwords.games.wordz.model import Options
from lanwords.present.table.standings import round_title
from lanwords.present.wordz.reasons import TurnNote
from ui.app.session import Session
from ui.games.common.screens import GameScreens, SceneScreen
from ui.games.wordz.options import OptionsPanel
from ui.games.wordz.turn import TurnScreen
from ui.text.language import mark, words
from ui.widgets.overlays import Sheet

RULES = (
    (
        mark("The goal"),
        mark("Find long words that nobody else finds. Everybody has the same letters and the same time."),
    ),
    (
        mark("Make a word"),
        mark(
            "Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type "
            "it and press Enter. To throw a word away, slide onto the bin or press Escape."
        ),
    ),
    (
        mark("Use a letter again"),
        mark(
            "You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that "
            "letter; it does not undo."
        ),
    ),
    (
        mark("Points"),
        mark("3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on."),
    ),
    (
        mark("What counts"),
        mark(
            "A word that somebody else found too is struck out for both of you. From 7 players on, a few may share "
            "one. A word that does not exist is struck out too, and only you see it. Names and abbreviations are "
            "not words. Trying costs nothing, unless the table has chosen otherwise."
        ),
    ),
    (mark("Without a mouse"), mark("The arrow keys move, Space takes a letter, and Enter ends the word.")),
)


def _results(session: Session) -> SceneScreen:
    from ui.games.wordz.results.screen import ResultsScreen

    return ResultsScreen(session)


def _big_race(session: Session) -> SceneScreen:
    from ui.games.wordz.big.race import BigRace

    return BigRace(session)


def _big_reveal(session: Session) -> SceneScreen:
    from ui.games.wordz.big.reveal import BigReveal

    return BigReveal(session)


def _lesson(session: Session) -> Sheet:
    from ui.games.wordz.lesson import WordzLesson

    return WordzLesson(session)


SCREENS = GameScreens(
    options=OptionsPanel,
    playing=TurnScreen,
    results=_results,
    big_playing=_big_race,
    big_results=_big_reveal,
    lesson=_lesson,
    rules=RULES,
    practice=Options(check_as_i_go=True),
    in_language=lambda options, language: options.but(language=language, board=None),
    progress=lambda view: words(round_title(view)),
    looking_on=_big_race,
    leaving=TurnNote.LEAVING_ENDS_TURN(),
)
