"""A table that a test drives through the engine, on a clock of its own."""

from random import Random

from lanwords.games.registry import GAMES
from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.table import actions as act
from lanwords.table.engine import Engine
from lanwords.table.model import Profile, Table
from lanwords.table.seating import on_network_event
from lanwords.table.view import view
from tests.example import BOARD, LIBRARY, path

ENGINE = Engine(GAMES, LIBRARY)


class Evening:
    def __init__(self, players, fewest=1, **options):
        self.table = Table("t", "Kitchen", "wordz", Options(board=BOARD, **options), fewest)
        self.now, self.rng = 0.0, Random(0)
        for player in players:
            self.seat(player)

    def __getitem__(self, player):
        return view(ENGINE, self.table, player)

    def seat(self, player, name=None, **wishes):
        self.table = ENGINE.seat(self.table, player, Profile(player if name is None else name, **wishes), self.now)

    def do(self, players, action):
        for player in players:
            self.table = ENGINE.apply(self.table, player, action, self.rng, self.now)

    def play(self, players, move):
        self.do(players, act.Play(self.table.current_round_id, 1.0, move))

    def wait(self, seconds):
        self.now += seconds
        self.table = ENGINE.advance(self.table, self.rng, self.now)

    def drop(self, player, online=False):
        """For longer than a hiccup."""
        self.table = (
            on_network_event(self.table, player, "heard", self.now)
            if online
            else on_network_event(self.table, player, "gone", self.now)
        )
        self.wait(0)

    def begin(self, players):
        self.do(players, act.Ready())
        self.wait(3)
        return self

    def to_results(self, players):
        self.begin(players).play(players, Finish())
        return self

    def phases(self):
        return [self[player].phase for player in self.table.seats]


def play_round(evening, **words):
    players = list(evening.table.seats)
    evening.do([player for player in players if evening[player].phase == "results"], act.ToLobby())
    evening.do(players[:1], act.SetOptions("wordz", Options(board=BOARD)))
    evening.begin(players)
    for player, word in words.items():
        evening.play(player, Enter(path(word)))
    evening.play(players, Finish())
    return evening[players[0]]
