"""Mouse, trackpad and touchscreen, and what becomes of a press when the window loses the focus."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScroller, QWidget

from lanwords.games.jumble.model import Options
from tests.example import path
from tests.games.jumble.table import bringing, own_deck
from tests.ui.hands import LEFT, PLAIN
from ui.games.jumble.tiles.geometry import TileSpot
from ui.widgets.buttons import Button
from ui.widgets.lists.selection_list import SelectionList
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column, Scroll

KEY = Qt.Key


@pytest.fixture
def trackpad():
    """As Qt's Cocoa plugin registers it."""
    can = QInputDevice.Capability
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad, can.Position | can.MouseEmulation)


@pytest.fixture
def race(room):
    table = room(2, table=(Options(own=True), "jumble", bringing(own_deck(12))))
    table.wait(5.2)
    return table


def touch(hands, gesture, point, device=None):
    events = QTest.touchEvent(hands.window.windowHandle(), device or hands.screen_device, False)
    getattr(events, gesture)(0, point)
    events.commit()


def middle(widget):
    return widget.mapTo(widget.window(), widget.rect().center())


def tile(hands, area, at):
    tiles = hands.screen.tiles
    return tiles.mapTo(hands.window, tiles.position(TileSpot(area, at)).toPoint())


def test_a_trackpad_s_touches_are_no_fingers(room, trackpad):
    hands = room().hands
    hands.screen.board.setAttribute(Qt.WidgetAttribute.WA_TouchPadAcceptSingleTouchEvents)  # saves a second finger
    hands.hold(*path("CHEF")[:2])
    touch(hands, "press", hands.spot(18), trackpad)
    hands.move(*path("CHEF")[2:])
    hands.let_go()
    hands.slide("GIFT")  # the touch has never ended
    touch(hands, "release", hands.spot(18), trackpad)
    assert hands.words == ["CHEF", "GIFT"]


def test_a_finger_drags_a_tile_and_taps_another(race):
    hands = race.hands
    touch(hands, "press", tile(hands, "rack", 2))
    for gesture in ("move", "release"):
        touch(hands, gesture, tile(hands, "slot", 1))
    for gesture in ("press", "release"):
        touch(hands, gesture, tile(hands, "rack", 0))
    race.wait(0.1)
    assert race.apps[-1].view.game_view.laid == "AC"


class Numbers(SelectionList):
    def paint_row(self, painter, cell, item):
        pass

    def spoken(self, item):
        return str(item)


def open_sheet(room, area):
    hands = room(playing=False).hands
    hands.window.show_sheet(Sheet("A list", (area, 1), tall=True))
    for _ in range(3):  # nested layouts settle one after another
        QTest.qWait(0)
    return hands


def swipe_up(hands, area, until):
    start = middle(area)
    touch(hands, "press", start)
    for step in range(1, 8):
        touch(hands, "move", start - QPoint(0, 25 * step))
    until(lambda: area.verticalScrollBar().value() > 100)
    touch(hands, "release", start - QPoint(0, 175))
    QScroller.scroller(area.viewport()).stop()


def tap(hands, point):
    for gesture in ("press", "release"):
        touch(hands, gesture, point)


def test_a_swipe_scrolls_and_picks_nothing_while_a_tap_picks_and_two_open(room, until):
    (rows := Numbers("Numbers")).show_items(range(100))
    rows.opened.connect((opened := []).append)
    hands = open_sheet(room, rows)
    swipe_up(hands, rows, until)
    assert rows.at == 0
    point = middle(rows) + QPoint(100, 0)
    tap(hands, point)
    assert (rows.at > 0, opened) == (True, [])
    tap(hands, point)
    assert opened == [rows.at]


def test_a_swipe_presses_no_button_and_a_tap_does(room, until):
    pressed = []
    scroll = Scroll(Column(*(Button(str(n), lambda n=n: pressed.append(n)) for n in range(60)), gap=0))
    hands = open_sheet(room, scroll)
    swipe_up(hands, scroll, until)
    assert not pressed and not any(button.isDown() for button in scroll.findChildren(Button))
    tap(hands, middle(scroll) + QPoint(100, 0))
    assert len(pressed) == 1


