"""Results that lack a turn say so, and are amended when it arrives."""

from PySide6.QtCore import Qt

from lanwords.games.wordz.model import Enter, Finish, StopWaiting
from lanwords.table.actions import Ready
from lanwords.table.model import Standings
from tests.example import path
from tests.ui.steps import big_screen, bring_the_last_words, finish, texts, wait_until, without_the_last_words

SO_FAR, AMENDED = "So far, without A's last words", "Amended: A's words have arrived"


def totals(screen):
    return [column.score.total for column in screen.columns.cards.values()]


def show(hands, view):
    session = hands.window.session
    session.scene = session.scene.but(view=view)
    session.scene_changed.emit(session.scene)


def test_a_result_that_lacks_a_turn_crowns_nobody_and_is_amended_in_silence(room, spoken):
    table = without_the_last_words(room)
    hands, screen = table.hands, table.hands.screen
    hands.click("Skip")
    assert (screen.headline.text, screen.note.text, totals(screen)) == ("You are ahead so far", SO_FAR, [6, 3])
    assert (SO_FAR in spoken, "win" in hands.heard(), "wins" in texts(hands)) == (True, False, False)
    bring_the_last_words(table)
    table.wait(3)
    assert (hands.screen is screen, screen.reveal.done, hands.heard()) == (True, True, [])
    assert (screen.headline.text, screen.note.text, totals(screen)) == ("A wins!", AMENDED, [3, 9])
    assert (spoken.count(AMENDED), "A wins! A 9, B 3" in spoken) == (1, True)


def test_nobody_is_told_of_their_own_late_turn(room):
    table = without_the_last_words(room, size=3)
    late = table.window_on(table.apps[0])
    bring_the_last_words(table)
    wait_until(table, lambda: late.phase == "results" and not late.window.session.scene.view.awaiting)
    assert (late.screen.note.text, table.hands.screen.note.text) == ("", AMENDED)


def test_the_big_screen_says_what_is_missing_and_then_what_has_come(room):
    table = without_the_last_words(room)
    big = big_screen(table)
    table.wait(10)
    screen = big.screen
    assert (screen.headline.text, screen.note.text, "win" in big.heard()) == ("B is ahead so far", SO_FAR, False)
    bring_the_last_words(table)
    table.wait(3)
    assert (big.screen is screen, screen.headline.text, screen.note.text) == (True, "A wins!", AMENDED)
    assert ([(bar.name, bar.value) for bar in screen.bars.bars], big.heard()) == (
        [("A", 9), ("B", 3)],
        [],
    )


def test_a_match_is_not_won_while_its_last_round_lacks_a_turn(room):
    table = without_the_last_words(room)
    hands, view = table.hands, table.apps[-1].view
    decided = Standings(1, "wordz", 1, view.standings.rows)
    show(hands, view.but(standings=decided))
    hands.click("Skip")
    assert ("match" in texts(hands), hands.screen.headline.text) == (False, "You are ahead so far")
    show(hands, view.but(standings=decided, awaiting=()))
    assert hands.screen.headline.text == "You win the match!"


def test_a_reveal_that_still_runs_goes_on_with_the_new_words(room):
    table = without_the_last_words(room)
    hands, screen, apps = table.hands, table.hands.screen, table.apps
    table.world.network.heal()
    apps[0].wake()
    began, hands.window.session.now = hands.window.session.now(), lambda: began + 1.7
    bring_the_last_words(table)
    assert (screen.reveal.done, screen.reveal.current.word.word, screen.note.text, totals(screen)) == (
        False,
        "ALOS",
        AMENDED,
        [6, 12],
    )
    del hands.window.session.now
    table.wait(12)
    assert (screen.reveal.struck(), screen.headline.text, totals(screen)) == ({"ALOS", "CHEF"}, "A wins!", [3, 9])


def test_a_fifth_player_who_appears_brings_the_ranking_and_the_picked_word_stays(room):
    table = room(5)
    finish(table, "BRIEF", "", "", "", "GIFT")
    hands, whole, late = table.hands, table.apps[-1].view, table.apps[0].view.me
    game = whole.game_view
    without = game.but(words=game.words[1:] if game.words[0].player == late else game.words[:1])
    without = without.but(counts={player: n for player, n in game.counts.items() if player != late})
    players = tuple(one for one in whole.players if one.id != late)
    hands.window.session.scene = table.apps[-1].scene.but(
        view=whole.but(game_view=without, players=players, winners=(whole.me,))
    )
    hands.window.start_over()
    hands.click("Skip")
    screen = hands.screen
    assert (len(screen.columns.cards), screen.ranking.isVisible(), screen.detail.word.text) == (4, False, "gift")
    show(hands, whole)
    spoken = screen.ranking.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert (screen.ranking.isVisible(), spoken) == (True, "Place 1: A, 6")
    assert (screen.note.text, screen.detail.word.text) == (AMENDED, "gift")


def test_a_turn_goes_on_although_the_others_have_closed_the_round(room):
    table = room(2, playing=False, own_pace=True, open_minutes=60)
    hands, (other, me) = table.hands, table.apps
    table.world.announce()
    other.submit(Ready())
    table.wait(3.3)
    table.world.network.cut([other], [me])
    table.wait(10)
    hands.click("Accept" if hands.button("Accept") else "Begin my turn")
    for move in (Enter(path("CHEF")), Finish(), StopWaiting()):
        other.play(move)
        table.wait(0.3)
    screen = hands.screen
    assert (other.view.phase, hands.phase) == ("results", "playing")
    table.world.network.heal()
    wait_until(table, lambda: table.world.is_one_table() and other.view.awaiting)
    hands.slide("GIFT")
    assert (hands.screen is screen, hands.words, "CHEF" in texts(hands)) == (True, ["GIFT"], False)
    assert screen.clock.text.startswith("1:")
    hands.click("Finish early")
    table.wait(0.5)
    assert (hands.phase, hands.screen.note.text) == ("results", "")
