"""Whatever seated players do, the engine refuses it or carries it out, and every view can be made."""

from contextlib import suppress
from random import Random

import pytest

from lanwords.core.errors import Problem
from lanwords.core.records import to_builtins
from lanwords.games.jumble import model as jumble
from lanwords.games.wordz import model as wordz
from lanwords.games.wordz.house import Vote
from lanwords.table import actions as act
from lanwords.table.model import Table
from lanwords.table.view import view
from tests.example import BOARD, path
from tests.games.jumble.table import bringing, own_deck
from tests.table.evening import ENGINE, Evening

PLAYERS = "abcdef"
DECK = bringing(own_deck(3))


def any_move(rng, card):
    slot, other = rng.randrange(8), rng.randrange(8)
    word = rng.choice(("EERIE", "WEIRD", "CREEPY", "GHOSTLY", "E E"))
    plain_moves = [
        kind(card) for kind in (jumble.Flip, jumble.Done, jumble.Done, jumble.Pass, jumble.GiveUp, jumble.Take)
    ]
    tiles = [jumble.Lay(card, word), jumble.Lay(card, word, slot), jumble.Swap(card, slot, other)]
    return rng.choice([*plain_moves, *tiles, wordz.Enter(path("CHEF")), wordz.Finish(), wordz.StopWaiting()])


def any_action(rng, table):
    if rng.random() < 0.5:
        card = getattr(table.running and table.running.state, "round", 1)
        return act.Play(table.current_round_id or "none", rng.choice((-1.0, 0.5, 2.0, 99.0)), any_move(rng, card))
    yes = rng.random() < 0.5
    return rng.choice(
        [
            *[act.Ready()] * 4,
            *(act.Ready(False), act.StartNow(), act.StartNow(), act.Revenge(), act.Decline(), act.ToLobby()),
            *(act.Leave(), act.AddBot("easy"), act.Remove(rng.choice(list(table.seats))), act.SetMatch(2)),
            act.SetOptions("wordz", wordz.Options(seconds=5, own_pace=yes, board=BOARD, open_minutes=int(yes))),
            act.SetOptions("jumble", jumble.Options(seconds=5, goal=1, young=yes, own=True)),
            act.SetOptions("jumble", wordz.Options()),
            act.Amend(
                rng.choice(("wordz", "jumble", "chess")), rng.choice((Vote("en", "alos", yes), DECK[0].request))
            ),
        ]
    )


@pytest.mark.parametrize("first", (0, 6))
def test_no_order_of_actions_breaks_the_table(first):
    games_over = set()
    for seed in range(first, first + 6):
        rng, evening = Random(seed), Evening(PLAYERS[:3])
        evening.seat("w", watching=True)
        evening.do("a", DECK[0])
        views = {}
        for _ in range(400):
            player = rng.choice(PLAYERS)
            with suppress(Problem):
                if player not in evening.table.seats:
                    evening.seat(player)
                elif rng.random() < 0.1:
                    evening.drop(player, online=rng.random() < 0.7)
                else:
                    evening.do(player, any_action(rng, evening.table))
            evening.wait(rng.choice((0, 0, 0.3, 3)))
            table = evening.table
            for seat in table.seats.keys() & {*PLAYERS, "w"}:
                views[seat] = view(ENGINE, table, seat, views.get(seat))
            assert player not in table.seats or views[player] == evening[player]
            assert all(seat.round_id in (None, *table.rounds) for seat in table.seats.values())
            games_over |= {round.game for round in table.rounds.values() if round.over}
        assert ENGINE.codec.check(to_builtins(table), Table) == table
    assert games_over == {"wordz", "jumble"}
