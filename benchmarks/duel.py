"""The real window hosts rounds of Wordz against a `seat`."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from benchmarks import player
from benchmarks.desk import Desk
from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.boards.solver import solve
from lanwords.store.library import BuiltInLibrary
from tests.apps import LANWORDS, Seat
from tests.lan.lab import Lab

WORDS = 6


@contextmanager
def hosted_round(
    lab: Lab, desk: Desk, private: bool = False, program: Sequence[object] = LANWORDS
) -> Iterator[tuple[int, Seat]]:
    """The app's process and a rival, at an own-pace table: that has no 3-2-1. Its founder leaves it to the app."""
    with ExitStack() as stack:

        def seat(name: str, *options: str) -> Seat:
            seated = Seat(name, desk.new_home(), *options, prefix=lab.add().prefix)
            stack.callback(seated.kill)
            return seated

        founder = seat("Founder", "--private" if private else "--new", "--own-pace")
        address, code = founder.until()["address"], founder.view["code"]
        app = stack.enter_context(desk.running(desk.new_home(), *program, *(() if code else ("--join", address))))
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


def play(desk: Desk, rival: Seat) -> None:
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
