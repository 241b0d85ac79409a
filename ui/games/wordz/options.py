"""The table's options for Wordz, in the lobby."""

from lanwords.games.wordz.model import Options
from lanwords.protocol.scene import Scene
from lanwords.table.actions import SetOptions
from ui import theme, wording
from ui.games.screens import SceneScreen
from ui.session import Session
from ui.widgets.buttons import Choice, Switch
from ui.widgets.label import Label

LENGTHS = (30, 60, 120, 180, 300)


class OptionsPanel(SceneScreen):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._options = Options()
        self._length = Label("", 14, theme.MUTED)
        self.seconds = Choice({s: wording.clock(s) for s in LENGTHS}, lambda s: self._set(seconds=s))
        self.pace = Choice({False: "All together", True: "Own pace"}, lambda own: self._set(own_pace=own))
        self.typing = Switch("Words may be typed", lambda on: self._set(typing=on))
        self.checking = Switch("Check as I go", lambda on: self._set(check_as_i_go=on))
        begin = Label("How turns begin", 14, theme.MUTED)
        super().__init__(self._length, self.seconds, begin, self.pace, self.typing, self.checking, gap=9)

    def show_scene(self, scene: Scene) -> None:
        asked = [action.options for action in scene.pending if isinstance(action, SetOptions)]
        options = (scene.view.options, *asked)[-1]
        if isinstance(options, Options):
            self._options = options
            self._length.say(f"A turn lasts {wording.clock(options.seconds)}")
            self.seconds.show_value(options.seconds)
            self.pace.show_value(options.own_pace)
            self.typing.choose(options.typing)
            self.checking.choose(options.check_as_i_go)

    def _set(self, **changes: object) -> None:
        self._options = self._options.but(**changes)
        self._session.submit(SetOptions("wordz", self._options))
