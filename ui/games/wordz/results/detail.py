"""One word of the results: its walk, its story, what it means, and a way to dispute it."""

from lanwords.games.wordz.model import View, Word
from lanwords.present.wordz.house import dispute_button
from lanwords.present.wordz.results import meaning, story
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.action_button import ActionButton
from ui.games.wordz.board.letters import WalkView
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row, Scroll


class Detail(Column):
    def __init__(self, session: Session, view: TableView) -> None:
        self._session, self._view = session, view
        self._word: Word | None = None
        self._settled = False
        self.walk, self.word = WalkView(), Label("", 26, bold=True)
        self.about, self.meaning = Paragraph(size=15), Paragraph(size=15, colour=theme.TEXT)
        self.dispute = ActionButton(session, height=32, size=14)
        self._text = Scroll(Column(self.about, self.meaning, None, gap=6), keys=False)
        parts = ((self.walk, 5), self.word, (self._text, 3), Row(self.dispute))
        super().__init__(*parts, gap=6, margin=16, fill=theme.PANEL)

    @property
    def _game(self) -> View:
        game: View = self._view.game_view
        return game

    @property
    def shown(self) -> Word | None:
        return self._word

    def show_view(self, view: TableView) -> None:
        self._view = view
        self._offer_dispute()

    def show_word(self, word: Word | None, settled: bool, is_judged: bool = True) -> None:
        """While the reveal runs, nothing is `settled`. Until its verdict, a word has no story or colour."""
        is_new = word != self._word
        self._word, self._settled, board = word, settled, self._game.board
        self._text.verticalScrollBar().setValue(0)
        self._offer_dispute()
        if word is None or board is None:
            self.word.say("")
            self.about.say(tr("Click a word to see its walk.") if settled else "")
            self.meaning.say("")
            self.walk.show_walk(board, (), theme.PINK)
            return
        colour = theme.hue(self._view.player(word.player).colour) if word.player and is_judged else theme.PINK
        if is_new or settled:
            self.walk.show_walk(board, word.path if word.player else board.walks(word.word)[0], colour)
        self.walk.recolour(colour)
        self.word.say(word.spelling, colour)
        self.about.say(words(story(self._view, word)) if is_judged else "")
        library, has_meaning = self._session.client.engine.library, settled and word.status != "unknown"
        senses = library.define(self._game.options.language, word.word) if has_meaning else ()
        self.meaning.say(words(meaning(word, senses)))

    def _offer_dispute(self) -> None:
        self.dispute.show_state(dispute_button(self._view, self._word if self._settled else None))
