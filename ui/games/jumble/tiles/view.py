"""My scramble and my slots, and below them my rack and the black pool, as they are seen and read out."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent

from lanwords.games.jumble.decks.signs import SLOT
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
        self._order = self._caption = ""
        self._marks: Mapping[str, int] = {}
        self._held: tuple[TileSpot, QPointF] | None = None
        self._dragged_to: QPointF | None = None
        self._advising = Pulse(self, 3000, QEasingCurve.Type.Linear, tells=True)

    @property
    def places(self) -> TileGeometry:
        view = self.view
        slots = view.mine.slots if view and view.mine and view.mine.doing in ("racing", "called") else 0
        tiles = len(view.tiles) if view and not view.is_single and not _is_between_single_cards(view) else 0
        return TileGeometry(
            self.width() / unit(self), tiles, slots, len(self.scramble) * bool(slots), view.frame if view else ""
        )

    @property
    def scramble(self) -> str:
        """Mine, in its present order. Empty if I may spell any of the four words."""
        view = self.view
        return "" if view is None or view.any_word else self._order or "".join(view.my_scrambles)

    def show_own(self, order: str, caption: str, marks: Mapping[str, int]) -> None:
        """`order` is that of my scramble after a reshuffle, and `marks` are the players' own colours."""
        self._order, self._caption, self._marks = order, caption, marks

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
        if place.area == "scramble":
            tile, used = self.scramble[place.at], view.laid + "".join(self.intents.wanted.values())
            return tile if self.scramble[: place.at].count(tile) >= used.count(tile) else ""
        tile = view.tiles[place.at]
        return tile if (pool(view)[tile] if place.area == "pool" else tile not in view.laid) else ""

    def _letter_at(self, view: View, place: TileSpot) -> str:
        """That of a place of the scramble, the rack or the pool, whether or not a tile lies there."""
        return self.scramble[place.at] if place.area == "scramble" else view.tiles[place.at]

    # What a screen reader hears

    def part_count(self) -> int:
        return len(list(self.places.all()))

    def part(self, at: int) -> Part:
        place = list(self.places.all())[at]
        tile, view = self._tile_at(place), self.view
        if place.area == "slot" or view is None:
            name = tr("Slot {number}: {tile}", number=place.at + 1, tile=tile or tr("empty"))
        elif place.area != "pool":
            name = tr("Your {tile}" if tile else "Your {tile}, laid", tile=self._letter_at(view, place))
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
            urgent, size = self._urgent(view), 15 if places.slots else 22
            ink = theme.PINK if urgent else theme.MUTED if places.slots else theme.TEXT
            painter.wrap(places.hint, urgent or self.hint, size, ink, CENTRE, not places.slots)
            if places.tiles:
                painter.write(places.row_title("pool"), tr("Black tiles, for everybody"), 13, theme.MUTED)
                for at, (tile, left) in enumerate(pool(view).items()):
                    self._paint_stack(painter, view, places.rect(TileSpot("pool", at)), tile, left)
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
        """An empty one has the marks of those who hold its tiles."""
        size = rect.width()
        if left == BLACK_OF_EACH:
            painter.box(rect.translated(1.5, -3), theme.TRACK, size * 0.2)
        if left:
            painter.tile(rect, tile, BLACK)
            painter.box(rect, None, size * 0.2, theme.TRACK)
            return
        holders = [
            (self._marks.get(id, 0), one.letter)
            for id, one in view.players.items()
            for held in one.black
            if held == tile
        ]
        for at, (mark, letter) in enumerate(holders):
            theme.paint_avatar(
                painter, rect.center() + QPointF(1, 1) * size * (0.44 * at - 0.22), 0.33 * size, mark, letter
            )

    def _paint_mine(self, painter: UnitPainter, view: View, places: TileGeometry, colour: QColor) -> None:
        lifted = self._held[0] if self._held and self._dragged_to else None
        target = places.slot_near(self._dragged_to) if self._dragged_to else self.intents.next_slot(view)
        if places.scrambled:
            painter.write(places.caption, self._caption, 17, colour, CENTRE, bold=True)
        if places.tiles and not places.has_large_rack:
            painter.write(places.row_title("rack"), tr("Your tiles"), 13, theme.MUTED)
        for sign, rect in places.word():
            if sign != SLOT:
                painter.write(rect, sign, 0.55 * rect.height(), theme.TEXT, CENTRE, bold=True)
        for place in places.all():
            rect, tile = places.rect(place), self._tile_at(place)
            if place.area == "pool":
                break
            if tile and place != lifted:
                painter.tile(rect, tile, self._fill(view, place, colour))
            elif place.area == "slot":
                painter.box(rect, None, rect.width() * 0.2, colour if place.at == target else theme.TRACK)
                painter.write(rect, self.intents.wanted.get(place.at, ""), rect.width() * 0.5, theme.PINK, CENTRE)
            else:
                painter.box(rect, theme.PANEL, rect.width() * 0.2)
                if place.area == "scramble":
                    painter.write(rect, self.scramble[place.at], rect.width() * 0.56, theme.GREY, CENTRE, bold=True)
        if lifted and self._dragged_to:
            rect = QRectF(self._dragged_to - QPointF(27, 27), self._dragged_to + QPointF(27, 27))
            painter.tile(rect, self._tile_at(lifted), self._fill(view, lifted, colour))

    def _fill(self, view: View, place: TileSpot, colour: QColor) -> QColor:
        is_from_the_pool = place.area == "slot" and is_black(view.laid, place.at) and not view.is_single
        return BLACK if place.area == "pool" or is_from_the_pool else colour


def _is_between_single_cards(view: View) -> bool:
    return view.definition is None and view.last is not None and view.last.card.is_single
