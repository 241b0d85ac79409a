"""The lobby: who is here and ready, bots, colours, the table's options, and the 3-2-1."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from lanwords.core.game import SKILLS
from lanwords.protocol.scene import Scene
from lanwords.table import actions as act
from lanwords.table.model import MOST_PLAYERS
from lanwords.table.view import PlayerView, TableView
from ui import theme, wording
from ui.games.after_game import EveningLine
from ui.games.catalogue import SCREENS
from ui.games.screens import SceneScreen
from ui.language import mark, tr, trn
from ui.screens.lonely import Lonely
from ui.screens.network import NetworkSheet
from ui.screens.sheets import address_sheet, remove_sheet
from ui.screens.table_choices import language_sheet, language_title, match_sheet, match_title
from ui.sentences import retell
from ui.session import Session
from ui.widgets.buttons import Button, Choice, Colours
from ui.widgets.label import Label, Paragraph
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Cards, Column, Row, Scroll
from ui.widgets.players import PlayerCard, absence
from ui.wording import dotted

MOST_ROOMY = 12
BOTS = {"easy": mark("easy bot"), "fair": mark("fair bot"), "sharp": mark("sharp bot")}


class LobbyCard(PlayerCard):
    def __init__(self, remove: Callable[[str], None], player: str) -> None:
        super().__init__()
        self.remove = Button("\N{MULTIPLICATION SIGN}", partial(remove, player), "link")
        self.remove.setParent(self)
        self.remove.setAccessibleName(tr("Remove"))
        self.spare_right = 30

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.remove.sizeHint()
        self.remove.setGeometry(
            self.width() - size.height(), (self.height() - size.height()) // 2, size.height(), size.height()
        )


class LobbyScreen(SceneScreen):
    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        self._session, self._scene = session, session.scene
        self._show_sheet = show_sheet = session.sheet_wanted.emit
        view = session.scene.view
        self._heading = Label("", 19, theme.MUTED, bold=True)
        self.players = Cards(partial(LobbyCard, self._remove))
        self.lonely = Lonely(
            session, tr("Nobody else is here yet. Whoever presses Play now on this network joins you.")
        )
        self.bots = {
            s: Button(wording.skill(s), partial(session.submit, act.AddBot(s)), height=36, size=15) for s in SKILLS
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
        self.evening = EveningLine(session)
        title = session.client.engine.games[view.game].title
        self.lesson = Button(
            tr("New to {game}? Learn it in a minute", game=title),
            lambda: show_sheet(SCREENS[view.game].lesson(session)),
            "link",
        )
        seats = Scroll(Column(self.players, self.evening, self.lonely, self._private, None))
        left = Column(Row((self._heading, 1), self.lesson), (seats, 1), self._bots_row, self._network)

        self.colours, self.options = Colours(self._recolour), SCREENS[view.game].options(session)
        self.games = Choice(session.game_titles, self._change_game, tr("Game"))
        self.games.show_value(view.game)
        self.language = Button(
            "", lambda: show_sheet(language_sheet(session, self._scene.view)), height=36, size=15
        )
        self.match = Button("", lambda: show_sheet(match_sheet(session, self._scene.view)), height=36, size=15)
        for_any_game = Row((self.language, 1), (self.match, 1), gap=6)
        settings = Column(self.games, for_any_game, self.options, self.colours, gap=9, margin=16, fill=theme.PANEL)
        self.status = Paragraph(align=CENTRE)
        self.start_now = Button(
            tr("Start without them"), partial(session.submit, act.StartNow()), height=38, size=15
        )
        self.decline = Button(tr("Not now"), partial(session.submit, act.Decline()), height=38, size=15)
        self.ready = Button("", self._toggle_ready, "primary", 68, 22)
        right = Column(settings, None, self.status, self.start_now, self.decline, self.ready, gap=10, width=370)
        super().__init__(Row((left, 1), right, gap=24))
        self.setFocusProxy(self.ready)

    def show_scene(self, scene: Scene) -> None:
        self._scene, view = scene, scene.view
        me, players = view.player(view.me), [player for player in view.players if not player.watching]
        self._show_players(view)
        self._heading.say(trn("{n} player at the table", "{n} players at the table", len(players)))
        self.lonely.setVisible(len(players) == 1 and scene.address is not None and not view.private)
        self._by_address.setVisible(len(players) == 1)
        self._bots_row.setEnabled(len(players) < MOST_PLAYERS)
        self._network.setVisible(scene.address is not None)
        self.where.say(tr("Address {address}", address=scene.address))
        self.code.say(scene.code or "")
        self._private.setVisible(scene.code is not None)
        self.colours.show_colour(me.colour, {p.colour for p in players if p.id != me.id and not p.skill})
        self.options.show_scene(scene)
        self.evening.show_view(view)
        self.language.say(f"{language_title(view.options.language)} …")
        self.match.say(f"{match_title(view.standings.length)} …")
        self.lesson.setVisible(view.game not in self._session.client.settings.lessons_done)

        own_pace = self._session.client.engine.games[view.game].own_pace(view.options)
        alone = not any(player.online and not player.bot and player.id != me.id for player in players)
        if view.can_begin or (own_pace and not me.ready):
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
            me.ready and enough and not own_pace and not view.running and view.starts_at is None
        )
        self.tick()

    def tick(self) -> None:
        scene, now = self._scene, self._session.now()
        view = scene.view
        self.status.say(
            self._status(scene, now), theme.RED if view.trouble else theme.PINK if view.invited_by else theme.MUTED
        )
        self.lonely.tick()

    def _show_players(self, view: TableView) -> None:
        slim = len(view.players) > MOST_ROOMY
        cards = self.players.show_keys((player.id for player in view.players), 3 if slim else 2)
        for player in view.players:
            good = player.online and player.ready and not view.running and not player.objectors
            card = cards[player.id]
            card.show_player(
                player,
                player.id == view.me,
                _note(player, view),
                slim=slim,
                colour=theme.GREEN if good else theme.MUTED,
            )
            card.remove.setVisible(player.id != view.me and view.me not in player.objectors)

    def _status(self, scene: Scene, now: float) -> str:
        view = scene.view
        present = [player for player in view.players if player.online and not player.watching]
        if view.trouble or view.invited_by:
            return retell(view.trouble or "") or tr("{name} calls for revenge!", name=view.invited_by)
        if view.can_begin:
            return tr("A round is open. Your clock starts when you begin.")
        if view.running:
            if left := scene.until(view.ends_at or 0, now):
                return tr("A round is on, with {time} left. You play the next one.", time=wording.clock(left))
            return tr("A round is on. You play the next one.")
        if view.starts_at is not None:
            return tr("The round is about to start.")
        if len(present) < view.fewest:
            return trn("Play begins with {n} player.", "Play begins with {n} players.", view.fewest)
        most = self._session.client.engine.games[view.game].most_players
        if most and len(present) > most and not view.player(view.me).ready:
            return tr("{n} play at a time. The others watch, and go first in the next game.", n=most)
        waited = [player.name for player in present if not player.ready]
        return (
            tr("Waiting for {names}.", names=wording.names(waited)) if waited and view.player(view.me).ready else ""
        )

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
            self._session.submit(act.Remove(player_id))
        else:
            self._show_sheet(remove_sheet(self._session, player))

    def _change_game(self, name: str) -> None:
        scene, game = self._scene, self._session.client.engine.games[name]
        language = scene.view.options.language
        if name != scene.view.game:
            options = game.defaults(language) if scene.address else SCREENS[name].practice.but(language=language)
            self._session.submit(act.SetOptions(name, options))

    def _toggle_ready(self) -> None:
        view = self._scene.view
        if not any(isinstance(action, act.Ready) for action in self._session.own_actions):
            self._session.submit(act.Ready(not view.player(view.me).ready))

    def _recolour(self, colour: int) -> None:
        self._session.remember(colour=colour)
        self._session.submit(act.SetColour(colour))


def _note(player: PlayerView, view: TableView) -> str:
    if player.objectors:
        return trn("{n} vote to remove", "{n} votes to remove", len(player.objectors))
    if player.watching:
        return tr("watching")
    if player.stage in ("playing", "finished"):
        doing = tr("playing") if player.stage == "playing" else tr("finished")
    else:
        doing = tr("✓ ready") if player.ready else tr("at the results") if player.at_results else tr("not ready")
    who = (
        tr("you")
        if player.id == view.me
        else tr(BOTS[player.skill])
        if player.skill
        else tr("bot")
        if player.bot
        else ""
    )
    return absence(player) or dotted(who, doing)
