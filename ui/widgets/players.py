"""Players, as every screen shows them."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from lanwords.table.view import PlayerView
from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import Role
from ui.widgets.painting import CENTRE, RIGHT, UnitPainter, pixels

MAX_AVATARS = 5


class PlayerCard(QWidget):
    """An avatar, a name, a line about the player, and perhaps a number."""

    accessible_role = Role.StaticText

    def __init__(self) -> None:
        super().__init__()
        self.player: PlayerView | None = None
        self.note = self.number = ""
        self.spare_right = 0.0
        self._shown: tuple[object, ...] = ()
        self._note_colour, self._mine, self._slim = theme.MUTED, False, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_player(
        self,
        player: PlayerView,
        mine: bool,
        note: str,
        number: str = "",
        slim: bool = False,
        colour: QColor = theme.MUTED,
    ) -> None:
        if (shown := (player, mine, note, number, slim, colour)) != self._shown:
            self._shown = shown
            self.player, self._mine, self.note, self.number, self._slim, self._note_colour = shown
            self.setAccessibleName(", ".join(filter(None, (player.name, note, number))))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 180), pixels(self, 44 if self._slim else 64))

    def paintEvent(self, event: QPaintEvent) -> None:
        player = self.player
        if player is None:
            return
        with UnitPainter(self) as painter:
            area, small = painter.area, 0.8 if self._slim else 1.0
            painter.box(area, theme.PANEL, 14 * small, theme.hue(player.colour) if self._mine else None)
            painter.setOpacity(1 if player.online else 0.45)
            middle = QPointF(area.height() / 2, area.height() / 2)
            if player.watching:  # a watcher has no colour
                painter.ring(middle, 0.26 * area.height(), theme.TRACK, 2)
            else:
                theme.paint_avatar(
                    painter, middle, 0.3 * area.height(), player.colour, player.team - 1 if player.team else None
                )
            painter.setOpacity(1)
            taken = painter.write(
                area.adjusted(0, 0, -14, 0), self.number, 24 * small, theme.hue(player.colour), RIGHT, True
            )
            text = area.adjusted(0.95 * area.height(), 0, -max(taken + 18, self.spare_right), 0)
            painter.write(text.translated(0, -10 * small), player.name, 17 * small**0.6, theme.TEXT, bold=True)
            painter.write(text.translated(0, 12 * small), self.note, 14 * small**0.6, self._note_colour)


class Avatars(QWidget):
    """The players' avatars in an overlapping row. If there are too many, the last counts the rest."""

    accessible_role = Role.Graphic

    def __init__(self) -> None:
        super().__init__()
        self._colours: Sequence[int] = ()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def show_colours(self, colours: Sequence[int]) -> None:
        self._colours = colours
        self.setAccessibleName(tr("{n} at the table", n=len(colours)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 28 * MAX_AVATARS + 12), pixels(self, 36))

    def paintEvent(self, event: QPaintEvent) -> None:
        with UnitPainter(self) as painter:
            shown, more = self._colours[:MAX_AVATARS], len(self._colours) - MAX_AVATARS + 1
            for at, colour in enumerate(shown):
                centre = QPointF(painter.area.right() - 19 - 28 * (len(shown) - 1 - at), painter.area.center().y())
                painter.disc(centre, 18.5, theme.PANEL)
                if more > 1 and at == MAX_AVATARS - 1:
                    painter.disc(centre, 16, theme.RAISED)
                    painter.write(
                        QRectF(centre.x() - 18, centre.y() - 16, 36, 32), f"+{more}", 13, theme.TEXT, CENTRE, True
                    )
                else:
                    theme.paint_avatar(painter, centre, 16, colour)
