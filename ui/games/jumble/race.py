"""A game in play: the players, the card and the tiles, and the clock and *Done*."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import Flip, GiveUp, Hint, Lay, Move, Pass, View
from lanwords.games.jumble.view import can_call
from lanwords.present.jumble import card, race
from lanwords.present.jumble.events import has_jumped
from lanwords.present.jumble.reasons import RaceHint
from lanwords.present.table.lobby import SKILL_NAMES
from lanwords.present.text import joined
from lanwords.table.actions import AddBot, Ready
from lanwords.table.scene import Scene
from lanwords.words.spelling import alphabet_or
from ui.app.session import Session
from ui.games.common.screens import SceneScreen
from ui.games.jumble.card import CardView
from ui.games.jumble.draw import DrawView
from ui.games.jumble.effects import RaceEffects
from ui.games.jumble.flights import Flights
from ui.games.jumble.progress_cards import ProgressCards
from ui.games.jumble.tiles.input import TilesInput
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.countdown_ring import HURRY, CountdownRing
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row


class RaceScreen(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self._game: View | None = None
        self._scrambles: list[str] = []
        self._beat = 0
        self.players, self.card, self.countdown = ProgressCards(), CardView(196), CountdownRing(124)
        self.tiles = TilesInput(lambda player: wording.name_of(self._scene.view, player))
        self.draw = DrawView(196)
        self.tiles.moved.connect(self._play)
        self.tiles.reshuffled.connect(self._reshuffle)
        self.onlookers, self.piles = Paragraph(size=13), Paragraph(size=14, align=CENTRE)
        self.last_definition, self.last_words = Paragraph(size=14), Paragraph(size=15, colour=theme.TEXT)
        title = Label(tr("Previous card"), 13, theme.MUTED, bold=True)
        self._last = Column(title, self.last_definition, self.last_words, gap=5, margin=12, fill=theme.PANEL)

        small = partial(Button, height=36, size=15)
        self.done = Button(tr("Done!"), self.tiles.call, "primary", 62, 21)
        self.flip = Button(words(RaceHint.FLIP_THE_CARD()), self._flip, "primary", 62, 18)
        self.reshuffle = small(tr("Reshuffle"), self._reshuffle)
        self.clear = small(tr("Clear"), self.tiles.clear)
        self.pass_ = small(tr("Pass"), lambda: self._play(Pass(self._round)))
        self.hint = Button(words(RaceHint.ASK_FOR_A_HINT()), lambda: self._play(Hint(self._round)), "gold", 36, 15)
        self._racing = Column(self.done, self.reshuffle, self.clear, self.pass_, self.hint, gap=8)
        self.sit_in = Button(words(RaceHint.TAKE_A_SEAT()), partial(session.client.submit, Ready()), "primary")
        self.bots = {
            skill: small(words(name), partial(session.client.submit, AddBot(skill)))
            for skill, name in SKILL_NAMES.items()
        }
        self.give_up = small(words(RaceHint.END_THE_GAME()), lambda: self._play(GiveUp(self._round)))
        bots = Column(Label(tr("Go on with a bot"), 14, theme.MUTED, align=CENTRE), *self.bots.values(), gap=6)
        self._waiting = Column(self.sit_in, bots, self.give_up, gap=16)
        self._reader = Paragraph(size=15, align=CENTRE)

        left = Column(self.players, self.onlookers, None, self._last, width=214)
        middle = Column(self.card, self.draw, self.tiles, None)
        right = Column(
            self.countdown, self.piles, None, self._reader, self.flip, self._racing, self._waiting, None, width=176
        )
        super().__init__(None, (Row(left, (middle, 1), right, gap=18), 8), None, gap=0)
        self.flights = Flights(self)
        self._effects = RaceEffects(session.sounds, self.card, self.players, self.tiles, self.flights)
        self.setFocusProxy(self.tiles)

    @property
    def _round(self) -> int:
        return self._game.round if self._game else 0

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        engine, view = self._session.client.engine, scene.view
        game: View = self._session.with_own_actions(scene).game_view(engine.games[view.game])
        old, self._game = self._game, game
        jumped = old is not None and has_jumped(old, game)
        if old is None or jumped or old.scrambles != game.scrambles:
            self._scrambles = []
        self.card.show_face(card.face(view, game))
        self.draw.show_draw(card.draw(view, game), view.me)
        self.card.setVisible(not self.draw.drawn)
        self.tiles.show_own(
            "".join(self._scrambles[:1]),
            words(card.which_is_mine(game)),
            {one.id: one.colour for one in view.players},
        )
        self.players.show_players(view, game)
        self.onlookers.say(words(race.onlookers(view)))
        self.piles.say(words(card.piles(game)))
        self._show_last(game)
        self._show_buttons(game)
        self.tiles.say(
            words(joined("\n", self.card.face.heading if self.draw.drawn else "", race.hint(view, game)))
        )
        if jumped:
            self.tiles.let_go()
        elif old:
            self._effects.tell(view, old, game)
        self.tick()
        self.tiles.show_view(game, alphabet_or(engine.library, game.options.language, game.tiles))
        if jumped:
            self._effects.tell_of_jump(game)

    def tick(self) -> None:
        scene, game, now = self._scene, self._game, self._session.now()
        if game is None:
            return
        left, elapsed = scene.seconds_left(now), scene.elapsed(now)
        self.flip.setVisible(race.can_flip(game, elapsed, self._session.own_actions))
        self.hint.setVisible(race.can_ask_for_hint(game, elapsed, self._session.own_actions))
        if game.definition is None:
            self.countdown.show_time(race.until_flip(scene, game, now), 0.0)
        elif left is None:
            self.countdown.show_time("∞", 0.0)
        else:
            self.countdown.show_time(str(ceil(left)), left / game.options.seconds, left <= HURRY)
            beat, self._beat = self._beat, ceil(left)
            if game.racing and beat != self._beat and 0 < self._beat <= HURRY // 2:
                self._session.sounds.play("tick")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and not event.isAutoRepeat():
            self._flip()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.flights.setGeometry(self.rect())

    def _play(self, move: Move) -> None:
        self._session.client.submit(self._scene.play(move, self._session.now()), quietly=True)
        if isinstance(move, Lay) and self._game and move.tiles not in self._game.laid:
            self._session.sounds.play("tile")
        self.show_scene(self._scene)

    def _flip(self) -> None:
        if self.flip.isVisible():
            self.tiles.setFocus()
            self._play(Flip(self._round))

    def _reshuffle(self) -> None:
        game = self._game
        if game is None or game.mine is None or not game.racing:
            return
        if not self._scrambles:
            self._scrambles = race.orders(
                game, game.scrambles[game.mine.letter], self._session.client.engine.library
            )
        self._scrambles.append(self._scrambles.pop(0))
        self._session.sounds.play("flip")
        announce(self, " ".join(self._scrambles[0]))
        self.show_scene(self._scene)

    def _show_last(self, game: View) -> None:
        self._last.setVisible(game.last is not None and game.definition is not None)
        if game.last:
            self.last_definition.say(game.last.card.definition)
            answers = card.answers(self._scene.view, game, game.last).words
            lines = (one.word if one.letter is None else f"{LETTERS[one.letter]}  {one.word}" for one in answers)
            self.last_words.say("\n".join(lines))

    def _show_buttons(self, game: View) -> None:
        view = self._scene.view
        if (
            any(widget.hasFocus() for widget in self.findChildren(Button))
            and game.racing != self._racing.isVisible()
        ):
            self.tiles.setFocus()
        self._reader.say(words(race.who_reads(view, game)))
        self._reader.setVisible(bool(self._reader.text))
        self._racing.setVisible(game.racing and not game.waiting)
        self.done.say(tr("Done!"), "primary" if can_call(game) else "plain")
        self.reshuffle.setVisible(not game.any_word)
        self._waiting.setVisible(game.waiting)
        self.sit_in.setVisible(race.can_sit_in(view, game))
