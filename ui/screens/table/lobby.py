"""The lobby: who is here and ready, bots, colours, the table's options, and the 3-2-1."""

from functools import partial

from lanwords.core.game_types import SKILLS
from lanwords.present import naming
from lanwords.table import actions as act
from lanwords.table.model import MAX_PLAYERS
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.after_game import EveningLine, invitation
from ui.games.common.new_standings import change_game
from ui.games.common.screens import SceneScreen
from ui.games.registry import SCREENS
from ui.screens.sheets.forms import address_sheet, remove_sheet
from ui.screens.sheets.network import NetworkSheet
from ui.screens.table.choices import language_sheet, language_title, match_sheet, match_title
from ui.screens.table.seats import MAX_ROOMY, Seats
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, trn, words
from ui.widgets.buttons import Button, Choice, Colours
from ui.widgets.label import Label, Paragraph
from ui.widgets.nobody_here import NobodyHereHint
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Row, Scroll

REVEAL_WITHIN = 32.0
"""In so many seconds, every game's results have unfolded."""


class LobbyScreen(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self._show_sheet = show_sheet = session.sheet_wanted.emit
        view = session.scene.view
        self._heading = Label("", 19, theme.MUTED, bold=True)
        self.players = Seats(self._remove)
        self.lonely = NobodyHereHint(
            session, tr("Nobody else is here yet. Whoever presses Play now on this network joins you.")
        )
        self.bots = {
            s: Button(wording.skill(s), partial(session.client.submit, act.AddBot(s)), height=36, size=15)
            for s in SKILLS
        }
        self._bots_row = Row(Label(tr("Add a bot"), 15, theme.MUTED), *self.bots.values(), None, gap=8)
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
        self.evening, self._ran_until = EveningLine(session), float("-inf")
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
        left = Column(Row((self._heading, 1), self.lesson), self._banner, (seats, 1), self._bots_row, self._network)

        self.colours, self.options = Colours(self._recolour), SCREENS[view.game].options(session)
        self.games = Choice(session.game_titles, self._change_game, tr("Game"))
        self.games.show_value(view.game)
        self.language = Button("", lambda: show_sheet(language_sheet(session)), height=36, size=15)
        self.match_button = Button("", lambda: show_sheet(match_sheet(session)), height=36, size=15)
        for_any_game = Row((self.language, 1), (self.match_button, 1), gap=6)
        self._later = Label(tr("From the next round on"), 15, theme.PINK, bold=True)
        settings = Column(
            self._later, self.games, for_any_game, self.options, self.colours, gap=9, margin=16, fill=theme.PANEL
        )
        self.status = Paragraph(align=CENTRE)
        self.start_now = Button(
            tr("Start without them"), partial(session.client.submit, act.StartNow()), height=38, size=15
        )
        self.decline = Button(tr("Not now"), partial(session.client.submit, act.Decline()), height=38, size=15)
        self.ready = Button("", self._toggle_ready, "primary", 68, 22)
        right = Column(settings, None, self.status, self.start_now, self.decline, self.ready, gap=10, width=370)
        super().__init__(Row((left, 1), right, gap=24))
        self.setFocusProxy(self.ready)

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        me, players = view.player(view.me), [player for player in view.players if not player.watching]
        self.players.show_view(view)
        ready = sum(player.ready for player in players) if len(players) > MAX_ROOMY and not view.running else 0
        seated = trn("{n} player at the table", "{n} players at the table", len(players))
        self._heading.say(wording.dotted(seated, tr("{n} ready", n=ready) if ready else ""))
        self.lonely.setVisible(len(players) == 1 and scene.address is not None and not view.private)
        self._by_address.setVisible(len(players) == 1)
        self._bots_row.setEnabled(len(players) < MAX_PLAYERS)
        self._network.setVisible(scene.address is not None)
        self.where.say(tr("Address {address}", address=scene.address) if self._session.is_reachable else "")
        self.code.say(scene.code or "")
        self._private.setVisible(scene.code is not None)
        self.colours.show_colour(me.colour, {p.colour for p in players if p.id != me.id and not p.skill})
        self.options.show_scene(scene)
        self.language.say(f"{language_title(view.options.language)} …")
        self.match_button.say(f"{match_title(view.standings.length)} …")
        self.lesson.setVisible(view.game not in self._session.client.settings.lessons_done)

        self.lonely.expects_company = not view.own_pace
        alone = not any(player.online and not player.bot and player.id != me.id for player in players)
        if view.can_begin or (view.own_pace and not me.ready):
            self.ready.say(tr("Accept") if view.invited_by else tr("Begin my turn"), "primary")
        else:
            self.ready.say(
                tr("Wait, not ready") if me.ready else tr("Start") if alone else tr("Ready"),
                "plain" if me.ready else "primary",
            )
        self._offer_ready(view.can_begin or me.ready or not view.running)
        self.decline.setVisible(me.stage == "invited")
        enough = sum(player.online for player in players) >= view.fewest
        self.start_now.setVisible(
            me.ready and enough and not view.own_pace and not view.running and view.starts_at is None
        )
        self.tick()

    def tick(self) -> None:
        scene, now = self._scene, self._session.now()
        self.status.say(self._status(scene.view), theme.RED if scene.view.trouble else theme.MUTED)
        self._show_evening(scene.view, now)
        self.news.say(self._news(scene, now) if scene.view.running else "")
        for part in (self._banner, self._later):
            part.setVisible(scene.view.running)
        self.lonely.tick()

    def _show_evening(self, view: TableView, now: float) -> None:
        """Not while the others watch their results unfold, or it would give the winner away."""
        self._ran_until = now if view.running else self._ran_until
        revealing = not view.running and now < self._ran_until + REVEAL_WITHIN
        if revealing and any(player.at_results for player in view.players):
            self.evening.hide()
        else:
            self.evening.show_view(view)

    def _news(self, scene: Scene, now: float) -> str:
        """Of a game that runs without this player."""
        view = scene.view
        if view.can_begin:
            called = invitation(self._session, view) if view.invited_by else ""
            return called or tr("A round is open. Your clock starts when you begin.")
        if left := scene.until(view.ends_at or 0, now):
            return tr("A round is on, with {time} left. You play the next one.", time=naming.clock(left))
        return tr("A round is on. You play the next one.")

    def _status(self, view: TableView) -> str:
        present, me = view.present, view.player(view.me)
        if view.trouble or view.running:
            return words(view.trouble)
        if view.starts_at is not None:
            return tr("The round is about to start.")
        if len(present) < view.fewest:
            return tr("Play begins with {n} players. Add a bot, or wait for somebody.", n=view.fewest)
        most = self._session.client.engine.games[view.game].lifecycle.max_players
        waited = [one for one in present if not one.ready]
        lines = []
        if most and len(present) > most:
            lines.append(tr("{n} play at a time. The others watch, and go first in the next game.", n=most))
        if waited and me.ready:
            lines.append(tr("Waiting for {names}.", names=wording.names([one.name for one in waited])))
        elif waited == [me] and any(one.ready and not one.bot for one in present):
            lines.append(tr("Everybody is waiting for you."))
        return "\n".join(lines)

    def _offer_ready(self, offered: bool) -> None:
        """The keyboard rests on the button, or on nothing while there is none."""
        if offered == self.ready.isHidden():
            self.setFocusProxy(self.ready if offered else self.status)
            self.status.setFocus()
            self.ready.setVisible(offered)
            self.setFocus()

    def _remove(self, player_id: str) -> None:
        player = self._scene.view.player(player_id)
        if player.skill:
            self._session.client.submit(act.Remove(player_id))
        else:
            self._show_sheet(remove_sheet(self._session, player))

    def _change_game(self, name: str) -> None:
        session = self._session

        def set_options() -> None:
            game, language = session.client.engine.games[name], session.options().language
            alone = not (session.scene and session.scene.address)
            options = SCREENS[name].practice.but(language=language) if alone else game.defaults(language)
            session.client.submit(act.SetOptions(name, options))

        if name != session.next_game():
            change_game(session, name, set_options)

    def _toggle_ready(self) -> None:
        view = self._scene.view
        if not any(isinstance(action, act.Ready) for action in self._session.own_actions):
            self._session.client.submit(act.Ready(not view.player(view.me).ready))

    def _recolour(self, colour: int) -> None:
        self._session.remember(colour=colour)
        self._session.client.submit(act.SetColour(colour))
