"""The rules for a crowd: the crowd rule, teams, groups, tournaments and the organiser."""

import pytest

from lanwords.core.errors import IllegalMove
from lanwords.games.jumble.model import Done, Flip, Hint, Lay
from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.model import Enter, Finish, Options
from lanwords.games.wordz.scoring import most_finders
from lanwords.present.jumble.card import correction
from lanwords.present.table import outcome, set_up, standings
from lanwords.present.table.podium import podium
from lanwords.protocol.session.rejoin import LobbyWriter
from lanwords.results.reopening import reopened
from lanwords.table import actions as act
from tests.example import BOARD, path
from tests.games.jumble.table import Game, bringing, own_deck
from tests.games.wordz.crowds import measure
from tests.results.play import journal
from tests.table.evening import ENGINE, Evening


def play(evening, ready, **words):
    """A round on the example's board, from the lobby or the results. Whoever has a turn finishes it."""
    evening.do([one for one in evening.table.seats if evening[one].phase == "results"], act.ToLobby())
    evening.table = evening.table.but(options=evening.table.options.but(board=BOARD))
    evening.begin(ready)
    for player, entered in words.items():
        for word in entered.split():
            evening.play([player], Enter(path(word)))
    evening.play(list(evening.table.running.state.turns), Finish())
    return {one.id: one.score for one in evening[ready[0]].players if one.stage}


@pytest.mark.parametrize(("players", "most"), [(1, 1), (6, 1), (7, 2), (11, 2), (12, 3), (16, 3), (32, 7)])
def test_so_many_may_share_a_word(players, most):
    assert (most_finders(Options(), players), most_finders(Options(strict=True), players)) == (most, 1)


@pytest.mark.parametrize(("strict", "points"), [(False, 6), (True, 0)])
def test_two_of_seven_share_a_word_and_three_cancel_one(strict, points):
    evening = Evening("abcdefg", strict=strict)
    assert str(set_up.rules_in_force(evening["a"])) == ("" if strict else "A word counts if at most 2 find it")
    scores = play(evening, "abcdefg", a="BRIEF CHEF", b="BRIEF CHEF", c="CHEF")
    assert (scores["a"], scores["b"], scores["c"]) == (points, points, 0)


def test_the_crowd_rule_lets_a_crowd_score():
    (zeros, wins), (strict_zeros, _) = measure(24, 4), measure(24, 4, strict=True)
    assert (zeros <= 0.1, wins >= 0.95, strict_zeros > 0.3) == (True, True, True)


def test_a_non_word_can_cost_a_point_but_no_score_is_below_zero():
    assert play(Evening("ab", penalty=True), "ab", a="BRIEF ALOS YGI", b="ALOS") == {"a": 4, "b": 0}


def test_a_teams_word_scores_once_and_only_another_team_cancels_it():
    evening = Evening("abcd", teams=2)
    assert [one.team for one in evening["a"].players] == [1, 2, 1, 2]
    assert play(evening, "abcd", a="BRIEF CHEF", c="BRIEF GIFT", b="CHEF") == {"a": 9, "b": 0, "c": 9, "d": 0}
    assert [str(outcome.winners(evening[one])) for one in "cd"] == ["You win!", "Team Orange wins!"]
    assert [(str(row.name), row.points) for row in standings.rows(evening["a"])] == [
        ("Team Orange", 9),
        ("Team Blue", 0),
    ]


def test_nobody_sees_a_team_mates_words_and_a_latecomer_joins_the_smallest_team():
    evening = Evening("abc", teams=2, own_pace=True).begin("a")
    evening.play("a", Enter(path("CHEF")))
    evening.seat("d")
    evening.do("cd", act.Ready())
    assert (evening["c"].game_view.words, evening["d"].game_view.teams) == ((), {"a": 1, "c": 1, "d": 2})


def test_a_team_that_all_have_left_is_refilled_and_none_can_be_emptied():
    evening = Evening("abcd", teams=2)
    evening.do("a", act.SetTeam("b", 1))
    with pytest.raises(IllegalMove, match="without a player"):
        evening.do("a", act.SetTeam("d", 1))
    evening.do("d", act.Leave())
    assert [one.team for one in evening["a"].players] == [1, 1, 2]


