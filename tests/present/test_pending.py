from lanwords.games.wordz.model import Options
from lanwords.present.pending import PendingActions
from lanwords.table.actions import Ready, SetOptions, StartNow
from tests.present.scenes import scene
from tests.table.evening import Evening


def test_an_action_is_pending_once_on_its_way_from_the_screen_into_a_scene():
    pending, ready, start = PendingActions(), Ready(), StartNow()
    before = scene(Evening("a"), "a")
    pending.add(1, ready)
    pending.add(2, start)
    assert pending.not_yet_safe(before) == (ready, start)
    after = before.but(pending=(ready,), latest=ready)
    pending.on_scene(after)
    assert pending.not_yet_safe(after) == (ready, start)
    assert (pending.on_answer(1), pending.on_answer(2)) == (False, True)
    assert pending.not_yet_safe(before) == ()


def test_a_second_change_of_options_builds_on_the_first_before_the_table_has_it():
    pending, shown = PendingActions(), scene(Evening("a"), "a")
    assert pending.choice(shown).options.seconds == 120
    pending.add(1, SetOptions("wordz", Options(seconds=60)))
    assert pending.choice(shown).options.seconds == 60
