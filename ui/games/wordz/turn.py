"""A turn: the others on the left, the board in the middle, my words and the clock on the right."""

from functools import partial
from math import ceil

from PySide6.QtGui import QKeySequence

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import GameMove
from lanwords.games.wordz.boards.board import Path
from lanwords.games.wordz.model import Finish, StopWaiting, View, Word
from lanwords.games.wordz.moves import alphabet_of, enter_path
from lanwords.present import naming
from lanwords.present.wordz import turn
from lanwords.table.actions import Pause
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.desktop.keys import add_shortcut, key_name
from ui.games.common.new_standings import confirm
from ui.games.common.screens import SceneScreen
from ui.games.wordz.board.input import BoardInput
from ui.games.wordz.pause_panel import PausePanel
from ui.games.wordz.word_list import Line, WordList
from ui.sound.sounds import cue_for_word
from ui.style import theme
from ui.text.language import tr, trn, words
from ui.widgets.buttons import Button
from ui.widgets.countdown_ring import HURRY
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label
from ui.widgets.painting import RIGHT
from ui.widgets.panel import Cards, Column, Row, Scroll
from ui.widgets.players import PlayerCard

TICKING = 5
SPOKEN = (60, 30, HURRY)
MAX_ROOMY = 8
PAUSE_KEYS = ("Ctrl+P", "Pause")


