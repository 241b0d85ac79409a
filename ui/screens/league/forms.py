"""The small sheets of a league: founding, joining, inviting, and the last word before a turn."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QShowEvent
from shiboken6 import isValid

from lanwords.client.languages import language_names
from lanwords.client.requests import JoinRequest
from lanwords.games.wordz.model import Options
from lanwords.present.league.reasons import LeagueNote
from lanwords.present.naming import clock
from lanwords.table.actions import Ready
from lanwords.table.joining import NewTable
from lanwords.table.model import MAX_TABLE_NAME_LENGTH
from ui.app.session import Session
from ui.desktop.file_dialog import ask_to_open, documents
from ui.games.registry import SCREENS
from ui.style import theme
from ui.text import wording
from ui.text.language import tr, trn, words
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.field import Field
from ui.widgets.input.accessibility import announce
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.painting import CENTRE
from ui.widgets.panel import Column, Item, Row
from ui.widgets.staying import StayingSwitches

if TYPE_CHECKING:
    from lanwords.client.leagues.keeper import LeagueKeeper
    from lanwords.league.overview import Overview

TURN_LENGTHS = (60, 120, 180)


def file_kinds() -> str:
    return tr("Leagues (*.league)") + ";;*"


class EntrySheet(Sheet):
    """For founding and joining: it says what colleagues will hold, and asks about being shown."""

    def __init__(self, session: Session, title: str, verb: str, field: Field, *items: Item) -> None:
        self._session, self.field = session, field
        self.shows_me: Switch = Switch(
            tr("Show colleagues when my app is open"), lambda on: self.shows_me.choose(on)
        )
        self.trouble, self.go = Paragraph(colour=theme.RED), Button(verb, self._submit, "primary")
        held = Paragraph(words(LeagueNote.WHAT_COLLEAGUES_HOLD()), 15)
        super().__init__(title, *items, self.shows_me, held, self.trouble, self.go, width=580)
        self.trouble.hide()
        field.edit.returnPressed.connect(self.go.click)
        self.setFocusProxy(field)

    def enter(self, work: Callable[[LeagueKeeper], str], then: Callable[[str], None]) -> None:
        """`work` returns the league's id."""
        shows_me, caption = self.shows_me.chosen, self.go.caption

        def whole(keeper: LeagueKeeper) -> str:
            keeper.show_me(id := work(keeper), shows_me)
            return id

        def failed(why: str) -> None:
            if isValid(self):
                self.go.say(caption)
                self.go.setEnabled(True)
                self.trouble.say(why)
                self.trouble.show()
                self.setFocus()
                announce(self, why)

        self.setFocus()
        self.go.say(tr("One moment…"))
        self.go.setEnabled(False)
        self._session.leagues.run(
            whole, lambda id: then(id) if isValid(self) and self.isVisible() else None, failed
        )

    def _submit(self) -> None:
        raise NotImplementedError


class FoundSheet(EntrySheet):
    def __init__(self, session: Session) -> None:
        name = Field(tr("The league's name"), MAX_TABLE_NAME_LENGTH, tr("{name}'s league", name=session.name))
        name.edit.selectAll()
        self.language, self.seconds = session.table_language, Options().seconds
        self._language = Button("", self._next_language, height=36, size=15)
        self._lengths = Choice({one: clock(one) for one in TURN_LENGTHS}, self._choose_length, tr("A turn lasts"))
        about = Paragraph(
            tr("One board of Wordz a day, which everybody plays when they like, and a ladder for each week.")
        )
        choices = Row((self._language, 1), (self._lengths, 1), gap=16)
        super().__init__(session, tr("Found a league"), tr("Start the league"), name, about, name, choices)
        self._choose_length(self.seconds)
        self._show_language()

    def _next_language(self) -> None:
        codes = list(language_names())
        self.language = codes[(codes.index(self.language) + 1) % len(codes)]
        self._show_language()

    def _show_language(self) -> None:
        self._language.say(tr("Words: {language}", language=language_names()[self.language]))

    def _choose_length(self, seconds: int) -> None:
        self.seconds = seconds
        self._lengths.show_value(seconds)

    def _submit(self) -> None:
        session, details = self._session, (self.field.text, self._session.profile, self.language, self.seconds)
        self.enter(
            lambda keeper: keeper.do(lambda shelf: shelf.found(*details).id),
            lambda id: session.sheet_wanted.emit(InviteSheet(session, id)),
        )


