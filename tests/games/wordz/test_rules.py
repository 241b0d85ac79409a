from itertools import islice
from random import Random

import pytest
from msgspec.structs import fields

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import Lineup
from lanwords.games.wordz import rules
from lanwords.games.wordz.awards import awards
from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import Enter, Finish, Options, StopWaiting
from lanwords.games.wordz.scoring import outcome
from lanwords.games.wordz.view import view, with_sent
from lanwords.words.lexicon import Tier
from tests.example import BOARD, ENGLISH, ENTERED, LIBRARY, path
from tests.games.wordz.walks import walks


def start(*players, invited=(), board=BOARD, **options):
    return rules.start(
        Options(board=board, **options), Lineup(players, invited), LIBRARY, Random(0), 100.0, Notes()
    )[0]


def enter(state, player, word, at=1.0, typed=False):
    return rules.play(state, player, Enter(state.board.walks(word)[0], typed), at, 100.0 + at)


def finish(state, *players):
    for player in players:
        state = rules.play(state, player, Finish(), 50.0, 150.0)
    return state


def played(entered, **options):
    state = start(*entered, **options)
    for player, words in entered.items():
        for word in words:
            state = enter(state, player, word)
    return finish(state, *entered)


def seen(state, player):
    return {(word.player, word.word, word.status) for word in view(state, player).words}


def test_the_rule_text_s_example():
    state = played(ENTERED)
    assert (outcome(state).scores, outcome(state).winners) == (
        {"yellow": 3, "green": 6, "blue": 6},
        ("green", "blue"),
    )
    public = {("yellow", "CHEF", "shared"), ("green", "CHEF", "shared"), ("yellow", "GIFT", "counts")}
    public |= {("green", "BRIEF", "counts"), ("blue", "HANDY", "counts")}
    assert seen(state, "green") == seen(state, "blue") == seen(state, None) == public
    assert seen(state, "yellow") == public | {("yellow", "ALOS", "unknown")}


@pytest.mark.parametrize("switch", [field for field in fields(Options) if field.type is bool], ids=lambda f: f.name)
def test_the_points_that_a_player_sees_add_up_to_their_score_under_every_switch(switch):
    words = [entry.tiles for entry in solve(BOARD, ENGLISH)]
    state = played({"ana": words, "ben": words[::3]}, **{switch.name: not switch.default})
    shown = sum(word.points for word in view(state, "ana").words if word.status == "counts")
    assert shown == outcome(state).scores["ana"] > 0


def test_two_who_enter_one_non_word_each_see_only_their_own():
    state = played({"a": ["ALOS"], "b": ["ALOS"]})
    assert (seen(state, "a"), seen(state, "b")) == ({("a", "ALOS", "unknown")}, {("b", "ALOS", "unknown")})


def test_a_word_is_shared_whatever_the_walks_and_each_walk_is_kept():
    state = start("a", "b", board=BOARD.but(letters=tuple("CATXXXXXXXXXXXXXCAT")))
    state = rules.play(state, "a", Enter((0, 1, 2)), 1, 101)
    state = rules.play(state, "b", Enter((16, 17, 18)), 1, 101)
    words = view(finish(state, "a", "b"), "a").words
    assert [(word.status, word.path) for word in words] == [("shared", (0, 1, 2)), ("shared", (16, 17, 18))]


def test_a_word_slid_and_then_typed_is_one_entry():
    with pytest.raises(IllegalMove, match="already entered CHEF"):
        enter(enter(start("a"), "a", "CHEF"), "a", "CHEF", typed=True)


def test_a_table_can_turn_typing_off():
    with pytest.raises(IllegalMove, match="Typing is turned off"):
        enter(start("a", typing=False), "a", "CHEF", typed=True)


def test_during_a_turn_i_see_how_many_but_not_which_nor_whether():
    state = enter(enter(start("a", "b", invited=("c",)), "a", "ALOS"), "b", "CHEF")
    mine = view(state, "a")
    assert ([(word.word, word.exists) for word in mine.words], mine.counts) == ([("ALOS", None)], {"a": 1, "b": 1})
    assert all((view(state, other).board, view(state, other).words) == (None, ()) for other in ("c", None))


def test_check_as_i_go():
    state = enter(enter(start("a", check_as_i_go=True), "a", "ALOS"), "a", "CHEF")
    assert [word.exists for word in view(state, "a").words] == [False, True]


def test_sent_words_are_shown_once():
    mine = view(enter(start("a"), "a", "CHEF"), "a")
    shown = with_sent(mine, [Enter(path("CHEF")), Enter(path("GIFT")), Finish()])
    assert ([word.status for word in shown.words], shown.playing) == (
        ["sent", "sent"],
        False,
    )  # till the disk has it


def test_a_word_released_in_time_counts_however_late_it_arrives():
    state = rules.play(start("a"), "a", Enter(path("CHEF")), 119.9, 100 + 139)
    assert "CHEF" in state.turns["a"].words
    with pytest.raises(IllegalMove, match="time is up"):
        enter(state, "a", "GIFT", at=120.1)


def test_a_player_who_is_cut_off_is_awaited_for_twenty_seconds():
    state = finish(enter(start("a", "b", seconds=60), "b", "CHEF"), "a")
    assert rules.advance(state, 179.9) is state
    state = rules.advance(state, 180.0)
    assert outcome(state).winners == ("b",)
    assert (outcome(state).awaiting, view(state, "a").over, view(state, "b").over) == (("b",), True, False)
    state = finish(enter(state, "b", "GIFT"), "b")
    assert (outcome(state).scores["b"], outcome(state).awaiting, view(state, "b").over) == (6, (), True)
    with pytest.raises(IllegalMove, match="turn is over"):
        enter(state, "b", "POLO")


