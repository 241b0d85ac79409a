"""The frame of a lesson: one thing to do at a time, on the game's real widgets."""

from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Item, Row


class Lesson(Sheet):
    def __init__(self, session: Session, game: str, steps: int, *stage: Item) -> None:
        self._session, self._game, self._steps = session, game, steps
        self.step = 0
        self.task = Paragraph(size=19, colour=theme.TEXT)
        self._count = Label("", 19, theme.PINK, bold=True)
        self.finish = Button(tr("Got it!"), self.press_on, "primary")
        title = tr("Learn {game}", game=session.client.engine.games[game].title)
        super().__init__(title, Row(self._count, (self.task, 1), self.finish, gap=16), *stage, width=820, tall=True)
        self.finish.hide()

    def press_on(self) -> None:
        self.closed.emit()

    def go_to(self, step: int, task: str) -> None:
        """A step past the last one ends the lesson."""
        session, done = self._session, step > self._steps
        if step > self.step > 0:
            session.sounds.play("win" if done else "right")
        self.step = step
        self._count.say("✓" if done else f"{step}/{self._steps}")
        self.task.say(task)
        announce(self, task)
        if done:
            session.remember(lessons_done=session.client.settings.lessons_done | {self._game})
            self.finish.show()
            self.finish.setFocus()
