"""Wordz on the big screen: the clock and the race, then the reveal, all from a watcher's view."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from lanwords.games.wordz.model import View
from lanwords.present import naming
from lanwords.present.table import outcome
from lanwords.present.table.standings import progress, summary
from lanwords.present.text import Text
from lanwords.present.wordz.amendments import Amendments
from lanwords.present.wordz.results import award_lines, best_word, question, story, verdict
from lanwords.present.wordz.reveal import Reveal
from lanwords.present.wordz.turn import big_screen_caption
from lanwords.table.scene import Scene
from lanwords.table.view import PlayerView, TableView
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.wordz.board.letters import WalkView
from ui.style import theme
from ui.text import language
from ui.text.language import tr
from ui.widgets.countdown_ring import HURRY, CountdownRing
from ui.widgets.input.accessibility import Composite, Part, announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE, RIGHT, UnitPainter, unit
from ui.widgets.panel import Column, Row

ROUND_FOR, STANDINGS_FOR = 8.0, 6.0
"""The winner stays up so long, and then the standings, even if the next round has begun."""
MAX_BAR_HEIGHT = 92
MAX_IN_A_COLUMN = 12


class ScoreBars(Composite):
    """A bar for each player."""

    def __init__(self) -> None:
        super().__init__()
        self.bars: list[tuple[PlayerView, int]] = []
        self._full = 1
        self._marks: Mapping[str, str] = {}

    def show_bars(self, view: TableView, values: Mapping[str, int], full: int, marks: Mapping[str, str]) -> None:
        self.bars = [(player, values[player.id]) for player in view.players if player.id in values]
        self._full, self._marks = max(full, 1), marks
        self.update()

    def rank(self) -> None:
        self.bars.sort(key=lambda lane: -lane[1])

    def part_count(self) -> int:
        return len(self.bars)

    def part(self, at: int) -> Part:
        return Part(f"{self.bars[at][0].name}: {self.bars[at][1]}", self._rect(at))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, (player, value) in enumerate(self.bars):
                rect = self._rect(at)
                size, colour = min(rect.height(), rect.width() / 5), theme.hue(player.colour)
                painter.box(rect, theme.PANEL, size / 5)
                theme.paint_avatar(
                    painter, QPointF(rect.left() + size / 2, rect.center().y()), size * 0.3, player.colour
                )
                text = rect.adjusted(size, 0, -size / 4, -rect.height() * 0.22)
                taken = painter.write(
                    text, f"{self._marks.get(player.id, '')} {value}", size * 0.52, theme.TEXT, RIGHT, True
                )
                painter.write(text.adjusted(0, 0, -taken, 0), player.name, size * 0.44, theme.TEXT, bold=True)
                bar = QRectF(text.left(), text.bottom(), text.width() * value / self._full, size * 0.11)
                painter.box(bar, theme.legible(colour), size * 0.05)

    def _rect(self, at: int) -> QRectF:
        columns = -(-len(self.bars) // MAX_IN_A_COLUMN)
        rows = -(-len(self.bars) // columns)
        width, room = self.width() / unit(self) / columns, self.height() / unit(self)
        height = min(MAX_BAR_HEIGHT, room / rows)
        return QRectF(at // rows * width, (room - rows * height) / 2 + at % rows * height, width - 8, height * 0.9)


class BigRace(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self._ends_at, self._is_overtime = 0.0, False
        """The clock stays with those who began first. Only then does it go on to whoever began late."""
        self.countdown, self.bars = CountdownRing(330), ScoreBars()
        self.caption = Paragraph(size=26, align=CENTRE)
        legend = Label(tr("Words entered"), 24, theme.MUTED, bold=True, align=RIGHT)
        super().__init__(
            Row(
                Column(None, self.countdown, self.caption, None, width=350),
                (Column(legend, (self.bars, 1)), 1),
                gap=30,
            )
        )

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        counts = view.game_view.counts
        marks = {one.id: "✓" if one.stage == "finished" else "" if one.online else "…" for one in view.players}
        self.bars.show_bars(view, counts, max(10, *counts.values(), 0), marks)
        self.tick()

    def tick(self) -> None:
        view = self._scene.view
        if view.game_view.paused:
            self._ends_at = 0.0
            self.caption.say(tr("Paused"))
            return
        now = self._session.now()
        if not self._scene.until(self._ends_at, now):
            self._is_overtime, self._ends_at = bool(self._ends_at), view.ends_at or self._ends_at
        left = self._scene.until(min(self._ends_at, view.ends_at or 0), now)
        self.caption.say(language.words(big_screen_caption(self._scene, now, self._is_overtime)))
        self.countdown.show_time(naming.clock(left), left / view.game_view.options.seconds, 0 < left <= HURRY)


class BigReveal(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._view = session, session.scene.view
        self._game: View = self._view.game_view
        self._began, self._done_at = session.now(), float("inf")
        self._standings_shown = False
        self.reveal = Reveal(self._game.words)
        self._amendments = Amendments(self._view)
        self.note = Label("", 28, theme.BLUE, bold=True)
        self.headline, self.bars, self.walk = Label("", 50, bold=True), ScoreBars(), WalkView()
        self.word, self.story = Label("", 46, bold=True, align=CENTRE), Paragraph(size=22, align=CENTRE)
        self.evening = Label("", 26, theme.PINK, bold=True)
        self.caption = Label("", 28, theme.MUTED, bold=True)
        """Under a match's winner, it says what the lanes show."""
        right = Column((self.walk, 1), self.word, self.story, gap=4, width=380)
        middle = Row((self.bars, 1), right, gap=20)
        super().__init__(self.headline, self.note, self.caption, (middle, 1), self.evening, gap=6)
        self.caption.hide()
        self._show_step()
        self._show_note()

    @property
    def lingers(self) -> bool:
        return self._session.now() < self._done_at + ROUND_FOR + STANDINGS_FOR * bool(
            language.words(summary(self._view))
        )

    def show_scene(self, scene: Scene) -> None:
        if self._amendments.follow(scene.view):
            self._amend(scene.view)
        elif scene.view.standings != self._view.standings:
            self._view = self._view.but(standings=scene.view.standings)
            if self._standings_shown:
                self._show_standings()
            elif self.reveal.done:
                self._show_verdict(outcome.last_round(self._view), verdict(self._view))

    def tick(self) -> None:
        if self.reveal.advance(self._session.now() - self._began):
            self._session.sounds.play(("flip" if self._view.awaiting else "win") if self.reveal.done else "strike")
            self._show_step()
        elif self.evening.text and not self._standings_shown and self._session.now() >= self._done_at + ROUND_FOR:
            self._show_standings()

    def _amend(self, view: TableView) -> None:
        """Without a sound. The round comes back in place of the standings, and stays for as long as a new one."""
        self._view, self._game, self._standings_shown = view, view.game_view, False
        self.reveal = self.reveal.amended(self._game.words)
        self._show_note()
        self._show_step()

    def _show_note(self) -> None:
        if (note := language.words(self._amendments.note)) != self.note.text:
            self.note.say(note)
            announce(self, note)
        self.note.setVisible(bool(note))

    def _show_standings(self) -> None:
        view, standings = self._view, self._view.standings
        points = {player: row.points for player, row in standings.rows.items()}
        stars = dict.fromkeys(() if view.awaiting else standings.leaders(), "★")
        self.bars.show_bars(view, points, max(points.values(), default=0), stars)
        self.bars.rank()
        title = tr("Final standings") if outcome.is_match_over(view) else language.words(progress(standings))
        self._show_verdict(title, title)
        self._standings_shown = True

    def _show_verdict(self, caption: Text, headline: Text) -> None:
        """A match's winner goes above the `caption`. Without one, there is only the `headline`."""
        match = language.words(outcome.match_winners(self._view))
        self.headline.say(match or language.words(headline), theme.PINK if match else theme.TEXT)
        self.caption.say(language.words(caption) if match else "")
        self.caption.setVisible(bool(match))
        self.evening.say(language.words(summary(self._view)))

    def _show_step(self) -> None:
        reveal, view = self.reveal, self._view
        totals = {player: reveal.total(player) for player in self._game.counts}
        most = max(
            (sum(word.points for word in self._game.words if word.player == one) for one in totals), default=0
        )
        marks = dict.fromkeys(view.awaiting, "…") or dict.fromkeys(view.winners if reveal.done else (), "★")
        self.bars.show_bars(view, totals, most, marks)
        words = [word for word in self._game.words if word.word == reveal.current]
        self.story.say(language.words(story(view, words[0])) if words else "")
        if reveal.done:
            self._done_at = self._session.now()
            self.bars.rank()
            self.story.say(language.words(award_lines(view)))
            self._show_verdict(outcome.last_round(view), verdict(view))
            announce(self, f"{self.headline.text} {self.caption.text}".strip())
            words = list(filter(None, [best_word(view)]))
        else:
            self.headline.say(language.words(question(reveal)))
        colour = theme.hue(view.player(words[0].player or "").colour) if words else theme.PINK
        self.word.say(naming.capitals(words[0].spelling) if words else "", colour)
        self.walk.show_walk(self._game.board, words[0].path if words else (), colour)
