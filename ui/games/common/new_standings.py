"""Changing the game and choosing a match. Both end the standings, so a player is asked first if those matter."""

from collections.abc import Callable

from lanwords.table.actions import SetMatch
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.app.session import Session
from ui.text.language import tr
from ui.widgets.question import Question


def start_match(session: Session, rounds: int) -> None:
    """With 0 rounds, an evening without an end."""

    def start() -> None:
        session.client.submit(SetMatch(rounds))

    def about(scene: Scene) -> str:
        return "" if scene.view.running else _loss(scene.view)

    if session.scene and about(session.scene):
        title = tr("Start a match of {n}?", n=rounds) if rounds else tr("Start anew, with no limit?")
        session.sheet_wanted.emit(Question(title, about, tr("Keep the standings"), tr("Start anew"), start))
    else:
        start()


def change_game(session: Session, game: str, set_options: Callable[[], object]) -> None:
    """`set_options` asks the table for that game. It is called at once, after the player has agreed, or never."""

    def is_change(view: TableView) -> bool:
        """Not while the table would refuse it, or the standings would go and the game stay."""
        return game != session.next_game() and not view.running and view.starts_at is None

    def about(scene: Scene) -> str:
        view = scene.view
        return _loss(view) if is_change(view) and game != view.standings.game else ""

    def change() -> None:
        scene = session.scene
        # The length of a match was meant for the old game, even if no round of it has been played.
        ends_standings = scene and (about(scene) or (is_change(scene.view) and _is_other_match(scene.view, game)))
        set_options()
        if ends_standings:
            session.client.submit(SetMatch(0))

    if session.scene and about(session.scene):
        title = tr("Change to {game}?", game=session.game_titles[game])
        session.sheet_wanted.emit(Question(title, about, tr("Keep the standings"), tr("Change the game"), change))
    else:
        change()


def _is_other_match(view: TableView, game: str) -> bool:
    return view.standings.length > 0 and view.standings.game != game


def _loss(view: TableView) -> str:
    """Empty unless a match, or an evening of more than one round, is under way."""
    standings = view.standings
    if standings.length and standings.rounds and not standings.decided:
        return tr(
            "That ends the match after round {round} of {rounds}. The standings will go, for everybody.",
            round=standings.rounds,
            rounds=standings.length,
        )
    if not standings.length and standings.rounds > 1:
        return tr("The standings of {n} rounds will go, for everybody.", n=standings.rounds)
    return ""
