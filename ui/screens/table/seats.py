"""The players in the lobby."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent

from lanwords.present.table.seats import MAX_ROOMY, SeatCard
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button
from ui.widgets.panel import Cards
from ui.widgets.players import PlayerCard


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

    def show_seats(self, seats: Sequence[SeatCard]) -> None:
        slim = len(seats) > MAX_ROOMY
        cards = self.show_keys((seat.player.id for seat in seats), 3 if slim else 2)
        for seat, card in zip(seats, cards.values(), strict=True):
            colour = theme.GREEN if seat.is_ready else theme.MUTED
            card.show_player(seat.player, seat.is_me, words(seat.note), slim=slim, colour=colour)
            card.remove.setVisible(seat.can_remove)
