"""Finds a way through the app, and through its baselines, by the colours on the screen."""

import sys
from collections.abc import Sequence

from benchmarks.desk import HEIGHT, WIDTH, Desk, until
from lanwords.games.wordz.boards.board import CENTRES
from ui.style.palettes import DARK

EMPTY_BEFORE, EMPTY_AFTER = "#204060", "#604020"
EMPTY_WINDOW = (sys.executable, "-m", "benchmarks.empty_window", EMPTY_BEFORE, EMPTY_AFTER)
TANGLET = "/usr/games/tanglet"
PINK, CREAM, FOCUS, ORANGE = (DARK.colours[role] for role in ("PINK", "CREAM", "FOCUS", "orange"))
LOW = 820
"""Below this, the only broad pink thing is the button that starts a round."""
A_BUTTON, A_BOARD = 5_000, 60_000
"""In pixels."""
AVATAR_TO_JOIN = 60
"""On a table's card, from the last avatar to the button beside it."""
Spot = tuple[float, float]


def empty_window_answers(desk: Desk) -> float:
    until("the empty window", lambda: desk.area(EMPTY_BEFORE))
    desk.press("space")
    return until("its answer", lambda: desk.area(EMPTY_AFTER))


def tanglet_answers(desk: Desk, first_run: bool) -> float:
    """Its first run asks what to play. A later one asks nothing, and goes on with the last board."""
    if first_run:
        until("Tanglet's question", lambda: desk.area("#efefef") > A_BOARD)
        desk.press("Return")
    x, y = WIDTH // 2 + 55, HEIGHT // 2 + 20
    until("Tanglet's board", lambda: desk.area("#ffffff") > 20_000)
    untouched = desk.glance(y - 20, y + 20)
    desk.click(x, y)
    return until("a letter to be taken", lambda: desk.glance(y - 20, y + 20) != untouched)


def until_home(desk: Desk) -> None:
    until("the home screen", lambda: desk.area(PINK) > 4 * A_BUTTON)


def home_answers(desk: Desk) -> float:
    until_home(desk)
    desk.press("Tab")
    return until("the ring around a button", lambda: desk.area(FOCUS, HEIGHT // 3, LOW))


def until_round_is_offered(desk: Desk) -> None:
    until("the lobby or the results", lambda: desk.area(PINK, LOW) > A_BUTTON)


def until_board(desk: Desk) -> None:
    until("the board", lambda: desk.area(CREAM) > A_BOARD)


def practise(desk: Desk) -> None:
    """From the launch to the board."""
    until_home(desk)
    desk.press("Tab", "Tab", "Return")
    until_round_is_offered(desk)
    desk.press("Return")
    until_board(desk)


def join_by_code(desk: Desk, code: str) -> None:
    """At the only table that the home screen lists."""
    until_home(desk)
    pink = desk.patch(PINK)  # from the logo down to the offer of a lesson
    until("the founder's avatar", lambda: desk.area(ORANGE, pink.bottom))
    avatar = desk.patch(ORANGE, pink.bottom)
    desk.click(avatar.right + AVATAR_TO_JOIN, avatar.top)
    until("the sheet to dim the home screen", lambda: not desk.area(PINK, bottom=pink.top + 1))
    desk.press(*code.lower(), "Return")


def take(desk: Desk, spot: Spot) -> float:
    """Presses a letter of an untouched board, and waits until those that cannot come next have gone dark."""
    until_board(desk)
    bright = desk.area(CREAM)
    desk.point(*spot)
    desk.do("mousedown 1")
    return until("a letter to be taken", lambda: desk.area(CREAM) < bright / 2)


def let_go(desk: Desk) -> None:
    desk.do("mouseup 1")


def places(desk: Desk) -> list[Spot]:
    """Of the letters of an untouched board, on the screen."""
    patch = desk.patch(CREAM)
    x, y = patch.middle
    # The discs stand out by as much on every side, so the difference of width and height is the centres' own.
    across, down = (2 * max(centre[axis] for centre in CENTRES) for axis in (0, 1))
    spacing = ((patch.right - patch.left) - (patch.bottom - patch.top)) / (across - down)
    return [(x + right * spacing, y + below * spacing) for right, below in CENTRES]


def slide(desk: Desk, spots: Sequence[Spot]) -> None:
    """As fast as a mouse can."""
    take(desk, spots[0])
    for spot in spots[1:]:
        desk.point(*spot)
    let_go(desk)
