"""Wordz in the window."""

from lanwords.games.wordz.model import Options
from ui.games.screens import GameScreens
from ui.games.wordz.options import OptionsPanel
from ui.games.wordz.results import ResultsScreen
from ui.games.wordz.turn import TurnScreen

RULES = (
    ("The goal", "Find long words that nobody else finds. Everybody has the same letters, and two minutes."),
    (
        "Make a word",
        "Press a letter, slide along the pink lines, and let go. A word has at least three letters. Or type "
        "it and press Enter. To throw a word away, slide onto the bin or press Escape.",
    ),
    (
        "Use a letter again",
        "You may come back to a letter, but not stay on it: P-O-L-O uses one O twice. Sliding back adds that "
        "letter; it does not undo.",
    ),
    ("Points", "3 letters are worth 1 point, 4 are worth 3, 5 are worth 6, then 10, 15, 21, 28 and so on."),
    (
        "What counts",
        "A word that somebody else found too is struck out for both of you. So is one that does not exist, and "
        "only you see it. Names and abbreviations are not words. Trying costs nothing.",
    ),
)

WORDZ = GameScreens(OptionsPanel, TurnScreen, ResultsScreen, RULES, Options(check_as_i_go=True))
