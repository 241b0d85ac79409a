"""What real apps say of a round of Wordz.

A round is given as each player's words, by name: all real, and none shared.
"""

from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.boards.solver import solve
from lanwords.words.lexicon import Tier
from tests.example import ENGLISH


def take_turn(seat, *words, verb="ready"):
    """At an own-pace table."""
    begin_turn(seat, verb)
    for word in words:
        seat.enter(word)
    seat.finish()


def begin_turn(seat, verb="ready"):
    seat.until()
    seat.do(verb)
    seat.until(lambda view: view["phase"] == "playing" and view["wordz"]["seconds_left"])


def stop_waiting(seat, finished):
    """Closes an own-pace round, once this seat has heard so many finish."""
    seat.until(lambda view: sum(player["finished"] for player in view["players"]) >= finished)
    seat.do("stop_waiting")
    seat.until_phase("results")


def words_on_board(seat):
    board = seat.view["wordz"]["board"]
    found = solve(Board(tuple(board["letters"]), tuple(map(tuple, board["links"]))), ENGLISH)
    return sorted(entry.tiles for entry in found if entry.tier >= Tier.COMMON)


def told(source):
    """From a view or a game of the history: the words that count by name, and who is awaited."""
    names = {player["id"]: player["name"] for player in source["players"]}
    words = {}
    for word in source["wordz"]["words"]:
        if word["status"] == "counts":
            words.setdefault(names.get(word["player"]), []).append(word["word"])
    awaited = sorted(names.get(player, player) for player in source["awaiting"])
    return {name: sorted(found) for name, found in words.items()}, awaited


def result(round, awaiting=()):
    return {name: sorted(words) for name, words in round.items()}, sorted(awaiting)


def scores(source):
    """By id, after checking them and the winners against the words."""
    points = {}
    for word in source["wordz"]["words"]:
        points[word["player"]] = points.get(word["player"], 0) + word["points"]
    assert {player["id"]: player["score"] for player in source["players"] if player["score"]} == points
    assert sorted(source["winners"]) == sorted(one for one in points if points[one] == max(points.values()))
    return points


def shown(seats, round, awaiting=()):
    """Waits until each has this result on the screen."""
    for seat in seats:
        scores(seat.until(lambda view: view["phase"] == "results" and told(view) == result(round, awaiting)))


def kept(seats, *rounds, awaiting=()):
    """Waits until each history holds just the rounds in which its player has words. Returns the last of each."""
    latest = []
    for seat in seats:
        games = seat.until_history([result(round, awaiting) for round in rounds if seat.name in round], told)
        for game in games:
            scores(game)
            assert (game["result"] == "won") == (game["winners"] == [game["me"]] and len(game["players"]) > 1)
        latest.append(games[-1])
    return latest


def agree(seats, *rounds):
    """The last round is on every screen, and all are in the standings and the histories."""
    shown(seats, rounds[-1])
    assert len({game["match"] for game in kept(seats, *rounds)}) == 1
    points = {}
    for game in {game["match"]: game for seat in seats for game in seat.history()}.values():
        for player, score in scores(game).items():
            points[player] = points.get(player, 0) + score
    for seat in seats:
        seat.until(lambda view: standings(view) == (len(rounds), points))


def standings(view):
    rows = view["standings"]["players"]
    return view["standings"]["rounds"], {row["id"]: row["points"] for row in rows if row["points"]}
