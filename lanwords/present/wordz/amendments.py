"""Notices when results that are on a screen change, because more of the round has arrived."""

from lanwords.games.wordz.model import View
from lanwords.present.league.reasons import LeagueNote
from lanwords.present.naming import name_of, names, so_far
from lanwords.present.text import Text, dotted
from lanwords.present.wordz.reasons import RoundResult
from lanwords.present.wordz.results import crowd_rule
from lanwords.table.view import TableView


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
    def note(self) -> Text:
        """The crowd rule, what has arrived late, and what is missing. Nobody is told about their own turn."""
        view = self._view
        arrived = [name_of(view, player) for player in self._arrived if player != view.me]
        missing = [name_of(view, player) for player in view.awaiting]
        game: View = view.game_view
        turns = LeagueNote.SO_MANY_HAVE_PLAYED(n=len(game.counts)) if view.league and view.league.is_open else ""
        rule = dotted(
            crowd_rule(game.options, len(game.counts)), RoundResult.PENALTY_RULE() if game.penalties else ""
        )
        return dotted(turns, rule, _amended(arrived) if arrived else "", so_far(missing))


def _amended(people: list[Text]) -> Text:
    if len(people) == 1:
        return RoundResult.ONE_TURN_ARRIVED(name=people[0])
    return RoundResult.SEVERAL_TURNS_ARRIVED(names=names(people))


def _result(view: TableView) -> object:
    game: View = view.game_view
    players = {one.id: (one.name, one.colour, one.score) for one in view.players if one.id in game.counts}
    return set(game.words), players, set(view.awaiting), set(view.winners)


def _entered(game: View, player: str) -> set[str]:
    return {word.word for word in game.words if word.player == player}
