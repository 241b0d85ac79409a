"""What the results of every game offer: the evening's standings, the lobby, and revenge."""

from functools import partial

from lanwords.present.table.standings import standings_line, summary
from lanwords.table.actions import Ready, Revenge, ToLobby
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.standings import StandingsSheet
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.panel import Column, Row


def invitation(session: Session, view: TableView) -> str:
    """What goes on at the table without this player. A bot that is ready is no news."""
    me, others = view.player(view.me), [one for one in view.players if one.id != view.me and one.online]
    if view.can_begin and view.invited_by:
        if view.standings.length:
            return tr("{name} has begun the next round!", name=view.invited_by)
        return tr("{name} calls for revenge!", name=view.invited_by)
    if view.running:
        return tr("A round is on. You can still play it.") if view.can_begin else ""
    if view.next_game != view.game:
        return tr("The table has changed to {game}.", game=session.game_titles[view.next_game])
    if me.ready:
        return tr("You play in the next game.")
    if view.later_standings and view.later_standings.decided:
        return words(summary(view.but(standings=view.later_standings)))
    if waiting := [one for one in others if one.ready and not one.bot]:
        if onlookers := [one.name for one in waiting if one.stage is None and view.invited_by]:
            return tr("Next to play: {names}", names=wording.names(onlookers))
        if len(others) > 1 and all(one.ready or one.watching for one in others):
            return tr("Everybody is waiting for you.")
        if view.standings.length or not view.invited_by:
            return tr("{name} is ready for the next round!", name=waiting[0].name)
        return tr("{name} calls for revenge!", name=waiting[0].name)
    return tr("Another round has been played meanwhile.") if view.later_standings else ""


class AfterGame(Column):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._together = False
        self.invitation = Paragraph(size=16, colour=theme.PINK)
        self.back = Button("", partial(session.client.submit, ToLobby()))
        self.revenge = Button("", self._go_on, "primary")
        super().__init__(self.invitation, Row((self.back, 2), (self.revenge, 3), gap=10), gap=8)

    def show_scene(self, scene: Scene) -> None:
        view, game = scene.view, self._session.client.engine.games[scene.view.game]
        company = [one for one in view.present if one.id != view.me]
        people = any(not one.bot for one in company)
        standings, me = view.later_standings or view.standings, view.player(view.me)
        in_match = standings.length > 0 and not standings.decided
        at_once = not view.running and view.next_game == view.game and game.lifecycle.revenge == "at_once"
        self._together = at_once and in_match and people and not view.own_pace
        news = invitation(self._session, view)
        if news:
            self.invitation.say(news, theme.PINK)
        elif at_once and people and not self._together:
            self.invitation.say(tr("The next round starts for you at once."), theme.MUTED)
        else:
            self.invitation.say("")
        self.invitation.setVisible(bool(self.invitation.text))
        called = view.running or any(one.ready and one.stage and not one.bot for one in company)
        asked = bool(view.invited_by and called) and view.next_game == view.game and not me.ready
        self.revenge.setHidden(me.ready and not view.running)
        self.back.say(tr("Not now") if asked else tr("Lobby"))
        if asked or view.can_begin or view.next_game != view.game:
            self.revenge.say(tr("Accept") if asked else tr("Play"))
        else:
            self.revenge.say(tr("Next round") if in_match else tr("Revenge") if company else tr("Play again"))
        self.revenge.setEnabled(not any(isinstance(action, Revenge | Ready) for action in scene.pending))

    def _go_on(self) -> None:
        """The rounds of a match begin together, after the lobby's 3-2-1."""
        if not any(isinstance(action, Revenge | Ready) for action in self._session.own_actions):
            for action in (ToLobby(), Ready()) if self._together else (Revenge(),):
                self._session.client.submit(action)


class EveningLine(Row):
    """Who leads over the rounds so far."""

    def __init__(self, session: Session) -> None:
        self.text = Label("", 16, bold=True)
        self.more = Button(tr("Standings"), lambda: session.sheet_wanted.emit(StandingsSheet()), "link")
        super().__init__((self.text, 1), self.more, margin=8, fill=theme.PANEL)
        self.hide()

    def show_view(self, view: TableView) -> None:
        line = standings_line(view)
        self.text.say(
            f" {words(line.text)}" if line else "", theme.PINK if line and line.ends_match else theme.TEXT
        )
        self.setVisible(line is not None)
