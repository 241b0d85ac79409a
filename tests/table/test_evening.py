"""Standings, matches, house lists, reactions and changing the game."""

import pytest

from lanwords.core.errors import IllegalMove
from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.house import Vote
from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.table import actions as act
from tests.example import path
from tests.table.evening import Evening, play_round


def totals(view):
    return [(player, row.points, row.wins) for player, row in view.standings.ranked()]


def vote(evening, players, word, counts=True, agree=True):
    evening.do(players, act.Amend("wordz", Vote("en", word, counts, agree)))


def test_standings_add_up_over_the_rounds_and_keep_those_who_left():
    evening = Evening("abc")
    play_round(evening, a="CHEF", b="BRIEF", c="GIFT")
    evening.do("c", act.Leave())
    view = play_round(evening, a="HANDY")
    assert (totals(view), view.standings.rounds) == ([("a", 9, 1), ("b", 6, 1), ("c", 3, 0)], 2)
    assert not view.standings.decided


def test_a_match_has_a_winner_and_the_next_starts_from_nothing():
    evening = Evening("ab")
    evening.do("a", act.SetMatch(2))
    assert not play_round(evening, a="CHEF").standings.decided
    standings = play_round(evening, b="BRIEF").standings
    assert (standings.decided, standings.leaders()) == (True, ("b",))
    evening.do("a", act.Revenge())
    assert (evening["a"].standings.rows, evening["a"].standings.length, evening["b"].standings) == (
        {},
        2,
        standings,
    )
    with pytest.raises(IllegalMove, match="between rounds"):
        evening.do("b", act.SetMatch(3))


def test_a_refused_word_counts_in_later_rounds_once_the_others_agree():
    evening = Evening("abcd")
    vote(evening, "ab", "alos")
    assert totals(play_round(evening, a="ALOS"))[0][1] == 0
    vote(evening, "c", "ALOS")
    view = play_round(evening, d="ALOS")
    assert (view.winners, view.player("d").score, view.notes.motions) == (("d",), 3, {})


def test_a_word_is_struck_and_restored_the_same_way():
    evening = Evening("ab")
    vote(evening, "ab", "chef", counts=False)
    view = play_round(evening, a="CHEF")
    assert [word.status for word in view.game_view.words] == ["unknown"]
    vote(evening, "ba", "chef")
    assert play_round(evening, a="CHEF").player("a").score == 3


def test_a_word_is_turned_down_by_half_of_the_others():
    evening = Evening("abc")
    vote(evening, "a", "alos")
    vote(evening, "b", "alos", agree=False)
    assert (evening["a"].notes.motions, evening["a"].notes.lists) == ({}, {"en": {}})


def test_bots_have_no_vote():
    evening = Evening("a")
    evening.do("a", act.AddBot("easy"))
    vote(evening, "a", "alos")
    assert evening["a"].notes.lists == {"en": {"ALOS": True}}


@pytest.mark.parametrize(
    ("word", "counts", "cause"),
    [("chef", True, "counts already"), ("alos", False, "does not count"), ("a b", True, "nothing else")],
)
def test_a_vote_that_can_change_nothing_is_refused(word, counts, cause):
    with pytest.raises(IllegalMove, match=cause):
        vote(Evening("ab"), "a", word, counts)


def test_a_reaction_shows_to_all_and_once_a_second_at_most():
    evening = Evening("ab")
    evening.do("a", act.React("wow"))
    with pytest.raises(IllegalMove, match="One reaction a second"):
        evening.do("a", act.React("laugh"))
    evening.wait(1)
    evening.do("a", act.React("bravo"))
    assert evening["b"].player("a").reaction.feeling == "bravo"


def test_changing_the_game_needs_everybody_to_agree_anew():
    evening = Evening("ab")
    evening.do("a", act.Ready())
    evening.do("b", act.SetOptions("jumble", JumbleOptions()))
    assert not evening["a"].player("a").ready
    evening.begin("ab")
    assert (evening["a"].game, evening["a"].phase) == ("jumble", "playing")
    with pytest.raises(IllegalMove, match="only when this one is over"):
        evening.do("a", act.SetOptions("wordz", Options()))


def test_results_stay_up_while_the_lobby_changes_the_game():
    evening = Evening("ab").to_results("ab")
    evening.do("a", act.ToLobby())
    evening.do("a", act.SetOptions("jumble", JumbleOptions()))
    assert (evening["b"].game, evening["b"].phase, evening["b"].next_game) == ("wordz", "results", "jumble")
    evening.do("b", act.Revenge())
    assert (evening["b"].game, evening["b"].phase) == ("jumble", "lobby")


def test_an_open_round_waits_an_hour_for_whoever_drops_in():
    evening = Evening("a", own_pace=True, open_minutes=60).to_results("a")
    evening.wait(1800)
    for player in "bc":
        evening.seat(player)
    evening.do("b", act.Ready())
    evening.play("b", Enter(path("CHEF")))
    evening.play("b", Finish())
    evening.wait(1790)
    assert (evening.phases(), evening["a"].game_view.can_stop_waiting) == (["playing", "playing", "lobby"], True)
    evening.do("c", act.Ready())
    evening.wait(30)
    assert evening["a"].phase == "playing", "a turn that has begun is played to its end"
    evening.play("c", Finish())
    assert (evening.phases(), evening["a"].winners) == (["results"] * 3, ("b",))


def test_when_the_hour_is_up_nobody_is_waited_for_who_has_not_begun():
    evening = Evening("ab", own_pace=True, open_minutes=60).to_results("a")
    evening.wait(3600)
    assert evening.phases() == ["results", "lobby"]
