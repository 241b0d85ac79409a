"""The reveal of Wordz on the big screen, from a watcher's view."""

from lanwords.present.naming import capitals
from lanwords.present.table import outcome
from lanwords.present.table.sides import side_id, sides
from lanwords.present.wordz import results
from lanwords.present.wordz.amendments import Amendments
from lanwords.present.wordz.reasons import RoundResult
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.stage.race_bars import Bar, RaceBars
from ui.games.common.stage.results import StageResults
from ui.games.common.stage.tile_word import TileWord
from ui.games.wordz.board.letters import WalkView
from ui.games.wordz.results.unfolding import Unfolding
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row


class BigReveal(StageResults):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self.unfolding, self._amendments = Unfolding(session), Amendments(session.scene.view)
        self.headline, self.note = Label("", 44, bold=True), Label("", 24, theme.BLUE, bold=True)
        self.skip = Button(tr("Skip"), self._skip, "link")
        self.bars, self.walk, self.word = RaceBars(), WalkView(tracing=1000, is_numbered=True), TileWord(74)
        self.story, self.struck = (
            Paragraph(size=23, colour=theme.TEXT, align=CENTRE),
            Label("", 24, theme.MUTED, True),
        )
        told = Column((self.walk, 1), self.word, Column(self.story, height=62), gap=4)
        heading = Row((self.headline, 1), self.skip)
        stage = Column(heading, self.note, (Row((self.bars, 1), (told, 1), gap=30), 1), self.struck, gap=4)
        super().__init__(session, stage)
        self._show_step()
        self._show_note()

    def show_scene(self, scene: Scene) -> None:
        if self._amendments.follow(scene.view):
            # Without a sound. The round comes back in place of the standings, and stays for as long as a new one.
            self._view = scene.view
            self.unfolding.amend(scene.view.game_view)
            self._show_note()
            self._show_step()
        self.follow_standings(scene.view)

    def tick(self) -> None:
        if self.unfolding.advance():
            self._show_step()
            if self.unfolding.reveal.done and not outcome.match_winners(self._view):
                self._session.sounds.play("flip" if self._view.awaiting else "win")
        super().tick()

    def _skip(self) -> None:
        self.unfolding.reveal.skip()
        self._show_step()

    def _show_note(self) -> None:
        if (note := words(self._amendments.note)) != self.note.text:
            self.note.say(note)
            announce(self, note)
        self.note.setVisible(bool(note))

    def _show_step(self) -> None:
        reveal, view = self.unfolding.reveal, self._view
        self._show_bars()
        self._show_word()
        self.skip.setVisible(not reveal.done)
        self.struck.say(words(results.struck_so_far(reveal)))
        if reveal.done:
            self.done_at = self._session.now()
            self.headline.say(words(results.verdict(view)), theme.TEXT)
            announce(self, self.headline.text)
        else:
            self.headline.say(words(results.question(reveal)), theme.PLAYER_HUES["yellow"])

    def _show_bars(self) -> None:
        reveal, view = self.unfolding.reveal, self._view
        notes = {reveal.new_leader(): words(RoundResult.TAKES_THE_LEAD())}
        for player in view.awaiting or (outcome.starred(view) if reveal.done else ()):
            notes[side_id(player, view.player(player).team)] = "…" if view.awaiting else "★"
        totals, playing = reveal.totals(), sides(view, view.game_view.counts)
        self.bars.show_bars(
            [Bar(one.id, words(one.name), one.colour, totals[one.id], notes.get(one.id, "")) for one in playing]
        )

    def _show_word(self) -> None:
        """Until its verdict a word has nobody's colour. At the end it is the round's best."""
        reveal, view = self.unfolding.reveal, self._view
        step, board = reveal.current, view.game_view.board
        word = results.best_word(view) if reveal.done else step and step.word
        is_told = reveal.done or (step is not None and step.kind != "rushed")
        falls = bool(step and step.falls and reveal.is_judged)
        if word is None or falls or not reveal.is_judged:
            colour = theme.GREY if falls else theme.PINK
        else:
            colour = theme.hue(view.player(word.player or "").colour)
        if (path := word.path if word and is_told else ()) != self.walk.path or self.walk.board is None:
            self.walk.show_walk(board, path, colour)
        self.walk.recolour(colour)
        sign = "\N{MINUS SIGN}" if falls else "+"
        badge = f"{sign}{word.points}" if word and reveal.is_judged and not reveal.done else ""
        self.word.show_word(capitals(word.spelling) if word else "", colour, badge, falls, drops=is_told)
        story = results.story(view, word) if word and is_told and reveal.is_judged else ""
        self.story.say(words(results.award_lines(view) if reveal.done else story))