class TurnScreen(SceneScreen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._scene: Scene | None = None
        self._game: View | None = None
        self._seconds: int | None = None
        self._has_board = self._paused = False
        self.players = Cards(lambda _: PlayerCard(), gap=8)
        self.board = BoardInput()
        self.board.entered.connect(self._enter)
        self.board.cued.connect(session.sounds.play)
        self.pause_panel = PausePanel(partial(self._ask_for_pause, False))
        self.words = WordList(pickable=False, name=tr("Your words"))
        self.clock = Label("", 60, theme.BLUE, bold=True, align=RIGHT)
        self.finish = Button(tr("Finish early"), lambda: self._play(Finish()), height=38, size=15)
        self.pause_button = Button(tr("Pause"), self.pause, height=38, size=15)
        self.pause_button.setAccessibleDescription(key_name(QKeySequence(PAUSE_KEYS[0])))
        self.stop_waiting = Button(tr("Show results now…"), self._ask_to_stop, height=38, size=15)
        self._heading = Label("", 15, theme.MUTED, bold=True)
        legend = Label(tr("words entered"), 13, theme.MUTED, align=RIGHT)
        mine = Column(Row(self._heading, margin=8), (self.words, 1), gap=0, margin=10, fill=theme.PANEL)
        left = Column((Scroll(Column(self.players, legend, None, gap=8)), 1), self.stop_waiting, width=214)
        right = Column((mine, 1), self.pause_button, self.finish, self.clock, gap=8, width=214)
        super().__init__(Row(left, (self.board, 1), (self.pause_panel, 1), right))
        self.pause_panel.hide()
        self.setFocusProxy(self.board)
        add_shortcut(self, PAUSE_KEYS, self._toggle_pause)

    def show_scene(self, scene: Scene) -> None:
        engine, view = self._session.client.engine, scene.view
        game: View = self._session.with_own_actions(scene).game_view(engine.games[view.game])
        old, self._scene, self._game = self._game, scene, game
        self._show_pause(game.paused or turn.pause_asked_for(self._session.own_actions) is True)
        if game.board and not self._has_board:
            self._has_board = True
            alphabet = alphabet_of(game, engine.library)
            self.board.show_board(game.board, alphabet, theme.hue(view.player(view.me).colour), game.options.typing)
            self.board.say(words(turn.how_to_enter(game)))
        self._show_players(scene, game)
        self.words.show_lines([] if self._paused else [_line(word) for word in reversed(game.words)])
        if old and len(game.words) > len(old.words):
            self.words.verticalScrollBar().setValue(0)
        if old:
            self._tell_verdicts(old, game)
        self._heading.say(tr("Your words · {n}", n=len(game.words)) if game.words else tr("Your words"))
        self.stop_waiting.setVisible(game.can_stop_waiting)
        self.tick()

    def tick(self) -> None:
        scene, game = self._scene, self._game
        if scene is None or game is None:
            return
        left = (scene.seconds_left(self._session.now()) or 0.0) if game.playing else 0.0
        shown = left or scene.until(scene.view.ends_at or 0, self._session.now())  # then, how long the others have
        self.clock.say(
            naming.clock(shown), theme.MUTED if not left else theme.PINK if left <= HURRY else theme.BLUE
        )
        self.board.show_time(left / game.options.seconds, live=left > 0 and not self._paused)
        self._tell_time(ceil(left))
        is_running = left > 0 and not self._paused
        if not is_running and (self.finish.hasFocus() or self.pause_button.hasFocus()):
            self.setFocus()
        self.finish.setVisible(is_running)
        self.pause_panel.promise.setVisible(not self._session.unsaved)
        self.pause_button.setVisible(is_running and scene.view.can_pause)
        if not left:
            self.board.say(words(turn.after_turn(scene, game, self._session.now(), not self._session.unsaved)))

    def pause(self) -> None:
        if self._scene and self._scene.view.can_pause and self._game and self._game.playing and not self._paused:
            self._ask_for_pause(True)

    def _toggle_pause(self) -> None:
        if self._paused:
            self._ask_for_pause(False)
        else:
            self.pause()

    def _ask_for_pause(self, paused: bool) -> None:
        if self._scene and paused != turn.pause_asked_for(self._session.own_actions):
            self._session.client.submit(Pause(paused), quietly=True)
            self.show_scene(self._scene)

    def _show_pause(self, paused: bool) -> None:
        """The player's words are hidden with the letters, which they would give away."""
        if paused != self._paused:
            self._paused = paused
            shown, hidden = (self.pause_panel, self.board) if paused else (self.board, self.pause_panel)
            self.setFocusProxy(shown)
            shown.show()
            self.setFocus()
            hidden.hide()
            announce(self, tr("Paused") if paused else tr("The clock runs again."))

    def _tell_time(self, seconds: int) -> None:
        before, self._seconds = self._seconds, seconds
        if before is None or seconds >= before:
            return
        if seconds <= TICKING:
            self._session.sounds.play("tick" if seconds else "end")
        elif seconds in SPOKEN:
            announce(self, trn("{n} second left", "{n} seconds left", seconds))

    def _tell_verdicts(self, old: View, game: View) -> None:
        for word in turn.newly_safe(old, game):
            announce(self, f"{word.spelling}, {_line(word).verdict}")
            if word.exists is False:
                self._session.sounds.play("wrong")

    def _show_players(self, scene: Scene, game: View) -> None:
        racers = turn.racers(scene, game)
        cards = self.players.show_keys(racer.player.id for racer in racers)
        for racer in racers:
            player, count = racer.player, "" if racer.count is None else str(racer.count)
            is_me, is_slim = player.id == scene.view.me, len(racers) > MAX_ROOMY
            cards[player.id].show_player(player, is_me, words(racer.note), count, is_slim)

    def _enter(self, path: Path, typed: bool) -> None:
        scene, game = self._scene, self._game
        if scene is None or game is None or game.board is None:
            return
        word = game.board.spell(path)
        try:
            move = enter_path(game, path, scene.elapsed(self._session.now()), typed)
        except IllegalMove as refusal:
            self.words.flash(word)
            self.board.see_off(word, theme.GREY)
            self.board.say(words(refusal.message))
            self._session.sounds.play("strike")
        else:
            self._session.sounds.play(cue_for_word(len(word)))
            self.board.see_off(word, theme.hue(scene.view.player(scene.view.me).colour))
            self._play(move)

    def _ask_to_stop(self) -> None:
        confirm(self._session, turn.before_stopping, partial(self._play, StopWaiting()))

    def _play(self, move: GameMove) -> None:
        if scene := self._scene:
            self._session.client.submit(scene.play(move, self._session.now()))
            self.show_scene(scene)


def _line(word: Word) -> Line:
    return Line.marked(word, turn.word_mark(word))
