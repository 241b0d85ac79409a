"""The table's house list: asking for a word, voting on one, and the list itself."""

from functools import partial

from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH
from lanwords.games.wordz.house import Motion, Notes
from lanwords.present.wordz import house
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.field import Field
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column, Row, Scroll


class Ballot(Row):
    """The first question that I have not answered. It also tells how each question was decided."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._motion: Motion | None = None
        self._notes: Notes | None = None
        self.question = Paragraph(size=15, colour=theme.TEXT)
        self.yes = Button(tr("Yes"), partial(self._answer, True), "primary", 36, 15)
        self.no = Button(tr("No"), partial(self._answer, False), height=36, size=15)
        super().__init__((self.question, 1), self.yes, self.no, gap=8, margin=10, fill=theme.PANEL)
        self.outline = theme.PINK
        self.hide()

    def show_scene(self, scene: Scene) -> None:
        view, old = scene.view, self._notes
        if not isinstance(notes := view.notes, Notes):
            return
        self._notes = notes
        if old and old != notes:
            for decision in house.decisions(old, notes):
                self._session.noted.emit(words(decision))
        was, self._motion = self._motion, house.unanswered(notes, view.me, self._session.own_actions)
        self.setVisible(self._motion is not None)
        if motion := self._motion:
            self.question.say(words(house.question(view, motion)))
            if was is None or was.word != motion.word:
                announce(self, self.question.text)

    def _answer(self, agree: bool) -> None:
        if motion := self._motion:
            self._session.client.submit(house.vote(motion.language, motion.word, motion.counts, agree))


class HouseSheet(Sheet):
    bound_to_table = True

    def __init__(self, session: Session) -> None:
        self._session = session
        about = Paragraph(
            tr("A table can count a word that the dictionary lacks, or strike one, if most others agree.")
        )
        self.listed = Paragraph(colour=theme.TEXT)
        self.word = Field(tr("A word"), MAX_WORD_LENGTH)
        self.word.edit.returnPressed.connect(partial(self._ask, True))
        self.count = Button(tr("Count it"), partial(self._ask, True), "primary")
        self.strike = Button(tr("Strike it"), partial(self._ask, False))
        self.ballot = Ballot(session)
        parts = (
            about,
            (Scroll(Column(self.listed, None)), 1),
            self.ballot,
            self.word,
            Row(self.strike, self.count),
        )
        super().__init__(tr("House list"), *parts, width=620, tall=True)
        self.setFocusProxy(self.word)

    def follow(self, scene: Scene) -> bool:
        if self._session.next_game() != "wordz" or not isinstance(notes := scene.view.notes, Notes):
            return False
        self.ballot.show_scene(scene)
        language = self._session.options().language
        self.listed.say(self._session.client.engine.masked(words(house.listing(notes, language)), language))
        return True

    def _ask(self, counts: bool) -> None:
        self._session.client.submit(house.vote(self._session.options().language, self.word.text, counts))
        self.word.edit.clear()
