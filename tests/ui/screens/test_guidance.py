"""Where a newcomer could lose a word, a round or their bearings."""

import pytest
from PySide6.QtCore import Qt

from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.model import Enter, Finish
from lanwords.net.discovery.monitor import Nearby
from lanwords.net.transport.adapters import Adapters
from lanwords.protocol.member.summary import summarise_table
from lanwords.protocol.session.matchmaking import Listing
from lanwords.table import actions as act
from tests.example import path
from tests.games.jumble.table import bringing, own_deck
from tests.ui.steps import big_screen, finish, row_names, texts

KEY = Qt.Key


def match_after_a_round(room, size=2):
    table = room(size, playing=False)
    table.apps[0].submit(act.SetMatch(3))
    for app in table.apps:
        app.submit(act.Ready())
    table.wait(3.3)
    finish(table, "CHEF", *[""] * (size - 1))
    return table


@pytest.mark.parametrize("stop", ["Finish early", "Rules", "Leave"])
def test_a_word_is_typed_onto_the_board_wherever_tab_has_left_the_keyboard(room, stop):
    table = room()
    table.hands.tab_to(stop)
    table.hands.keys("chef", KEY.Key_Return)
    table.wait(0.2)
    assert (table.hands.words, table.hands.phase, table.hands.window.sheet) == (["CHEF"], "playing", None)


def test_so_are_the_tiles_of_word_jumble_and_escape_only_comes_back(room):
    table = room(2, table=(JumbleOptions(own=True), "jumble", bringing(own_deck(12))))
    table.wait(5.2)
    table.hands.tab_to("Pass")
    table.hands.keys("we")
    table.hands.tab_to("Pass")
    table.hands.keys(KEY.Key_Escape)
    table.wait(0.2)
    assert (table.apps[-1].view.game_view.laid, table.hands.focus) == ("WE", "Your tiles")


def test_a_question_about_the_round_goes_when_the_results_come(room):
    table = room(2, own_pace=True, open_minutes=60)
    table.apps[0].play(Finish())
    for caption in ("Finish early", "Show results now…"):
        table.hands.click(caption)
        table.wait(0.2)
    table.world.run(3600)
    table.wait(0.1)
    assert (table.hands.phase, table.hands.window.sheet) == ("results", None)


def test_the_rounds_of_a_match_begin_together(room):
    table = match_after_a_round(room)
    other = table.window_on(table.apps[0])
    table.hands.click("Next round")
    table.wait(0.2)
    assert table.hands.screen.status.text == "Waiting for A."
    assert other.screen.after.invitation.text == "B is ready for the next round!"
    other.click("Next round")
    table.wait(2.5)
    assert other.window.table.countdown.number == table.hands.window.table.countdown.number == 1
    table.wait(1)
    assert table.apps[0].view.timer == table.apps[1].view.timer is not None


def test_whoever_stays_at_old_results_is_told_what_the_table_does(room):
    table = match_after_a_round(room)
    other, line = table.apps[0], table.hands.screen.after.invitation
    for actions, seconds, news in (
        ((act.ToLobby(), act.Ready(), act.StartNow()), 3.3, "A round is on. You can still play it."),
        ((), 121, "Another round has been played meanwhile."),
        ((act.SetOptions("jumble", JumbleOptions()),), 0, "The table has changed to Word Jumble."),
    ):
        for action in actions:
            other.submit(action)
        table.world.run(seconds)
        table.wait(0.2)
        assert line.text == news
    assert not table.hands.screen.evening.isVisible()


def test_whoever_has_slept_through_the_last_round_learns_who_won_the_match(room):
    table = match_after_a_round(room)
    for _ in range(2):
        for action in (act.ToLobby(), act.Ready(), act.StartNow()):
            table.apps[0].submit(action)
        table.world.run(125)
    table.wait(0.2)
    assert table.hands.screen.after.invitation.text == "★ A wins the match with 3 points!"
    assert not table.hands.button("Next round")


def test_a_dawdler_and_the_big_screen_know_who_is_waited_for_and_its_clock_never_runs_backwards(room):
    table = match_after_a_round(room, 3)
    big = big_screen(table)
    for app in table.apps[:2]:
        app.submit(act.ToLobby())
        app.submit(act.Ready())
    table.wait(0.2)
    assert table.hands.screen.after.invitation.text == "Everybody is waiting for you."
    assert big.window.table.how_to_join.text == "Waiting for C."
    table.apps[0].submit(act.StartNow())
    table.wait(23)
    before = big.screen.countdown.text
    table.hands.click("Play")
    table.wait(1)
    assert big.screen.countdown.text < before
    table.world.run(100)
    table.wait(0.2)
    assert (big.screen.caption.text, big.screen.countdown.text) == ("Waiting for C…", table.hands.screen.clock.text)


def test_a_latecomer_s_lobby_does_not_give_the_winner_away(room):
    table = match_after_a_round(room, 1)
    table.hands.click("Next round")
    table.wait(0.2)
    app = table.world.add().come_back()
    table.wait(0.2)
    late = table.window_on(app)
    table.hands.click("Finish early")
    table.wait(1)
    assert not late.screen.evening.isVisible()
    table.world.run(38)
    table.wait(0.1)
    assert late.screen.evening.isVisible()


