"""The memory of the app as it hosts rounds of Wordz, beside that of an empty window."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from benchmarks import player
from benchmarks.desk import Desk, office
from benchmarks.report import Result, spread
from lanwords.games.wordz.board import Board
from lanwords.games.wordz.solver import solve
from lanwords.store.library import BuiltInLibrary
from tests.apps import LANWORDS, Seat
from tests.lan.lab import Lab

MOST_MORE = 45
ROUNDS, WARM_UP, STRETCH = 200, 40, 20
NOISE = 1.0
"""In MiB: by so much the allocators' holdings drift, although nothing is kept."""
WORDS = 6


def rows(runs: int) -> Iterator[Result]:
    with office() as (lab, (desk,)):
        yield from (_peak(lab, desk, runs, private) for private in (False, True))
        held = []
        with _hosting(lab, desk) as (app, rival):
            for _ in range(WARM_UP + ROUNDS):
                _play(desk, rival)
                held.append(_mebibytes(app, "RssAnon"))
    early, late = held[WARM_UP - STRETCH : WARM_UP], held[-STRETCH:]
    growth = median(late) - median(early)
    yield Result(
        f"memory of its own, {ROUNDS} rounds later",
        f"{spread(late, 'MiB')}: {growth:+.2f}",
        f"before them: {spread(early, 'MiB')}",
        f"no growth, to within {NOISE:g} MiB",
        growth <= NOISE,
    )


def _peak(lab: Lab, desk: Desk, runs: int, private: bool) -> Result:
    ours, empty = [], []
    for _ in range(runs):
        with _hosting(lab, desk, private) as (app, rival):
            _play(desk, rival)
            ours.append(_mebibytes(app, "VmHWM"))
        with desk.running(desk.new_home(), *player.EMPTY_WINDOW) as window:
            player.empty_window_answers(desk)
            empty.append(_mebibytes(window.pid, "VmHWM"))
    more = median(ours) - median(empty)
    return Result(
        f"peak memory in a round, at {'a private' if private else 'an open'} table",
        f"{spread(ours, 'MiB')}: {more:.1f} more",
        f"an empty PySide6 window: {spread(empty, 'MiB')}",
        f"at most {MOST_MORE} MiB more",
        more <= MOST_MORE,
    )


@contextmanager
def _hosting(lab: Lab, desk: Desk, private: bool = False) -> Iterator[tuple[int, Seat]]:
    """The app's process and a rival, at an own-pace table: that has no 3-2-1. Its founder leaves it to the app."""
    with ExitStack() as stack:

        def seat(name: str, *options: str) -> Seat:
            seated = Seat(name, desk.new_home(), *options, prefix=lab.add().prefix)
            stack.callback(seated.kill)
            return seated

        founder = seat("Founder", "--private" if private else "--new", "--own-pace")
        address, code = founder.until()["address"], founder.view["code"]
        app = stack.enter_context(desk.running(desk.new_home(), *LANWORDS, *(() if code else ("--join", address))))
        if code:
            player.join_by_code(desk, code)
        founder.until_online(2)
        player.until_round_is_offered(desk)
        founder.do("leave")
        founder.end()
        rival = seat("Rival", *(("--code", code) if code else ()))
        rival.until_online(2)
        assert not rival.hosts
        yield app.pid, rival
    desk.until_bare()


def _play(desk: Desk, rival: Seat) -> None:
    """From the lobby or the last results to the next. Half of each player's words are the other's too."""
    desk.click(*desk.patch(player.PINK, player.LOW + 60).middle)
    player.until_board(desk)
    rival.do("ready")
    view = rival.until_phase("playing")
    letters, links = (view["wordz"]["board"][part] for part in ("letters", "links"))
    board = Board(tuple(letters), tuple(map(tuple, links)))
    words = [entry.tiles for entry in solve(board, BuiltInLibrary().lexicon(view["language"]))]
    places = player.places(desk)
    player.slide(desk, [places[place] for place in board.walks(words[0])[0]])
    for word in words[1:WORDS]:
        desk.press(*word.lower(), "Return")
    for word in words[WORDS // 2 :][:WORDS]:
        rival.do("word", text=word)
    rival.until(lambda view: list(view["wordz"]["counts"].values()) == [WORDS, WORDS])
    rival.do("finish")
    desk.press("Tab", "Tab", "Return")
    rival.until_phase("results")
    player.until_round_is_offered(desk)


def _mebibytes(pid: int, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1024
