from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lanwords.core.errors import IllegalMove, PartialMove
from lanwords.core.records import to_builtins
from lanwords.games.jumble.decks.deck import Card
from lanwords.games.jumble.model import Done, Flip, GiveUp, Lay, Pass, Swap, Take
from lanwords.games.jumble.view import with_sent
from lanwords.table import actions as act
from tests.games.jumble.table import Game, own_deck
from tests.table.evening import ENGINE


def test_nothing_of_a_card_shows_before_the_reader_flips_it():
    game = Game(flipped=False)
    assert (game.sees("b").definition, game.sees("b").scrambles, game["b"].timer.seconds) == (None, (), None)
    with pytest.raises(IllegalMove, match="Only the reader"):
        game.move("b", Flip)
    with pytest.raises(IllegalMove, match="not been flipped"):
        game.move("a", Lay, "E")
    game.flip()
    assert game.sees("b").definition.startswith("A spooky")
    assert [sorted(one) for one in game.sees("b").scrambles] == list(map(sorted, game.state.card.answers))
    assert game["b"].timer.seconds == 60


def test_the_card_flips_by_itself_after_five_seconds():
    game = Game(flipped=False)
    game.wait(4.9)
    assert not game.state.flipped
    game.wait(0.1)
    assert game.state.flipped


def test_the_reader_moves_clockwise_past_whoever_has_left():
    game, readers = Game("abcd"), []
    game.do("c", act.Leave())
    for _ in range(4):
        game.win("a")
        readers.append(game.sees("a").reader)
    assert readers == ["b", "d", "a", "b"]


def test_eerie_takes_both_black_tiles_and_a_rival_sees_who_holds_them():
    game = Game("abc")
    game.move("a", Lay, "EERIE")
    with pytest.raises(PartialMove, match="Both black tiles E are taken"):
        game.move("c", Lay, "CREEPY")
    assert (game.sees("c").laid, game.pool("E"), game.sees("c").players["a"].black) == ("CRE", 0, "EE")
    game.move("a", Take, 4)
    game.move("c", Lay, "EPY")
    assert (game.sees("c").laid, game.pool("E")) == ("CREEPY", 0)


@pytest.mark.parametrize(
    ("young", "player", "tiles", "laid", "refusal"),
    [
        (False, "b", "EE", "E", "Your word does not need another E"),
        (False, "c", "EEE", "EE", "Your word does not need another E"),
        (False, "a", "QQ", "Q", "Your word does not need another Q"),
        (True, "b", "EEERR", "EEER", "None of the four words needs another R"),
    ],
)
def test_nobody_takes_a_black_tile_that_they_do_not_need(young, player, tiles, laid, refusal):
    game = Game("abc", young=young)
    foreseen = with_sent(game.sees(player), [Lay(1, tiles)])
    with pytest.raises(PartialMove, match=refusal):
        game.move(player, Lay, tiles)
    assert game.sees(player).laid == foreseen.laid == laid
    assert game.pool(tiles[-1]) == 3 - laid.count(tiles[-1])


def test_rivals_see_progress_but_no_letters():
    game = Game()
    game.move("a", Lay, "QZ")
    rival = game.sees("b").players["a"]
    assert (rival.laid, rival.slots) == (2, 5)
    assert "QZ" not in str(to_builtins(game.sees("b")))


def test_tiles_go_only_into_free_slots():
    game = Game()
    game.move("a", Lay, "R", 2)
    game.move("a", Lay, "EEI")
    assert game.sees("a").laid == "EERI"
    with pytest.raises(PartialMove, match="no free slot"):
        game.move("a", Lay, "EE")
    with pytest.raises(PartialMove, match='no tile "7"'):
        game.move("b", Lay, "W7")
    game.move("b", Swap, 0, 3)
    assert (game.sees("a").laid, game.sees("b").laid, game.pool("E")) == ("EERIE", "   W", 0)


def test_done_needs_every_slot_and_a_stray_one_costs_nothing():
    game = Game()
    game.move("a", Lay, "ERIE", 1)
    with pytest.raises(IllegalMove, match="Fill every slot"):
        game.move("a", Done)
    assert game.doing("a") == "racing"


def test_a_right_call_wins_the_card_and_all_tiles_go_back():
    game = Game()
    game.move("b", Lay, "WE")
    game.call("a")
    assert (game.sees("b").players["a"].doing, game.sees("b").last) == ("called", None)
    game.wait(0.3)
    last = game.sees("b").last
    assert (last.round, last.winner, last.card.answers) == (1, "a", ("EERIE", "WEIRD", "CREEPY", "GHOSTLY"))
    assert (game.scores, game.pool("E"), game.sees("b").laid) == ({"a": 1, "b": 0}, 2, "")


