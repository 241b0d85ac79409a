"""A button that draws a `ButtonState`, and submits its actions."""

from lanwords.present.buttons import ButtonState
from ui.app.session import Session
from ui.text.language import words
from ui.widgets.buttons import Button


class ActionButton(Button):
    def __init__(self, session: Session, height: float = 48, size: float = 17) -> None:
        super().__init__("", self._press, height=height, size=size)
        self._session, self._state = session, ButtonState("", ())

    def show_state(self, state: ButtonState) -> None:
        self._state = state
        self.say(words(state.caption), "primary" if state.primary else "plain")
        self.setVisible(state.shown)
        self.setEnabled(state.enabled)

    def _press(self) -> None:
        for action in self._state.to_send(self._session.own_actions):
            self._session.client.submit(action)
