"""The small sheets: a new table, an address, a code, the rules."""

from collections.abc import Callable
from typing import NamedTuple

from lanwords.client.events import Listing
from lanwords.client.requests import JoinRequest
from lanwords.present.home import joining
from lanwords.table.model import MAX_TABLE_NAME_LENGTH
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.registry import SCREENS
from ui.style import theme
from ui.text import wording
from ui.text.language import mark, tr
from ui.widgets.buttons import Button, Choice, Switch
from ui.widgets.field import Field
from ui.widgets.label import Label, Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column, Item, Row, Scroll

CREDIT = mark(
    "English words from SCOWL by Kevin Atkinson, including The UK Advanced Cryptics Dictionary, "
    "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
)


def new_table_sheet(session: Session) -> Sheet:
    name = Field(tr("The table's name"), MAX_TABLE_NAME_LENGTH, tr("{name}'s table", name=session.name))
    suggested = name.text
    name.edit.selectAll()
    private: Switch = Switch(tr("Private: joining takes a code"), lambda on: private.choose(on))
    organised: Switch = Switch(tr("Only I set it up and start the rounds"), lambda on: organised.choose(on))
    games = session.client.engine.games
    choice: Choice[str] = Choice(session.game_titles, lambda game: choice.show_value(game), tr("Game"))
    choice.show_value(joining.default_game(games).name)

    def found() -> None:
        game = games[next(game for game, button in choice.buttons.items() if button.chosen)]
        named = "" if name.text == suggested else name.text
        session.sit(joining.open_table(game, session.table_language, named, private.chosen, organised.chosen))

    later = Paragraph(tr("The pace, the language and all other options are chosen at the table."), 15)
    return _form(tr("Open a table"), tr("Open it"), found, name, choice, Column(private, organised, gap=2), later)


class JoinForm(NamedTuple):
    """What was typed, and why it did not get the player in."""

    address: str = ""
    code: str = ""
    watching: bool = False
    trouble: str = ""


def address_sheet(session: Session, tried: JoinForm | None = None) -> Sheet:
    tried = tried or JoinForm()
    address = Field(tr("Address, such as 192.168.1.20"), 80, tried.address)
    code = Field(tr("Code, if the table is private"), 12, tried.code)
    big: Switch = Switch(tr("As a big screen for a projector"), lambda on: big.choose(on))
    big.choose(tried.watching)

    def join() -> None:
        form = JoinForm(address.text, code.text, big.chosen)
        session.sit(
            JoinRequest(address=form.address, code=form.code or None),
            watching=form.watching,
            failed=lambda why: session.sheet_wanted.emit(address_sheet(session, form._replace(trouble=why))),
        )

    about = Paragraph(tr("Anybody at the table can read you its address: it stands at the foot of their lobby."))
    return _form(tr("Join by address"), tr("Join"), join, about, address, code, big, *_trouble(tried))


def code_sheet(session: Session, listing: Listing, tried: JoinForm) -> Sheet:
    code = Field(tr("Code"), 12, tried.code)

    def join() -> None:
        form = tried._replace(code=code.text)
        latest = joining.latest_listing(listing, session.nearby.listings if session.nearby else ())
        session.sit(
            JoinRequest(table=latest.destination, code=form.code),
            watching=form.watching,
            failed=lambda why: session.sheet_wanted.emit(code_sheet(session, latest, form._replace(trouble=why))),
        )

    about = Paragraph(tr("This table is private. Ask somebody who sits at it for the code."))
    return _form(wording.table(listing.summary.name), tr("Join"), join, about, code, *_trouble(tried))


class RulesSheet(Sheet):
    def __init__(self, session: Session, game: str) -> None:
        show = session.sheet_wanted.emit
        parts = [
            Column(Label(tr(title), 17, theme.PINK, True), Paragraph(tr(text), 16, theme.TEXT), gap=3)
            for title, text in SCREENS[game].rules
        ]
        games = Choice(session.game_titles, lambda other: show(RulesSheet(session, other)), tr("Game"))
        games.show_value(game)
        self._lesson = Button(tr("Try it"), lambda: show(SCREENS[game].lesson(session)), "primary", 36, 15)
        text = Scroll(Column(*parts, None, Paragraph(tr(CREDIT), 13, theme.GREY), gap=16))
        super().__init__(
            tr("How to play"), Row((games, 2), (self._lesson, 1), gap=30), (text, 1), width=760, tall=True
        )

    def follow(self, scene: Scene) -> bool:
        self._lesson.setEnabled(scene.view.phase != "playing")
        return True


def _trouble(tried: JoinForm) -> list[Paragraph]:
    return [Paragraph(tried.trouble, colour=theme.RED)] if tried.trouble else []


def _form(title: str, verb: str, action: Callable[[], None], *items: Item) -> Sheet:
    sheet = Sheet(title, *items, Button(verb, action, "primary"))
    for field in reversed([item for item in items if isinstance(item, Field)]):
        field.edit.returnPressed.connect(action)
        sheet.setFocusProxy(field)
    return sheet
