"""A league's members, and all that one does with the league itself."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF

from lanwords.client.leagues.shelf import present_moment
from lanwords.league.overview import MemberView, Overview
from lanwords.present.league.reasons import LeagueNote
from ui.app.session import Session
from ui.desktop.file_dialog import ask_to_open, ask_to_save, documents
from ui.screens.league.forms import InviteSheet, file_kinds
from ui.style import theme
from ui.text.language import tr, words
from ui.widgets.buttons import Button, Switch
from ui.widgets.label import Label, Paragraph
from ui.widgets.lists.selection_list import SelectionList
from ui.widgets.overlays import Sheet
from ui.widgets.painting import RIGHT, Canvas
from ui.widgets.panel import Column, Row
from ui.widgets.staying import StayingSwitches


class MemberList(SelectionList[MemberView]):
    ROW = 40

    def __init__(self) -> None:
        super().__init__(tr("Members"))

    def spoken(self, item: MemberView) -> str:
        return f"{item.name} {_note(item)}".strip()

    def paint_row(self, painter: Canvas, cell: QRectF, item: MemberView) -> None:
        theme.paint_avatar(painter.qt, QPointF(cell.left() + 12, cell.center().y()), 12, item.colour)
        taken = painter.write(cell, _note(item), 14, theme.MUTED, RIGHT)
        ink = theme.TEXT if item.active else theme.MUTED
        painter.write(cell.adjusted(34, 0, -taken - 8, 0), item.name, 16, ink, bold=True)


class MembersPage(Row):
    def __init__(self, session: Session, id: str) -> None:
        self._session, self._id = session, id
        self._league: Overview | None = None
        self.members, self.retire = MemberList(), Button("", self._ask_to_retire, height=38, size=15)
        self.members.selected.connect(self._show_member)
        self.shows_me = Switch(tr("Show colleagues when my app is open"), self._show_me)
        self.with_key: Switch = Switch(tr("Whoever opens the file may join"), lambda on: self.with_key.choose(on))
        files = Row(
            Button(tr("Export…"), self._export, height=38, size=15),
            Button(tr("Import…"), self._import, height=38, size=15),
        )
        from_home = Column(
            Label(tr("For somebody who works from home"), 17, theme.PINK, bold=True),
            Paragraph(tr("Send each other a file with all turns so far. It spoils nothing."), 14),
            self.with_key,
            files,
            gap=6,
        )
        invite = Button(tr("Invite"), lambda: session.sheet_wanted.emit(InviteSheet(session, id)), "primary")
        leave = Row(Button(tr("Leave the league"), self._ask_to_leave, "link"), None)
        options = Column(
            invite, Column(self.shows_me, StayingSwitches(session), gap=4), from_home, None, leave, gap=18
        )
        super().__init__((Column((self.members, 1), self.retire, gap=8), 1), (options, 1), gap=26)

    def show_league(self, league: Overview) -> None:
        at, self._league = self.members.at if self._league else 0, league
        self.shows_me.choose(league.shows_me)
        self.members.show_items(
            sorted(league.members.values(), key=lambda one: (not one.active, one.name.casefold())), at
        )

    def _show_member(self, at: int) -> None:
        member = self.members.items[at]
        self.retire.say(tr("Retire {name}", name=member.name))
        self.retire.setEnabled(member.active and self._league is not None and member.id != self._league.me)

    def _show_me(self, on: bool) -> None:
        self._session.leagues.run(lambda keeper: keeper.show_me(self._id, on))

    def _ask_to_retire(self) -> None:
        member, id = self.members.items[self.members.at], self._id
        about = tr("They no longer count as a member, and their past days stay. If they play again, they are back.")

        def retire() -> None:
            self._session.leagues.run(
                lambda keeper: keeper.do(lambda shelf: shelf.get(id).retire(member.id, present_moment()))
            )

        self._ask(tr("Retire {name}?", name=member.name), about, tr("Retire"), retire)

    def _ask_to_leave(self) -> None:
        about = tr(
            "That deletes your copy of it. Colleagues keep your past days, and you need a code to come back."
        )
        leagues, id = self._session.leagues, self._id
        self._ask(
            tr("Leave the league?"),
            about,
            tr("Leave now"),
            lambda: leagues.run(lambda keeper: keeper.leave(id)),
            False,
        )

    def _ask(self, title: str, about: str, yes: str, action: Callable[[], None], goes_back: bool = True) -> None:
        session, id = self._session, self._id

        def agree() -> None:
            action()
            session.leagues.page_wanted.emit(id) if goes_back else session.sheet_wanted.emit(None)

        no = Button(tr("Cancel"), lambda: session.leagues.page_wanted.emit(id))
        sheet = Sheet(title, Paragraph(about), Row(no, Button(yes, agree, "primary")), width=560)
        sheet.way_out.hide()
        sheet.setFocusProxy(no)
        session.sheet_wanted.emit(sheet)

    def _export(self) -> None:
        session, id, with_key = self._session, self._id, self.with_key.chosen

        def save(path: Path) -> None:
            session.leagues.run(
                lambda keeper: keeper.do(lambda shelf: shelf.export(shelf.get(id), path, with_key)),
                lambda _: session.noted.emit(tr("Saved as {file}", file=path.name)),
            )

        ask_to_save(self, tr("Export…"), documents() / "lanwords.league", file_kinds(), save)

    def _import(self) -> None:
        session, player = self._session, self._session.profile

        def bring(path: Path) -> None:
            session.leagues.run(
                lambda keeper: keeper.do(lambda shelf: shelf.import_file(path, player)[1]),
                lambda gained: session.noted.emit(
                    tr("The file is imported.") if gained else tr("The file has nothing new.")
                ),
            )

        ask_to_open(self, tr("Import…"), documents(), file_kinds(), bring)


def _note(member: MemberView) -> str:
    if not member.active:
        return tr("retired")
    return words(LeagueNote.STREAK_OF(n=member.streak)) if member.streak > 1 else ""
