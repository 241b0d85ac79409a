"""The sheet "About LAN Words": the version, and every licence notice in full."""

import re
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QTextEdit

from lanwords import __version__
from lanwords.client.licences import notices
from ui.app.session import Session
from ui.style import theme
from ui.text.language import tr
from ui.widgets.buttons import Button
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.painting import unit
from ui.widgets.panel import Column, Row, Scroll, bar_style

LINK = re.compile(r"\[([^]]*)]\([^)]*\)")
"""In Markdown. They lead to pages that a player does not have."""


class Reader(QTextEdit):
    """A long text. A `Paragraph` would lay all of it out each time that it is painted."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def restyle(self, scale: float, bars: str) -> None:
        font = theme.font(14 * scale)
        self.setStyleSheet(
            f"QTextEdit {{ background: transparent; color: {theme.TEXT.name()};"
            f" font: {font.pixelSize()}px '{font.family()}'; }}" + bars
        )


class AboutSheet(Sheet):
    def __init__(self, session: Session) -> None:
        self._notices = notices()
        own = {"NOTICE.md": tr("Credits"), "LICENSE": "LAN Words"}
        self.buttons = {
            name: Button(own.get(name, name.removesuffix(".txt")), partial(self._open, name), height=32, size=14)
            for name in self._notices
        }
        self.reader = Reader()
        self.version = Label(tr("Version {version}", version=__version__), 17, theme.PINK, bold=True)
        super().__init__(
            tr("About LAN Words"),
            self.version,
            Paragraph(
                tr("LAN Words is free software. It is made with the work of others, under these licences."), 15
            ),
            (
                Row(
                    Column(Scroll(Column(*self.buttons.values(), None, gap=4)), width=230),
                    (Column(self.reader, margin=14, fill=theme.BACKGROUND), 1),
                ),
                1,
            ),
            width=1000,
            tall=True,
        )
        self._restyle()
        self._open(next(iter(self._notices)))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange):
            self._restyle()

    def _restyle(self) -> None:
        self.reader.restyle(unit(self), bar_style(self))

    def _open(self, name: str) -> None:
        text = self._notices[name].read_text(encoding="utf-8")
        if name.endswith(".md"):
            self.reader.setMarkdown(LINK.sub(r"\1", text).replace("`", ""))
        else:
            self.reader.setPlainText(text)
        self.reader.setAccessibleName(self.buttons[name].caption)
        for other, button in self.buttons.items():
            button.choose(other == name)
