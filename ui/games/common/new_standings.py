"""Does what cannot be undone, after a question if `lanwords.present` has one."""

from collections.abc import Callable

from lanwords.present.table.confirmations import Confirmation, before_game_change, change_ends_standings
from lanwords.table.actions import SetMatch
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.text.language import words
from ui.widgets.question import Question


def confirm(
    session: Session, ask: Callable[[TableView], Confirmation | None], action: Callable[[], object]
) -> None:
    """`action` is called at once, after the player has agreed, or never."""

    def at_stake(scene: Scene) -> str:
        latest = ask(scene.view)
        return words(latest.at_stake) if latest else ""

    if session.scene and (asked := ask(session.scene.view)):
        session.sheet_wanted.emit(Question(words(asked.title), at_stake, words(asked.no), words(asked.yes), action))
    else:
        action()


def change_game(session: Session, name: str, set_options: Callable[[], object]) -> None:
    """`set_options` asks the table for that game."""
    game = session.client.engine.games[name]

    def change() -> None:
        ends_standings = session.scene and change_ends_standings(session.scene.view, session.next_game(), game)
        set_options()
        if ends_standings:
            session.client.submit(SetMatch(0))

    confirm(session, lambda view: before_game_change(view, session.next_game(), game), change)
