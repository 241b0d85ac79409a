"""The network page: what this machine sees, what to try, and which adapters to use."""

from functools import partial

from lanwords.client.diagnosis import describe, diagnose
from lanwords.client.events import Nearby
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.style import theme
from ui.text.language import mark, tr, words
from ui.widgets.buttons import Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Cards, Column, Scroll

NOTES = (mark("switched off"), mark("VPN or virtual"), mark("self-assigned, as without a router"))
"""Those that `describe` may pass to `tr`."""


class NetworkSheet(Sheet):
    lists_tables = True

    def __init__(self, session: Session) -> None:
        self._session = session
        self.adapters = Cards(lambda key: Switch("", partial(self._switch, key.rpartition(" ")[0])), gap=2)
        self.findings, self.advice = Paragraph(colour=theme.TEXT), Paragraph(size=15)
        heading = partial(Label, size=17, colour=theme.PINK, bold=True)
        log = Paragraph(tr("For a bug report, the log is at {path}", path=session.client.log_path), 13, theme.GREY)
        parts = (
            heading(tr("What this machine sees")),
            self.findings,
            self.adapters,
            heading(tr("If a table is missing")),
        )
        super().__init__(
            tr("Your network"), (Scroll(Column(*parts, self.advice, log, None)), 1), width=760, tall=True
        )
        session.nearby_changed.connect(self._show_nearby)
        if session.nearby:
            self._show_nearby(session.nearby)

    def follow(self, scene: Scene) -> bool:
        if self._session.nearby:
            self._show_nearby(self._session.nearby)
        return True

    def _show_nearby(self, nearby: Nearby) -> None:
        diagnosis, scene = diagnose(nearby), self._session.scene
        hosts = [player.name for player in scene.view.players if player.id == scene.host] if scene else []
        table = [
            tr("Your table is at {address}, and {name} hosts it.", address=scene.address, name=name)
            for name in hosts
            if scene and scene.address
        ]
        self.findings.say("\n".join((*table, *map(words, diagnosis.findings))))
        self.advice.say("\n\n".join(map(words, diagnosis.advice)))
        found = {f"{adapter.name} {adapter.ip}": adapter for adapter in nearby.adapters.found}
        for key, switch in self.adapters.show_keys(found).items():
            switch.say(describe(found[key], tr))
            switch.choose(found[key].enabled)

    def _switch(self, adapter: str, on: bool) -> None:
        off = self._session.client.settings.adapters_off
        self._session.remember(adapters_off=off - {adapter} if on else off | {adapter})
