"""Each check of the simulator must fail when the fault that it looks for is planted."""

from functools import partial

import pytest

from lanwords.core.game_parts import Secrets
from lanwords.games.jumble import rules as jumble_rules
from lanwords.games.jumble import tiles
from lanwords.games.jumble import view as jumble_view
from lanwords.games.jumble.recording import JumbleRecording
from lanwords.games.wordz import rules as wordz_rules
from lanwords.games.wordz import view as wordz_view
from lanwords.games.wordz.game import WORDZ
from lanwords.games.wordz.model import StopWaiting
from lanwords.games.wordz.records import recording as wordz_recording
from lanwords.protocol.guests.turn import GuestTurn
from lanwords.protocol.member import turn_sync
from lanwords.protocol.member.referee import Referee
from lanwords.protocol.raft import replica, replication
from lanwords.protocol.raft.replica import Replica
from lanwords.protocol.raft.replication import Replication
from lanwords.protocol.session.table_session import TableSession
from lanwords.results import merging, turn
from lanwords.results.swap import RecordSwap
from lanwords.store.history import filer
from lanwords.table import tournament
from lanwords.table.actions import Ready
from tests.sim.chaos import Chaos, plays_jumble
from tests.sim.test_cases import begin, enter, isolate
from tests.sim.test_lost_play import finish, own_pace, take_turn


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


def with_answers(state, player, before):
    """As if a round that the other half has closed were over for everybody."""
    return wordz_view.view(state, player).but(missed=wordz_view._missed(state) if state.over else ())


def file_once(self, key, has_waited):
    return self._journal.summaries[key].in_history or FILE(self, key, has_waited)


def own_round_only(round, part, tallies, content):
    return FILING_FOR(round, part, tallies[:1] if part.me < "m" else tallies, content)


def reopening(self, round, facts, *others):
    if any(one.fact.ending for one in facts):
        return round.but(games={key: game.but(ending="", last=None) for key, game in round.games.items()})
    return MERGE(self, round, facts, *others)


ADD = GuestTurn.add
WITH_WALKS = wordz_rules.with_walks
FILE = filer.Filer._file
FILING_FOR = filer.filing_for
MERGE, RESULTS = JumbleRecording.merge, JumbleRecording.results
FINISH = jumble_rules._finish
OWN_WORDS = wordz_view._own_words


def wordz_seeds():
    for seed in range(60):
        if not plays_jumble(seed):
            Chaos(seed).run()


def tournament_seeds():
    for seed in range(3, 200, 7):
        Chaos(seed).run()


def jumble_seeds():
    for seed in filter(plays_jumble, range(90)):
        Chaos(seed).run()


def phone_seeds():
    for seed in range(150):
        if (chaos := Chaos(seed)).has_phones and not chaos.is_jumble:
            chaos.run()


def a_voter_has_missed_a_word():
    world, (host, *others) = begin(3)
    behind = next(app for app in others if app.node.me.member == host.node.state.voters[1])
    world.network.cut([host], [behind])
    enter(host, "CHEF")
    world.run(0.1)
    host.kill()
    world.run(3)


def two_of_five_are_cut_off():
    world, apps = begin(5)
    world.network.cut(apps[:2], apps[2:])
    enter(apps[0], "CHEF")
    world.run(3)


def a_turn_runs_on_in_a_round_that_the_other_half_has_closed():
    world, (a, b, c) = own_pace(3)
    take_turn(world, a, "CHEF")
    isolate(world, c)
    take_turn(world, b)
    a.play(StopWaiting())
    c.submit(Ready())
    world.expect(lambda: c.view.timer, 9)
    world.network.heal()
    world.expect(world.is_one_table, 5)
    world.run(1)
    enter(c, "BRIEF")
    finish(world, c)
    world.run(2)
    world.checks.promises.at_the_end()
    assert a.history.scores() == [{"A": 3, "B": 0, "C": 6}]


