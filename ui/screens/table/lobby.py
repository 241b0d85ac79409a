"""The lobby: who is here and ready, bots, colours, the table's options, and the 3-2-1."""

from functools import partial

from lanwords.present.buttons import ButtonState
from lanwords.present.network import is_reachable
from lanwords.present.phones.inviting import before_letting_in, can_let_phones_in
from lanwords.present.phones.reasons import Inviting
from lanwords.present.table import set_up
from lanwords.present.table.confirmations import before_removal
from lanwords.present.table.lobby import SKILL_NAMES, lobby, other_game, round_news
from lanwords.present.table.standings import SpoilerGuard
from lanwords.table import actions as act
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.action_button import ActionButton
from ui.games.common.after_game import EveningLine
from ui.games.common.new_standings import change_game, confirm
from ui.games.common.screens import SceneScreen
from ui.games.registry import SCREENS
from ui.screens.sheets.forms import address_sheet
from ui.screens.sheets.network import NetworkSheet
from ui.screens.table.choices import language_sheet, language_title, match_sheet, successor_sheet
from ui.screens.table.phones import PhonesPanel
from ui.screens.table.seats import Seats
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button, Choice, Colours
from ui.widgets.label import Label, Paragraph
from ui.widgets.nobody_here import NobodyHereHint
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row, Scroll


