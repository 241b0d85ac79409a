"""The results: the reveal, any word's walk, the words that nobody found, and revenge."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from lanwords.games.wordz.model import View, Word
from lanwords.present.table import outcome
from lanwords.present.table.podium import AWARDS_AT
from lanwords.present.table.sides import sides
from lanwords.present.wordz.amendments import Amendments
from lanwords.present.wordz.results import award_lines, best_word, headlines, missed_mark, question, words_of
from lanwords.present.wordz.reveal import Reveal
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.after_game import AfterGame, AfterLeagueDay, EveningLine
from ui.games.common.podium import PodiumSheet
from ui.games.common.screens import SceneScreen
from ui.games.wordz.house import Ballot
from ui.games.wordz.results.detail import Detail
from ui.games.wordz.results.ranking import Ranking
from ui.games.wordz.results.score_column import ScoreColumn
from ui.games.wordz.results.unfolding import Unfolding
from ui.games.wordz.word_list import Line, WordList
from ui.style import theme
from ui.text import language
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Cards, Column, Row

BEST_MISSED = 6
MAX_IN_SIGHT = 4
"""With more players there is a ranking, beside my words and those of whoever is picked in it."""
PODIUM_AFTER = 4.0
"""Whoever has skipped the last reveal of a match sees its round so long, and then the whole podium at once."""
ARROWS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 0, Qt.Key.Key_Down: 0}


class ResultsScreen(SceneScreen):
    _view: TableView

    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session = session
        self._take(session.scene.view)
        self._amendments = Amendments(self._view)
        self._podium_at = float("inf")
        self._unfolding = Unfolding(session)

        self.headline = Label("", 26, bold=True)
        self.last_round = Label("", 17, theme.MUTED)
        self.last_round.hide()
        self.note = Paragraph(size=17, colour=theme.BLUE)
        self.skip = Button(tr("Skip"), self._skip, height=36, size=15)
        self.columns = Cards(self._make_column)
        self.ranking = Ranking()
        self.ranking.selected.connect(self._show_columns)
        self._ranking_panel = Column(self.ranking, margin=8, fill=theme.PANEL, width=290)
        self._scores = Row(self._ranking_panel, (self.columns, 1), gap=10)
        self.missed = WordList(columns=3, name=tr("Words that nobody found"))
        self.missed.picked.connect(self._pick)
        self.more = Button("", self._toggle_missed, "link")
        self._all_missed = False
        title = Row((Label(tr("Best words that nobody found"), 15, theme.MUTED, bold=True), 1), self.more, margin=4)
        self._missed_panel = Column(title, (self.missed, 1), gap=0, margin=10, fill=theme.PANEL)
        self.awards, self.ballot, self.evening = (
            Paragraph(size=15, colour=theme.PINK),
            Ballot(session),
            EveningLine(session),
        )
        heading = Column(Row((self.headline, 1), self.skip), self.note, self.last_round, self.awards, gap=2)
        self._left = Column(heading, (self._scores, 4), self.evening, self.ballot, (self._missed_panel, 1), gap=10)

        self.detail = Detail(session, self._view)
        self.after = AfterLeagueDay(session) if self._view.league else AfterGame(session)
        super().__init__(Row((self._left, 1), Column((self.detail, 1), self.after, width=350), gap=14))
        self.setFocusProxy(self.detail.walk)  # not a button: the Enter after a last word must press nothing
        if self._view.league and not self._view.league.is_my_turn:
            self.reveal.skip()
        self._show_step()
        self._show_note()

    @property
    def reveal(self) -> Reveal:
        return self._unfolding.reveal

    def show_scene(self, scene: Scene) -> None:
        self.after.show_scene(scene)
        self.ballot.show_scene(scene)
        self.detail.show_view(scene.view)
        before = self.headline.text
        if is_amended := self._amendments.follow(scene.view):
            self._amend(scene.view)
        self._view = self._view.but(
            standings=scene.view.standings,
            later_standings=scene.view.later_standings,
            finalists=scene.view.finalists,
        )
        if self.reveal.done:
            self._show_verdict()
            if is_amended:
                self._read_out()
            elif self.headline.text != before:
                announce(self, self.headline.text)

    def tick(self) -> None:
        now = self._session.now()
        if now >= self._podium_at and self.isEnabled():
            self._podium_at = float("inf")
            self._session.sheet_wanted.emit(PodiumSheet(self._session, now - AWARDS_AT))
        if self._unfolding.advance():
            is_podium_next = self.reveal.done and bool(outcome.match_winners(self._view)) and self.isEnabled()
            self._show_step(quietly=is_podium_next)
            if is_podium_next:
                self._podium_at = float("inf")
                self._session.sheet_wanted.emit(PodiumSheet(self._session, now))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow key leads into the lists of words, and from one player's to the next."""
        lists = [
            column.words for column in self.columns.cards.values() if column.isVisible() and column.words.lines
        ]
        if (step := ARROWS.get(Qt.Key(event.key()))) is None:
            event.ignore()
        elif not lists:
            self.missed.enter_at(0)
        else:
            here = next((words for words in lists if words.hasFocus()), None)
            there = lists[max(0, min(lists.index(here) + step, len(lists) - 1))] if here else lists[0]
            there.enter_at(here.at if here else 0)

    def _take(self, view: TableView) -> None:
        self._view = view
        self._game: View = view.game_view
        self._sides = {side.id: side for side in sides(view, self._game.counts)}
        self._crowded = len(self._sides) > MAX_IN_SIGHT

    def _amend(self, view: TableView) -> None:
        """Without a sound. A reveal that still runs goes on from where it is, and a picked word stays picked."""
        picked = self.detail.shown
        self._take(view)
        self._unfolding.amend(self._game)
        for id in self.columns.cards.keys() & self._sides.keys():
            self.columns.cards[id].take_words(self._sides[id], words_of(self._game, self._sides[id]))
        self._show_totals()
        self._show_note()
        if self.reveal.done:
            words = (*self._game.words, *self._game.missed)
            same = (one for one in words if picked and (one.player, one.word) == (picked.player, picked.word))
            self._pick(next(same, None) or best_word(view))
        else:
            self._show_step()

    def _show_note(self) -> None:
        if (note := language.words(self._amendments.note)) != self.note.text:
            self.note.say(note)
            announce(self, note)
        self.note.setVisible(bool(note))

    def _make_column(self, id: str) -> ScoreColumn:
        column = ScoreColumn(self._sides[id], words_of(self._game, self._sides[id]))
        column.words.picked.connect(self._pick)
        return column

    def _skip(self) -> None:
        self.reveal.skip()
        self._show_step()

    def _show_columns(self) -> None:
        reveal, mine = self.reveal, [id for id, side in self._sides.items() if side.is_mine]
        shown = sorted(self._sides, key=lambda id: id not in mine)
        if self._crowded:
            ranked = [side.id for side, _ in self.ranking.items]
            shown = [*mine, next(id for id in (ranked[self.ranking.at], *ranked) if id not in mine)]
        struck, totals, step = reveal.struck(), reveal.totals(), reveal.current
        for id, column in self.columns.show_keys(shown, len(shown)).items():
            won = reveal.done and self._sides[id].members[0] in outcome.starred(self._view) and len(totals) > 1
            column.score.badge = language.words(outcome.badge(self._view))
            column.score.is_final = not self._view.awaiting
            column.show_step(struck, totals[id], reveal.done, won and totals[id] > 0)
            column.words.flash(step.word.word if step and step.kind != "rushed" and reveal.is_judged else "")

    def _show_totals(self) -> None:
        reveal = self.reveal
        self._ranking_panel.setVisible(self._crowded)
        if self._crowded:
            totals = reveal.totals()
            self.ranking.show_totals([(side, totals[id]) for id, side in self._sides.items()])
        else:
            self._show_columns()
        self.skip.setVisible(not reveal.done)
        self._show_missed()
        self.awards.say(language.words(award_lines(self._view)) if reveal.done else "")

    def _read_out(self) -> None:
        ranked = sorted(self.reveal.totals().items(), key=lambda item: -item[1])
        scores = ", ".join(f"{language.words(self._sides[id].name)} {total}" for id, total in ranked)
        second = f" {self.last_round.text}." if self.last_round.text else ""
        announce(self, f"{self.headline.text}{second} {scores}")

    def _show_step(self, quietly: bool = False) -> None:
        """`quietly` leaves it to the podium to tell who has won."""
        reveal, step = self.reveal, self.reveal.current
        self._show_totals()
        if not reveal.done:
            self.headline.say(language.words(question(reveal)))
            self.detail.show_word(step.word if step and step.kind != "rushed" else None, False, reveal.is_judged)
            return
        self._show_verdict()
        self._pick(best_word(self._view))
        if outcome.match_winners(self._view):
            self._podium_at = self._session.now() + PODIUM_AFTER
        if not quietly:
            self._session.sounds.play("win" if outcome.is_my_win(self._view) else "flip")
            self._read_out()
            announce(self, self.awards.text)

    def _show_verdict(self) -> None:
        headline, last_round = map(language.words, headlines(self._view, with_place=self._crowded))
        self.headline.say(headline, theme.PINK if outcome.match_winners(self._view) else theme.TEXT)
        self.last_round.say(last_round)
        self.last_round.setVisible(bool(last_round))
        self.evening.show_view(self._view)

    def _toggle_missed(self) -> None:
        self._all_missed = not self._all_missed
        self._show_missed()

    def _show_missed(self) -> None:
        missed = self._game.missed
        shown = (missed if self._all_missed else missed[:BEST_MISSED]) if self.reveal.done else ()
        self.missed.show_lines([Line.marked(word, missed_mark(word)) for word in shown])
        self.more.say(tr("Back to the scores") if self._all_missed else tr("Show all {n}", n=len(missed)))
        self.more.setEnabled(self.reveal.done)
        self._scores.setVisible(not self._all_missed)

    def _pick(self, word: Word | None) -> None:
        for words in (self.missed, *(column.words for column in self.columns.cards.values())):
            words.select(word)
        self.detail.show_word(word, self.reveal.done)
