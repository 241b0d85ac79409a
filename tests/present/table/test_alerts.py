from lanwords.games.wordz.model import Finish
from lanwords.present.table.alerts import alerts, countdown_number
from lanwords.present.table.frame import ConnectionNote
from lanwords.present.table.reactions import ReactionFeed
from lanwords.table import actions as act
from tests.present.scenes import scene
from tests.table.evening import Evening


def test_results_are_notified_only_to_a_player_who_looks_elsewhere():
    evening = Evening("ab").begin("ab")
    playing = evening["a"]
    evening.play("ab", Finish())
    assert list(alerts(playing, evening["a"], is_looking=True)) == []
    (alert,) = alerts(playing, evening["a"], is_looking=False)
    assert (alert.sound, str(alert.notification[0])) == ("call", "The results are in at Kitchen")


def test_a_call_for_revenge_rings_once():
    evening = Evening("ab").to_results("ab")
    before = evening["b"]
    evening.do("a", act.Revenge())
    assert [str(alert.spoken) for alert in alerts(before, evening["b"], True)] == ["a calls for revenge!"]
    assert list(alerts(evening["b"], evening["b"], True)) == []


def test_only_those_who_will_play_get_the_countdown():
    evening = Evening("ab")
    evening.do("a", act.Ready())
    evening.do("a", act.StartNow())
    assert [countdown_number(scene(evening, "a"), now) for now in (0.0, 1.5, 2.9, 3.2)] == [3, 2, 1, 1]
    assert countdown_number(scene(evening, "b"), 0.0) == 0


def test_a_quick_change_of_host_is_not_worth_a_word():
    note, fine = ConnectionNote(), scene(Evening("ab"), "a")
    lost = fine.but(link="waiting", missing=("b",))
    steps = [(lost, 0.0), (lost, 0.5), (fine, 0.6), (lost, 1.0), (lost, 2.0), (fine, 2.1)]
    assert [str(note.update(*step)) for step in steps] == ["", "", "", "", "Reconnecting to b…", ""]


def test_a_reaction_shows_once_and_only_while_it_is_fresh():
    evening, feed = Evening("ab"), ReactionFeed()
    evening.do("b", act.React("wow"))
    shown = scene(evening, "a")
    assert [str(reaction.text) for reaction in feed.new_in(shown, 0.1)] == ["b: Wow!"]
    assert feed.new_in(shown, 0.2) == []
    assert ReactionFeed().new_in(shown, 60.0) == []