@pytest.mark.parametrize("word", ["WIRED", "WIERD", "GHOST"])
def test_a_wrong_call_is_out_of_this_round_and_the_next(word):
    game = Game("abc")
    game.call("b", word)
    assert (game.sees("a").players["b"].doing, game.pool("E")) == ("wrong", 2)
    with pytest.raises(IllegalMove, match="out for this card"):
        game.move("b", Lay, "W")
    game.win("a")
    game.flip()
    with pytest.raises(IllegalMove, match="sit this card out"):
        game.move("b", Lay, "W")
    game.win("a")
    game.win("b")
    assert game.scores == {"a": 2, "b": 1, "c": 0}


def test_if_all_would_sit_out_all_play():
    game = Game()
    game.call("a", "ABCDE")
    game.call("b", "ABCDE")
    assert (game.state.round, game.sees("a").discards, game.doing("a"), game.doing("b")) == (
        2,
        1,
        "racing",
        "racing",
    )


def test_passing_costs_nothing_and_the_round_ends_once_all_have():
    game = Game()
    game.move("a", Lay, "EE")
    game.move("a", Pass)
    assert (game.state.round, game.pool("E")) == (1, 2)
    game.move("b", Pass)
    assert (game.sees("a").last.winner, game.doing("a")) == (None, "racing")


def test_when_the_minute_is_over_the_card_is_discarded():
    game = Game()
    game.wait(60)
    with pytest.raises(IllegalMove, match="time is up"):
        game.call("a", at=60.01)
    game.wait(0.3)
    assert (game.sees("a").last.winner, game.sees("a").discards, game.scores) == (None, 1, {"a": 0, "b": 0})


def test_a_call_made_in_time_counts_though_it_arrives_late():
    game = Game()
    game.wait(60.2)
    game.call("a", at=59.99)
    game.wait(0.3)
    assert game.scores["a"] == 1


def test_the_quicker_hand_wins_though_its_call_comes_second():
    game = Game()
    game.call("a", at=4.05)
    game.wait(0.2)
    game.call("b", at=4.0)
    assert (game.sees("a").last.winner, game.sees("a").last.beaten) == ("b", ("a",))


def test_a_wrong_call_after_the_winning_one_is_not_punished():
    game = Game("abc")
    game.call("a", "ABCDE", at=4.05)
    game.call("b", at=4.0)
    game.wait(0.3)
    assert (game.sees("a").last.wrong, game.doing("a")) == ((), "racing")


def test_a_done_for_an_earlier_card_is_refused_without_penalty():
    game = Game()
    game.win("a")
    game.flip()
    game.move("b", Lay, "ABCDE")
    with pytest.raises(IllegalMove, match="That card is over"):
        game.do("b", act.Play(game.table.current_round_id, 1.0, Done(1)))
    assert game.doing("b") == "racing"


@pytest.mark.parametrize(("options", "goal"), [({}, 20), ({"goal": 3}, 3), ({"young": True}, 10)])
def test_the_first_to_the_goal_wins(options, goal):
    game = Game(deck=own_deck(30), **options)
    for _ in range(goal):
        assert game["b"].phase == "playing"
        game.win("b")
    assert (game["a"].phase, game["a"].winners, game.sees("a").last.round) == ("results", ("b",), goal)


def test_an_own_deck_is_played_alone_and_equal_stacks_share_the_win():
    game = Game("abc", own_deck(2))
    game.win("a")
    game.win("c")
    assert (game["a"].phase, game["a"].winners, game.sees("a").ending) == (
        "results",
        ("a", "c"),
        "the cards have run out",
    )


def test_younger_players_have_no_timer_and_may_spell_any_word():
    game = Game(young=True)
    game.wait(1000)
    assert (game["a"].timer.seconds, game.sees("a").mine.slots) == (None, len("GHOSTLY"))
    with pytest.raises(IllegalMove, match="one of the four"):
        game.call("a", "WEIR")
    game.move("a", Take)
    game.call("a", "WIRED", at=1000)
    assert (game.sees("a").laid, game.doing("a")) == ("", "racing")
    game.call("a", "CREEPY", at=1001)
    game.wait(0.3)
    assert (game.sees("b").last.word, game.scores["a"], game.doing("a")) == ("CREEPY", 1, "racing")


