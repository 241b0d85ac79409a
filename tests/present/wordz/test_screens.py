from lanwords.games.wordz.model import Enter, Finish
from lanwords.present.wordz import house, results, turn
from lanwords.present.wordz.amendments import Amendments
from lanwords.table.actions import Pause
from tests.example import path
from tests.present.scenes import scene
from tests.table.evening import Evening


def played(finishing=None, **entered):
    evening = Evening(entered).begin(entered)
    for player, words in entered.items():
        for word in words:
            evening.play(player, Enter(path(word)))
    evening.play(finishing or entered, Finish())
    return evening


def word_of(view, spelled):
    return next(word for word in view.game_view.words if word.word == spelled)


def test_a_turn_lists_me_first_and_says_whom_i_wait_for():
    evening = played(finishing="b", a=["CHEF"], b=[])
    mine, game = scene(evening, "b"), evening["b"].game_view
    listed = [(one.player.id, str(one.note), one.count) for one in turn.racers(mine, game)]
    assert listed == [("b", "you", 0), ("a", "playing", 1)]
    assert str(turn.after_turn(mine, game, 0.0, is_saved=True)) == "Waiting for a…"


def test_closing_the_app_is_offered_only_while_play_reaches_the_disk():
    evening = Evening("a", own_pace=True, open_minutes=1).to_results("a")
    mine = scene(evening, "a")
    said = [str(turn.after_turn(mine, mine.view.game_view, 0.0, is_saved)) for is_saved in (True, False)]
    assert ["You may close" in sentence for sentence in said] == [True, False]
    assert all(sentence.startswith("Others can drop in") for sentence in said)


def test_the_last_request_to_pause_stands():
    assert [turn.pause_asked_for(asked) for asked in ([], [Pause(True), Pause(False)])] == [None, False]


def test_each_word_of_the_results_has_its_story_for_the_reader():
    view = played(a=["CHEF", "GIFT"], b=["CHEF", "BRIEF", "ALOS"])["b"]
    assert {word: str(results.story(view, word_of(view, word))) for word in ("CHEF", "GIFT", "BRIEF", "ALOS")} == {
        "CHEF": "b and a found it, so it counts for nobody.",
        "GIFT": "a alone found it: 3 points.",
        "BRIEF": "You alone found it: 6 points.",
        "ALOS": "Not in the dictionary. Only you can see that you tried it.",
    }
    assert str(results.award_lines(view)) == "★ Longest word, and nobody else saw it: BRIEF (b)"


def test_the_headline_gives_my_place_unless_i_won():
    evening = played(a=["GIFT"], b=["BRIEF"])
    assert [tuple(map(str, results.headlines(evening[me], place))) for me, place in (("b", 1), ("a", 2))] == [
        ("You win!", ""),
        ("b wins! · Place 2 of 2", ""),
    ]


def test_results_that_lack_a_turn_say_whose():
    evening = played(finishing="a", a=["GIFT"], b=["BRIEF"])
    evening.drop("b")
    evening.wait(200)
    assert str(Amendments(evening["a"]).note) == "So far, without b's last words"


def test_a_disputed_word_is_put_to_the_others_once_and_its_fate_is_told():
    evening = played(a=["ALOS"], b=[])
    word = word_of(evening["a"], "ALOS")
    (ask,) = house.dispute_button(evening["a"], word).actions
    evening.do("a", ask)
    assert str(house.dispute_button(evening["a"], word).caption) == "The others are voting"

    asked = evening["b"].notes
    motion, answer = house.unanswered(asked, "b", []), house.vote("en", "ALOS", counts=True)
    assert str(house.question(evening["b"], motion)) == "a asks: shall ALOS count from the next round on?"
    assert house.unanswered(asked, "b", [answer]) is house.unanswered(asked, "a", []) is None

    evening.do("b", answer)
    assert list(map(str, house.decisions(asked, evening["b"].notes))) == ["ALOS counts from the next round on."]
    assert str(house.listing(evening["b"].notes, "en")) == "✓ These count: ALOS"


def test_two_votes_that_end_between_two_views_each_get_their_own_fate():
    evening, fates = played(a=[], b=[]), {"ALOSX": True, "SOLAX": False}
    for word in fates:
        evening.do("a", house.vote("en", word, counts=True))
    asked = evening["b"].notes
    for word, agree in fates.items():
        evening.do("b", house.vote("en", word, counts=True, agree=agree))
    carried, refused = map(str, house.decisions(asked, evening["b"].notes))
    assert (carried, "said no" in refused) == ("ALOSX counts from the next round on.", True)
