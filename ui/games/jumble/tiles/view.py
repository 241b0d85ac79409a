"""The black pool, my slots and my rack, as they are seen and read out."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent

from lanwords.games.jumble.model import GAP, View
from lanwords.games.jumble.tiles import BLACK_OF_EACH, is_black
from lanwords.games.jumble.view import pool
from lanwords.present.jumble.tile_intents import TileIntents
from ui.games.jumble.tiles.geometry import HEIGHT, TileGeometry, TileSpot
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, trn
from ui.widgets.input.accessibility import Composite, Part, Role, announce
from ui.widgets.painting import CENTRE, Pulse, UnitPainter, pixels, unit

BLACK = QColor("#08080d")


class TilesView(Composite):
    def __init__(self, name_of: Callable[[str], str]) -> None:
        super().__init__()
        self.view: View | None = None
        self.intents = TileIntents()
        self.hint = self.advice = ""
        """What the screen has to say; and what a gesture has, which goes first."""
        self._name_of = name_of
        self._held: tuple[TileSpot, QPointF] | None = None
        self._dragged_to: QPointF | None = None
        self._advising = Pulse(self, 3000, QEasingCurve.Type.Linear, tells=True)

    @property
    def places(self) -> TileGeometry:
        view = self.view
        slots = view.mine.slots if view and view.mine and view.mine.doing in ("racing", "called") else 0
        return TileGeometry(self.width() / unit(self), len(view.tiles) if view else 0, slots)

    def say(self, hint: str) -> None:
        if hint != self.hint:
            self.hint = hint
            self.update()

    def advise(self, advice: str) -> None:
        self.advice = advice
        self._advising.fire()
        announce(self, advice)

    def position(self, place: TileSpot) -> QPointF:
        """Of its middle, in pixels."""
        return self.places.rect(place).center() * unit(self)

    def sizeHint(self) -> QSize:
        return QSize(pixels(self, 400), pixels(self, HEIGHT))

    def _holders(self, tile: str) -> str:
        players = self.view.players if self.view else {}
        names = [self._name_of(player) for player, one in players.items() if tile in one.black]
        return tr("Both black tiles {tile} are with {names}.", tile=tile, names=wording.names(names))

    def _tile_at(self, place: TileSpot) -> str:
        """The tile that I could pick up there."""
        view = self.view
        if view is None:
            return ""
        if place.area == "slot":
            return view.laid[place.at : place.at + 1].strip(GAP)
        tile = view.tiles[place.at]
        return tile if (pool(view)[tile] if place.area == "pool" else tile not in view.laid) else ""

    # What a screen reader hears

    def part_count(self) -> int:
        return len(list(self.places.all()))

    def part(self, at: int) -> Part:
        place = list(self.places.all())[at]
        tile, view = self._tile_at(place), self.view
        if place.area == "slot" or view is None:
            name = tr("Slot {number}: {tile}", number=place.at + 1, tile=tile or tr("empty"))
        elif place.area == "rack":
            name = tr("Your {tile}" if tile else "Your {tile}, laid", tile=view.tiles[place.at])
        elif tile:
            name = trn("{n} black {tile} left", "{n} black tiles {tile} left", pool(view)[tile], tile=tile)
        else:
            name = self._holders(view.tiles[place.at])
        return Part(name, self.places.rect(place), Role.Cell)

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        view, places = self.view, self.places
        if view is None:
            return
        with UnitPainter(self) as painter:
            painter.box(places.pool, theme.RAISED, 16)
            left = pool(view)
            for at, tile in enumerate(view.tiles):
                self._paint_stack(painter, view, places.rect(TileSpot("pool", at)), tile, left[tile])
            urgent = self._urgent(view)
            rect = places.hint if places.slots else places.hint.adjusted(0, -80, 0, 0)
            size = 15 if places.slots else 22
            painter.wrap(
                rect, urgent or self.hint, size, theme.PINK if urgent else theme.TEXT, CENTRE, not places.slots
            )
            if view.mine:
                is_in = view.mine.doing in ("racing", "called")
                self._paint_mine(painter, view, places, theme.hue(view.mine.letter) if is_in else theme.RAISED)

    def _urgent(self, view: View) -> str:
        if view.waiting:
            return self.hint
        if self._advising.level:
            return self.advice
        return next(map(self._holders, self.intents.wanted.values()), "")

    def _paint_stack(self, painter: UnitPainter, view: View, rect: QRectF, tile: str, left: int) -> None:
        if left == BLACK_OF_EACH:
            painter.box(rect.translated(3.5, -3.5), BLACK.lighter(420), rect.width() * 0.2)
        if left:
            painter.tile(rect, tile, BLACK)
            return
        painter.box(rect, None, rect.width() * 0.2, theme.TRACK)
        painter.write(rect.adjusted(0, 0, 0, -rect.height() / 2.4), tile, 13, theme.TEXT, CENTRE, bold=True)
        holders = [one.letter for one in view.players.values() for held in one.black if held == tile]
        for at, letter in enumerate(holders):
            theme.paint_avatar(painter, rect.center() + QPointF(15 * at - 7.5, rect.height() / 4.6), 7, letter)

    def _paint_mine(self, painter: UnitPainter, view: View, places: TileGeometry, colour: QColor) -> None:
        lifted = self._held[0] if self._held and self._dragged_to else None
        target = places.slot_near(self._dragged_to) if self._dragged_to else self.intents.next_slot(view)
        for place in places.all():
            rect, tile = places.rect(place), self._tile_at(place)
            if place.area == "pool":
                break
            if tile and place != lifted:
                painter.tile(rect, tile, self._fill(view, place, colour))
            elif place.area == "rack":
                painter.box(rect, theme.PANEL, rect.width() * 0.2)
            else:
                painter.box(rect, None, rect.width() * 0.2, colour if place.at == target else theme.TRACK)
                painter.write(rect, self.intents.wanted.get(place.at, ""), rect.width() * 0.5, theme.PINK, CENTRE)
        if lifted and self._dragged_to:
            rect = QRectF(self._dragged_to - QPointF(27, 27), self._dragged_to + QPointF(27, 27))
            painter.tile(rect, self._tile_at(lifted), self._fill(view, lifted, colour))

    def _fill(self, view: View, place: TileSpot, colour: QColor) -> QColor:
        return BLACK if place.area == "pool" or (place.area == "slot" and is_black(view.laid, place.at)) else colour
