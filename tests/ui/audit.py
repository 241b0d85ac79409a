"""What every screen must pass. It is run on whatever each window shows at the end of each test."""

from unittest.mock import patch

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton

from ui.style import theme
from ui.style.appearance import apply_theme
from ui.style.palettes import PALETTES
from ui.widgets.input.focus import stops
from ui.widgets.panel import Scroll

MIN_CONTRAST = 4.5
MAX_WIDTH = 1400


def luminance(colour):
    """As WCAG 2 defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def written(window):
    """Each text in sight with its contrast. The window is painted without its text, to see what lies beneath."""
    spots = []

    def note(canvas, box, flags, text):
        widget, painter = canvas.widget, canvas.qt
        ink = painter.pen().color()
        if widget.isEnabled() and text.strip():
            bounds, seen = (
                painter.transform().mapRect(painter.boundingRect(box, flags, text)),
                widget.visibleRegion(),
            )
            for across in (0.25, 0.5, 0.75):  # above the middle, where a word may be struck out
                point = (bounds.topLeft() + QPointF(across * bounds.width(), 0.3 * bounds.height())).toPoint()
                if seen.contains(point):
                    spots.append(
                        (text, widget, widget.mapTo(window, point), QColor(ink), ink.alphaF() * painter.opacity())
                    )

    with patch("ui.widgets.painting.draw_text", note):
        picture = window.grab().toImage()
    found = {}
    for text, widget, point, ink, opacity in spots:
        if not any(cover is not widget and cover.geometry().contains(point) for cover in _covers(window)):
            ground = picture.pixelColor(point)
            found.setdefault((text, widget), []).append(contrast(theme.blend(ground, ink, opacity), ground))
    return [(text, sorted(ratios)[(len(ratios) - 1) // 2]) for (text, _), ratios in found.items()]


def _covers(window):
    return [window.toast] if window.toast.accessibleName() else []


def faint_texts(window):
    before, faint = (theme.name(), theme.calm()), []
    counting = window.table.countdown.number  # it dims the lobby
    for name in () if counting else PALETTES:
        apply_theme(window, name, calm=True)
        faint += [f"{text!r} in {name}: {ratio:.2f}" for text, ratio in written(window) if ratio < MIN_CONTRAST]
    apply_theme(window, *before)
    return faint


def nameless(window):
    interfaces = (
        QAccessible.queryAccessibleInterface(stop) for stop in stops(window) if not isinstance(stop, Scroll)
    )
    return [type(one.object()).__name__ for one in interfaces if not one.text(QAccessible.Text.Name)]


def out_of_reach(window):
    buttons = (b for b in window.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled())
    return [b.accessibleName() for b in buttons if not b.focusPolicy() & Qt.FocusPolicy.TabFocus]


def audit(window):
    assert not nameless(window), "these take the keyboard, but have no accessible name"
    assert not out_of_reach(window), "Tab does not reach these"
    if window.width() <= MAX_WIDTH:
        faint = faint_texts(window)
        assert not faint, f"too little contrast: {faint}"
