"""A game of Word Jumble on known cards."""

from lanwords.core.errors import PartialMove
from lanwords.games.jumble.decks.deck import Card, Deck
from lanwords.games.jumble.decks.deck_transfer import pieces_of
from lanwords.games.jumble.groups import group_of
from lanwords.games.jumble.model import Done, Flip, Groups, Lay, Options
from lanwords.games.jumble.view import pool
from lanwords.table import actions as act
from tests.table.evening import Evening

SPOOKY = Card("A spooky, creepy feeling", ("eerie", "weird", "creepy", "ghostly"))
GREEDY = Card("All want the black tiles", ("eerie", "geese", "levee", "melee"))


def own_deck(cards=8, card=SPOOKY):
    return Deck(
        "test", "en", "standard", tuple(card.but(definition=f"{card.definition} {n}") for n in range(cards))
    )


def bringing(deck):
    return tuple(act.Amend("jumble", piece) for piece in pieces_of(deck))


class Game(Evening):
    """The players hold the letters A to D in their order, and the first reads first."""

    def __init__(self, players="ab", deck=None, flipped=True, **options):
        super().__init__(players)
        self.do(players[0], act.SetOptions("jumble", Options(**{"own": True} | options)))
        for piece in bringing(deck or own_deck()):
            self.do(players[0], piece)
        self.begin(players)
        hands = {player: hand.but(letter=at) for at, (player, hand) in enumerate(self.state.hands.items())}
        round = self.table.running.but(state=Groups({"1": self.state.but(hands=hands, reader=players[0])}))
        self.table = self.table.but(rounds={self.table.current_round_id: round})
        if flipped:
            self.flip()

    @property
    def state(self):
        return self.table.rounds[self.table.current_round_id].state.games["1"]

    @property
    def scores(self):
        return {player.id: player.score for player in self[next(iter(self.table.seats))].players}

    def sees(self, player):
        return self[player].game_view

    def doing(self, player):
        return self.sees(player).mine.doing

    def pool(self, tile):
        return pool(self.sees(next(iter(self.table.seats))))[tile]

    def move(self, player, kind, *fields, at=1.0):
        try:
            self.do([player], act.Play(self.table.current_round_id, at, kind(self.state.round, *fields)))
        except PartialMove as partial:
            self.table = partial.reached
            raise

    def wait(self, seconds):
        """The players' apps report their timers by themselves."""
        for player, seat in self.table.seats.items():
            timer = self[player].timer
            if timer and timer.checkpoint and seat.online and timer.stopped is None:
                self.do([player], act.Play(self.table.current_round_id, *timer.checkpoint))
        super().wait(seconds)

    def flip(self):
        self.move(self.state.reader, Flip)

    def call(self, player, word=None, at=1.0):
        self.move(player, Lay, word or self.state.card.answers[self.state.hands[player].letter])
        self.move(player, Done, at=at)

    def win(self, player):
        if not self.state.flipped:
            self.flip()
        self.call(player)
        self.wait(0.3)


def answer(app):
    """The word that an app of the simulator is after."""
    round = app.node.state.table.running.state
    state = round.games[group_of(round, app.view.me)]
    return state.card.answers[state.hands[app.view.me].letter]
