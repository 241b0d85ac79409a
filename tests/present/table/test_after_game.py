from lanwords.present.table import outcome, standings
from lanwords.present.table.after_game import next_steps
from lanwords.present.table.confirmations import before_game_change, before_new_match
from lanwords.table import actions as act
from tests.present.scenes import scene
from tests.table.evening import ENGINE, Evening, play_round


def offer(evening, player):
    steps = next_steps(scene(evening, player), ENGINE.games)
    return str(steps.revenge.caption), str(steps.back.caption), str(steps.note)


def match_after_one_round():
    evening = Evening("ab")
    evening.do("a", act.SetMatch(2))
    play_round(evening, a="CHEF")
    return evening


def test_a_call_for_revenge_becomes_the_others_invitation():
    evening = Evening("ab").to_results("ab")
    assert offer(evening, "b") == ("Revenge", "Lobby", "The next round starts for you at once.")
    evening.do("a", act.Revenge())
    assert offer(evening, "b") == ("Accept", "Not now", "a calls for revenge!")


def test_nobody_takes_revenge_on_themselves():
    assert offer(Evening("a").to_results("a"), "a") == ("Play again", "Lobby", "")


def test_the_next_round_of_a_match_begins_together_from_the_lobby():
    button = next_steps(scene(match_after_one_round(), "a"), ENGINE.games).revenge
    assert (str(button.caption), button.actions) == ("Next round", (act.ToLobby(), act.Ready()))


def test_the_headline_speaks_to_its_reader_and_hedges_while_a_turn_is_missing():
    evening = Evening("ab")
    play_round(evening, a="CHEF")
    assert [str(outcome.winners(evening[player])) for player in "ab"] == ["You win!", "a wins!"]
    so_far = evening["a"].but(awaiting=("b",))
    assert "ahead" in str(outcome.winners(so_far))
    assert (outcome.is_my_win(evening["a"]), outcome.is_my_win(so_far)) == (True, False)


def test_the_standings_name_the_leader_and_then_the_winner():
    evening = match_after_one_round()
    assert str(standings.summary(evening["b"])) == "After round 1 of 2: a leads with 3 points"
    play_round(evening, b="BRIEF")
    line = standings.standings_line(evening["a"])
    assert (str(line.text), line.ends_match) == ("★ b wins the match with 6 points!", True)


def test_equal_players_share_a_rank():
    evening = Evening("abc")
    play_round(evening, a="CHEF", b="GIFT")
    assert [row.rank for row in standings.rows(evening["a"])] == [1, 1, 3]


def test_the_lobby_keeps_the_winner_back_while_others_watch_the_reveal():
    evening, guard = Evening("ab").to_results("ab"), standings.SpoilerGuard()
    evening.do("a", act.ToLobby())
    guard.hides_line(evening["a"].but(running=True), 10.0)
    assert guard.hides_line(evening["a"], 11.0)
    assert not guard.hides_line(evening["a"], 10.0 + standings.REVEAL_WITHIN)


def test_a_player_is_asked_only_if_standings_would_be_lost():
    fresh, begun = Evening("ab")["a"], match_after_one_round()["a"]
    assert before_new_match(fresh, act.SetMatch(3)) is None
    assert before_game_change(fresh, "wordz", ENGINE.games["jumble"]) is None
    assert "after round 1 of 2" in str(before_new_match(begun, act.SetMatch(3)).at_stake)
    assert str(before_game_change(begun, "wordz", ENGINE.games["jumble"]).title) == "Change to Word Jumble?"
