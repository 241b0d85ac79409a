"""Notes each screen and sheet that comes into view, and each game that is seen to its end."""

import time
from collections import Counter

from tests.monkey.hands import covering
from ui.widgets.overlays import Sheet


class Sights:
    def __init__(self, window, journal):
        self._window, self._journal = window, journal
        self.finished = Counter()
        self._shown, self._playing = set(), None
        self._place, self._since = None, time.monotonic()

    @property
    def seconds_here(self):
        """At this table, or at home."""
        return time.monotonic() - self._since

    def look(self):
        window, scene = self._window, self._window.session.scene
        view = scene and scene.view
        shown = {
            _name(one)
            for one in (window.table.screen_shown if scene else window.home, window.sheet, covering())
            if one
        }
        if scene and scene.link != "ok":
            shown.add("a table without a host")
        if view:
            states = {"phones let in": view.phones, "a league's day": view.league, "an organiser": view.organiser}
            states |= {
                "a tournament": view.standings.tournament,
                "groups": any(one.group == 2 for one in view.players),
            }
            shown |= {name for name, is_so in states.items() if is_so}
        for name in sorted(shown - self._shown):
            self._journal.note("saw", name)
        self._shown = shown
        if view and view.phase == "results" and (view.id, view.round_id) == self._playing:
            self._journal.note("finished", view.game)
            self.finished[view.game] += 1
        self._playing = (view.id, view.round_id) if view and view.phase == "playing" else None
        if (place := view and view.id) != self._place:
            self._place, self._since = place, time.monotonic()


def _name(widget):
    kind = type(widget)
    if kind is Sheet:
        return f'"{widget.accessibleName()}"'
    package = kind.__module__.split(".")
    return f"{package[2]}.{kind.__name__}" if package[:2] == ["ui", "games"] else kind.__name__
