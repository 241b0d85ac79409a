"""Matches, house lists, definitions, reactions, the big screen and the lessons, through the window."""

import pytest
from PySide6.QtCore import Qt

from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.house import Vote
from lanwords.games.wordz.model import Enter, Finish
from lanwords.table import actions as act
from tests.apps import lanwords
from tests.example import path
from tests.games.jumble.table import bringing, own_deck
from tests.ui.steps import big_screen, finish, texts
from ui.games.jumble.lesson import CARDS
from ui.widgets.buttons import Button

KEY = Qt.Key


def pick(table, word):
    words = table.hands.screen.columns.cards[table.apps[-1].view.me].words
    table.hands.click(words, words.position(word))


def test_a_match_is_set_up_played_and_won(room):
    table = room(2, playing=False)
    for caption in ("Rounds: no limit …", "Match of 3"):
        table.hands.click(caption)
    for number in (1, 2, 3):
        table.wait(0.2)
        for app in table.apps:
            app.submit(act.Ready())
        table.wait(3.2)
        assert f"Round {number} of 3" in texts(table.hands)
        finish(table, *(("CHEF", "BRIEF") if number == 1 else ("", "")))
        if number < 3:
            assert table.hands.screen.evening.text.text == f" After round {number} of 3: B leads with 6 points"
            assert table.hands.button("Next round")
            for app in table.apps:
                app.submit(act.ToLobby())
    table.wait(4.1)
    assert table.hands.window.sheet.podium.heading == "You win the match!"
    table.hands.window.sheet.findChildren(Button)[-1].click()
    assert table.hands.window.sheet.summary.text == "★ B wins the match with 6 points!"
    assert table.hands.window.sheet.table.part(0).name == "1. B, 6 points, 1 round won"
    assert table.hands.window.sheet.table.part(1).name == "2. A, 3 points", "a round without a score has no winner"


def test_the_results_give_awards_and_say_what_words_mean(room):
    table = room(2)
    finish(table, "BRIEF GIFT", "BRIEF LADY")
    screen = table.hands.screen
    assert screen.awards.text == "★ Longest word: BRIEF (A and B)\n★ Nobody else saw GIFT (A)"
    pick(table, "LADY")
    assert "woman" in screen.detail.meaning.text
    table.hands.click(screen.missed, screen.missed.position(screen.missed.lines[0].word.word))
    assert screen.detail.meaning.text


def test_a_refused_word_is_put_to_the_table(room):
    table = room(2)
    other = table.window_on(table.apps[0])
    finish(table, "", "ALOS")
    pick(table, "ALOS")
    table.hands.click("Ask the table to count it")
    table.wait(0.2)
    assert table.hands.screen.detail.dispute.caption == "The others are voting"
    assert other.screen.ballot.question.text == "B asks: shall ALOS count from the next round on?"
    other.click("Yes")
    table.wait(0.2)
    assert table.hands.window.toast.text == "ALOS counts from the next round on."
    assert table.apps[0].view.notes.lists == {"en": {"ALOS": True}}


def test_a_word_is_struck_on_the_house_list(room):
    table = room(2, playing=False)
    table.hands.click("House list")
    table.hands.keys("chef")
    table.hands.click("Strike it")
    table.wait(0.2)
    table.apps[0].submit(act.Amend("wordz", Vote("en", "CHEF", False)))
    table.wait(0.2)
    assert table.hands.window.sheet.listed.text == "✗ These do not: CHEF"


def test_a_reaction_reaches_the_others_but_not_in_their_turn(room):
    table = room(2)
    table.apps[0].submit(act.React("ouch"))
    table.wait(1.1)
    finish(table, "", "")
    table.hands.click("Bravo!")
    table.wait(0.1)
    assert [bubble.text for bubble in table.hands.window.table.bubbles.bubbles] == ["B: Bravo!"]
    table.hands.window.table.bubbles.hide()


