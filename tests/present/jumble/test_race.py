from lanwords.games.jumble.model import Flip, Pass
from lanwords.present.jumble import card, race
from lanwords.table import actions as act
from tests.games.jumble.table import Game


def test_only_the_reader_is_offered_the_flip_and_only_once():
    evening = Game(flipped=False)
    reader = evening["a"].game_view.reader
    other = "b" if reader == "a" else "a"
    game, flip = evening[reader].game_view, act.Play(evening.table.current_round_id, 0.0, Flip(1))
    assert [race.can_flip(game, 0.0, pending) for pending in ([], [flip])] == [True, False]
    assert not race.can_flip(evening[other].game_view, 0.0, [])
    assert str(race.who_reads(evening[other], evening[other].game_view)) == f"{reader} reads next."


def test_the_card_sets_the_others_words_aside_and_a_pass_shows_on_both_screens():
    evening = Game()
    view = evening["a"]
    face = card.face(view, view.game_view)
    assert (face.is_aside, [word.letter for word in face.words]) == (True, [1, 2, 3])
    assert str(card.which_is_mine(view.game_view)) == "Yours is A"

    evening.play("a", Pass(1))
    mine, theirs = evening["a"], evening["b"]
    assert str(race.hint(mine, mine.game_view)) == "You have passed."
    note, tone = race.rival_note(theirs, theirs.game_view, theirs.player("a"))
    assert (str(note), tone) == ("has passed", "muted")


def test_the_answers_stay_for_a_moment_before_the_next_card_can_be_flipped():
    evening = Game()
    evening.play("ab", Pass(1))
    evening.wait(0)
    view = evening[evening["a"].game_view.reader]
    game = view.game_view
    assert [race.can_flip(game, elapsed, []) for elapsed in (0.0, race.READ_FOR)] == [False, True]
    assert str(race.hint(view, game)) == "Nobody got it. The card is discarded."
    assert str(card.piles(game)).endswith("cards left\n1 discarded")