class JoinSheet(EntrySheet):
    def __init__(self, session: Session) -> None:
        code = Field(tr("Code"), 12)
        about = Paragraph(
            tr("Ask a member on this network to press Invite in their league, and type the code that shows.")
        )
        by_file = Row(Button(tr("I have a league's file"), self._choose_file, "link"), None)
        super().__init__(session, tr("Join a league"), tr("Join"), code, about, code, by_file)

    def _submit(self) -> None:
        code, player = self.field.text, self._session.profile
        self.enter(lambda keeper: keeper.join(code, player), lambda _id: self.closed.emit())

    def _choose_file(self) -> None:
        player = self._session.profile

        def bring(path: Path) -> None:
            self.enter(
                lambda keeper: keeper.do(lambda shelf: shelf.import_file(path, player)[0].id),
                lambda _id: self.closed.emit(),
            )

        ask_to_open(self, tr("Join a league"), documents(), file_kinds(), bring)


class InviteSheet(Sheet):
    """The code works for as long as it shows."""

    def __init__(self, session: Session, id: str) -> None:
        self._session, self._id = session, id
        self.code, self.members = Label("", 60, theme.PINK, bold=True, align=CENTRE), Paragraph(colour=theme.TEXT)
        how = tr("Colleagues on this network press Join a league and type this code. It works while it shows here.")
        shown = Column(self.code, margin=12, fill=theme.BACKGROUND)
        super().__init__(
            tr("Invite colleagues"), Paragraph(how), shown, self.members, StayingSwitches(session), width=580
        )
        session.leagues.changed.connect(self._show_members)
        self._show_members()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.code.say(self._session.leagues.keeper.invite(self._id))
            announce(self, " ".join(self.code.text))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as it is when the window is minimised
            self._session.leagues.keeper.stop_inviting(self.code.text)

    def _show_members(self) -> None:
        league = self._session.leagues.get(self._id)
        names = [one.name for one in reversed(league.members.values()) if one.active] if league else []
        self.members.say(trn("{n} member: {names}", "{n} members: {names}", len(names), names=wording.names(names)))
        self.members.setVisible(bool(names))


def begin_sheet(session: Session, league: Overview) -> Sheet:
    about = tr(
        "You have one try, of {time}. Find long words that few of your colleagues find. "
        "The clock runs on even if you close the app.",
        time=clock(league.seconds),
    )
    begin = Button(tr("Begin my turn"), lambda: session.leagues.play(league.id), "primary")
    lesson = Button(
        tr("New to {game}? Learn it in a minute", game="Wordz"),
        lambda: session.sheet_wanted.emit(SCREENS["wordz"].lesson(session)),
        "link",
    )
    sheet = Sheet(league.name, Paragraph(about, 17, theme.TEXT), begin, Row(None, lesson, None), width=560)
    lesson.setVisible("wordz" not in session.client.settings.lessons_done)
    sheet.setFocusProxy(begin)
    return sheet


def practice_sheet(session: Session, league: Overview) -> Sheet:
    """For a player whose clock was ahead, and who has seen today's words as those of a past day."""

    def options(keeper: LeagueKeeper) -> Options:
        board = keeper.do(lambda shelf: shelf.get(league.id).day(league.today).standing)
        return Options(league.language, league.seconds, board=board.deal.board if board else None)

    def practise(chosen: Options) -> None:
        session.sit(JoinRequest(new_table=NewTable("wordz", chosen, league.name, first=(Ready(),)), alone=True))

    about = Paragraph(tr("You have seen this day's words already, so this try is practice."), 17, theme.TEXT)
    begin = Button(tr("Begin my turn"), lambda: session.leagues.run(options, practise), "primary")
    return Sheet(league.name, about, begin, width=560)
