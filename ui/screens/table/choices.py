"""What the lobby sets for any game: the language of the words, and whether there is a match."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from lanwords.client.languages import language_names
from lanwords.present.table.confirmations import before_new_match
from lanwords.present.table.lobby import MATCH_LENGTHS, match_title
from lanwords.table.actions import SetMatch, SetOptions
from lanwords.table.scene import Scene
from ui.app.session import Session
from ui.games.common.new_standings import confirm
from ui.games.registry import SCREENS
from ui.text.language import tr, words
from ui.widgets.buttons import Option
from ui.widgets.label import Paragraph
from ui.widgets.overlays import Sheet
from ui.widgets.panel import Grid

T = TypeVar("T")
MAX_ROWS = 8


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


def match_sheet(session: Session) -> Sheet:
    about = tr(
        "Whoever has the most points after so many rounds wins the match. Choosing starts the standings anew."
    )
    captions = {rounds: words(match_title(rounds)) for rounds in MATCH_LENGTHS}

    def choose(rounds: int) -> None:
        confirm(session, partial(before_new_match, rounds=rounds), partial(session.client.submit, SetMatch(rounds)))

    return Menu(tr("Match"), about, captions, lambda scene: scene.view.standings.length, choose)


class Menu(Sheet, Generic[T]):
    """A few values, of which the table's present one is marked. The keyboard begins there."""

    bound_to_table = True

    def __init__(
        self,
        title: str,
        about: str,
        captions: Mapping[T, str],
        chosen: Callable[[Scene], T],
        choose: Callable[[T], None],
    ) -> None:
        self._chosen, self._choose = chosen, choose
        self.buttons = {
            value: Option(caption, partial(self._press, value), height=42) for value, caption in captions.items()
        }
        options = Grid(*self.buttons.values(), columns=ceil(len(captions) / MAX_ROWS), gap=6)
        super().__init__(title, Paragraph(about), options, width=440)

    def follow(self, scene: Scene) -> bool:
        chosen = self._chosen(scene)
        for value, button in self.buttons.items():
            button.choose(value == chosen)
        if chosen in self.buttons and not self.isVisible():
            self.setFocusProxy(self.buttons[chosen])
        return True

    def _press(self, value: T) -> None:
        self._choose(value)
        self.closed.emit()
