"""The end of a match: the podium from third to first, and a few awards, so that more than one has something."""

from collections.abc import Callable, Iterator
from itertools import groupby
from operator import itemgetter

from lanwords.core.records import Record
from lanwords.present.naming import capitals, names
from lanwords.present.table import outcome
from lanwords.present.table.reasons import Honour
from lanwords.present.table.sides import ranked_sides
from lanwords.present.table.standings import points_of
from lanwords.present.text import Text, dotted
from lanwords.table.model import Standing
from lanwords.table.view import TableView

RISES_AT = {3: 0.8, 2: 2.4, 1: 4.6}
"""For each place, the seconds after which it is shown."""
AWARDS_AT = 6.0
MAX_AWARDS = 3


class PodiumStep(Record, frozen=True):
    place: int
    names: Text
    colours: tuple[int, ...]
    """Of all who share it."""
    points: Text
    at: float


class Award(Record, frozen=True):
    title: Text
    text: Text


class Podium(Record, frozen=True):
    question: Text
    """The heading until the first place is shown."""
    title: Text
    steps: tuple[PodiumStep, ...]
    """The first place first."""
    awards: tuple[Award, ...]


def podium(view: TableView) -> Podium | None:
    """None unless the round on the screen has ended a match."""
    if not (title := outcome.match_winners(view)):
        return None
    steps = []
    for place, sharing in groupby(ranked_sides(view), itemgetter(0)):
        if place in RISES_AT:
            _, sides, (row, *_) = zip(*sharing, strict=True)
            points = Honour.SO_MANY_POINTS(n=points_of(view.standings, row) if row.final is None else row.final)
            colours = tuple(side.colour for side in sides)
            steps.append(PodiumStep(place, names([side.name for side in sides]), colours, points, RISES_AT[place]))
    return Podium(Honour.AND_THE_WINNER_IS(), title, tuple(steps), tuple(_awards(view))[:MAX_AWARDS])


def _awards(view: TableView) -> Iterator[Award]:
    """Of several who have earned one, it goes to somebody who has nothing yet."""
    standings = view.standings
    rows, places = standings.rows, standings.places()
    honoured = {player for player, place in places.items() if place in RISES_AT}

    def best(measure: Callable[[str], float]) -> Standing | None:
        player = max(places, key=lambda one: (measure(one), one not in honoured, places[one]))
        honoured.add(player)
        return rows[player] if measure(player) > 0 else None

    if row := best(lambda player: len(rows[player].best_word)):
        yield Award(Honour.LONGEST_WORD(), dotted(capitals(row.best_word), row.name))
    if any(row.team for row in rows.values()):  # all else is the whole team's
        return
    if standings.length > 1 and (row := best(lambda player: rows[player].best_round)):
        yield Award(Honour.BEST_ROUND(), dotted(Honour.SO_MANY_POINTS(n=row.best_round), row.name))
    if row := best(lambda player: rows[player].lowest_place - places[player] - 1):  # of two places or more
        yield Award(Honour.COMEBACK(), Honour.FROM_PLACE(name=row.name, place=row.lowest_place))
    if row := best(lambda player: rows[player].wins * (places[player] > 1)):
        yield Award(Honour.A_ROUND_OF_THEIR_OWN(), row.name)
