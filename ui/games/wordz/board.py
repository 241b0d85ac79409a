"""The board during a turn: sliding and typing, the word so far, the bin and the blue ring."""

from math import dist, sin

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QEventPoint, QKeyEvent, QMouseEvent, QPaintEvent, QPolygonF, QTouchEvent
from PySide6.QtWidgets import QWidget

from lanwords.games.wordz.board import LONGEST_WORD, SHORTEST_WORD, Board, Path
from lanwords.words.alphabet import Alphabet
from ui import theme
from ui.games.wordz.letters import RADIUS, Frame, paint_letters, paint_lines
from ui.games.wordz.stroke import BIN, BIN_RADIUS, Point, Stroke
from ui.widgets.painting import CENTRE, Brush, Pulse, unit

RING = 2.72
WIDTH, HEIGHT = 6.1, 6.75
"""Of all that is painted, in the board's measure."""
ABOVE = 0.42
TRAY = -3.36
TOUCHES = (QEvent.Type.TouchBegin, QEvent.Type.TouchUpdate, QEvent.Type.TouchEnd, QEvent.Type.TouchCancel)


class PlayBoard(QWidget):
    entered = Signal(object, bool)
    """A walk, and whether it was typed."""

    def __init__(self) -> None:
        super().__init__()
        self.hint = ""
        self._board: Board | None = None
        self._alphabet = Alphabet("")
        self._colour = theme.PINK
        self._live = self._typing = False
        self._share_left = 1.0
        self._stroke: Stroke | None = None
        self._finger: int | None = None
        self._typed = self._refused = ""
        self._farewell: tuple[str, QColor] = ("", theme.PINK)
        self._swell, self._shake, self._binning = Pulse(self, 160), Pulse(self, 450), Pulse(self, 400)
        self._leaving = Pulse(self, 520, QEasingCurve.Type.InQuad)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_board(self, board: Board, alphabet: Alphabet, colour: QColor, typing: bool) -> None:
        self._board, self._alphabet, self._colour, self._typing = board, alphabet, colour, typing
        self.setAccessibleName(f"Board: {' '.join(board.letters)}")

    def show_time(self, share_left: float, live: bool) -> None:
        """A walk that is still held when the turn ends is dropped."""
        if (share_left, live) != (self._share_left, self._live):
            self._share_left, self._live = share_left, live
            if not live:
                self._stroke, self._typed = None, ""
            self.update()

    def say(self, hint: str) -> None:
        self.hint = hint
        self.update()

    def see_off(self, word: str, colour: QColor) -> None:
        """Lets a word float away from the tray."""
        self._farewell = (word, colour)
        self._leaving.fire()

    @property
    def path(self) -> Path:
        if self._stroke and (len(self._stroke.path) > 1 or not self._typed):
            return self._stroke.path
        return self._board.walks(self._typed)[0] if self._board and self._typed else ()

    @property
    def marked(self) -> set[int]:
        """Every letter that can come next. A typed word may fit several walks, and go on from any."""
        if self._board is None or not self.path:
            return set()
        walks = self._board.walks(self._typed) if self._typed else [self.path]
        return {place for walk in walks for place in self._board.neighbours()[walk[-1]]}

    def position(self, point: Point) -> QPointF:
        """Of a point of the board, in the widget's pixels."""
        return self._frame().at(point) * unit(self)

    # Input

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent) or event.type() not in TOUCHES:
            return super().event(event)
        if event.type() == QEvent.Type.TouchCancel:
            self._stroke = self._finger = None
            self.update()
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
        if event.key() == Qt.Key.Key_Escape:
            self._bin()
        elif not self._live or self._stroke:
            return
        elif event.key() == Qt.Key.Key_Backspace:
            self._typed = self._typed[:-1]
            self._shake.stop()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._submit(typed=True)
        elif event.text().isalpha():
            self._type(self._alphabet.fold(event.text()))
        self.update()

    def _point(self, position: QPointF) -> Point:
        frame = self._frame()
        point = position * (1 / unit(self)) - frame.middle
        return point.x() / frame.spacing, point.y() / frame.spacing

    def _press(self, position: QPointF) -> None:
        if self._live and self._board:
            point = self._point(position)
            if dist(point, BIN) < BIN_RADIUS:
                self._bin()
                return
            self._stroke = Stroke(self._board, point)
            self._swell.fire()

    def _slide(self, position: QPointF) -> None:
        if stroke := self._stroke:
            length = len(stroke.path)
            stroke.move(self._point(position))
            if len(stroke.path) > max(length, 1):
                self._typed = self.hint = ""
                self._swell.fire()
            if stroke.binned:
                self._bin()
            self.update()

    def _release(self) -> None:
        if self._stroke and len(self._stroke.path) > 1:
            self._submit(typed=False)
        elif self._stroke and self._stroke.path:
            self.hint = "Keep pressing, and slide from letter to letter."
        self._stroke = None
        self.update()

    def _type(self, tiles: str) -> None:
        if not self._typing:
            self.hint = "Typing is off at this table: slide through the letters."
        elif self._board and self._board.walks(self._typed + tiles) and len(self._typed + tiles) <= LONGEST_WORD:
            self._typed, self.hint = self._typed + tiles, ""
            self._shake.stop()
            self._swell.fire()
        else:
            self._refused = tiles
            self._shake.fire()

    def _submit(self, typed: bool) -> None:
        path, self._typed = self.path, ""
        self._shake.stop()
        if len(path) >= SHORTEST_WORD:
            self.entered.emit(path, typed)
        elif path:
            self.hint = "A word has at least three letters."

    def _bin(self) -> None:
        if self.path:
            self.see_off(self._word(), theme.GREY)
            self._binning.fire()
        self._stroke, self._typed = None, ""

    # Painting

    @property
    def refused(self) -> str:
        """A typed letter that no walk allows, for as long as it shakes."""
        return self._refused if self._shake.level else ""

    def _word(self) -> str:
        return "".join(self._board.letters[place] for place in self.path) if self._board else ""

    def _frame(self) -> Frame:
        width, height = self.width() / unit(self), self.height() / unit(self)
        spacing = min(width / WIDTH, height / HEIGHT)
        return Frame(QPointF(width / 2, height / 2 + ABOVE * spacing), spacing)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board is None:
            return
        frame, path, marked = self._frame(), self.path, self.marked
        with Brush(self) as brush:
            self._paint_ring(brush, frame)
            self._paint_tray(brush, frame)
            if self._live:
                self._paint_bin(brush, frame)
            paint_lines(brush, frame, self._board, path, self._colour)
            if self._stroke and path and not self._typed:
                brush.stroke(theme.faded(self._colour, 0.55), 0.1 * frame.spacing)
                brush.drawLine(frame.place(path[-1]), frame.at(self._stroke.tip))
            lit = marked if path or not self._live else None
            paint_letters(brush, frame, self._board, path, self._colour, lit, self._swell.level)
            for place in marked:
                brush.ring(frame.place(place), (RADIUS + 0.07) * frame.spacing, theme.PINK, 0.035 * frame.spacing)

    def _paint_ring(self, brush: Brush, frame: Frame) -> None:
        radius, middle = RING * frame.spacing, frame.middle
        brush.ring(middle, radius, theme.PANEL, 0.11 * frame.spacing)
        if self._live:
            brush.stroke(theme.BLUE, 0.11 * frame.spacing)
            circle = QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)
            brush.drawArc(circle, 90 * 16, round(360 * 16 * self._share_left))

    def _paint_bin(self, brush: Brush, frame: Frame) -> None:
        def draw(*points: Point) -> None:
            brush.drawPolyline(QPolygonF([frame.at((BIN[0] + x, BIN[1] + y)) for x, y in points]))

        glow = self._binning.level
        brush.disc(
            frame.at(BIN), (BIN_RADIUS + 0.05 * glow) * frame.spacing, theme.RAISED if self.path else theme.PANEL
        )
        brush.stroke(theme.RED if glow else theme.TEXT if self.path else theme.MUTED, 0.03 * frame.spacing)
        draw((-0.13, -0.11), (-0.11, 0.19), (0.11, 0.19), (0.13, -0.11))
        draw((-0.18, -0.12), (0.18, -0.12))
        draw((-0.06, -0.12), (-0.05, -0.19), (0.05, -0.19), (0.06, -0.12))
        for x in (-0.04, 0.04):
            draw((x, -0.03), (x, 0.11))

    def _paint_tray(self, brush: Brush, frame: Frame) -> None:
        tiles = [(letter, self._colour) for letter in self._word()] + [
            (letter, theme.RED) for letter in self.refused
        ]
        middle = frame.at((0.09 * self._shake.level * sin(22 * self._shake.level), TRAY))
        if not tiles and self._leaving.level:
            tiles = [(letter, self._farewell[1]) for letter in self._farewell[0]]
            middle -= QPointF(0, 0.14 * frame.spacing * (1 - self._leaving.level))
            brush.setOpacity(self._leaving.level)
        if not tiles:
            brush.write(QRectF(0, middle.y() - 20, brush.area.width(), 40), self.hint, 17, theme.MUTED, CENTRE)
        step = min(0.64 * frame.spacing, brush.area.width() / max(len(tiles), 1))
        for at, (letter, colour) in enumerate(tiles):
            left = middle.x() + (at - len(tiles) / 2 + 0.05) * step
            brush.tile(QRectF(left, middle.y() - 0.45 * step, 0.9 * step, 0.9 * step), letter, colour)
        brush.setOpacity(1)
