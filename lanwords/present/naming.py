"""How people, tables, words and times are written in any screen's text."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from lanwords.present.reasons import Naming
from lanwords.present.text import Text, joined

if TYPE_CHECKING:
    from lanwords.table.view import TableView

MAX_NAMED = 3


def clock(seconds: float) -> str:
    return "{}:{:02d}".format(*divmod(ceil(seconds - 1e-6), 60))


def decimal(number: float) -> Text:
    """To two places, with the reader's decimal mark."""
    whole, hundredths = f"{number:.2f}".split(".")
    return Naming.DECIMAL_NUMBER(whole=whole, hundredths=hundredths)


def capitals(spelling: str) -> str:
    """With its accents, and its ß as one letter."""
    return spelling.replace("ß", "ẞ").upper()


def table_name(name: str) -> Text:
    """A table that nobody has named is called after its founder, in English."""
    founder = name.removesuffix("'s table")
    return name if founder == name else Naming.FOUNDERS_TABLE(name=founder)


def name_of(view: TableView, player: str | None) -> Text:
    return next((one.name for one in view.players if one.id == player), Naming.SOMEBODY())


def names(people: Sequence[Text]) -> Text:
    if len(people) > MAX_NAMED:
        named, others = people[: MAX_NAMED - 1], people[MAX_NAMED - 1 :]
        return Naming.NAMES_AND_OTHERS(names=joined(", ", *named), n=len(others))
    if len(people) > 1:
        return Naming.NAMES_AND_LAST(names=joined(", ", *people[:-1]), last=people[-1])
    return people[0] if people else ""


def so_far(missing: Sequence[Text]) -> Text:
    """For a result that lacks the end of these people's turns. Empty if it lacks none."""
    if len(missing) > 1:
        return Naming.WITHOUT_SEVERAL_TURNS(names=names(missing))
    return Naming.WITHOUT_ONE_TURN(name=missing[0]) if missing else ""
