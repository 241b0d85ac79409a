"""The players in the lobby."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from lanwords.table.view import PlayerView, TableView
from ui.style import theme
from ui.text.language import mark, tr, trn
from ui.text.wording import dotted
from ui.widgets.buttons import Button
from ui.widgets.panel import Cards
from ui.widgets.players import PlayerCard, absence

MAX_ROOMY = 12
BOTS = {"easy": mark("easy bot"), "fair": mark("fair bot"), "sharp": mark("sharp bot"), None: mark("bot")}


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


class Seats(Cards[LobbyCard]):
    def __init__(self, remove: Callable[[str], None]) -> None:
        super().__init__(partial(LobbyCard, remove))

    def show_view(self, view: TableView) -> None:
        slim = len(view.players) > MAX_ROOMY
        cards = self.show_keys(
            (player.id for player in sorted(view.players, key=lambda one: one.watching)), 3 if slim else 2
        )
        for player in view.players:
            good = player.online and player.ready and not view.running and not player.objectors
            colour, card = theme.GREEN if good else theme.MUTED, cards[player.id]
            card.show_player(player, player.id == view.me, _note(player, view), slim=slim, colour=colour)
            card.remove.setVisible(player.id != view.me and view.me not in player.objectors)


def _note(player: PlayerView, view: TableView) -> str:
    if player.objectors:
        return trn("{n} vote to remove", "{n} votes to remove", len(player.objectors))
    if player.watching:
        return tr("watching")
    if player.stage in ("playing", "finished"):
        doing = tr("playing") if player.stage == "playing" else tr("finished")
    else:
        doing = tr("✓ ready") if player.ready else tr("at the results") if player.at_results else tr("not ready")
    who = tr("you") if player.id == view.me else tr(BOTS[player.skill]) if player.bot else ""
    return absence(player) or dotted(who, doing)