def test_the_words_of_a_player_who_leaves_still_score_and_cancel():
    state = enter(enter(enter(start("a", "b"), "a", "CHEF"), "b", "CHEF"), "b", "GIFT")
    assert outcome(finish(rules.leave(state, "b", 110), "a")).scores == {"a": 0, "b": 3}


def test_each_player_has_a_clock_of_their_own():
    state = rules.join(start("a", invited=("b",)), "b", 500.0)
    assert [rules.timer(state, player).begins for player in "ab"] == [100.0, 500.0]


def test_those_who_began_can_stop_waiting_once_all_of_them_have_finished():
    state = finish(start("a", "b", invited=("c",)), "a")
    with pytest.raises(IllegalMove):
        rules.play(state, "a", StopWaiting(), 0, 150)
    state = finish(state, "b")
    assert outcome(state) is None
    with pytest.raises(IllegalMove):
        rules.play(state, "c", StopWaiting(), 0, 150)
    assert set(outcome(rules.play(state, "a", StopWaiting(), 0, 150)).scores) == {"a", "b"}


def test_a_latecomer_may_play_this_round_only_at_an_own_pace_table():
    assert "late" in rules.join(start("a", own_pace=True), "late", 110).turns
    with pytest.raises(IllegalMove, match="next one"):
        rules.join(start("a"), "late", 110)


def test_found_and_missed_words_are_all_that_we_may_offer_common_ones_first():
    results = view(played(ENTERED), "blue")
    found, missed = {word.word for word in results.words}, [word.word for word in results.missed]
    offered = {entry.tiles for entry in solve(BOARD, ENGLISH) if entry.tier.offered}
    assert found.isdisjoint(missed)
    assert found | set(missed) == offered
    common = [ENGLISH.is_common(word) for word in missed]
    assert common == sorted(common, reverse=True)


def test_an_obscenity_scores_but_is_masked_for_others_and_never_missed():
    rude = BOARD.but(letters=tuple("SHIXXTXXXXXXXXXXXXX"))
    state = played({"a": ["SHIT"], "b": []}, board=rude)
    assert [(w.word, w.spelling, w.path, w.points) for w in view(state, "b").words] == [("S***", "s***", (), 3)]
    assert seen(state, "a") == {("a", "SHIT", "counts")}
    assert "SHIT" not in {word.word for word in view(played({"b": []}, board=rude), "b").missed}


def test_an_awkward_word_scores_and_is_shown_but_is_never_missed_or_honoured():
    board = BOARD.but(letters=tuple("MIDXXEGXXTXXXXXXXXX"))
    results = view(played({"a": ["MIDGET", "MID"], "b": []}, board=board), "b")
    assert [(word.word, word.points, word.status) for word in results.words] == [
        ("MIDGET", 10, "counts"),
        ("MID", 1, "counts"),
    ]
    assert [award.word.word for award in awards(results)] == ["MID"]
    missed = {word.word for word in view(played({"b": []}, board=board), "b").missed}
    assert missed & {"MID", "MIDGET"} == {"MID"}


def test_an_obscenity_that_a_table_has_voted_in_is_never_offered():
    options = Options(language="it", board=BOARD.but(letters=tuple("CUNXXTXXXXXXXXXXXXX")))
    notes = Notes({"it": {"CUNT": True, "NUC": True}})
    solution = rules.start(options, Lineup(("a",)), LIBRARY, Random(0), 0.0, notes)[0].solution
    assert (solution["CUNT"], solution["NUC"]) == (Tier.NEVER_OFFERED, Tier.RARE)


def test_the_round_s_own_verdicts_hold_whatever_this_app_s_list_says():
    state = start("a").but(solution={"ALOS": Tier.RARE}, spellings={"ALOS": "álos"})
    words = view(finish(enter(enter(state, "a", "ALOS"), "a", "CHEF"), "a"), "a").words
    assert [(word.spelling, word.status) for word in words] == [("álos", "counts"), ("chef", "unknown")]


def test_a_round_cannot_grow_without_bound():
    state = start(*map(str, range(rules.MAX_TURNS)), own_pace=True)
    with pytest.raises(IllegalMove, match="64 players"):
        rules.join(state, "late", 110)
    full = state.turns["0"].but(pages={"0": dict.fromkeys(map(str, range(rules.MAX_WORDS)))})
    with pytest.raises(IllegalMove, match="at most 1000 words"):
        enter(state.but(turns={"0": full}), "0", "CHEF")


def test_a_view_has_my_words_in_their_order_whichever_state_came_before():
    states, words = [start("a")], list(islice(walks(BOARD), 70))
    for walk in words:
        states.append(rules.play(states[-1], "a", Enter(walk), 1.0, 101.0))
    seen = view(states[0], "a")
    for count in (*range(71), 33, 70, 0, 64):
        seen = view(states[count], "a", seen)
        assert [word.path for word in seen.words] == words[:count]
    other_branch = rules.play(states[63], "a", Enter(words[69]), 1.0, 101.0)
    assert [word.path for word in view(other_branch, "a", seen).words] == [*words[:63], words[69]]
