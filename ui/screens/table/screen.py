"""The frame around a table: its name, a quiet note about the network, and the screen for the player's phase."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from lanwords.present.phones.inviting import before_stranding_phones, lets_phones_in_by_itself
from lanwords.present.table import frame
from lanwords.present.table.alerts import countdown_number
from lanwords.present.table.big_screen import footer
from lanwords.present.table.confirmations import Confirmation, before_leaving
from lanwords.present.table.reactions import can_react
from lanwords.table.actions import LetPhonesIn
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.memory import tidy_up
from ui.app.session import Session
from ui.desktop.full_screen import toggle_full_screen
from ui.games.common.new_standings import confirm
from ui.games.common.screens import MakeScreen, SceneScreen
from ui.games.registry import SCREENS
from ui.screens.sheets.forms import RulesSheet
from ui.screens.table.big import BigLobby
from ui.screens.table.lobby import LobbyScreen
from ui.screens.table.reactions import Bubbles, ReactionBar
from ui.sound.toggle import SoundToggle
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.countdown import Countdown
from ui.widgets.input.accessibility import announce
from ui.widgets.input.keyboard import is_typing
from ui.widgets.label import Label
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row


class TableScreen(Column):
    turn_began = Signal()

    def __init__(self, session: Session) -> None:
        self._session = session
        self.screen_shown: SceneScreen | None = None
        self._key: object = None
        self._has_let_phones_in = ""
        """The table at which a big screen has done so. It does that once, so that players can shut them out."""
        self._connection = frame.ConnectionNote()
        self._title = Label("", 19, theme.MUTED, bold=True)
        self.note = Label("", 15, theme.hue(4))
        self.go_on = Button(tr("Go on without them"), session.client.go_on, "primary", 30, 14)
        self.leave = Button(tr("Leave"), self._leave, "link")
        rules = Button(tr("Rules"), self.show_rules, "link")
        self.reactions, self.how_to_join = ReactionBar(session), Label("", 22, theme.MUTED, bold=True, align=CENTRE)
        self.full_screen = Button(tr("Full screen"), partial(toggle_full_screen, self), height=30, size=14)
        middle = (self.note, self.go_on, self.reactions, self.full_screen)
        header = Row((self._title, 1), *middle, rules, SoundToggle(session), self.leave, gap=10)
        super().__init__(header, self.how_to_join, margin=20)
        self.bubbles, self.countdown = Bubbles(self, session), Countdown(self)

    def show_scene(self, scene: Scene) -> None:
        view, big = scene.view, frame.is_big_screen(scene)
        self.bubbles.zoom = 1.7 if big else 1.0
        self.bubbles.show_scene(scene)
        self.full_screen.setVisible(big)
        self._session.awake.want("big screen", big)
        if view.id != self._has_let_phones_in and lets_phones_in_by_itself(scene):
            self._has_let_phones_in = view.id
            if not view.phones:
                self._session.client.submit(LetPhonesIn(), quietly=True)
        self._show_connection(scene)
        self._show_count(scene)
        if (key := frame.screen_key(scene)) != self._key:
            if self.screen_shown and self.screen_shown.lingers:
                return
            self._key = key
            choosing = isinstance(old := self.screen_shown, LobbyScreen) and old.games.isAncestorOf(
                self.focusWidget()
            )
            self._replace(new := _screen_for(scene)(self._session))
            if choosing and isinstance(new, LobbyScreen):
                new.games.buttons[view.game].setFocus()
            if view.phase == "playing":
                self.turn_began.emit()
            elif view.phase == "results":
                QTimer.singleShot(0, self, tidy_up)
        under_way = frame.shown_phase(scene) != "lobby"
        self._title.say(words(frame.title(scene, _progress(view) if under_way else "")))
        self.how_to_join.say(words(footer(scene)) if big else "")
        self.how_to_join.setVisible(big and under_way)
        if self.screen_shown:
            self.screen_shown.show_scene(scene)

    def clear(self) -> None:
        self._key = None
        self._session.awake.want("big screen", False)
        self._replace(None)

    @property
    def at_rest(self) -> bool:
        """True in a lobby where no clock runs."""
        scene = self._session.scene
        return scene is not None and frame.is_at_rest(scene) and frame.screen_key(scene) == self._key

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In play, letters and Escape are for the game, wherever Tab has left the keyboard."""
        scene, stray = self._session.scene, self.focusWidget()
        is_for_game = is_typing(event) or event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace)
        if scene and scene.view.phase == "playing" and self.screen_shown and is_for_game:
            self.screen_shown.setFocus()
            if (target := self.focusWidget()) is not stray and event.key() != Qt.Key.Key_Escape:
                QApplication.sendEvent(target, event)
        else:
            event.ignore()

    def tick(self) -> None:
        if (scene := self._session.scene) and self.screen_shown:
            self.screen_shown.tick()
            self._show_connection(scene)
            self._show_count(scene)
            if frame.screen_key(scene) != self._key:
                self.show_scene(scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for layer in (self.bubbles, self.countdown):
            layer.setGeometry(self.rect())

    def _show_count(self, scene: Scene) -> None:
        self.countdown.count(countdown_number(scene, self._session.now()))

    def _replace(self, screen: SceneScreen | None) -> None:
        self.setFocusProxy(screen or self.leave)
        old, self.screen_shown = self.screen_shown, screen
        if screen:
            self.box.insertWidget(1, screen, 1)
            for layer in (self.bubbles, self.countdown):
                layer.raise_()
            screen.show()
            screen.setFocus()
        if old:
            old.hide()
            old.deleteLater()

    def _show_connection(self, scene: Scene) -> None:
        note = words(self._connection.update(scene, self._session.now()))
        if note != self.note.text:
            self.note.say(note)
            announce(self, note)
        self.go_on.setVisible(scene.offer_go_on)
        self.reactions.setVisible(not note and can_react(scene))

    def show_rules(self) -> None:
        if scene := self._session.scene:
            self._session.sheet_wanted.emit(RulesSheet(self._session, scene.view.game))

    def _leave(self) -> None:
        def ask(view: TableView) -> Confirmation | None:
            stranding = before_stranding_phones(self._session.scene)
            return stranding or before_leaving(view, SCREENS[view.game].leaving)

        confirm(self._session, ask, self._session.leave)


def _progress(view: TableView) -> str:
    if view.league is None:
        return SCREENS[view.game].progress(view)
    from ui.screens.league.wording import day_name

    return day_name(view.league.day)


def _screen_for(scene: Scene) -> MakeScreen:
    screens, phase = SCREENS[scene.view.game], frame.shown_phase(scene)
    if frame.is_big_screen(scene):
        return {"playing": screens.big_playing, "results": screens.big_results}.get(phase, BigLobby)
    looks_on = scene.view.player(scene.view.me).stage is None
    return {"playing": (looks_on and screens.looking_on) or screens.playing, "results": screens.results}.get(
        phase, LobbyScreen
    )
