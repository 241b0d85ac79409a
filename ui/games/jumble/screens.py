"""Word Jumble in the window."""

from lanwords.games.jumble.model import Options
from lanwords.present.jumble.card import progress
from lanwords.present.jumble.reasons import RaceHint
from ui.games.common.screens import GameScreens
from ui.games.jumble.big import BigRace, BigResults
from ui.games.jumble.decks.importing import ImportSheet
from ui.games.jumble.decks.pasting import preview_text
from ui.games.jumble.lesson import JumbleLesson
from ui.games.jumble.options import OptionsPanel
from ui.games.jumble.race import RaceScreen
from ui.games.jumble.results import ResultsScreen
from ui.text.language import mark, words

RULES = (
    (
        mark("The goal"),
        mark(
            "Each card has a definition and four scrambled words that fit it. One of them is yours. "
            "Unscramble it first, within a minute, and the card is yours. The first to 20 cards wins, unless the "
            "table has set a lower goal. Five players or more are dealt into groups, which play side by side."
        ),
    ),
    (mark("The reader"), mark("Players take turns to flip the next card. After five seconds it flips by itself.")),
    (
        mark("Lay your tiles"),
        mark(
            "Type, click or drag them. Backspace takes one back, Escape all. Space reshuffles your word, "
            "and Enter calls Done."
        ),
    ),
    (
        mark("Black tiles"),
        mark(
            "You have each letter once. A second or third comes from the black pool, which has only two of "
            "each for everybody. If both are taken, you wait until one comes back."
        ),
    ),
    (
        mark("A wrong Done"),
        mark(
            "Only the card's word is right. After a wrong one you sit out this card and the next. Passing is free."
        ),
    ),
    (
        mark("For younger players"),
        mark(
            "There is no clock and no penalty, and any of the four words will do. Each card waits for its reader, "
            "and if you are stuck you can ask for a hint. The first to 10 cards wins."
        ),
    ),
)


SCREENS = GameScreens(
    options=OptionsPanel,
    playing=RaceScreen,
    results=ResultsScreen,
    big_playing=BigRace,
    big_results=BigResults,
    lesson=JumbleLesson,
    rules=RULES,
    practice=Options(goal=5),
    in_language=lambda options, language: options.but(language=language, deck="", own=False),
    progress=lambda view: words(progress(view)),
    leaving=RaceHint.LEAVING_KEEPS_CARDS(),
    open_file=ImportSheet,
    open_text=preview_text,
)
