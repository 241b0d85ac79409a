"""At launch, takes the player back to where they were: a kept seat, or else a paused practice round."""

from PySide6.QtCore import QObject

from lanwords.present.home.joining import KEPT_SEAT
from ui.app.session import Session


class AutoResume(QObject):
    """It gives up as soon as the player is at a table, or has chosen something else to do."""

    def __init__(self, owner: QObject, session: Session) -> None:
        super().__init__(owner)
        self._session = session
        self._is_wanted = True
        for signal in (session.seeking, session.scene_changed, session.sheet_wanted):
            signal.connect(self._give_up)
        session.waiting_changed.connect(self._resume_practice)

    def start(self) -> None:
        """A seat whose table does not answer stays kept, since that may only be out of reach."""
        session = self._session
        if not session.wants_a_table and session.client.kept_table(session.profile):
            session.sit(KEPT_SEAT, quietly=True, failed=lambda _trouble: self._resume_practice())

    def _give_up(self) -> None:
        self._is_wanted = False

    def _resume_practice(self) -> None:
        session = self._session
        if self._is_wanted and not session.wants_a_table and session.paused_practice:
            self._give_up()
            session.go_to(session.paused_practice[0], quietly=True)
