"""The big screen repaints only what moves, and must still look as if it had repainted all."""

from operator import sub
from random import Random

import pytest
from PySide6.QtCore import QEvent, QVariantAnimation
from PySide6.QtWidgets import QApplication

from tests.example import BOARD, path
from ui.games.common.stage.race_bars import Bar, RaceBars
from ui.games.common.stage.tile_word import TileWord
from ui.games.wordz.board.letters import WalkView
from ui.style import theme
from ui.widgets.painting import BASE
from ui.widgets.panel import Column

ROUNDING = 4
"""Of 255. Qt smooths an edge a little differently within a clip."""


def change_bars(bars, rng):
    values = {bar.id: bar.value + rng.choice((0, 0, 0, 9)) for bar in bars.bars} or dict.fromkeys("abcdefghijk", 1)
    bars.show_bars([Bar(name, name, 1, value) for name, value in values.items()])


STAGE = {
    "bars": (RaceBars, change_bars),
    "walk": (WalkView, lambda walk, rng: walk.show_walk(BOARD, path(rng.choice(("BRIEF", "CHEF"))), theme.PINK)),
    "word": (lambda: TileWord(40), lambda word, rng: word.show_word(rng.choice(("BRIEF", "CHEF")), theme.PINK)),
}


@pytest.mark.qt_log_ignore("This plugin does not support")
@pytest.mark.parametrize("part", STAGE)
def test_no_frame_keeps_a_trace_of_the_last(qtbot, part):
    (make, change), rng = STAGE[part], Random(0)
    qtbot.addWidget(window := Column(widget := make(), margin=10, fill=theme.BACKGROUND))
    window.setFont(theme.font(BASE // 2))
    window.resize(300, 260)
    with qtbot.waitExposed(window):
        window.show()
    (pulse,) = widget.findChildren(QVariantAnimation)
    for _ in range(4):
        change(widget, rng)
        for tenth in range(1, 11):
            pulse.setCurrentTime(pulse.duration() * tenth // 10)
            QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)  # any other would let real time in
            whole = window.grab(widget.geometry()).toImage()
            shown = window.screen().grabWindow(window.winId(), *widget.geometry().getRect()).toImage()
            shown = shown.convertToFormat(whole.format())
            assert max(map(abs, map(sub, shown.constBits(), whole.constBits()))) <= ROUNDING
