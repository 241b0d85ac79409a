"""The content of the sheet "History": its pages, their loading, and the export."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from lanwords.client.history import WholeHistory
from lanwords.core.errors import Problem
from lanwords.results.history.bests import Bests
from lanwords.results.history.model import GameKey, PastGame
from ui.app.background_jobs import BackgroundJobs
from ui.app.session import Session
from ui.desktop.file_dialog import ask_to_save, documents, list_separator
from ui.screens.history import phrases
from ui.screens.history.games import GamesPage, Item, with_matches
from ui.screens.history.progress import ProgressPage
from ui.screens.history.rivals import RivalsPage
from ui.style import theme
from ui.text.language import tr, trn
from ui.widgets.buttons import Button, Choice
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE, UnitPainter, pixels
from ui.widgets.panel import Column, Row


class Podium(QWidget):
    """The picture on the page of an empty history."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 260), pixels(self, 170))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            for at, (place, height) in enumerate((("2", 56), ("1", 84), ("3", 34))):
                step = QRectF(painter.area.center().x() - 122 + 84 * at, 156 - height, 76, height)
                painter.box(step, theme.RAISED, 10)
                painter.tile(QRectF(step.left() + 11, step.top() - 62, 54, 54), place, theme.hue((1, 0, 2)[at]))


class HistoryPages(Column):
    def __init__(self, session: Session, open_at: GameKey | None = None) -> None:
        self._open_at = open_at
        """The game to turn to, once the games have been read."""
        self._page: str | None = None
        self._history = session.client.history
        self._fetching = False
        self.progress, self.rivals = ProgressPage(self._open), RivalsPage(self._open)
        self.games = GamesPage(self._fetch)
        self._pages = {"progress": self.progress, "games": self.games, "rivals": self.rivals}
        captions = {"progress": tr("Progress"), "games": tr("Games"), "rivals": tr("Head to head")}
        self.tabs = Choice(captions, self._turn_to, tr("Pages"))
        self._bar = Row(self.tabs, None, Button(tr("Export as CSV…"), self._choose_file, height=36, size=15))
        self.notice = Paragraph(size=15, colour=theme.TEXT)
        self.headline, self.advice = Label(tr("Reading…"), 24, bold=True, align=CENTRE), Paragraph(align=CENTRE)
        self._podium = Podium()
        self._blank = Row(None, Column(None, self._podium, self.headline, self.advice, None, width=560), None)
        super().__init__(self._bar, self.notice, *((page, 1) for page in self._pages.values()), (self._blank, 1))
        for part in (self._bar, self.notice, self._podium, *self._pages.values()):
            part.hide()
        self._session, self._jobs = session, BackgroundJobs(self)
        if not open_at:
            self._jobs.run(self._history.early_bests, self._show_early, self._show_failure)
        self._jobs.run(self._read, self._show_all, self._show_failure)

    def _show_early(self, records: Bests | None) -> None:
        if records:
            self.progress.show_records(records)
            self._bar.show()
            self._turn_to("progress")

    def _read(self) -> tuple[list[Item], WholeHistory]:
        """Runs as a job."""
        whole = self._history.read()
        return with_matches(whole.games, whole.matches), whole

    def _show_all(self, read: tuple[list[Item], WholeHistory]) -> None:
        items, (_, _, records, rivalries, trouble) = read
        if items:
            self.progress.show_records(records)
            self.games.show_items(items)
            self.rivals.show_rivalries(rivalries)
            self._bar.show()
            if not self.progress.isVisible():
                self._turn_to(self._page or ("progress" if records.progress else "games"))
            if self._open_at:
                self._open(self._open_at)
            self._tell(phrases.trouble(trouble) if trouble else "")
        elif trouble:
            self._show_failure(trouble)
        else:
            self._podium.show()
            self.headline.say(tr("Your first game goes here"))
            self.advice.say(
                tr(
                    "Finish a game, alone or with others, and see your words, your best scores "
                    "and your record against each opponent. It all stays on this machine."
                )
            )

    def _show_failure(self, problem: Problem) -> None:
        self._bar.hide()
        self.progress.hide()
        self._blank.show()
        self.headline.say(tr("The history cannot be shown"))
        self.advice.say(f"{phrases.trouble(problem)}\n\n{self._history.path}")
        announce(self, phrases.trouble(problem))

    def _tell(self, text: str) -> None:
        self.notice.say(text)
        self.notice.setVisible(bool(text))
        announce(self, text)

    def _turn_to(self, name: str) -> None:
        """Shows a page. If it needs the games and they are not loaded yet, "Reading…" shows instead."""
        self._page = name
        self.tabs.show_value(name)
        shown = self._pages[name] if name == "progress" or self.games.games.items else self._blank
        for page in (self._blank, *self._pages.values()):
            if page is not shown:
                page.hide()
        shown.show()
        (self.tabs if shown is self._blank else shown).setFocus()

    def _open(self, key: GameKey) -> None:
        if not self.games.games.items:
            self._open_at = key
            self._turn_to("games")
        for at, item in enumerate(self.games.games.items):
            if isinstance(item, PastGame) and item.key == key:
                self._turn_to("games")
                self.games.games.pick(at)
                return

    def _fetch(self, game: PastGame) -> None:
        """Loads a game's details, one game at a time. Games that the player skips meanwhile are never read."""

        def done(details: str | None) -> None:
            self._fetching = False
            self.games.show_details(game, details)
            if (chosen := self.games.game) and chosen is not game:
                self._fetch(chosen)

        if not self._fetching:
            self._fetching = True
            self._jobs.run(partial(self._history.details, game), done, lambda _problem: done(None))

    def _choose_file(self) -> None:
        proposal = documents() / "lanwords-history.csv"
        ask_to_save(self, tr("Export as CSV"), proposal, tr("Spreadsheets (*.csv)"), self._export)

    def _export(self, path: Path) -> None:
        """If the sheet has closed meanwhile, the window tells how it went."""
        failure = tr("{file} could not be saved. Is it open in another program, or is the disk full?", file=path)
        session = self._session

        def tell(text: str) -> None:
            (self._tell if isValid(self) else session.noted.emit)(text)

        tell(tr("Saving…"))
        session.jobs.run(
            partial(self._history.export, path, list_separator()),
            lambda n: tell(trn("Saved {n} game in {file}", "Saved {n} games in {file}", n, file=path)),
            lambda problem: tell(phrases.trouble(problem) if problem.message.code in phrases.TROUBLES else failure),
        )
