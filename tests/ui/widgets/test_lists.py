"""The long lists, by themselves."""

from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from tests.ui.steps import row_names
from ui.games.wordz.word_list import Line, WordList
from ui.style import theme
from ui.widgets.lists.list_view import ListModel
from ui.widgets.lists.selection_list import SelectionList
from ui.widgets.painting import BASE

KEY = Qt.Key


class Numbers(SelectionList):
    def __init__(self):
        super().__init__("Numbers")
        self.touched = set()

    def paint_row(self, painter, cell, item):
        self.touched.add(item)

    def spoken(self, item):
        self.touched.add(item)
        return str(item)


@pytest.fixture
def show(qtbot):
    def show(view):
        qtbot.addWidget(view)
        view.setFont(theme.font(BASE))
        view.resize(600, 300)
        view.show()
        qtbot.waitExposed(view)
        return view

    return show


def lines(count):
    return [Line(Mock(word=f"W{n}", spelling=f"w{n}"), "+1") for n in range(count)]


def test_rows_out_of_sight_cost_no_python(show):
    assert "rowCount" not in vars(ListModel), "Qt calls it for every row"
    view = show(Numbers())
    view.show_items(range(20_000), at=19_999)
    view.grab()
    assert 19_999 in view.touched and len(view.touched) < 20


def test_a_screen_reader_is_told_of_a_list_its_rows_and_the_selected_one(show):
    view = show(Numbers())
    view.show_items(range(3))
    QTest.keyClick(view, KEY.Key_Down, Qt.KeyboardModifier.ControlModifier)
    interface = QAccessible.queryAccessibleInterface(view)
    rows = [interface.child(at) for at in range(3)]
    assert (interface.role(), rows[0].role()) == (QAccessible.Role.List, QAccessible.Role.ListItem)
    assert (row_names(view), [bool(row.state().selected) for row in rows]) == (
        ["0", "1", "2"],
        [False, True, False],
    )


def test_new_lines_keep_the_place_and_the_selected_word(show):
    view, words = show(WordList()), lines(60)
    view.show_lines(words)
    view.pick(40)
    scrolled = view.verticalScrollBar().value()
    view.show_lines(words[::-1])
    QTest.qWait(1)
    assert (view.at, view.verticalScrollBar().value()) == (19, scrolled)
    assert scrolled > 0


@pytest.mark.parametrize("count", [6, 200])
def test_columns_share_the_width_at_any_size(show, count):
    view = show(WordList(columns=3))
    view.show_lines(lines(count))
    for width, font in ((600, 16), (431, 11), (902, 30)):
        view.setFont(theme.font(font))
        view.resize(width, 300)
        QTest.qWait(1)
        assert [view.row_rect(at).top() for at in (0, 2, 3)] == [0, 0, 2 * font]
        assert 0 < view.viewport().width() - view.row_rect(2).right() <= 4
        assert view.verticalScrollBar().isVisible() == (count > 6)


def test_arrows_lead_through_columns_in_the_order_of_reading(show):
    view, visited = show(WordList(columns=3)), []
    view.show_lines(lines(8))
    for key in (KEY.Key_Down, KEY.Key_Down, KEY.Key_Left, KEY.Key_Down, KEY.Key_Down, KEY.Key_Home, KEY.Key_End):
        QTest.keyClick(view, key)
        visited.append(view.at)
    assert visited == [0, 3, 2, 5, 7, 0, 7]
