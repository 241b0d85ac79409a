"""A sheet acts on the table as it is now, or closes when it no longer applies."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from lanwords.games.jumble.game import JUMBLE
from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.model import Finish, Options, StopWaiting
from lanwords.protocol.session.matchmaking import Listing
from lanwords.table import actions as act
from tests.ui.steps import QUIZ, amend, drop, lobby_after, play_round, settle
from ui.screens.sheets.forms import JoinForm, code_sheet

TO_JUMBLE, TO_WORDZ = act.SetOptions("jumble", JumbleOptions(goal=3)), act.SetOptions("wordz", Options())
ALL_DECKS = "All decks, shuffled together"


def another(table, *actions):
    """What the first player does meanwhile."""
    for action in actions:
        table.apps[0].submit(action)
    table.wait(0.2)


def marked(sheet):
    return [value for value, button in sheet.buttons.items() if button.chosen]


def test_a_language_is_chosen_for_the_game_that_the_table_has_changed_to(room):
    table = room(2, playing=False)
    table.hands.click("English …")
    another(table, TO_JUMBLE)
    table.hands.click("Deutsch")
    table.wait(0.2)
    assert (table.apps[0].view.game, table.apps[0].view.options) == ("jumble", JumbleOptions("de", goal=3))


def test_a_language_is_chosen_for_the_game_that_i_have_only_just_asked_for(room):
    table = room(2, playing=False)
    for caption in ("Word Jumble", "English …", "Deutsch"):
        table.hands.click(caption)
    table.wait(0.2)
    assert (table.apps[0].view.game, table.apps[0].view.options.language) == ("jumble", "de")


def test_a_change_of_game_is_taken_back_before_the_table_has_answered(room):
    table = room(2, playing=False)
    for caption in ("Word Jumble", "Wordz"):
        table.hands.click(caption)
    table.wait(0.2)
    assert table.apps[0].view.game == "wordz"


@pytest.mark.parametrize(
    ("opener", "change", "value"),
    [
        ("English …", act.SetOptions("wordz", Options("fr")), "fr"),
        ("Rounds: no limit …", act.SetMatch(5), act.SetMatch(5)),
    ],
)
def test_a_menu_marks_what_somebody_else_has_chosen(room, opener, change, value):
    table = room(2, playing=False)
    table.hands.click(opener)
    another(table, change)
    assert marked(table.hands.window.sheet) == [value]


@pytest.mark.parametrize(
    ("before", "opener", "change"), [(TO_WORDZ, "House list", TO_JUMBLE), (TO_JUMBLE, ALL_DECKS, TO_WORDZ)]
)
def test_a_game_s_own_sheet_closes_when_the_table_changes_its_game(room, before, opener, change):
    table = room(2, playing=False)
    another(table, before)
    table.hands.click(opener)
    assert table.hands.window.sheet
    another(table, change)
    assert (table.hands.window.sheet, table.hands.screen.isEnabled()) == (None, True)


def test_the_decks_do_not_open_for_a_game_that_i_have_just_left(room):
    table = room(2, playing=False)
    another(table, TO_JUMBLE)
    for caption in ("Wordz", ALL_DECKS):
        table.hands.click(caption)
    assert table.hands.window.sheet is None


def test_the_decks_follow_the_table_s_language_and_choice(room):
    table = room(2, playing=False)
    another(table, TO_JUMBLE)
    table.hands.click(ALL_DECKS)
    german = table.hands.window.session.client.engine.content(JUMBLE).decks("de")
    another(table, act.SetOptions("jumble", JumbleOptions("de", deck=german[0].name)))
    buttons = list(table.hands.window.sheet.built_in.cards.values())
    assert [button.chosen for button in buttons] == [deck is german[0] for deck in german]
    table.hands.click(buttons[-1])
    table.wait(0.2)
    assert table.apps[0].view.options == JumbleOptions("de", deck=german[-1].name)


def test_an_import_is_only_kept_once_a_round_has_begun(room, tmp_path):
    (file := tmp_path / "quiz.csv").write_text(QUIZ)
    table = room(2, playing=False, own_pace=True)
    drop(table.hands.window, file)
    assert table.hands.button("Play this deck")
    another(table, act.Ready())
    table.hands.click("Keep this deck")
    settle(table.hands.window)
    assert table.hands.window.toast.text.startswith("quiz is kept.")


def test_the_question_whether_to_remove_a_player_goes_when_they_do(room):
    table = room(3, playing=False)
    table.hands.click(table.hands.screen.players.cards[table.apps[1].view.me].remove)
    another(table, act.SetMatch(3))
    assert table.hands.button("Vote to remove")
    table.apps[1].leave()
    table.wait(1)
    assert table.hands.window.sheet is None


def test_the_question_whether_to_stop_waiting_names_who_is_missing_now(room):
    table = room(own_pace=True, open_minutes=60)
    table.hands.click("Finish early")
    table.wait(0.2)
    table.hands.click("Show results now…")
    late = table.world.add().come_back()
    table.wait(1)
    assert table.hands.window.sheet.about.text.startswith("Still to begin: B")
    late.submit(act.Ready())
    table.wait(0.2)
    assert table.hands.window.sheet is None, "a turn that is running is not cut short"


def test_the_question_whether_to_leave_a_turn_goes_when_that_is_over(room):
    table = room(2)
    table.hands.click("Leave")
    assert table.hands.button("Leave now")
    table.apps[-1].play(Finish())
    table.wait(0.2)
    assert (table.hands.phase, table.hands.window.sheet) == ("playing", None)


def test_the_question_whether_to_stop_waiting_goes_when_another_has_answered_it(room):
    table = room(2, own_pace=True, open_minutes=60)
    for app in table.apps:
        app.play(Finish())
    table.wait(0.2)
    table.hands.click("Show results now…")
    assert table.hands.window.sheet
    table.apps[0].play(StopWaiting())
    table.wait(0.2)
    assert (table.hands.phase, table.hands.window.sheet) == ("results", None)


def test_the_rules_offer_the_lesson_once_the_round_is_over(room):
    table = room(2)
    table.hands.press(Qt.Key.Key_F1)
    assert not table.hands.button("Try it")
    for app in table.apps:
        app.play(Finish())
    table.wait(0.2)
    assert table.hands.button("Try it")


@pytest.mark.parametrize("opener", ["English …", "Rounds: no limit …", "House list", "Remove", "Network"])
def test_no_sheet_outlasts_the_seat(room, opener):
    table = room(2, playing=False)
    table.hands.click(opener)
    assert table.hands.window.sheet
    table.hands.window.session.leave()
    assert table.hands.window.sheet is None


def test_a_code_is_tried_where_its_table_is_now(room, monkeypatch):
    hands, asked = room(playing=False).hands, []
    session, summary = hands.window.session, SimpleNamespace(table="hall", name="Hall")
    session.leave()
    monkeypatch.setattr(session.client, "sit", lambda _profile, request: asked.append(request.table.addresses))
    hands.window.show_sheet(code_sheet(session, Listing(summary, ("192.0.2.1:4000",)), JoinForm()))
    with monkeypatch.context() as patch:
        patch.setattr(session, "nearby", SimpleNamespace(listings=[Listing(summary, ("192.0.2.2:4000",))]))
        hands.keys("AAAAA0", Qt.Key.Key_Return)
    assert asked == [("192.0.2.2:4000",)]


def test_the_standings_follow_an_amendment_and_close_when_they_start_anew(room):
    table = lobby_after(room, 1, length=3)
    table.hands.click("Standings")
    sheet = table.hands.window.sheet
    amend(table.hands, B=10)
    assert sheet.summary.text == "After round 1 of 3: B leads with 10 points"
    assert sheet.table.part(0).name.startswith("1. B, 10 points")
    another(table, act.SetMatch(5))
    assert table.hands.window.sheet is None


def test_standings_that_are_open_in_the_lobby_do_not_give_a_round_away(room):
    table = room(2, playing=False)
    another(table, act.SetMatch(3))
    play_round(table, "CHEF", "")
    table.hands.click("Lobby")
    another(table, act.ToLobby(), act.Ready(), act.StartNow())
    table.wait(3.2)
    table.hands.click("Standings")
    assert table.hands.window.sheet
    table.apps[0].play(Finish())
    table.wait(0.2)
    assert (table.apps[0].view.phase, table.hands.window.sheet) == ("results", None)