def test_an_offline_player_has_passed_and_their_black_tiles_go_back():
    game = Game("abc")
    game.move("a", Lay, "EER")
    game.drop("a")
    assert game.pool("E") == 2
    game.move("b", Pass)
    game.move("c", Pass)
    game.wait(0)
    assert game.state.round == 2


def test_the_game_stands_still_with_one_player_and_goes_on_where_it_was():
    game = Game()
    game.wait(20)
    game.drop("b")
    game.wait(500)
    assert (game.sees("a").waiting, game.state.round, game.state.flipped) == (True, 1, True)
    game.drop("b", online=True)
    game.wait(39.9)
    assert (game.sees("a").waiting, game.state.round) == (False, 1)
    game.wait(0.4)
    assert game.state.round == 2


def test_time_without_a_host_is_given_back():
    game = Game()
    game.table = ENGINE.stand_still(game.table, 12)
    game.wait(71)
    assert (game.state.round, game["a"].timer.seconds) == (1, 72)


def test_when_all_but_one_have_left_a_bot_may_sit_in_or_the_game_be_ended():
    game = Game("abc")
    game.win("a")
    with pytest.raises(IllegalMove, match="only while it waits"):
        game.move("a", GiveUp)
    game.do("bc", act.Leave())
    waiting = game.table
    game.move("a", GiveUp)
    assert game["a"].winners == ("a",)
    game.table = waiting
    game.do("a", act.AddBot("fair"))
    assert not game.sees("a").waiting
    assert [one.doing for one in game.sees("a").players.values()] == ["racing", "away", "away", "racing"]


def test_a_stand_in_gives_the_letter_back_when_its_owner_returns():
    game = Game("abcd")
    for player in "bcd":
        game.drop(player)
    game.seat("e")
    game.do("e", act.Ready())
    assert (game.sees("e").mine.letter, game.doing("e"), game.sees("a").waiting) == (1, "racing", False)
    game.drop("b", online=True)
    assert (game.doing("b"), game.doing("e")) == ("racing", "away")


def test_at_four_seats_a_fifth_player_watches_and_gets_a_seat_in_the_next_game():
    game = Game("abcde", goal=1, four_seats=True)
    assert (game["e"].phase, game.sees("e").mine, game.sees("e").definition is None) == ("playing", None, False)
    with pytest.raises(IllegalMove, match="only watching"):
        game.move("e", Lay, "E")
    game.win("a")
    game.do("a", act.Revenge())
    assert (game["a"].phase, game["b"].phase, game["b"].invited_by) == ("lobby", "results", "a")
    game.do("bcd", act.Ready())
    game.wait(3)
    assert list(game.state.hands) == ["a", "b", "c", "e"]


def test_people_get_the_seats_before_bots():
    game = Game("ab", goal=1, four_seats=True)
    game.win("a")
    for _ in range(3):
        game.do("a", act.AddBot("easy"))
    game.seat("c")
    game.do("ab", act.Revenge())
    game.begin("c")
    assert {"a", "b", "c"} < set(game.state.hands)
    assert len(game.state.hands) == 4


def test_a_latecomer_watches_at_once():
    game = Game()
    game.seat("late")
    game.wait(0)
    assert (game["late"].phase, game.sees("late").mine) == ("playing", None)


TILES = st.text("EERC", min_size=1, max_size=4)
SLOTS = st.integers(0, 7)
MOVES = st.one_of(
    st.tuples(st.just(Lay), TILES, SLOTS),
    st.tuples(st.just(Take), st.none() | SLOTS),
    st.tuples(st.just(Swap), SLOTS, SLOTS),
    st.tuples(st.sampled_from((Done, Pass, Flip))),
)
GREEDY = Game("abcd", own_deck(40, Card("Greedy", ("eerie", "geese", "levee", "melee")))).table


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from("abcd"), MOVES), max_size=30))
def test_every_tile_is_accounted_for_and_an_app_foresees_its_own_tiles(moves):
    game = Game.__new__(Game)
    game.table, game.now, game.rng = GREEDY, 3.0, None
    for player, (kind, *fields) in moves:
        foreseen = with_sent(game.sees(player), [kind(game.state.round, *fields)])
        with suppress(IllegalMove):
            game.move(player, kind, *fields)
        if kind in (Lay, Take, Swap):
            assert foreseen == game.sees(player)
        beyond_own = [Counter(hand.laid) - Counter(set(hand.laid)) for hand in game.state.hands.values()]
        for tile in "ERC":
            assert 0 <= game.pool(tile) == 2 - sum(counts[tile] for counts in beyond_own)
        assert all(len(hand.laid) <= 5 for hand in game.state.hands.values())
