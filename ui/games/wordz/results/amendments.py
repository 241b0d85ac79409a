"""Notices when results that are on a screen change, because more of the round has arrived."""

from lanwords.games.wordz.model import View
from lanwords.table.view import TableView
from ui.text import wording
from ui.text.language import tr


class Amendments:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self._arrived: list[str] = list(view.game_view.amended_by)
        """Whose words came late, the last time that any did."""

    def follow(self, view: TableView) -> bool:
        """Returns whether the results differ from those of the view before."""
        old, self._view = self._view, view
        if _result(old) == _result(view):
            return False
        before, game = old.game_view, view.game_view
        arrived = [
            player
            for player in game.counts
            if _entered(game, player) - _entered(before, player)
            or (player not in view.awaiting and (player in old.awaiting or player not in before.counts))
        ]
        self._arrived = [player for player in arrived if player != view.me] or self._arrived
        return True

    @property
    def note(self) -> str:
        """What has arrived late, and what is still missing. Nobody is told about their own turn."""
        view = self._view
        arrived = [wording.name_of(view, player) for player in self._arrived if player != view.me]
        missing = [wording.name_of(view, player) for player in view.awaiting]
        return wording.dotted(_amended(arrived) if arrived else "", wording.so_far(missing) if missing else "")


def _amended(people: list[str]) -> str:
    if len(people) == 1:
        return tr("Amended: {name}'s words have arrived", name=people[0])
    return tr("Amended: the words of {names} have arrived", names=wording.names(people))


def _result(view: TableView) -> object:
    game: View = view.game_view
    players = {one.id: (one.name, one.colour, one.score) for one in view.players if one.id in game.counts}
    return set(game.words), players, set(view.awaiting), set(view.winners)


def _entered(game: View, player: str) -> set[str]:
    return {word.word for word in game.words if word.player == player}
