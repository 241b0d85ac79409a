"""The podium at the end of a match, on the big screen and in a player's sheet."""

from math import sin
from random import Random

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from lanwords.present.table.podium import AWARDS_AT, Podium, PodiumStep, podium
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.standings import StandingsSheet
from ui.sound.sounds import Sounds
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Composite, Part, announce
from ui.widgets.overlays import Sheet
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, unit
from ui.widgets.panel import Row

WIDTH, HEIGHT = 1000, 620
"""It is drawn in this measure, and scaled to fit."""
FLOOR, STEP_WIDTH = 505, 250
HEIGHTS, SIDEWAYS = {1: 245, 2: 185, 3: 135}, {1: 0, 2: -1, 3: 1}
MAX_MARKS, CONFETTI = 4, 70


class PodiumView(Composite):
    def __init__(self, sounds: Sounds) -> None:
        super().__init__()
        self.podium: Podium | None = None
        self.risen: tuple[PodiumStep, ...] = ()
        self.has_awards = False
        self._sounds = sounds
        self._rising = Pulse(self, 600)
        self._confetti = Pulse(self, 6000, QEasingCurve.Type.Linear)

    @property
    def heading(self) -> str:
        if self.podium is None:
            return ""
        return words(self.podium.title if self.risen == self.podium.steps else self.podium.question)

    def show_podium(self, shown: Podium, elapsed: float) -> None:
        """As it is so many seconds after its start."""
        risen = tuple(step for step in shown.steps if step.at <= elapsed)
        if (shown, risen, elapsed >= AWARDS_AT) == (self.podium, self.risen, self.has_awards):
            return
        has_grown = len(risen) > len(self.risen)
        self.podium, self.risen, self.has_awards = shown, risen, elapsed >= AWARDS_AT
        self.setAccessibleName(self.heading)
        if has_grown:
            self._rising.fire()
            self._sounds.play("win" if risen[0].place == 1 else "long")
            announce(self, self.heading if risen[0].place == 1 else self.part(0).name)
        if has_grown and risen[0].place == 1:
            self._confetti.fire()
        self.update()

    def part_count(self) -> int:
        return len(self.risen) + (len(self.podium.awards) if self.podium and self.has_awards else 0)

    def part(self, at: int) -> Part:
        area = QRectF(0, 0, self.width() / unit(self), self.height() / unit(self))
        if self.podium and at >= len(self.risen):
            award = self.podium.awards[at - len(self.risen)]
            return Part(f"{words(award.title)}: {words(award.text)}", area)
        step = self.risen[at]
        return Part(
            tr(
                "Place {place}: {name}, {score}", place=step.place, name=words(step.names), score=words(step.points)
            ),
            area,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.podium is None:
            return
        with UnitPainter(self) as painter:
            self._paint_confetti(painter)
            painter.zoom(WIDTH, HEIGHT)
            painter.write(QRectF(0, 0, WIDTH, 76), self.heading, 52, theme.TEXT, CENTRE, True)
            for step in self.risen:
                self._paint_step(painter, step, self._rising.level if step is self.risen[0] else 0.0)
            awards = self.podium.awards if self.has_awards else ()
            for at, award in enumerate(awards):
                card = QRectF(WIDTH / 2 + 333 * (at - len(awards) / 2) + 6, FLOOR + 22, 321, 90)
                painter.box(card, theme.RAISED, 18)
                painter.write(
                    card.adjusted(8, 8, -8, -50), words(award.title), 21, theme.PLAYER_HUES["yellow"], CENTRE, True
                )
                painter.write(card.adjusted(8, 38, -8, -8), words(award.text), 24, theme.TEXT, CENTRE, True)

    def _paint_step(self, painter: UnitPainter, step: PodiumStep, sunk: float) -> None:
        height, middle = (
            HEIGHTS[step.place] * (1 - 0.5 * sunk),
            WIDTH / 2 + (STEP_WIDTH + 18) * SIDEWAYS[step.place],
        )
        block = QRectF(middle - STEP_WIDTH / 2, FLOOR - height, STEP_WIDTH, height)
        painter.box(block, theme.hue(step.colours[0]) if len(step.colours) == 1 else theme.CREAM, 18)
        painter.write(
            QRectF(block.left(), block.top() + 6, STEP_WIDTH, 76), str(step.place), 68, theme.INK, CENTRE, True
        )
        if not sunk:
            painter.write(
                QRectF(block.left(), block.top() + 80, STEP_WIDTH, 40),
                words(step.points),
                27,
                theme.INK,
                CENTRE,
                True,
            )
        marks = step.colours[:MAX_MARKS]
        radius, size = (48, 36) if len(marks) == 1 else (29, 22)
        painter.write(
            QRectF(block.left() - 8, block.top() - 52, STEP_WIDTH + 16, 48),
            words(step.names),
            size,
            theme.TEXT,
            CENTRE,
            True,
        )
        for at, colour in enumerate(marks):
            centre = QPointF(middle + 2.1 * radius * (at - (len(marks) - 1) / 2), block.top() - 56 - radius)
            theme.paint_avatar(painter, centre, radius, colour)

    def _paint_confetti(self, painter: UnitPainter) -> None:
        """The same flakes on every frame, each further along."""
        if not (left := self._confetti.level):
            return
        rng, area = Random(0), painter.area
        for flake in range(CONFETTI):
            fallen = (1 - left) * rng.uniform(1.7, 2.6) - rng.uniform(0, 0.7)
            sway = sin(14 * fallen + flake)
            corner = QPointF(area.width() * rng.random() + 16 * sway, area.height() * fallen)
            painter.fillRect(QRectF(corner, corner + QPointF(9, 5 + 10 * abs(sway))), theme.hue(flake))


class PodiumSheet(Sheet):
    bound_to_table = True

    def __init__(self, session: Session, began: float) -> None:
        """`began` is on the app's clock."""
        self._session, self._began = session, began
        self.podium = PodiumView(session.sounds)
        more = Button(tr("Standings"), lambda: session.sheet_wanted.emit(StandingsSheet(session)), "link")
        super().__init__(tr("Podium"), (self.podium, 1), Row(None, more, None), width=1040, tall=True)

    def follow(self, scene: Scene) -> bool:
        if shown := podium(scene.view):
            self.podium.show_podium(shown, self._session.now() - self._began)
        return shown is not None

    def tick(self) -> None:
        if self.podium.podium:
            self.podium.show_podium(self.podium.podium, self._session.now() - self._began)
