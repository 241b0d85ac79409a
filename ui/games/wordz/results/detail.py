"""One word of the results: its walk, its story, what it means, and a way to dispute it."""

from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import View, Word
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.wordz.board.letters import WalkView
from ui.games.wordz.house import vote
from ui.style import theme
from ui.text import wording
from ui.text.language import mark, tr, trn
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row, Scroll

PARTS = {"noun": mark("noun"), "verb": mark("verb"), "adjective": mark("adjective"), "adverb": mark("adverb")}


class Detail(Column):
    def __init__(self, session: Session, view: TableView) -> None:
        self._session, self._view = session, view
        self._word: Word | None = None
        self._settled = False
        self.walk, self.word = WalkView(), Label("", 26, bold=True)
        self.about, self.meaning = Paragraph(size=15), Paragraph(size=15, colour=theme.TEXT)
        self.dispute = Button("", self._dispute, height=32, size=14)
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

    def show_word(self, word: Word | None, settled: bool) -> None:
        """While the reveal runs, nothing is `settled`."""
        self._word, self._settled, board = word, settled, self._game.board
        self._text.verticalScrollBar().setValue(0)
        self._offer_dispute()
        if word is None or board is None:
            self.word.say("")
            self.about.say(tr("Click a word to see its walk.") if settled else "")
            self.meaning.say("")
            self.walk.show_walk(board, (), theme.PINK)
            return
        colour = theme.hue(self._view.player(word.player).colour) if word.player else theme.PINK
        self.walk.show_walk(board, word.path if word.player else board.walks(word.word)[0], colour)
        self.word.say(word.spelling, colour)
        self.about.say(self._story(word))
        self.meaning.say(self._meaning(word) if settled and word.status != "unknown" else "")

    def _story(self, word: Word) -> str:
        if word.player is None:
            if word.common:
                return trn(
                    "Nobody found it. It is worth {n} point.",
                    "Nobody found it. It is worth {n} points.",
                    word.points,
                )
            return trn("A rare word, worth {n} point.", "A rare word, worth {n} points.", word.points)
        if word.status == "unknown":
            return tr("Not in the dictionary. Only you can see that you tried it.")
        finders = sorted(
            (w.player for w in self._game.words if w.word == word.word and w.player), key=self._view.me.__ne__
        )
        names = wording.names([self._view.player(player).name for player in finders])
        if word.status == "shared":
            return tr("{names} found it, so it counts for nobody.", names=names)
        if word.player == self._view.me:
            return trn("You alone found it: {n} point.", "You alone found it: {n} points.", word.points)
        name = self._view.player(word.player).name
        return trn(
            "{name} alone found it: {n} point.", "{name} alone found it: {n} points.", word.points, name=name
        )

    def _meaning(self, word: Word) -> str:
        lines = []
        for sense in self._session.client.engine.library.define(self._game.options.language, word.word):
            lemma = sense.lemma if sense.lemma != word.spelling.lower() else ""
            label = ", ".join(filter(None, (lemma, tr(PARTS[sense.part]) if sense.part in PARTS else "")))
            lines.append(f"{label}: {sense.gloss}" if label else sense.gloss)
        return "\n".join(lines)

    def _offer_dispute(self) -> None:
        word, notes, language = self._word, self._view.notes, self._game.options.language
        offered = self._settled and word is not None and "*" not in word.word and isinstance(notes, Notes)
        self.dispute.setVisible(offered)
        if offered and word:
            counts = word.status == "unknown"
            asked = f"{language} {word.word}" in notes.motions
            done = notes.lists.get(language, {}).get(word.word) == counts
            self.dispute.setEnabled(not asked and not done)
            if asked or done:
                self.dispute.say(tr("From the next round on" if done else "The others are voting"))
            else:
                self.dispute.say(tr("Ask the table to count it" if counts else "Ask the table to strike it"))

    def _dispute(self) -> None:
        if word := self._word:
            vote(self._session, self._game.options.language, word.word, counts=word.status == "unknown")
