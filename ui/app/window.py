"""The one window: home or a table, with a sheet and a toast on top, all scaled to its size."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget
from shiboken6 import isValid

from lanwords.client.requests import JoinRequest
from lanwords.present.table.confirmations import closing_keeps_seat
from ui.app.auto_resume import AutoResume
from ui.app.late_results import LateResults
from ui.app.league_alerts import LeagueAlerts
from ui.app.session import Session
from ui.app.tray import Tray
from ui.app.unsaved import LastCall, UnsavedStrip
from ui.app.window_size import WindowSize
from ui.desktop.full_screen import toggle_full_screen
from ui.desktop.keys import add_shortcut, full_screen_key
from ui.games.registry import SCREENS
from ui.screens.home.screen import HomeScreen
from ui.screens.table.alerts import TableAlerts
from ui.style import theme
from ui.style.appearance import REASONS_TO_ASK, Appearance
from ui.text import language
from ui.widgets.buttons import Button
from ui.widgets.input import accessibility
from ui.widgets.input.focus import FocusRing, move_focus
from ui.widgets.input.touch import SwipeScroller
from ui.widgets.overlays import Sheet, Toast
from ui.widgets.painting import BASE, pixels

if TYPE_CHECKING:
    from lanwords.table.scene import Scene
    from ui.screens.table.screen import TableScreen

ROOM = QSize(1100, 735)
"""Every screen fits into so many units."""
TICK_MS, RESTING_TICK_MS, TRAY_TICK_MS = 100, 500, 1000


class Window(QWidget):
    def __init__(self, session: Session) -> None:
        accessibility.install()
        theme.make_font_the_default()
        super().__init__()
        self.session = session
        self.sheet: Sheet | None = None
        self._opener: QWidget | None = None
        self._opened_at: object = None
        """Where the player was when the sheet opened."""
        self._table: TableScreen | None = None
        self.setWindowTitle("LAN Words")
        self.appearance = Appearance(self, session)
        self._swipes, self._size = SwipeScroller(self), WindowSize(self, session.client)
        self._scale()
        self.late_results = LateResults(self, session)
        self._pages = QStackedWidget(self)
        self._phones_question: Sheet | None = None
        self._make_pages()
        self.setWindowIcon(QIcon(str(files("resources") / "icon.png")))
        self.toast = Toast(self)
        self.ring, self.herald = FocusRing(self), TableAlerts(self, session)
        self.tray = Tray(self, session, self.herald.notifier)
        LeagueAlerts(self, session, self.herald.notifier)
        session.settings_changed.connect(self._follow_language)
        self.unsaved = UnsavedStrip(self, session)
        session.sheet_wanted.connect(self.show_sheet)
        session.noted.connect(self.toast.say)
        self.setAcceptDrops(True)
        session.scene_changed.connect(self._show_scene)
        session.refused.connect(self.toast.say)
        session.seeking.connect(lambda: self._show_home(seeking=True))
        session.seeking.connect(self.toast.dismiss)
        session.ended.connect(lambda trouble: self._show_home(trouble=trouble))
        add_shortcut(self, [full_screen_key()], partial(toggle_full_screen, self))
        add_shortcut(self, ["F1"], self._show_rules)
        add_shortcut(self, ["Ctrl+Q"], self.tray.quit)
        self._ticks = QTimer(self)
        self._ticks.timeout.connect(self.tick)
        self._ticks.start(TICK_MS)

    @property
    def table(self) -> TableScreen:
        if self._table is None:
            from ui.screens.table.screen import TableScreen

            self._table = TableScreen(self.session)
            self._table.turn_began.connect(self._call_to_play)
            self._pages.addWidget(self._table)
        return self._table

    def begin(self, address: str | None, watching: bool = False) -> None:
        """Goes to this address. Without one, it looks around as soon as the home screen is up."""
        self.home.setFocus()
        if address:
            self._show_home()
            self.session.sit(JoinRequest(address=address), watching=watching)
        else:
            self.session.preloaded.connect(self._browse)
            if not self.tray.is_hiding:
                self.session.preloaded.connect(AutoResume(self, self.session).start)
            QTimer.singleShot(TICK_MS, self, self.session.preload)  # so that a first key is answered at once

    def start_over(self) -> None:
        """Makes the screen anew from the table's state."""
        self.show_sheet(None)
        self.table.clear()
        if scene := self.session.scene:
            self._show_scene(scene)

    def tick(self) -> None:
        self._pace()
        if self.tray.is_hiding:
            self.tray.tick()
            return
        (self.table if self.session.scene else self.home).tick()
        if self.sheet:
            self.sheet.tick()
        self.herald.tick()

    def show_sheet(self, sheet: Sheet | None) -> None:
        self._opened_at = _whereabouts(self.session.scene) if sheet else None
        if sheet and not self._follow_table(sheet):
            sheet.deleteLater()
            sheet = None
        old, self.sheet = self.sheet, sheet
        if sheet and not old:
            self._opener = self.focusWidget()
        self._pages.setEnabled(sheet is None)
        if sheet:
            sheet.setParent(self)
            sheet.closed.connect(lambda: self._close_sheet(sheet))
            sheet.setGeometry(self.rect())
            sheet.show()
            self.unsaved.raise_()
        opener = (
            self._opener if old and self._opener and isValid(self._opener) and self._opener.isVisible() else None
        )
        (sheet or opener or self._pages.currentWidget() or self).setFocus()
        if old:
            old.hide()
            old.deleteLater()
        self._browse()

    def focusNextPrevChild(self, next: bool) -> bool:
        return move_focus(self.sheet or self._pages.currentWidget() or self, next)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.UpdateRequest:  # whatever has moved is about to be painted
            self.ring.follow()
        if kind in REASONS_TO_ASK and self.isVisible():
            self.appearance.refresh()
        if kind == QEvent.Type.WindowActivate:
            self.herald.notifier.withdraw()
        if kind in (QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self._let_go()
        if kind == QEvent.Type.WindowStateChange and self.isVisible():
            self._size.save_soon()
            self._pause_if_minimised()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self.tray.is_hiding:
            self.tray.on_shown()
            self._browse()
            AutoResume(self, self.session).start()
        for watcher in (self._swipes, self.ring):
            self.windowHandle().installEventFilter(watcher)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scale()
        self._size.save_soon()
        for layer in filter(None, (self._pages, self.sheet)):
            layer.setGeometry(self.rect())
        self.toast.setGeometry(0, self.height() - pixels(self, 70), self.width(), pixels(self, Toast.HEIGHT + 1))
        self.unsaved.setGeometry(0, 0, self.width(), pixels(self, UnsavedStrip.HEIGHT))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        scene = self.session.scene
        if _dropped_file(event) and not (scene and scene.view.phase == "playing"):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        openers = filter(None, (SCREENS[game].open_file for game in self.session.client.engine.games))
        if (path := _dropped_file(event)) and (open_file := next(openers, None)):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.show_sheet(open_file(self.session, path))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Takes several lines that are pasted where no field wants them."""
        scene, games = self.session.scene, self.session.client.engine.games
        if event.matches(QKeySequence.StandardKey.Paste) and not (scene and scene.view.phase == "playing"):
            open_text = next(filter(None, (SCREENS[game].open_text for game in games)), None)
            if open_text and "\n" in (text := QGuiApplication.clipboard().text()).strip():
                self.show_sheet(open_text(self.session, text))
                return
        super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """Closing again, while a question about closing shows, is an answer to it."""
        asked_about_phones = self.sheet is not None and self.sheet is self._phones_question
        go_on = self.tray.quit if self.tray.is_quitting else self.close
        if self.session.unsaved and not (asked_about_phones or isinstance(self.sheet, LastCall)):
            event.ignore()
            self.show_sheet(LastCall(self.session, go_on))
        elif not asked_about_phones and self._asks_about_phones(go_on):
            event.ignore()
        else:
            self._size.save()
            scene = self.session.scene
            self.session.client.leave(give_up_seat=not (scene and closing_keeps_seat(scene.view)))
            if self.tray.hide_here():
                self.show_sheet(None)

    def _asks_about_phones(self, go_on: Callable[[], object]) -> bool:
        if not (self.session.scene and self.session.scene.carries_phones):
            return False
        from lanwords.present.phones.inviting import before_stranding_phones
        from ui.games.common.new_standings import confirm

        confirm(self.session, lambda _view: before_stranding_phones(self.session.scene), go_on)
        self._phones_question = self.sheet
        return True

    def _let_go(self) -> None:
        """The release of whatever is pressed now goes to another window."""
        self._swipes.let_go()
        for button in self.findChildren(Button):
            if button.isDown():
                button.setDown(False)

    def _pause_if_minimised(self) -> None:
        if self.isMinimized() and self.session.scene and self.table.screen_shown:
            self.table.screen_shown.pause()

    def _close_sheet(self, sheet: Sheet) -> None:
        """Unless another has already taken its place."""
        if sheet is self.sheet:
            self.show_sheet(None)

    def _follow_table(self, sheet: Sheet) -> bool:
        """Brings the sheet up to date, and returns whether it still applies."""
        scene = self.session.scene
        if sheet.bound_to_table and (scene is None or _whereabouts(scene) != self._opened_at):
            return False
        return scene is None or sheet.follow(scene)

    def _scale(self) -> None:
        self.setFont(theme.font(int(BASE * min(self.width() / ROOM.width(), self.height() / ROOM.height()))))

    def _make_pages(self) -> None:
        self._language = self.session.window_language
        language.speak(self._language)
        self.home = HomeScreen(self.session, self.late_results)
        self._table = None
        self._pages.addWidget(self.home)

    def _pace(self) -> None:
        """Where nothing moves, the processor is left to sleep."""
        resting = self.session.scene is None or self.table.at_rest
        interval = TRAY_TICK_MS if self.tray.is_hiding else RESTING_TICK_MS if resting else TICK_MS
        if interval != self._ticks.interval():
            self._ticks.setInterval(interval)

    def _browse(self) -> None:
        is_at_home = self.session.scene is None and not self.tray.is_hiding
        self.session.client.browse(is_at_home or bool(self.sheet and self.sheet.lists_tables))
        self.session.leagues.watch(is_at_home)

    def _follow_language(self) -> None:
        """Widgets take their phrases when they are made, so they are made anew. Settings is reached from home."""
        from ui.screens.sheets.preferences import PreferencesSheet

        if self.session.window_language == self._language or not isinstance(self.sheet, PreferencesSheet):
            return
        old, seeking = (self.home, self._table), self.home.seeking
        self._make_pages()
        self.home.show_seeking(seeking)
        self._pages.setCurrentWidget(self.home)
        for page in filter(None, old):
            self._pages.removeWidget(page)
            page.deleteLater()
        self._opener = self.home.settings
        self.show_sheet(sheet := PreferencesSheet(self.session))
        sheet.languages.buttons[self.session.client.settings.language].setFocus()

    def _show_home(self, seeking: bool = False, trouble: str = "") -> None:
        self.home.show_seeking(seeking, trouble)
        if self._table:
            self._table.clear()
        if self._pages.currentWidget() is not self.home or seeking or not self.sheet:
            self._pages.setCurrentWidget(self.home)
            self.show_sheet(None)

    def _show_scene(self, scene: Scene) -> None:
        if self.sheet and not self._follow_table(self.sheet):
            self.show_sheet(None)
        self.table.show_scene(scene)
        self._pause_if_minimised()
        self._pace()
        if self._pages.currentWidget() is not self.table:
            self._pages.setCurrentWidget(self.table)
            self.show_sheet(None)

    def _show_rules(self) -> None:
        if not (self.sheet and self.sheet.holds_work):
            (self.table if self.session.scene else self.home).show_rules()

    def _call_to_play(self) -> None:
        self._opener = None
        self.show_sheet(None)
        QApplication.alert(self)


def _whereabouts(scene: Scene | None) -> object:
    return scene and (scene.view.id, scene.view.round_id, scene.view.phase)


def _dropped_file(event: QDropEvent) -> Path | None:
    return next((Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()), None)
