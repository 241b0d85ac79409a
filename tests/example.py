"""The board of the rule text's example, with all 42 links.

  C T N           0  1  2
 N H F R         3  4  5  6
D A E I B       7  8  9 10 11
 Y L G Y        12 13 14 15
  S O P          16 17 18
"""

from lanwords.games.jumble.files.built_in import BuiltInDecks
from lanwords.games.wordz.boards.board import ALL_LINKS, Board

BOARD = Board(tuple("CTNNHFRDAEIBYLGYSOP"), ALL_LINKS)
LIBRARY = BuiltInDecks()
ENGLISH = LIBRARY.lexicon("en")
ENTERED = {"yellow": ("ALOS", "CHEF", "GIFT"), "green": ("CHEF", "BRIEF"), "blue": ("HANDY",)}


def path(word):
    return BOARD.walks(word)[0]
