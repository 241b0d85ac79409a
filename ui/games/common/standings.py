"""The standings of an evening or a match."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.present.table import standings
from lanwords.present.table.reasons import Lead
from lanwords.present.table.standings import SpoilerGuard, StandingsRow
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.desktop.file_dialog import ask_to_save, documents, list_separator
from ui.style import theme
from ui.text.language import tr, trn, words
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import Composite, Part
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.painting import RIGHT, UnitPainter, pixels, unit
from ui.widgets.panel import Column, Row, Scroll

ROW = 44
MAX_UNSCROLLED = 10


class StandingsTable(Composite):
    def __init__(self) -> None:
        super().__init__()
        self._rows: tuple[StandingsRow, ...] = ()
        self.setAccessibleName(tr("Standings"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_view(self, view: TableView) -> None:
        self._rows = standings.rows(view)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 300), pixels(self, ROW * self.part_count()))

    def part_count(self) -> int:
        return len(self._rows)

    def part(self, at: int) -> Part:
        row = self._rows[at]
        points = trn("{n} point", "{n} points", row.points)
        return Part(
            ", ".join(filter(None, (f"{row.rank}. {words(row.name)}", points, words(row.note)))), self._rect(at)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, row in enumerate(self._rows):
                rect = self._rect(at)
                painter.box(rect, theme.RAISED, 10, theme.hue(row.colour) if row.is_me else None)
                painter.write(rect.adjusted(12, 0, 0, 0), str(row.rank), 16, theme.MUTED, bold=True)
                theme.paint_avatar(painter, QPointF(52, rect.center().y()), 12, row.colour)
                painter.write(rect.adjusted(0, 0, -12, 0), str(row.points), 20, theme.TEXT, RIGHT, True)
                taken = painter.write(rect.adjusted(0, 0, -70, 0), words(row.note), 13, theme.MUTED, RIGHT)
                painter.write(rect.adjusted(72, 0, -76 - taken, 0), words(row.name), 17, theme.TEXT, bold=True)

    def _rect(self, at: int) -> QRectF:
        return QRectF(0, at * ROW, self.width() / unit(self), ROW - 5)


class StandingsSheet(Sheet):
    bound_to_table = True

    def __init__(self, session: Session) -> None:
        self._session, self._how = session, Paragraph(size=14)
        self.table, self.summary = StandingsTable(), Paragraph("", 18, theme.TEXT)
        self._guard = SpoilerGuard()
        self._scroll = Scroll(Column(self.table, None, gap=0))
        foot = Row((self._how, 1), Button(tr("Export…"), self._export, "link"))
        super().__init__(tr("Standings"), self.summary, self._scroll, foot, width=600)

    def follow(self, scene: Scene) -> bool:
        view = scene.view
        is_spoiler = self._guard.closes_sheet(view)
        self.summary.say(words(standings.summary(view)))
        self.table.show_view(view)
        self._how.say(words(Lead.HOW_HEATS_COUNT()) if view.standings.tournament else "")
        self._fit()
        return bool(self.summary.text) and not is_spoiler

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _export(self) -> None:
        if (session := self._session).scene is None:
            return
        shown = session.scene.view.standings

        def save(path: Path) -> None:
            session.jobs.run(
                partial(session.client.history.export_standings, shown, path, list_separator()),
                lambda _: session.noted.emit(tr("Saved as {file}", file=path.name)),
                lambda problem: session.refused.emit(words(problem.message)),
            )

        ask_to_save(self, tr("Export…"), documents() / "standings.csv", "CSV (*.csv)", save)

    def _fit(self) -> None:
        """The card grows with its rows, until they have to scroll."""
        self._scroll.setFixedHeight(pixels(self, ROW * min(self.table.part_count(), MAX_UNSCROLLED)))