def test_those_who_have_watched_word_jumble_play_next_and_have_called_for_no_revenge(room):
    table = room(5, table=(JumbleOptions(own=True, seconds=1, four_seats=True), "jumble", bringing(own_deck(1))))
    table.wait(7)
    hands = {app.view.player(app.view.me).stage: table.window_on(app) for app in table.apps}
    table.wait(0.1)
    assert hands["finished"].screen.after.invitation.text.startswith("Next to play: ")
    assert hands[None].screen.after.invitation.text == "You play in the next game."
    assert not any(one.button("Accept") for one in hands.values())


def test_the_big_screen_goes_on_to_the_standings_and_follows_a_change_of_game(room):
    table = match_after_a_round(room)
    big = big_screen(table)
    table.wait(7)
    assert (big.screen.headline.text, big.screen.word.text) == ("A wins the round!", "CHEF")
    table.wait(8)
    assert big.screen.lead.text.startswith("After round 1 of 3")
    table.hands.click("Lobby")
    table.wait(0.2)
    table.hands.click("Word Jumble")
    table.hands.click("Change the game")
    table.wait(6)
    assert (big.screen.title.text, table.apps[0].node.state.table.standings.length) == ("WORD JUMBLE", 0)


def test_a_large_table_s_results_rank_everybody_and_show_the_words_of_whoever_is_picked(room):
    table = room(6)
    finish(table, "BRIEF", "", "CHEF GIFT SOLO", "", "", "POLO")
    screen, ids = table.hands.screen, [app.view.me for app in table.apps]
    assert screen.headline.text == "C wins! · Place 3 of 6"
    assert row_names(screen.ranking)[:2] == ["Place 1: C, 9", "Place 2: A, 6"]
    assert set(row_names(screen.ranking)[3:]) == {f"Place 4: {name}, 0" for name in "BDE"}
    assert list(screen.columns.cards) == [ids[5], ids[2]]
    table.hands.click(screen.ranking, screen.ranking.row_rect(1).center().toPointF())
    assert list(screen.columns.cards) == [ids[5], ids[0]]


def test_whoever_has_played_and_closed_the_app_is_not_said_to_be_reconnecting(room):
    table = room(2)
    table.apps[0].play(Enter(path("CHEF")))
    table.apps[0].play(Finish())
    table.wait(0.2)
    table.apps[0].leave(give_up_seat=False)
    table.wait(3)
    assert table.hands.screen.players.cards[table.apps[1].view.players[0].id].note == "finished, away"


def test_the_last_one_who_is_not_ready_is_told_so(room):
    table = room(2, playing=False)
    table.apps[0].submit(act.Ready())
    table.wait(0.2)
    assert table.hands.screen.status.text == "Everybody is waiting for you."


def test_the_switch_for_younger_players_keeps_what_was_chosen(room):
    table = room(2, playing=False, table=(JumbleOptions(goal=3, deck="acorn"), "jumble"))
    table.hands.click("For younger players")
    table.wait(0.2)
    assert table.apps[0].view.options == JumbleOptions(goal=3, deck="acorn", young=True)


def test_the_home_screen_tells_of_an_open_round_and_the_lobby_of_a_full_table(room, launch):
    playing, alone, home = room(own_pace=True), room(playing=False), launch("North")
    summary = summarise_table(playing.world.engine, playing.apps[0].node.state.table, True, 4.0)
    nearby = Nearby(Adapters(loopback_only=True), (Listing(summary.but(free=0), ("192.0.2.1:1",)),))
    alone.hands.window.session.nearby = nearby
    alone.wait(0.1)
    assert alone.hands.screen.lonely.text.text == "A's table is full, so this is a new table."
    home.window.session.nearby_changed.emit(nearby.but(listings=(Listing(summary, ("192.0.2.1:1",)),)))
    assert home.window.home.tables.cards[summary.table].about.text.endswith("a round is open: drop in")


def test_a_machine_on_no_network_says_so_at_once(launch):
    hands = launch("North")
    hands.window.session.nearby = Nearby(Adapters())
    hands.window.tick()
    assert hands.window.home.lonely.text.text.startswith("This machine is on no network.")
    assert "Press Play now" not in texts(hands)


def test_whoever_has_dropped_in_is_seen_by_those_who_have_played(room):
    table = room(own_pace=True, open_minutes=60)
    late = table.world.add().come_back()
    table.hands.click("Finish early")
    table.wait(1)
    assert table.hands.screen.players.cards[late.view.me].note == "has not begun"
    table.hands.click("Show results now…")
    assert table.hands.window.sheet.about.text.startswith("Still to begin: B")


def test_a_row_of_options_is_one_stop_for_tab(room):
    hands, seen = room(playing=False).hands, []
    hands.tab_to("Rounds: no limit …")
    for key in (KEY.Key_Tab, KEY.Key_Right, KEY.Key_Right, KEY.Key_Right, KEY.Key_Tab, KEY.Key_Backtab):
        hands.press(key)
        seen.append(hands.focus)
    assert seen == ["2:00", "3:00", "5:00", "0:30", "All together", "2:00"]


@pytest.mark.parametrize(("game", "letter"), [("Wordz", "c"), ("Word Jumble", "a")])
def test_escape_throws_letters_away_and_then_closes_a_lesson(launch, game, letter):
    hands = launch("North")
    hands.click(game)
    hands.keys(letter, KEY.Key_Escape)
    assert hands.window.sheet
    hands.keys(KEY.Key_Escape)
    assert hands.window.sheet is None
