"""What the lobby sets for any game: the language of the words, and whether there is a match."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from lanwords.store.library import languages
from lanwords.table.actions import SetMatch, SetOptions
from lanwords.table.view import TableView
from ui.games.catalogue import SCREENS
from ui.language import tr
from ui.session import Session
from ui.widgets.buttons import Option
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column

T = TypeVar("T")

MATCHES = (0, 3, 5, 7, 10)


def match_title(rounds: int) -> str:
    return tr("Match of {n}", n=rounds) if rounds else tr("Rounds: no limit")


def language_title(code: str) -> str:
    return languages()[code].name if code in languages() else code


def language_sheet(session: Session, view: TableView) -> Sheet:
    def choose(language: str) -> None:
        session.remember(table_language=language)
        session.submit(SetOptions(view.next_game, SCREENS[view.next_game].in_language(session.options(), language)))

    about = tr("The language of the words, for everybody at this table. The window keeps its own.")
    captions = {code: language_title(code) for code in languages()}
    return _menu(tr("Language"), about, captions, view.options.language, choose)


def match_sheet(session: Session, view: TableView) -> Sheet:
    about = tr(
        "Whoever has the most points after so many rounds wins the match. Choosing starts the standings anew."
    )
    captions = {rounds: match_title(rounds) for rounds in MATCHES}
    return _menu(
        tr("Match"), about, captions, view.standings.length, lambda rounds: session.submit(SetMatch(rounds))
    )


def _menu(title: str, about: str, captions: Mapping[T, str], chosen: T, choose: Callable[[T], None]) -> Sheet:
    def press(value: T) -> None:
        choose(value)
        sheet.closed.emit()

    buttons = {value: Option(caption, partial(press, value), height=42) for value, caption in captions.items()}
    sheet = Sheet(title, Paragraph(about), Column(*buttons.values(), gap=6), width=440)
    if chosen in buttons:
        buttons[chosen].choose(True)
        sheet.setFocusProxy(buttons[chosen])
    return sheet
