"""Small pieces of the window's English."""

from collections.abc import Sequence
from math import ceil

MOST_NAMED = 3


def clock(seconds: float) -> str:
    return "{}:{:02d}".format(*divmod(ceil(seconds - 1e-6), 60))


def several(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def names(people: Sequence[str]) -> str:
    if len(people) > MOST_NAMED:
        people = [*people[: MOST_NAMED - 1], f"{len(people) - MOST_NAMED + 1} others"]
    return " and ".join(filter(None, (", ".join(people[:-1]), *people[-1:])))
