from functools import partial

import pytest

from lanwords.games.jumble import rules as jumble_rules
from lanwords.games.jumble import tiles
from lanwords.games.jumble import view as jumble_view
from lanwords.games.jumble.recording import JumbleRecording
from lanwords.games.wordz import recording as wordz_recording
from lanwords.games.wordz import rules as wordz_rules
from lanwords.games.wordz import view as wordz_view
from lanwords.games.wordz.game import Wordz
from lanwords.protocol import replica, replication, turns
from lanwords.protocol.referee import Referee
from lanwords.protocol.replica import Replica
from lanwords.protocol.replication import Replication
from lanwords.protocol.visit import Visit
from lanwords.results import merging, turn
from lanwords.results.swap import Swap
from lanwords.store.history import filer
from tests.sim.chaos import Chaos, failure, plays_jumble

SEEDS, BATCH = 250, 25


@pytest.mark.parametrize("first", range(0, SEEDS, BATCH))
def test_the_table_survives(first):
    """Replay a failing seed with: python -m tests.sim.chaos SEED"""
    assert {seed: what for seed in range(first, first + BATCH) if (what := failure(seed))} == {}


@pytest.mark.parametrize("seed", [1829, 1973])
def test_the_last_player_of_word_jumble_goes_on_with_a_bot_although_the_other_is_still_leaving(seed):
    assert failure(seed) is None


def test_a_seed_replays_exactly():
    first, second = Chaos(3), Chaos(3)
    first.run()
    second.run()
    assert first.world.trace == second.world.trace
    assert first.world.checks.safe_words > 0


def every_word(state, _player, _before):
    return (word for player in state.turns for word in OWN_WORDS(state, player, None))


def generous_finish(state, now):
    state = FINISH(state, now)
    for player in state.last.beaten:
        state = jumble_rules.with_hand(state, player, stack=state.hands[player].stack + 1)
    return state


class Forgotten(turn.Moved, frozen=True):
    """It is written as a move, and read back as none of these."""


def twice(turn, walks, state):
    turn = WITH_WALKS(turn, walks, state)
    return turn.but(pages=turn.pages | {"again": {f"{word} ": walk for word, walk in turn.words.items()}})


def with_answers(self, state, player, before):
    """As if a round that the other half has closed were over for everybody."""
    return wordz_view.view(state, player).but(missed=wordz_view._missed(state) if state.over else ())


def file_once(self, key, has_waited):
    return self._journal.summaries[key].in_history or FILE(self, key, has_waited)


def own_round_only(round, part, tallies, content):
    return FILING_FOR(round, part, tallies[:1] if part.me < "m" else tallies, content)


def reopening(self, state, *others):
    return MERGE(self, state, *others).but(ending="")


WITH_WALKS = wordz_rules.with_walks
FILE = filer.Filer._file
FILING_FOR = filer.filing_for
MERGE, RESULTS = JumbleRecording.merge, JumbleRecording.results
FINISH = jumble_rules._finish
OWN_WORDS = wordz_view._own_words
SABOTAGE = {
    "votes without comparing logs": (
        Replica,
        "_is_up_to_date",
        lambda *_: True,
        ("unequal logs", "safe word lost"),
    ),
    "is elected by a minority": (replica, "majority", lambda _: 1, ("two hosts", "unequal logs")),
    "commits without a majority": (replication, "majority", lambda _: 1, ("unequal logs", "safe word lost")),
    "calls a word safe that it alone holds": (
        Replication,
        "_safe_index",
        lambda self: self._replica.log.last,
        ("at risk",),
    ),
    "applies a resent command again": (Referee, "_is_repeat", lambda *_: False, ("applied twice",)),
    "calls a word safe before its disk has it": (
        turns,
        "_Pending",
        partial(turns._Pending, on_disk=True),
        ("not on disk",),
    ),
    "forgets its words on a restart": (turn, "Moved", Forgotten, ("word lost",)),
    "drops the words that only the table has heard": (
        wordz_recording,
        "_heard",
        lambda *_: [],
        ("results differ",),
    ),
    "counts a word again that it is sent again": (wordz_rules, "with_walks", twice, ("counted twice",)),
    "shows the answers to a player who can still add words": (
        Wordz,
        "next_view",
        with_answers,
        ("after the answers",),
    ),
    "keeps its records to itself": (Swap, "next_message", lambda *_: None, ("not so within", "not final")),
    "files a result once and for all": (
        filer.Filer,
        "_file",
        file_once,
        ("histories differ", "not final", "results differ"),
    ),
    "leaves the other half out of the standings": (merging, "lacks", lambda *_: False, ("standings differ",)),
    "files no round of a match that it has missed": (filer, "filing_for", own_round_only, ("matches differ",)),
    "shows everybody's words": (wordz_view, "_own_words", every_word, ("secret in a view",)),
    "has black tiles without end": (tiles, "can_have", lambda *_: True, ("tiles unaccounted for",)),
    "gives a card to all who are right": (jumble_rules, "_finish", generous_finish, ("more than one winner",)),
    "lets an answer slip": (jumble_view, "_spares", lambda _, answers: answers, ("answer in a view",)),
    "reopens a finished game": (JumbleRecording, "merge", reopening, ("finished game reopened",)),
    "shows a result before its disk has it": (Visit, "_awaits_the_disk", lambda *_: False, ("result not on disk",)),
    "keeps only the half that stands": (
        JumbleRecording,
        "results",
        lambda *args: RESULTS(*args)[:1],
        ("cards lost", "finished game lost"),
    ),
}
IN_JUMBLE = (tiles, jumble_rules, jumble_view, JumbleRecording, Visit)


@pytest.mark.parametrize("fault", SABOTAGE)
def test_the_simulator_catches_a_node_that(fault, monkeypatch):
    *target, signs = SABOTAGE[fault]
    monkeypatch.setattr(*target)
    in_jumble = target[0] in IN_JUMBLE
    failures = (failure(seed) or "" for seed in range(SEEDS) if plays_jumble(seed) == in_jumble)
    assert any(sign in what for what in failures for sign in signs)
