"""The frame around a table: its name, a quiet note about the network, and the screen for the player's phase."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from lanwords.table.scene import Scene
from lanwords.table.view import Phase
from ui.app.memory import tidy_up
from ui.app.session import Session
from ui.desktop.full_screen import toggle_full_screen
from ui.games.common.screens import MakeScreen, SceneScreen
from ui.games.registry import SCREENS
from ui.screens.sheets.forms import RulesSheet, leave_sheet
from ui.screens.table.big import BigLobby, footer
from ui.screens.table.lobby import LobbyScreen
from ui.screens.table.reactions import Bubbles, ReactionBar
from ui.sound.toggle import SoundToggle
from ui.style import theme
from ui.text import wording
from ui.text.language import tr
from ui.text.wording import dotted
from ui.widgets.buttons import Button
from ui.widgets.countdown import Countdown, count_of
from ui.widgets.input.accessibility import announce
from ui.widgets.input.keyboard import is_typing
from ui.widgets.label import Label
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row

CALM_FOR = 0.8
"""Most changes of host are over sooner, and are not worth a word."""


class TableScreen(Column):
    turn_began = Signal()

    def __init__(self, session: Session) -> None:
        self._session = session
        self.screen_shown: SceneScreen | None = None
        self._key: object = None
        self._link_lost_at: float | None = None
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
        view, big = scene.view, _is_big(scene)
        self.bubbles.zoom = 1.7 if big else 1.0
        self.bubbles.show_scene(scene, wanted=not _is_tracing(scene))
        self.full_screen.setVisible(big)
        self._session.awake.want("big screen", big)
        self._show_link(scene)
        self._show_count(scene)
        if (key := _key_of(scene)) != self._key:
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
        under_way = _phase_of(scene) != "lobby"
        progress = SCREENS[view.game].progress(view) if under_way else ""
        code = tr("code {code}", code=scene.code) if scene.code and under_way and not big else ""
        self._title.say(dotted(wording.table(view.name), progress, code))
        self.how_to_join.say(footer(scene))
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
        if scene is None or scene.link != "ok" or _key_of(scene) != self._key:
            return False
        return scene.view.phase == "lobby" and scene.view.starts_at is None and not scene.view.running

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
            self._show_link(scene)
            self._show_count(scene)
            if _key_of(scene) != self._key:
                self.show_scene(scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for layer in (self.bubbles, self.countdown):
            layer.setGeometry(self.rect())

    def _show_count(self, scene: Scene) -> None:
        self.countdown.count(count_of(scene, self._session.now()))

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

    def _show_link(self, scene: Scene) -> None:
        now = self._session.now()
        if scene.link == "ok":
            self._link_lost_at = None
        elif self._link_lost_at is None:
            self._link_lost_at = now
        missing = [player.name for player in scene.view.players if player.id in scene.missing]
        waiting = tr("Reconnecting to {names}…", names=wording.names(missing)) if missing else tr("Reconnecting…")
        note = waiting if self._link_lost_at is not None and now - self._link_lost_at > CALM_FOR else ""
        if note != self.note.text:
            self.note.say(note)
            announce(self, note)
        self.go_on.setVisible(scene.offer_go_on)
        self.reactions.setVisible(not note and not _is_tracing(scene) and not _is_big(scene))

    def show_rules(self) -> None:
        if scene := self._session.scene:
            self._session.sheet_wanted.emit(RulesSheet(self._session, scene.view.game))

    def _leave(self) -> None:
        if (scene := self._session.scene) and self._cost_of_leaving(scene):
            self._session.sheet_wanted.emit(leave_sheet(self._session, self._cost_of_leaving))
        else:
            self._session.leave()

    def _cost_of_leaving(self, scene: Scene) -> str:
        view = scene.view
        in_play = view.timer and view.player(view.me).stage
        return tr(SCREENS[view.game].leaving) if in_play else ""


def _key_of(scene: Scene) -> object:
    """A screen lasts as long as this stays the same."""
    return scene.view.id, scene.view.game, _phase_of(scene), scene.view.round_id


def _phase_of(scene: Scene) -> Phase:
    """Nobody is at a big screen to put its results away, so a change of game does that."""
    view = scene.view
    return "lobby" if _is_big(scene) and view.next_game != view.game else view.phase


def _screen_for(scene: Scene) -> MakeScreen:
    screens = SCREENS[scene.view.game]
    if _is_big(scene):
        return {"playing": screens.big_playing, "results": screens.big_results}.get(_phase_of(scene), BigLobby)
    return {"playing": screens.playing, "results": screens.results}.get(scene.view.phase, LobbyScreen)


def _is_big(scene: Scene) -> bool:
    return scene.view.player(scene.view.me).watching


def _is_tracing(scene: Scene) -> bool:
    """In a turn against their own clock, a player is left in peace."""
    return scene.view.timer is not None and not scene.view.timer.pauses
