"""Wordz in four moves. Its words are words in each language that the window speaks."""

from lanwords.games.wordz.boards.board import ALL_LINKS, Board, Path
from lanwords.games.wordz.model import Word
from lanwords.games.wordz.scoring import points
from lanwords.words.alphabet import Alphabet
from ui.app.session import Session
from ui.games.common.lesson import Lesson
from ui.games.wordz.board.input import BoardInput
from ui.games.wordz.word_list import Line, WordList
from ui.style import theme
from ui.text.language import mark, tr
from ui.widgets.label import Label
from ui.widgets.panel import Column, Row

BOARD = Board(tuple("CTNNHFRDAEIBYLGYSOP"), ALL_LINKS)
SHARED, REUSED, OWN = "CHEF", "POLO", "SOLO"
STEPS = (
    (SHARED, mark("Press C, slide along the lines through H, E and F, and let go. Or type CHEF and press Enter.")),
    (REUSED, mark("You may come back to a letter. Slide P, O, L, and back to O.")),
    ("", mark("Begin any word, then slide onto the bin to throw it away. Escape does the same.")),
    (OWN, mark("Your rival found CHEF too, so it counts for neither of you! Beat them with SOLO.")),
)


class WordzLesson(Lesson):
    def __init__(self, session: Session) -> None:
        self._mine: list[str] = []
        self.board = BoardInput()
        self.board.show_board(
            BOARD, Alphabet("".join(BOARD.letters)), theme.hue(session.profile.colour), typing=True
        )
        self.board.show_time(0.0, live=True)
        self.board.entered.connect(self._entered)
        self.board.binned.connect(self._binned)
        self.board.cued.connect(session.sounds.play)
        self.mine, self.theirs = (
            WordList(pickable=False, name=tr("Your words")),
            WordList(pickable=False, name=tr("Your rival")),
        )
        lists = [
            Column(Label(one.accessibleName(), 15, theme.MUTED, bold=True), (one, 1), gap=4)
            for one in (self.mine, self.theirs)
        ]
        self._rival = lists[1]
        super().__init__(session, "wordz", len(STEPS), (Row((self.board, 1), Column(*lists, width=200)), 1))
        self.setFocusProxy(self.board)
        self._next()

    def _entered(self, path: Path) -> None:
        word, wanted = BOARD.spell(path), STEPS[min(self.step, len(STEPS)) - 1][0]
        self.board.see_off(word, theme.GREEN if word == wanted else theme.GREY)
        if word == wanted:
            self._mine.append(word)
            self._next()
        else:
            self.board.say(
                tr("Try {word}.", word=wanted) if wanted else tr("Keep pressing until you reach the bin.")
            )

    def _binned(self) -> None:
        if self.step <= len(STEPS) and not STEPS[self.step - 1][0]:
            self._next()

    def _next(self) -> None:
        revealed = self.step + 1 >= len(STEPS)
        self.mine.show_lines([_line(word, revealed) for word in self._mine])
        self.theirs.show_lines([_line(word, revealed) for word in (SHARED, "HALO")] if revealed else [])
        self._rival.setVisible(revealed)
        if self.step < len(STEPS):
            word, task = STEPS[self.step]
            self.board.show_guide(BOARD.walks(word)[0] if word else ())
            self.go_to(self.step + 1, tr(task))
        else:
            self.board.show_guide(())
            self.board.show_time(0.0, live=False)
            self.go_to(self.step + 1, tr("You win, 6 to 3. Long words score most, if nobody else finds them."))


def _line(tiles: str, revealed: bool) -> Line:
    word = Word(None, tiles, tiles, (), points(tiles), "safe")
    if revealed and tiles == SHARED:
        return Line(word, tr("= shared"), theme.GREY, theme.GREY, True, tr("shared, no points"))
    return Line(word, f"+{word.points}", note_colour=theme.GREEN)
