"""The two switches that keep the app running, so that a league's turns get around."""

from ui.app.session import Session
from ui.desktop import autostart
from ui.desktop.notifier import has_tray
from ui.text.language import tr
from ui.widgets.buttons import Switch
from ui.widgets.label import Paragraph
from ui.widgets.panel import Column


class StayingSwitches(Column):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.tray = Switch(tr("Stay in the tray when closed"), self._stay)
        self.start = Switch(tr("Start with the system"), self._start)
        self.tray.setEnabled(has_tray())
        note = (
            tr("A league's turns travel only between apps that are open.")
            if has_tray()
            else tr("This desktop has no tray.")
        )
        super().__init__(self.tray, self.start, Paragraph(note, 14), gap=4)
        self._show()

    def _stay(self, on: bool) -> None:
        self._session.remember(stays_in_tray=on)
        self._show()

    def _start(self, on: bool) -> None:
        try:
            autostart.switch(on, self._session.client.folder)
        except OSError as error:
            self._session.refused.emit(tr("The system does not allow that: {cause}", cause=error.strerror))
        self._show()

    def _show(self) -> None:
        self.tray.choose(self._session.client.settings.stays_in_tray)
        self.start.choose(autostart.is_on())
