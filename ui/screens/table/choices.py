"""What the lobby sets for any game: the language of the words, and whether there is a match."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from lanwords.client.languages import language_names
from lanwords.present.table import set_up
from lanwords.present.table.confirmations import before_new_match
from lanwords.table.actions import HandOver, SetMatch, SetOptions
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.games.common.new_standings import confirm
from ui.games.registry import SCREENS
from ui.text.language import tr, words
from ui.widgets.buttons import Option
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Column, Row

T = TypeVar("T")

MAX_IN_A_COLUMN = 9


def language_title(code: str) -> str:
    return language_names().get(code, code)


def language_sheet(session: Session) -> Sheet:
    def choose(language: str) -> None:
        session.remember(table_language=language)
        game = session.next_game()
        session.client.submit(SetOptions(game, SCREENS[game].in_language(session.options(), language)))

    about = tr("The language of the words, for everybody at this table. The window keeps its own.")
    captions = language_names()
    return Menu(tr("Language"), about, captions, lambda _: session.options().language, choose)


def match_sheet(session: Session, view: TableView) -> Sheet:
    about = tr(
        "Whoever has the most points after so many rounds wins the match. In a tournament, the best four of the "
        "heats play a final. Choosing starts the standings anew."
    )
    offered = set_up.matches(view, session.client.engine.games)
    captions = {match: words(set_up.match_title(match, in_full=True)) for match in offered}

    def choose(match: SetMatch) -> None:
        confirm(session, partial(before_new_match, match=match), partial(session.client.submit, match))

    return Menu(tr("Match"), about, captions, lambda scene: set_up.chosen_match(scene.view), choose)


def successor_sheet(session: Session, view: TableView) -> Sheet:
    about = tr("From then on only they change the options, start a round and remove a player.")
    captions = {player.id: player.name for player in set_up.successors(view)}
    return Menu(
        tr("Who runs the table?"), about, captions, lambda _: "", lambda id: session.client.submit(HandOver(id))
    )


class Menu(Sheet, Generic[T]):
    """A few values, of which the table's present one is marked. The keyboard begins there."""

    bound_to_table = True

    def __init__(
        self,
        title: str,
        about: str,
        captions: Mapping[T, str],
        chosen: Callable[[Scene], T],
        choose: Callable[[T], object],
    ) -> None:
        self._chosen, self._choose = chosen, choose
        self.buttons = {
            value: Option(caption, partial(self._press, value), height=42) for value, caption in captions.items()
        }
        columns = ceil(len(captions) / MAX_IN_A_COLUMN) or 1
        buttons, rows = list(self.buttons.values()), ceil(len(captions) / columns)
        grid = Row(
            *((Column(*buttons[at * rows : (at + 1) * rows], None, gap=6), 1) for at in range(columns)), gap=6
        )
        super().__init__(title, Paragraph(about), grid, width=max(480, 240 * columns))

    def follow(self, scene: Scene) -> bool:
        chosen = self._chosen(scene)
        for value, button in self.buttons.items():
            button.choose(value == chosen)
        if chosen in self.buttons and not self.isVisible():
            self.setFocusProxy(self.buttons[chosen])
        return scene.view.may_set_up

    def _press(self, value: T) -> None:
        self._choose(value)
        self.closed.emit()
