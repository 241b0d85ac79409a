"""The hands on the board during a turn: a word is slid, typed, or walked with the arrow keys."""

from math import dist

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QEventPoint,
    QFocusEvent,
    QHideEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QTouchEvent,
)

from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH, MIN_WORD_LENGTH, Board, Path
from lanwords.present.wordz.entry.cursor import Cursor
from lanwords.present.wordz.entry.slide import BIN, BIN_RADIUS, Point, Slide
from lanwords.words.alphabet import Alphabet
from ui.games.wordz.board.view import BoardView
from ui.style import theme
from ui.text.language import tr
from ui.widgets.input.accessibility import announce
from ui.widgets.input.keyboard import Keyboard, candidate_spot, committed, layout_hint
from ui.widgets.input.touch import is_finger
from ui.widgets.painting import unit

TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class BoardInput(BoardView):
    shows_focus = True
    entered = Signal(object, bool)
    """A walk, and whether it was typed."""
    binned = Signal()
    cued = Signal(str)
    """The sound that goes with what the player has just done."""

    def __init__(self) -> None:
        super().__init__()
        self._alphabet = Alphabet("")
        self._typing = False
        self._stroke: Slide | None = None
        self._finger: int | None = None
        self._typed = ""
        self._cursor = Cursor()
        self._stepped: Path = ()
        self._keyboard = Keyboard(self)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_board(self, board: Board, alphabet: Alphabet, colour: QColor, typing: bool) -> None:
        self._board, self._alphabet, self._colour, self._typing = board, alphabet, colour, typing
        self.setAccessibleName(tr("Board: {letters}", letters=" ".join(board.letters)))
        self.setAccessibleDescription(_how_to_step())
        self._refresh()
        self.update()

    def show_time(self, share_left: float, live: bool) -> None:
        """A walk that is still held when the turn ends is dropped."""
        super().show_time(share_left, live)
        if not live:
            self._drop()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.type() not in TOUCHES:
            return super().event(event)
        if not is_finger(event):
            event.ignore()
            return False
        if event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):  # no finger was down, or none is
            self._let_go()
        for point in event.points():  # the first finger slides; a palm or a second finger does nothing
            if self._finger is None and point.state() == QEventPoint.State.Pressed:
                self._finger = point.id()
                self._press(point.position())
            elif point.id() == self._finger and point.state() != QEventPoint.State.Stationary:
                self._slide(point.position())
                if point.state() == QEventPoint.State.Released:
                    self._finger = None
                    self._release()
        event.accept()
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._finger is None:
            self._press(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._finger is None:
            self._slide(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._finger is None:
            self._slide(event.position())
            self._release()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letters = self._keyboard.letters(event)
        if event.key() == Qt.Key.Key_Escape:
            event.setAccepted(bool(self.path or self.refused))  # or else it closes a lesson
            self._bin()
        elif not self._live or self._stroke:
            return
        elif arrow := ARROWS.get(Qt.Key(event.key())):
            self._move(*arrow)
        elif event.key() == Qt.Key.Key_Space:
            self._step()
        elif event.key() == Qt.Key.Key_Backspace:
            if self.path:
                self.cued.emit("back")
            if not (self.refused and self._typed):
                self._typed, self._stepped = self._typed[:-1], self._stepped[:-1]
            if self._stepped:
                self._put_cursor(self._stepped[-1])
            self._shake.stop()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._submit(typed=not self._stepped)
        elif letters:
            self._type(letters)
        self._refresh()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self._live and not self._stroke and (letters := committed(event)):
            self._type(letters)
            self._refresh()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        if query == Qt.InputMethodQuery.ImCursorRectangle:
            return candidate_spot(self)
        return super().inputMethodQuery(query)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._put_cursor(self._cursor.place)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._let_go()
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        """Drops a slide whose end the board will not hear of. A typed word stays."""
        self._keyboard.forget_accent()
        self._stroke = self._finger = None
        self._refresh()

    def _put_cursor(self, place: int) -> None:
        self._cursor.put(place)
        self.point_at(place)

    def _move(self, right: int, down: int) -> None:
        """The first arrow key only brings the cursor out."""
        if self.current_part is not None:
            self._cursor.move(right, down)
        elif self.path:
            self._cursor.put(self.path[-1])
        else:
            self.say(_how_to_step())
        self.point_at(self._cursor.place)

    def _step(self) -> None:
        path, place = self.path, self._cursor.place
        if self.current_part is None or self._board is None:
            self._move(0, 0)
        elif not path or (place in self._board.neighbours()[path[-1]] and len(path) < MAX_WORD_LENGTH):
            self._typed, self._stepped, self.hint = "", (*path, place), ""
            self._cursor.put(place)
            self._took_letter()
            announce(self, " ".join(self._spell(self.path)))
        else:
            self._refuse(self._board.letters[place])

    def _took_letter(self) -> None:
        self._shake.stop()
        self._swell.fire()
        self.cued.emit("tile")

    def _refuse(self, tiles: str) -> None:
        self._refused = tiles
        self._shake.fire()
        self.cued.emit("strike")
        announce(self, tr("{letter} cannot come next.", letter=tiles[0]))

    def _point(self, position: QPointF) -> Point:
        geometry = self._regions.geometry
        point = position * (1 / unit(self)) - geometry.middle
        return point.x() / geometry.spacing, point.y() / geometry.spacing

    def _press(self, position: QPointF) -> None:
        if self._live and self._board:
            point = self._point(position)
            if dist(point, BIN) < BIN_RADIUS:
                self._bin()
                return
            self._stroke = Slide(self._board, point)
            if self.current_part is not None:
                self.point_at(None)
            if self._stroke.path:
                self._took_letter()
            self._refresh()

    def _slide(self, position: QPointF) -> None:
        if stroke := self._stroke:
            length = len(stroke.path)
            stroke.move(self._point(position))
            if len(stroke.path) > max(length, 1):
                self._typed, self._stepped, self.hint = "", (), ""
                self._took_letter()
            if stroke.binned:
                self._bin()
            self._refresh()

    def _release(self) -> None:
        if self._stroke and len(self._stroke.path) > 1:
            self._submit(typed=False)
        elif self._stroke and self._stroke.path:
            self.say(tr("Keep pressing, and slide from letter to letter."))
        self._stroke = None
        self._refresh()

    def _type(self, letters: str) -> None:
        tiles = self._alphabet.fold(letters)
        word = self._spell(self.path) + tiles
        if not self._typing:
            self.say(tr("Typing is off at this table: slide, or use the arrow keys."))
        elif not self.path and (hint := layout_hint(letters, self._alphabet)):  # a walk would cover it
            self.cued.emit("strike")
            self.say(hint)
        elif self._board and not self.refused and self._board.walks(word) and len(word) <= MAX_WORD_LENGTH:
            self._typed, self._stepped, self.hint = word, (), ""
            self.point_at(None)
            self._took_letter()
        else:
            # Whoever types on so soon has not seen the refusal, and means a word with those letters in it.
            self._refuse((self.refused + tiles)[:MAX_WORD_LENGTH])

    def _submit(self, typed: bool) -> None:
        path, astray = self.path, self.refused if typed else ""
        self._typed, self._stepped = "", ()
        self._shake.stop()
        if astray:
            self.cued.emit("strike")
            self.say(tr("No walk along the lines spells {tiles}.", tiles=self._spell(path) + astray))
        elif len(path) >= MIN_WORD_LENGTH:
            self.entered.emit(path, typed)
        elif path:
            self.say(tr("A word has at least three letters."))

    def _bin(self) -> None:
        if self.path:
            self.see_off(self._spell(self.path), theme.GREY)
            self._binning.fire()
            self.cued.emit("back")
            self.binned.emit()
        self._drop()

    def _drop(self) -> None:
        self._shake.stop()
        self._stroke, self._typed, self._stepped = None, "", ()
        self._refresh()

    @property
    def path(self) -> Path:
        if self._stroke and (len(self._stroke.path) > 1 or not (self._typed or self._stepped)):
            return self._stroke.path
        return self._board.walks(self._typed)[0] if self._board and self._typed else self._stepped

    @property
    def marked(self) -> set[int]:
        """Every letter that can come next. A typed word may fit several walks, and go on from any."""
        if self._board is None or not self.path:
            return set()
        walks = self._board.walks(self._typed) if self._typed else [self.path]
        return {place for walk in walks for place in self._board.neighbours()[walk[-1]]}

    def _refresh(self) -> None:
        sliding = self._stroke if not self._typed and not self._stepped else None
        self.show_walk(self.path, self.marked, sliding.tip if sliding and sliding.path else None)


def _how_to_step() -> str:
    return tr("Arrow keys move, Space takes a letter, Enter ends the word.")
