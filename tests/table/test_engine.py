import pytest

from lanwords.core.errors import IllegalMove, Problem
from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.protocol.member.summary import summarise_table
from lanwords.table import actions as act
from tests.example import BOARD, path
from tests.table.evening import ENGINE, Evening


def test_turns_start_together_after_three_two_one():
    evening = Evening("ab")
    evening.do("a", act.Ready())
    evening.wait(60)
    evening.do("b", act.Ready())
    evening.wait(2.9)
    assert (evening.phases(), evening["a"].game_view) == (["lobby", "lobby"], None)
    evening.wait(0.1)
    assert evening.phases() == ["playing", "playing"]


def test_second_thoughts_stop_the_countdown():
    evening = Evening("a")
    evening.do("a", act.Ready())
    evening.do("a", act.Ready(False))
    evening.wait(5)
    assert evening.phases() == ["lobby"]


def test_a_table_waits_for_as_many_as_it_asked_for():
    evening = Evening("a", fewest=2).begin("a")
    assert evening.phases() == ["lobby"]
    evening.seat("b")
    assert evening.begin("b").phases() == ["playing", "playing"]


def test_neither_the_offline_nor_a_watcher_nor_a_dawdler_holds_the_table_up():
    evening = Evening("abc")
    evening.seat("w", watching=True)
    evening.drop("c")
    evening.do("a", act.Ready())
    evening.do("a", act.StartNow())
    evening.wait(3)
    assert (evening["b"].can_begin, evening["w"].game_view.board) == (True, None)
    evening.play("a", Finish())
    assert evening.phases() == ["results", "lobby", "lobby", "results"]
    with pytest.raises(IllegalMove, match="only watching"):
        evening.do("w", act.Revenge())


def test_at_an_own_pace_table_each_begins_when_they_like():
    evening = Evening("ab", own_pace=True)
    evening.do("a", act.Ready())
    assert evening.phases() == ["playing", "lobby"]
    evening.play("a", Finish())
    evening.wait(1000)
    evening.seat("late")
    evening.do(["b", "late"], act.Ready())
    assert evening["late"].timer.begins == 1000
    evening.play(["b", "late"], Finish())
    assert evening.phases() == ["results"] * 3


def test_the_caller_of_a_revenge_begins_at_once_and_the_others_keep_their_results():
    evening = Evening("abc").to_results("abc")
    evening.do("a", act.Revenge())
    assert evening.phases() == ["playing", "results", "results"]
    assert (evening["b"].invited_by, evening["b"].round, evening["b"].game_view.board) == ("a", 1, BOARD)
    assert evening["a"].game_view.board != BOARD
    evening.do("b", act.Revenge())
    evening.do("c", act.Decline())
    evening.play("ab", Finish())
    assert (evening.phases(), evening["b"].round) == (["results", "results", "lobby"], 2)


def test_a_move_for_a_round_that_has_ended_is_refused():
    evening = Evening("a").to_results("a")
    stale = act.Play(evening.table.current_round_id, 1.0, Enter(path("CHEF")))
    evening.do("a", act.Revenge())
    with pytest.raises(IllegalMove, match="That round is over"):
        evening.do("a", stale)


@pytest.mark.parametrize("action", [act.Revenge(), act.Decline(), act.ToLobby(), act.Ready(), act.StartNow()])
def test_the_wrong_moment_is_refused(action):
    with pytest.raises(IllegalMove):
        Evening("a").begin("a").do("a", action)


def test_a_player_who_has_left_is_still_named_in_the_results():
    evening = Evening("ab").begin("ab")
    evening.play("b", Enter(path("CHEF")))
    evening.do("b", act.Leave())
    evening.play("a", Finish())
    assert [(p.name, p.left, p.score) for p in evening["a"].players] == [("a", False, 0), ("b", True, 3)]


def test_old_results_do_not_pile_up():
    evening = Evening("abcdefg").to_results("abcdefg")
    for sleepers in range(1, 7):
        awake = "abcdefg"[sleepers:]
        for player in "abcdefg"[:sleepers]:
            evening.drop(player)
        evening.do(awake, act.Revenge())
        evening.play(awake, Finish())
    assert len(evening.table.rounds) == 4


def test_players_are_told_apart_and_decent():
    evening = Evening("")
    for player, name in zip("abcde", ("Sam", "sam", "\u202eSam", "shit head", ""), strict=True):
        evening.seat(player, name, colour=2)
    assert [(p.name, p.colour) for p in evening["a"].players] == [
        ("Sam", 2),
        ("sam 2", 0),
        ("Sam 3", 1),
        ("s*** head", 3),
        ("Player", 4),
    ]


@pytest.mark.parametrize(
    ("language", "name", "shown"),
    [("en", "Willy Van Dyke", "Willy Van Dyke"), ("de", "Welcher Tisch", "Welcher Tisch"), ("de", "Fuck", "F***")],
)
def test_a_name_is_judged_in_the_table_s_language(language, name, shown):
    evening = Evening("", language=language)
    evening.seat("a", name)
    assert evening["a"].players[0].name == shown


def test_a_colour_can_be_taken_from_a_bot_but_not_from_a_person():
    evening = Evening("ab")
    evening.do("a", act.AddBot("easy"))
    evening.do("a", act.SetColour(2))
    assert [player.colour for player in evening["a"].players] == [2, 1, 0]
    with pytest.raises(IllegalMove, match="b has that colour"):
        evening.do("a", act.SetColour(1))


def test_a_newcomer_cannot_remove_the_only_other_player_but_can_be_removed():
    evening = Evening("ab")
    evening.do("bb", act.Remove("a"))
    evening.do("a", act.Remove("b"))
    assert list(evening.table.seats) == ["a"]
    with pytest.raises(IllegalMove, match="removed"):
        evening.seat("b")


def test_a_full_table_gives_away_only_an_idle_offline_seat():
    players = [f"p{number}" for number in range(32)]
    evening = Evening(players).begin(players)
    evening.drop("p5")
    with pytest.raises(IllegalMove, match="full"):
        evening.seat("new")
    evening.wait(140)
    evening.seat("new")
    assert "p5" not in evening.table.seats


def test_a_language_that_this_host_lacks_is_explained():
    evening = Evening("a")
    with pytest.raises(Problem, match="no word list for 'xx'"):
        evening.do("a", act.SetOptions("wordz", Options("xx")))
    seen = Evening("a", language="xx").begin("a")["a"]
    assert (seen.phase, seen.trouble.code) == ("lobby", "no_word_list")


def test_an_action_that_meets_a_bug_is_refused_and_the_table_goes_on(monkeypatch):
    faults, evening = [], Evening("ab").begin("ab")
    monkeypatch.setattr(ENGINE, "on_fault", faults.append)
    monkeypatch.setitem(vars(ENGINE.games["wordz"]), "play", lambda *_: 1 / 0)
    with pytest.raises(IllegalMove, match="changed nothing"):
        evening.play("a", Finish())
    assert [type(fault) for fault in faults] == [ZeroDivisionError]


@pytest.mark.parametrize("own_pace", [True, False])
def test_a_newcomer_is_offered_the_round_that_runs_by_its_own_options(own_pace):
    evening = Evening("ab", own_pace=own_pace).begin("ab")
    evening.do("a", act.SetOptions("wordz", evening.table.options.but(own_pace=not own_pace)))
    evening.seat("late")
    assert evening["late"].can_begin == summarise_table(ENGINE, evening.table, True, 9).own_pace == own_pace