def test_the_big_screen_shows_the_race_and_gives_nothing_away_until_all_have_finished(room):
    table = room(2, playing=False)
    big = big_screen(table)
    assert "press Play now" in texts(big)
    assert big.window.session.scene.address in texts(big)
    for app in table.apps:
        app.submit(act.Ready())
    table.wait(3.2)
    for word in ("CHEF", "BRIEF"):
        table.apps[0].play(Enter(path(word)))
    table.apps[0].play(Finish())
    table.wait(1)
    assert [(bar.name, bar.value) for bar in big.screen.bars.bars] == [("A", 2), ("B", 0)]
    assert big.screen.countdown.text == "1:59"
    assert not {"CHEF", "BRIEF", "ALOS"} & set(texts(big).split(" | "))
    finish(table, "", "CHEF ALOS")
    table.hands.click("Revenge")
    table.wait(2.8)
    assert big.screen.word.text == "CHEF"
    table.wait(7.2)
    assert big.screen.headline.text == "A wins!"
    assert "ALOS" not in texts(big)
    table.wait(8)
    assert big.screen.countdown.text == "1:43"


def test_the_big_screen_shows_word_jumble(room):
    table = room(2, table=(JumbleOptions(own=True), "jumble", bringing(own_deck())))
    big = big_screen(table)
    table.wait(5.2)
    assert tuple(one.word for one in big.screen.card.face.words) == table.apps[0].view.game_view.scrambles
    assert "WEIRD" not in texts(big)


def test_a_table_changes_its_language_and_the_window_keeps_its_own(room):
    table = room(2, playing=False)
    for caption in ("English …", "Deutsch"):
        table.hands.click(caption)
    table.wait(0.2)
    table.hands.click("Ready")
    assert table.apps[0].view.options.language == "de"


def test_the_board_of_the_day_is_the_same_in_the_window_and_on_the_command_line(launch, until):
    hands = launch("Ada")
    hands.click("Board of the day")
    until(lambda: hands.phase == "lobby")
    letters = hands.window.session.scene.view.options.board.letters
    assert str(list(letters)).replace("'", '"') in lanwords("board", "--today")[1]


def test_the_lesson_of_wordz_is_played_and_then_no_longer_offered(launch):
    hands = launch("Ada")
    hands.click("Wordz")
    lesson = hands.window.sheet
    hands.keys("gift", KEY.Key_Return)
    assert (lesson.step, lesson.board.hint) == (1, "Try CHEF.")
    hands.keys("chef", KEY.Key_Return, "polo", KEY.Key_Return, "ha", KEY.Key_Escape)
    assert [line.struck for line in lesson.mine.lines] == [True, False]
    hands.keys("solo", KEY.Key_Return)
    hands.click("Got it!")
    assert (hands.button("Wordz"), hands.window.session.client.settings.lessons_done) == (None, {"wordz"})


@pytest.mark.parametrize("language", CARDS)
def test_the_lesson_of_word_jumble_takes_a_black_tile_and_forgives_a_wrong_word(launch, language):
    hands, word = launch("Ada"), CARDS[language][1][0]
    hands.window.session.remember(language=language)
    hands.click("Word Jumble")
    lesson = hands.window.sheet
    hands.keys(word[::-1], KEY.Key_Return)
    assert (lesson.step, word in lesson.tiles.advice) == (1, True)
    hands.keys(word)
    assert lesson.tiles.view.mine.black
    hands.keys(KEY.Key_Return)
    assert "jumble" in hands.window.session.client.settings.lessons_done


def test_a_round_stays_open_for_whoever_drops_in(room):
    table = room(playing=False)
    for caption in ("Own pace", "Begin my turn", "Finish early"):
        table.hands.click(caption)
        table.wait(0.2)
    assert table.hands.screen.board.hint.startswith("Others can drop in for 60 more minutes")
    for caption in ("Show results now…", "Wait", "Show results now…"):
        table.hands.click(caption)
        table.wait(0.2)
    assert table.hands.phase == "playing"
    table.hands.click("End it")
    table.wait(0.2)
    assert table.hands.phase == "results"
