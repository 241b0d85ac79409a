"""The table's house list: asking for a word, voting on one, and the list itself."""

from functools import partial

from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH
from lanwords.games.wordz.house import Motion, Notes, Vote
from lanwords.table.actions import Amend
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.style import theme
from ui.text import wording
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.field import Field
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column, Row, Scroll


def vote(session: Session, language: str, word: str, counts: bool, agree: bool = True) -> None:
    session.client.submit(Amend("wordz", Vote(language, word, counts, agree)))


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
            self._tell_decisions(old, notes)
        asked = {
            a.request.word
            for a in self._session.own_actions
            if isinstance(a, Amend) and isinstance(a.request, Vote)
        }
        unanswered = (m for m in notes.motions.values() if view.me not in m.votes and m.word not in asked)
        was, self._motion = self._motion, next(unanswered, None)
        self.setVisible(self._motion is not None)
        if motion := self._motion:
            self.question.say(
                tr(
                    "{name} asks: shall {word} count from the next round on?"
                    if motion.counts
                    else "{name} asks: shall {word} no longer count?",
                    name=wording.name_of(view, motion.by),
                    word=motion.shown,
                )
            )
            if was is None or was.word != motion.word:
                announce(self, self.question.text)

    def _answer(self, agree: bool) -> None:
        if motion := self._motion:
            vote(self._session, motion.language, motion.word, motion.counts, agree)

    def _tell_decisions(self, old: Notes, new: Notes) -> None:
        for key, motion in old.motions.items():
            if key not in new.motions:
                if old.lists.get(motion.language, {}) == new.lists.get(motion.language, {}):
                    phrase = tr("The table has said no: {word} stays as it is.", word=motion.shown)
                else:
                    phrase = tr(
                        "{word} counts from the next round on." if motion.counts else "{word} no longer counts.",
                        word=motion.shown,
                    )
                self._session.noted.emit(phrase)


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
        listed = notes.lists.get(language, {})
        added, struck = (
            ", ".join(sorted(word for word in listed if listed[word] == counts)) for counts in (True, False)
        )
        asked = ", ".join(motion.shown for motion in notes.motions.values() if motion.language == language)
        lines = (
            tr("✓ These count: {words}", words=added) if added else "",
            tr("✗ These do not: {words}", words=struck) if struck else "",
            tr("Still being voted on: {words}", words=asked) if asked else "",
        )
        text = "\n\n".join(filter(None, lines)) or tr("The list is empty.")
        self.listed.say(self._session.client.engine.masked(text, language))
        return True

    def _ask(self, counts: bool) -> None:
        vote(self._session, self._session.options().language, self.word.text, counts)
        self.word.edit.clear()