class LobbyScreen(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        show_sheet = session.sheet_wanted.emit
        view = session.scene.view
        self._heading = Label("", 19, theme.MUTED, bold=True)
        self.players = Seats(self._remove)
        self.lonely = NobodyHereHint(
            session, tr("Nobody else is here yet. Whoever presses Play now on this network joins you.")
        )
        self.bots = {
            skill: Button(words(name), partial(session.client.submit, act.AddBot(skill)), height=36, size=15)
            for skill, name in SKILL_NAMES.items()
        }
        self._bots_row = Row(Label(tr("Add a bot"), 15, theme.MUTED), *self.bots.values(), gap=8)
        self.let_phones_in = Button(words(Inviting.LET_PHONES_IN()), self._let_phones_in, height=36, size=15)
        self.phones = PhonesPanel(session)
        self.where = Label("", 15, theme.MUTED)
        self._by_address = Button(tr("Join another table"), lambda: show_sheet(address_sheet(session)), "link")
        self._network = Row(
            (self.where, 1),
            self._by_address,
            Button(tr("Network"), lambda: show_sheet(NetworkSheet(session)), "link"),
            gap=0,
        )
        self.code = Label("", 30, theme.PINK, bold=True)
        self._private = Row(
            (Paragraph(tr("This table is private. To join it, others need the code")), 1),
            self.code,
            margin=18,
            fill=theme.PANEL,
        )
        self.evening, self._spoilers = EveningLine(session), SpoilerGuard()
        title = session.client.engine.games[view.game].title
        self.lesson = Button(
            tr("New to {game}? Learn it in a minute", game=title),
            lambda: show_sheet(SCREENS[view.game].lesson(session)),
            "link",
        )
        self.news = Paragraph(size=20, colour=theme.TEXT)
        self._banner = Row(self.news, margin=16, fill=theme.PANEL)
        self._banner.outline = theme.PINK
        seats = Scroll(Column(self.players, self.evening, self.lonely, self._private, None))
        company = Row(self._bots_row, None, self.let_phones_in, gap=8)
        self.take_a_break = ActionButton(session, 36, 15)
        self.hand_over = Button(
            tr("Hand over…"), lambda: show_sheet(successor_sheet(session, self._scene.view)), "link"
        )
        self._organising = Row(
            (Label(tr("You run this table"), 16, theme.PINK, True), 1), self.hand_over, self.take_a_break
        )
        heading = Row((self._heading, 1), self.lesson)
        left = Column(heading, self._banner, (seats, 1), self.phones, self._organising, company, self._network)

        self.colours, self.options = Colours(self._recolour), SCREENS[view.game].options(session)
        self.games = Choice(session.game_titles, self._change_game, tr("Game"))
        self.games.show_value(view.game)
        self.language = Button("", lambda: show_sheet(language_sheet(session)), height=36, size=15)
        self.match_button = Button(
            "", lambda: show_sheet(match_sheet(session, self._scene.view)), height=36, size=15
        )
        for_any_game = Row((self.language, 1), (self.match_button, 1), gap=6)
        self._later = Label(tr("From the next round on"), 15, theme.PINK, bold=True)
        settings = Column(
            self._later, self.games, for_any_game, self.options, self.colours, gap=9, margin=16, fill=theme.PANEL
        )
        self.status = Paragraph(align=CENTRE)
        self.start_now, self.decline = ActionButton(session, 38, 15), ActionButton(session, 38, 15)
        self.ready = ActionButton(session, 68, 22)
        right = Column(settings, None, self.status, self.start_now, self.decline, self.ready, gap=10, width=370)
        super().__init__(Row((left, 1), right, gap=24))
        self.setFocusProxy(self.ready)

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        shown = lobby(scene)
        self.players.show_seats(shown.seats)
        self._heading.say(words(shown.heading))
        self.let_phones_in.setVisible(can_let_phones_in(scene))
        self.phones.show_scene(scene)
        self.lonely.setVisible(shown.says_nobody_is_here)
        self.lonely.expects_company = shown.expects_company
        self._by_address.setVisible(shown.offers_other_table)
        self._bots_row.setEnabled(shown.can_add_bot)
        self._network.setVisible(scene.address is not None)
        reachable = is_reachable(scene, self._session.nearby)
        self.where.say(tr("Address {address}", address=scene.address) if reachable else "")
        self.code.say(scene.code or "")
        self._private.setVisible(scene.code is not None)
        self.colours.show_colour(shown.my_colour, shown.taken_colours)
        self.options.show_scene(scene)
        for control in (self.games, self.language, self.match_button):
            control.setEnabled(view.may_set_up)
        self._organising.setVisible(view.organiser == view.me)
        self.hand_over.setVisible(bool(set_up.successors(view)))
        self.take_a_break.show_state(set_up.break_button(view))
        self.language.say(f"{language_title(view.options.language)} …")
        self.match_button.say(f"{words(set_up.match_title(set_up.chosen_match(view)))} …")
        self.lesson.setVisible(view.game not in self._session.client.settings.lessons_done)
        self._show_ready(shown.ready)
        self.decline.show_state(shown.decline)
        self.start_now.show_state(shown.start_now)
        self.status.say(words(shown.status), theme.RED if shown.is_trouble else theme.MUTED)
        self.tick()

    def tick(self) -> None:
        scene, now = self._scene, self._session.now()
        if self._spoilers.hides_line(scene.view, now):
            self.evening.hide()
        else:
            self.evening.show_view(scene.view)
        self.news.say(words(round_news(scene, self._session.client.engine.games, now)))
        for part in (self._banner, self._later):
            part.setVisible(scene.view.running)
        self.lonely.tick()

    def _show_ready(self, state: ButtonState) -> None:
        """The keyboard rests on the button, or on nothing while there is none."""
        comes_or_goes = state.shown == self.ready.isHidden()
        if comes_or_goes:
            self.setFocusProxy(self.ready if state.shown else self.status)
            self.status.setFocus()
        self.ready.show_state(state)
        if comes_or_goes:
            self.setFocus()

    def _let_phones_in(self) -> None:
        self.setFocus()
        confirm(self._session, before_letting_in, partial(self._session.client.submit, act.LetPhonesIn()))

    def _remove(self, player: str) -> None:
        ask = partial(before_removal, player=self._scene.view.player(player))
        confirm(self._session, ask, partial(self._session.client.submit, act.Remove(player)))

    def _change_game(self, name: str) -> None:
        session = self._session

        def set_options() -> None:
            game, language = session.client.engine.games[name], session.options().language
            session.client.submit(other_game(session.scene, game, language, SCREENS[name].practice))

        if name != session.next_game():
            change_game(session, name, set_options)

    def _recolour(self, colour: int) -> None:
        self._session.remember(colour=colour)
        self._session.client.submit(act.SetColour(colour))
