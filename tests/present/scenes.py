"""Scenes of a table that a test drives through the engine."""

from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.table import actions as act
from lanwords.table.scene import Scene
from tests.example import BOARD, path


def scene(evening, player, **changes):
    whole = Scene(evening[player], (), "ok", player, (), False, "192.0.2.1:4000", None, 0.0, 0.0)
    return whole.but(**changes)


def play_round(evening, **words):
    players = list(evening.table.seats)
    evening.do([player for player in players if evening[player].phase == "results"], act.ToLobby())
    evening.do(players[:1], act.SetOptions("wordz", Options(board=BOARD)))
    evening.begin(players)
    for player, word in words.items():
        evening.play(player, Enter(path(word)))
    evening.play(players, Finish())
