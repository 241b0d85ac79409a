"""The hands on the tiles, which are typed, clicked or dragged."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from lanwords.games.jumble.model import GAP, Done, Move, View
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.games.jumble.tiles import surplus_refusal
from lanwords.games.jumble.view import can_call, pool
from lanwords.present.jumble.tile_intents import TileIntents
from lanwords.words.alphabet import Alphabet
from ui.games.jumble.tiles.geometry import TileSpot
from ui.games.jumble.tiles.view import TilesView
from ui.text.language import tr, words
from ui.widgets.input.accessibility import announce
from ui.widgets.input.keyboard import Keyboard, candidate_spot, committed, is_typing, layout_hint
from ui.widgets.painting import unit

DRAG_FROM = 8
KEY = Qt.Key


class TilesInput(TilesView):
    moved = Signal(object)
    reshuffled = Signal()
    shows_focus = True

    def __init__(self, name_of: Callable[[str], str]) -> None:
        super().__init__(name_of)
        self._alphabet = Alphabet("")
        self._keyboard = Keyboard(self)
        self.setAccessibleName(tr("Your tiles"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_view(self, view: View, alphabet: Alphabet) -> None:
        if self.view and (view.round, view.racing) != (self.view.round, self.view.racing):
            self._held = self._dragged_to = None
            self._advising.stop()
        self.view, self._alphabet = view, alphabet
        self.update()
        self._make(self.intents.follow(view))

    def let_go(self) -> None:
        """Forgets the tile that is dragged, and those that are waited for."""
        self._held = self._dragged_to = None
        self.intents = TileIntents()

    def call(self) -> None:
        if (view := self.view) and view.racing:
            if can_call(view):
                self._make(Done(view.round))
            else:
                self.advise(tr("Spell one of the four words first." if view.any_word else "Fill every slot first."))

    def clear(self) -> None:
        if self.view and self.view.racing:
            self._make(self.intents.take_all(self.view))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        view, key, letters = self.view, event.key(), self._keyboard.letters(event)
        if view is None or not view.racing:
            event.ignore()
        elif key in (KEY.Key_Return, KEY.Key_Enter):
            if not event.isAutoRepeat():
                self.call()
        elif key == KEY.Key_Backspace:
            self._make(self.intents.take_last(view))
        elif key == KEY.Key_Escape:
            event.setAccepted(bool(view.laid or self.intents.wanted))  # or else it closes a lesson
            self.clear()
        elif key == KEY.Key_Space:
            self.reshuffled.emit()
        elif is_typing(event):
            self._type(letters)
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._type(committed(event))

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        if query == Qt.InputMethodQuery.ImCursorRectangle:
            return candidate_spot(self)
        return super().inputMethodQuery(query)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._keyboard.forget_accent()
        self._put_back()

    def hideEvent(self, event: QHideEvent) -> None:
        self._put_back()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() * (1 / unit(self))
        place = self.places.under(point)
        if place and self.view and event.button() == Qt.MouseButton.LeftButton:
            self._held = (place, point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position() * (1 / unit(self))
        if self._held and self.view and self.view.racing and self._tile_at(self._held[0]):
            if self._dragged_to or (point - self._held[1]).manhattanLength() > DRAG_FROM:
                self._dragged_to = point
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, to, view = self._held, self._dragged_to, self.view
        self._put_back()
        if held is None or view is None:
            return
        place, slot = held[0], self.places.slot_near(to) if to else None
        is_click = to is None or self.places.under(to) == place
        if not view.racing:
            self._name_holders(place)
        elif place.area == "slot":
            is_swap = slot is not None and not is_click and slot != place.at
            self._make(
                self.intents.swap(view, place.at, slot or 0) if is_swap else self.intents.take(view, place.at)
            )
        elif place.area == "pool" and view.tiles[place.at] not in view.laid:
            if not self._name_holders(place):
                self.advise(
                    tr("Lay your own {tile} first. Black tiles are for a second one.", tile=view.tiles[place.at])
                )
        elif (is_click or slot is not None) and (place.area != "scramble" or self._tile_at(place)):
            self._lay(self._letter_at(view, place), None if is_click else slot)

    def _put_back(self) -> None:
        self._held = self._dragged_to = None
        self.update()

    def _type(self, letters: str) -> None:
        if hint := layout_hint(letters, self._alphabet):
            self.advise(hint)
        for tile in self._alphabet.fold(letters):
            if self.view and self.view.racing and tile in self.view.tiles:
                self._lay(tile, None)

    def _lay(self, tile: str, slot: int | None) -> None:
        view = self.view
        if view is None:
            return
        slot = self.intents.next_slot(view) if slot is None else slot
        if slot is None:
            self.advise(tr("Every slot is full. Backspace takes a tile back."))
        elif view.laid[slot : slot + 1].strip(GAP):
            self.advise(tr("That slot is taken."))
        elif tile not in pool(view):
            self.advise(words(JumbleReason.NOT_IN_YOUR_WORD(tile=tile)))
        elif self.intents.is_surplus(view, tile, slot):
            self.advise(words(surplus_refusal(tile, view.my_scrambles)))
        else:
            self._make(self.intents.lay(view, tile, slot))
            if slot in self.intents.wanted:
                announce(self, self._holders(tile))

    def _make(self, move: Move | None) -> None:
        self.update()
        if move:
            self._advising.stop()
            self.moved.emit(move)

    def _name_holders(self, place: TileSpot) -> bool:
        empty = bool(self.view and place.area == "pool" and not pool(self.view)[self.view.tiles[place.at]])
        if self.view and empty:
            self.advise(self._holders(self.view.tiles[place.at]))
        return empty
