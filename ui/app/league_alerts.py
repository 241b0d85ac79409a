"""Tells a player who is not looking that colleagues have played, or that one invites them to a table."""

from datetime import date

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from ui.app.session import Session
from ui.desktop.notifier import Notifier
from ui.text.language import tr, words
from ui.widgets.input.accessibility import announce


class LeagueAlerts(QObject):
    def __init__(self, window: QWidget, session: Session, notifier: Notifier) -> None:
        super().__init__(window)
        self._window, self._session, self._notifier = window, session, notifier
        self._invitation: object = None
        session.leagues.changed.connect(self._follow)

    def _follow(self) -> None:
        from lanwords.present.league import text

        session, is_looking = self._session, self._window.isActiveWindow()
        if (news := session.leagues.news) is None or session.scene:
            return
        if news.invitation != self._invitation and (line := words(text.invitation_line(news))):
            session.sounds.play("call")
            announce(self._window, line)
            if not is_looking:
                QApplication.alert(self._window)
                self._notifier.show(line, tr("Open LAN Words to join them."))
        self._invitation = news.invitation
        today = date.today().isoformat()
        for league in news.leagues:
            # Once a day at most, however many leagues there are, and however often the app is started.
            if (
                today != session.client.settings.reminded_on
                and not is_looking
                and (reminder := text.reminder(league))
            ):
                session.remember(reminded_on=today)
                self._notifier.show(league.name, words(reminder))
