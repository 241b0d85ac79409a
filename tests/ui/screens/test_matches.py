"""A match's winner comes first at its end, and nobody ends a match without being asked."""

import pytest
from PySide6.QtCore import Qt

from lanwords.games.jumble.model import Done, Lay
from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.table import actions as act
from tests.games.jumble.table import answer, bringing, own_deck
from tests.ui.steps import QUIZ, amend, big_screen, drop, lobby_after, play_round, settle, texts, to_lobby


def wordz_match(room, first, last):
    """Of two rounds, up to the beginning of the last reveal. The window is the last player's."""
    table = room(len(first), playing=False)
    table.apps[0].submit(act.SetMatch(2))
    play_round(table, *first)
    play_round(table, *last)
    table.hands.heard()
    return table


def jumble_match(room, *winners):
    """Each round is one card."""
    table = room(2, playing=False, table=(JumbleOptions(own=True, goal=1), "jumble", bringing(own_deck(12))))
    big = big_screen(table)
    table.apps[0].submit(act.SetMatch(len(winners)))
    for winner in map(table.apps.__getitem__, winners):
        to_lobby(table)
        for app in table.apps:
            app.submit(act.Ready())
        table.wait(8.5)
        for hands in (table.hands, big):
            hands.heard()
        card = winner.view.game_view.round
        winner.play(Lay(card, answer(winner)))
        winner.play(Done(card))
        table.wait(0.6)
    return table, big


def test_a_match_is_won_although_its_last_round_is_lost(room, spoken):
    table = wordz_match(room, ("", "", "", "", "BRIEF GIFT"), ("BRIEF", "", "", "", "CHEF"))
    assert "match" not in texts(table.hands) + "".join(spoken), "not before the reveal has ended"
    table.hands.click("Skip")
    screen = table.hands.screen
    assert screen.headline.text == "You win the match!"
    assert screen.last_round.text == "The last round goes to A · Place 2 of 5 in this round"
    assert table.hands.heard() == ["win"]
    assert "★ last round" in texts(table.hands)
    assert any(said.startswith("You win the match! The last round goes to A") for said in spoken)


def test_a_match_is_lost_although_its_last_round_is_won_until_a_late_turn_counts(room, spoken):
    table = wordz_match(room, ("BRIEF", ""), ("", "CHEF"))
    table.hands.click("Skip")
    screen = table.hands.screen
    assert (screen.headline.text, screen.last_round.text) == ("A wins the match!", "You win the last round")
    assert "win" not in table.hands.heard()
    amend(table.hands, B=6)
    assert screen.headline.text == spoken[-1] == "You and A share the match!"


def test_the_big_screen_names_the_match_s_winner_when_its_reveal_ends(room, spoken):
    table = wordz_match(room, ("BRIEF", ""), ("", "CHEF"))
    big = big_screen(table)
    amend(big, A=7)
    assert "match" not in texts(big)
    table.wait(12)
    assert (big.screen.podium.heading, "A wins the match!" in spoken) == ("A wins the match!", True)
    amend(big, B=9)
    big.window.tick()
    assert (big.screen.podium.heading, big.screen.podium.part(0).name) == (
        "B wins the match!",
        "Place 1: B, 9 points",
    )


@pytest.mark.parametrize(
    ("winners", "mine", "shown", "cue"),
    [
        ((1, 1, 0), "You win the match! The last round goes to A", "B wins the match! The last round goes to A", 1),
        ((0, 0, 1), "A wins the match! You win the last round", "A wins the match! The last round goes to B", 0),
    ],
)
def test_a_match_of_word_jumble_ends_on_its_winner(room, spoken, winners, mine, shown, cue):
    table, big = jumble_match(room, *winners)
    assert f"{table.hands.screen.headline.text} {table.hands.screen.last_round.text}" == mine
    assert (table.hands.heard().count("win"), "match" in texts(big)) == (cue, False)
    table.wait(9)
    assert (shown.startswith(big.screen.podium.heading), big.heard().count("win")) == (True, 1)
    assert {mine, big.screen.podium.heading} <= set(spoken)


@pytest.mark.parametrize(("rounds", "length"), [(1, 3), (2, 0)])
@pytest.mark.parametrize("escape", [False, True])
def test_a_change_of_game_asks_first_and_no_leaves_all_as_it_was(room, rounds, length, escape):
    table = lobby_after(room, rounds, length)
    before = table.apps[0].view
    table.hands.click("Word Jumble")
    assert "will go" in table.hands.window.sheet.about.text
    table.hands.press(Qt.Key.Key_Escape if escape else Qt.Key.Key_Return)
    table.wait(0.2)
    assert (table.apps[0].view, table.hands.window.sheet) == (before, None)
    assert [game for game, button in table.hands.screen.games.buttons.items() if button.chosen] == ["wordz"]
    for caption in ("Word Jumble", "Change the game"):
        table.hands.click(caption)
    table.wait(0.2)
    after = table.apps[0].view
    assert (after.game, after.standings.rows, after.standings.length) == ("jumble", {}, 0)


@pytest.mark.parametrize(("rounds", "length"), [(0, 3), (1, 0), (1, 1)])
def test_nothing_is_asked_where_no_standings_are_under_way(room, rounds, length):
    table = lobby_after(room, rounds, length)
    table.hands.click("Word Jumble")
    table.wait(0.2)
    view = table.apps[0].view
    assert (table.hands.window.sheet, view.game, view.standings.length) == (None, "jumble", 0)


@pytest.mark.parametrize(("answer", "left"), [("Keep the standings", (3, 1)), ("Start anew", (5, 0))])
def test_choosing_a_match_anew_asks_first(room, answer, left):
    table = lobby_after(room, 1, length=3)
    for caption in ("Match of 3 …", "Match of 5", answer):
        table.hands.click(caption)
    table.wait(0.2)
    assert (table.apps[0].view.standings.length, table.apps[0].view.standings.rounds) == left


def test_playing_a_dropped_deck_in_a_match_of_wordz_asks_first(room, tmp_path):
    (file := tmp_path / "quiz.csv").write_text(QUIZ)
    table = lobby_after(room, 1, length=3)
    drop(table.hands.window, file)
    table.hands.click("Play this deck")
    settle(table.hands.window)
    table.wait(0.2)
    assert table.apps[0].view.game == "wordz"
    table.hands.click("Change the game")
    table.wait(0.2)
    assert table.hands.button("quiz · 1 card")


def test_the_question_goes_when_the_next_round_is_about_to_start(room):
    table = lobby_after(room, 1, length=3)
    table.hands.click("Word Jumble")
    for action in (act.Ready(), act.StartNow()):
        table.apps[0].submit(action)
    table.wait(0.2)
    assert table.hands.window.sheet is None
    table.hands.screen.games.buttons["jumble"].click()
    table.wait(0.2)
    assert (table.apps[0].view.game, table.apps[0].view.standings.rounds) == ("wordz", 1)