def test_an_impossible_set_up_gets_a_sentence_and_is_not_offered():
    evening = Evening("abc")
    with pytest.raises(IllegalMove, match="4 teams need at least 4 players, and this table has 3"):
        evening.do("a", act.SetOptions("wordz", Options(teams=4)))
    evening.do("a", act.SetOptions("wordz", Options(teams=3)))
    with pytest.raises(IllegalMove, match="cannot have teams"):
        evening.do("a", act.SetMatch(4, tournament=True))
    assert (list(set_up.team_counts(evening["a"])), set_up.matches(evening["a"], ENGINE.games)) == (
        [0, 2, 3],
        set_up.MATCHES,
    )
    evening.do("c", act.Leave())
    assert evening.begin("ab").phases() == ["lobby", "lobby"]
    assert str(evening["a"].trouble).startswith("3 teams need")


def test_the_big_screen_gets_the_board_only_once_all_have_begun():
    for own_pace in (False, True):
        evening = Evening("ab", own_pace=own_pace)
        evening.seat("screen", watching=True)
        evening.do("a", act.Ready())
        evening.do("" if own_pace else "a", act.StartNow())
        evening.wait(3)
        assert evening["screen"].game_view.board is None
        evening.do("b", act.Ready())
        assert evening["screen"].game_view.board == (None if own_pace else BOARD)


@pytest.fixture
def heats():
    """Two heats of six, after which a to d are the best."""
    evening = Evening("abcdef")
    evening.do("a", act.SetMatch(3, tournament=True))
    for _ in range(2):
        assert evening["a"].finalists == ()
        play(evening, "abcdef", a="BRIEF GIFT", b="HANDY", c="CHEF LAD", d="POLO", e="DAY")
    return evening


def test_the_best_four_of_the_heats_play_a_final_which_the_others_watch(heats):
    assert [row.points for row in standings.rows(heats["f"])] == [200, 160, 120, 80, 40, 0]
    assert str(standings.summary(heats["f"])) == "In the final: a, b, c, d"
    heats.table = heats.table.but(options=Options(board=BOARD))
    heats.do("e", act.Revenge())
    heats.do("abcd", act.Revenge())
    heats.wait(3)
    assert (heats["f"].phase, heats["f"].game_view.board, heats["e"].player("e").stage) == ("playing", BOARD, None)
    heats.play("d", Enter(path("BRIEF")))
    heats.play("c", Enter(path("CHEF")))
    heats.play("abcd", Finish())
    assert not heats["e"].player("e").ready, "it was ready for the final, and not for a round after it"
    assert [row.id for row in standings.rows(heats["f"])] == list("dcabef")
    shown = podium(heats["f"])
    assert (str(shown.title), [str(step.names) for step in shown.steps]) == ("d wins the tournament!", list("dca"))
    assert [f"{award.title}: {award.text}" for award in shown.awards] == [
        "Longest word: HANDY · b",
        "Best round: 9 points · a",
        "Comeback: d, from place 4",
    ]


def test_whoever_leaves_makes_way_and_a_late_arrival_watches_the_final(heats):
    heats.table = heats.table.but(fewest=6)
    heats.do("bf", act.Leave())
    heats.seat("late")
    assert heats["late"].finalists == tuple("acde")
    assert set(play(heats, ["late", *"acde"], e="CHEF")) == set("acde")
    assert heats["late"].standings.leaders() == ("e",)


def test_a_late_turn_does_not_change_who_is_in_a_final_that_has_begun(heats):
    heats.do("abcd", act.Revenge())
    heats.wait(3)
    rows = heats.table.standings.rows
    heats.table = heats.table.but(standings=heats.table.standings.but(rows=rows | {"f": rows["f"].but(share=9)}))
    assert heats["a"].finalists == tuple("abcd")


def in_groups(players, **options):
    evening = Evening(players)
    evening.do(players[:1], act.SetOptions("jumble", JumbleOptions(own=True, **options)))
    for piece in bringing(own_deck(16)):
        evening.do(players[:1], piece)
    return evening.begin(players)


@pytest.mark.parametrize(("size", "sizes"), [(4, [4]), (5, [2, 3]), (9, [3, 3, 3]), (30, [3, 3, *[4] * 6])])
def test_groups_are_as_even_as_can_be_and_begin_with_cards_of_their_own(size, sizes):
    games = in_groups([f"p{number}" for number in range(size)]).table.running.state.games.values()
    assert sorted(len(game.hands) for game in games) == sizes
    assert len({game.card for game in games}) == len(sizes)


def win(evening, player):
    evening.wait(5)
    game = evening.table.running.state.games[str(evening[player].player(player).group)]
    evening.play([player], Lay(game.round, game.card.answers[game.hands[player].letter]))
    evening.play([player], Done(game.round))
    evening.wait(15)