SCRIPTS = (
    a_voter_has_missed_a_word,
    two_of_five_are_cut_off,
    a_turn_runs_on_in_a_round_that_the_other_half_has_closed,
)
RAFT = "unequal logs|safe word lost|two hosts"
FAULTS = {
    "votes without comparing logs": (Replica, "_is_up_to_date", lambda *_: True, SCRIPTS[0], RAFT),
    "is elected by a minority": (replica, "majority", lambda _: 1, wordz_seeds, RAFT),
    "commits without a majority": (replication, "majority", lambda _: 1, SCRIPTS[1], RAFT),
    "calls a word safe that it alone holds": (
        Replication,
        "_safe_index",
        lambda self: self._replica.log.last_index,
        wordz_seeds,
        "at risk",
    ),
    "applies a resent command again": (Referee, "_is_repeat", lambda *_: False, wordz_seeds, "applied twice"),
    "calls a word safe before its disk has it": (
        turn_sync,
        "_Pending",
        partial(turn_sync._Pending, on_disk=True),
        wordz_seeds,
        "not on disk",
    ),
    "forgets its words on a restart": (turn, "Moved", Forgotten, wordz_seeds, "^word lost"),
    "drops the words that only the table has heard": (
        wordz_recording,
        "_heard",
        lambda *_: [],
        wordz_seeds,
        "safe word lost",
    ),
    "counts a word again that it is sent again": (wordz_rules, "with_walks", twice, wordz_seeds, "counted twice"),
    "shows the answers to a player who can still add words": (
        WORDZ.secrets,
        "next_view",
        with_answers,
        SCRIPTS[2],
        "after the answers",
    ),
    "keeps its records to itself": (
        RecordSwap,
        "next_message",
        lambda *_: None,
        wordz_seeds,
        "not so within|not final",
    ),
    "files a result once and for all": (
        filer.Filer,
        "_file",
        file_once,
        wordz_seeds,
        "histories differ|not final|results differ",
    ),
    "leaves the other half out of the standings": (
        merging,
        "table_lacks",
        lambda *_: False,
        wordz_seeds,
        "standings differ",
    ),
    "leaves rounds out of a match": (filer, "filing_for", own_round_only, wordz_seeds, "matches differ"),
    "shows everybody's words": (wordz_view, "_own_words", every_word, wordz_seeds, "secret in a view"),
    "signs a phone's turn without its last words": (
        GuestTurn,
        "add",
        lambda self, report: ADD(self, report.but(moves=report.moves[:1])),
        phone_seeds,
        "phone's word lost",
    ),
    "has black tiles without end": (tiles, "can_have", lambda *_: True, jumble_seeds, "tiles unaccounted for"),
    "lets all into a final": (tournament, "FINALISTS", 32, tournament_seeds, "final gatecrashed"),
    "lets a player hoard": (tiles, "is_surplus", lambda *_: False, jumble_seeds, "black tile hoarded"),
    "gives a card to all who are right": (
        jumble_rules,
        "_finish",
        generous_finish,
        jumble_seeds,
        "more than one winner",
    ),
    "lets an answer slip": (jumble_view, "_spares", lambda _, answers: answers, jumble_seeds, "answer in a view"),
    "reopens a finished game": (JumbleRecording, "merge", reopening, jumble_seeds, "finished game reopened"),
    "shows a result before its disk has it": (
        TableSession,
        "_awaits_the_disk",
        lambda *_: False,
        jumble_seeds,
        "result not on disk",
    ),
    "keeps only the half that stands": (
        JumbleRecording,
        "results",
        lambda *args: RESULTS(*args)[:1],
        jumble_seeds,
        "cards lost|finished game lost",
    ),
}


@pytest.mark.parametrize("script", SCRIPTS)
def test_without_a_fault_nothing_is_found_when(script):
    script()


@pytest.mark.parametrize("fault", FAULTS)
def test_the_simulator_catches_a_node_that(fault, monkeypatch):
    owner, name, faulty, play, sign = FAULTS[fault]
    if isinstance(owner, Secrets):  # it is frozen
        monkeypatch.setitem(vars(owner), name, faulty)
    else:
        monkeypatch.setattr(owner, name, faulty)
    with pytest.raises(AssertionError, match=sign):
        play()