def test_a_swipe_scrolls_a_licence_and_selects_nothing(launch, until):
    hands = launch("Ann")
    hands.click("About")
    reader = hands.window.sheet.reader
    until(lambda: reader.verticalScrollBar().maximum() > 200)
    swipe_up(hands, reader, until)
    assert not reader.textCursor().hasSelection()


def test_a_wheel_scrolls_and_a_dragged_mouse_does_not(room):
    (rows := Numbers("Numbers")).show_items(range(100))
    handle, point = open_sheet(room, rows).window.windowHandle(), middle(rows)
    QTest.mousePress(handle, LEFT, PLAIN, point)
    QTest.mouseMove(handle, point - QPoint(0, 150))
    QTest.mouseRelease(handle, LEFT, PLAIN, point - QPoint(0, 150))
    assert (rows.at > 0, rows.verticalScrollBar().value()) == (True, 0)
    spots = QPointF(point), QPointF(handle.mapToGlobal(point))
    turn = QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(rows.viewport(), QWheelEvent(*spots, *turn))
    assert rows.verticalScrollBar().value() > 0


@pytest.fixture(params=["another window", "minimised", "F1"])
def go_and_return(request, qtbot, until):
    """The release of the mouse or the finger is never heard."""

    def go_and_return(hands):
        window = hands.window
        if request.param == "F1":
            hands.press(KEY.Key_F1, KEY.Key_Escape)
        elif request.param == "minimised":
            window.showMinimized()
            QTest.qWait(0)
            window.showNormal()
        else:
            qtbot.addWidget(other := QWidget())
            other.show()
            other.activateWindow()
            until(lambda: not window.isActiveWindow())
        window.activateWindow()
        until(window.isActiveWindow)

    return go_and_return


@pytest.mark.parametrize("pointer", ["mouse", "finger"])
def test_a_slide_is_dropped_and_the_board_works_on(room, go_and_return, pointer):
    hands = room(size=2).hands
    first, *others = path("POLO")
    if pointer == "mouse":
        hands.hold(first, *others)
    else:
        hands.finger("press", first)
        for place in others:
            hands.finger("move", place)
    assert hands.screen.board.path == path("POLO")
    go_and_return(hands)
    assert hands.screen.board.path == ()
    hands.keys("gift", KEY.Key_Return)
    hands.let_go() if pointer == "mouse" else hands.finger("release", others[-1])
    hands.slide("CHEF")
    assert hands.words == ["GIFT", "CHEF"]


def test_a_typed_word_waits_for_the_player(room, go_and_return):
    hands = room(size=2).hands
    hands.keys("gi")
    go_and_return(hands)
    hands.keys("ft", KEY.Key_Return)
    assert hands.words == ["GIFT"]


def test_a_dragged_tile_goes_back(race, go_and_return):
    hands, handle = race.hands, race.hands.window.windowHandle()
    QTest.mousePress(handle, LEFT, PLAIN, tile(hands, "rack", 2))
    QTest.mouseMove(handle, tile(hands, "slot", 0))
    go_and_return(hands)
    QTest.mouseRelease(handle, LEFT, PLAIN, tile(hands, "slot", 0))
    race.wait(0.1)
    assert race.apps[-1].view.game_view.laid == ""


@pytest.mark.parametrize("by", ["mouse", "key"])
def test_a_pressed_button_comes_up_unclicked(room, go_and_return, by):
    table = room(size=2)
    button, handle = table.hands.screen.finish, table.hands.window.windowHandle()
    if by == "mouse":
        QTest.mousePress(handle, LEFT, PLAIN, middle(button))
    else:
        button.setFocus()
        QTest.keyPress(handle, KEY.Key_Space)
    assert button.isDown()
    go_and_return(table.hands)
    is_down = button.isDown()
    if by == "mouse":
        QTest.mouseRelease(handle, LEFT, PLAIN, middle(button))
    else:
        QTest.keyRelease(handle, KEY.Key_Space)
    table.wait(0.1)
    assert (is_down, table.apps[-1].view.game_view.playing) == (False, True)