def test_a_group_has_its_results_at_once_and_the_round_ends_with_the_last():
    evening = in_groups("abcdef", goal=1)
    first, second = (list(game.hands) for game in evening.table.running.state.games.values())
    win(evening, first[0])
    done, playing = evening[first[1]], evening[second[0]]
    assert (done.phase, done.winners, done.others_play_on, playing.phase) == (
        "results",
        (first[0],),
        True,
        "playing",
    )
    assert (list(playing.game_view.players), evening.table.standings.rounds) == (second, 0)
    win(evening, second[0])
    rows = evening.table.standings.rows
    assert [(rows[one].wins, rows[one].share) for one in (first[0], second[0], second[1])] == [
        (1, 1),
        (1, 1),
        (0, 0.25),
    ]


def test_a_group_whose_players_are_gone_keeps_nobody_waiting_for_long():
    evening = in_groups("abcde", goal=1)
    first, second = (list(game.hands) for game in evening.table.running.state.games.values())
    for player in second:
        evening.drop(player)
    win(evening, first[0])
    evening.wait(46)
    assert (evening.table.running, evening.table.standings.rounds) == (None, 1)


def test_only_its_author_sees_a_wrong_word_beside_the_right_one():
    game = Game()
    game.call("b", "WIERD")
    game.win("a")
    assert [str(correction(game.sees(one))) for one in "ba"] == ["You spelled WIERD. It was WEIRD.", ""]
    assert game.sees("a").last.tried == {}


def test_younger_players_set_the_pace_and_get_hints():
    game = Game("abc", young=True, flipped=False)
    game.wait(60)
    assert game.sees("a").definition is None
    game.drop("a")
    game.move("b", Flip)
    for player in "bc":
        game.move(player, Hint)
    assert game.sees("b").hints == ("EE", "WE", "CR", "GH")
    with pytest.raises(IllegalMove, match="no more hints"):
        game.move("b", Hint)
    with pytest.raises(IllegalMove, match="Only younger players"):
        Game().move("a", Hint)


@pytest.fixture
def organised():
    evening = Evening("abc")
    evening.table = evening.table.but(organiser="a")
    return evening


@pytest.mark.parametrize(
    "action",
    [
        act.SetOptions("wordz", Options(seconds=30)),
        act.SetMatch(3),
        act.StartNow(),
        act.Pause(),
        act.MixTeams(),
        act.SetTeam("b", 1),
        act.Remove("c"),
        act.AddBot("easy"),
        act.HandOver("b"),
        bringing(own_deck())[0],
    ],
    ids=lambda action: type(action).__name__,
)
def test_only_the_organiser_runs_the_table(organised, action):
    with pytest.raises(IllegalMove, match="a runs this table"):
        organised.do("b", action)


def test_no_round_starts_without_the_organiser_or_in_a_break(organised):
    organised.do("a", act.Pause())
    assert organised.begin("abc").phases() == 3 * ["lobby"]
    organised.do("a", act.Pause(False))
    organised.wait(3)
    organised.play("abc", Finish())
    organised.do("bc", act.Revenge())
    organised.wait(9)
    assert organised.table.running is None
    organised.do("a", act.StartNow())
    organised.wait(3)
    assert (organised.phases(), organised["b"].game_view.counts.keys()) == (
        ["results", "playing", "playing"],
        {*"bc"},
    )


def test_the_role_passes_after_a_minute_returns_and_can_be_handed_on(organised):
    roles = []
    organised.drop("a")
    for seconds in (59, 2):
        organised.wait(seconds)
        roles.append(organised["c"].organiser)
    organised.drop("a", online=True)
    roles.append(organised["c"].organiser)
    organised.do("a", act.HandOver("c"))
    organised.do("c", act.Remove("b"))
    assert (roles, organised["a"].organiser, organised.table.banned) == (["a", "b", "a"], "c", ("b",))
    organised.do("c", act.Leave())
    assert organised["a"].organiser == "a"


@pytest.mark.parametrize("last", [act.SetMatch(4, tournament=True), act.HandOver("b")])
def test_a_table_is_reopened_with_its_latest_organiser_and_tournament(organised, last):
    writer = LobbyWriter(records := journal())
    for action in (act.SetMatch(4), last):
        organised.do("a", action)
        writer.follow(organised.table, None)
    live, again = organised.table, reopened(records, Evening("").table, None)
    assert (again.organiser, again.standings.tournament) == (live.organiser, live.standings.tournament)
