import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from lanwords.core.errors import Problem
from lanwords.table.actions import Ready
from tests.ui.steps import to_results
from ui.app import system_libraries
from ui.widgets.buttons import Button


def test_the_lobby_sets_the_table_s_options_bots_and_colours(room):
    here = room(size=2, playing=False)
    for caption in ("1:00", "Own pace", "Words may be typed", "Check my words as I go", "Sharp", "lime"):
        here.hands.click(caption)
        here.wait(0.1)
    view = here.apps[0].view
    assert (view.options.seconds, view.options.own_pace, view.options.typing, view.options.check_as_i_go) == (
        60,
        True,
        False,
        True,
    )
    assert [(player.skill, player.colour) for player in view.players] == [(None, 0), (None, 7), ("sharp", 2)]
    assert here.hands.button("orange") is None
    here.hands.click(here.hands.screen.players.cards[view.players[2].id].remove)
    here.hands.click("Begin my turn")
    here.wait(0.1)
    here.hands.click("Finish early")
    here.wait(0.1)
    assert here.hands.screen.board.hint.startswith("Others can drop in")
    here.hands.click("Show results now…")
    assert here.hands.window.sheet.about.text.startswith("Still to begin: A")
    here.hands.click("End it")
    here.wait(0.1)
    assert here.hands.screen.headline.text == "Which words count?"


def test_three_two_one(room):
    here = room(size=2, playing=False)
    here.hands.keys(Qt.Key.Key_Return)
    here.wait(0.1)
    assert here.hands.screen.status.text == "Waiting for A."
    here.apps[0].submit(Ready())
    numbers = []
    for pause in (0.5, 1, 1):
        here.wait(pause)
        numbers.append(here.hands.window.table.countdown.number)
    assert numbers == [3, 2, 1]


def test_removing_a_person_is_asked_about_first(room):
    here = room(size=3, playing=False)
    here.hands.click("Remove")
    here.wait(0.1)
    assert here.apps[0].view.players[0].objectors == ()
    here.hands.click("Vote to remove")
    here.wait(0.1)
    assert here.hands.screen.players.cards[here.apps[0].view.me].note == "1 vote to remove"


def test_ten_seconds_alone_bring_help(room):
    here = room(playing=False)
    here.wait(9)
    assert not here.hands.screen.lonely.help.isVisible()
    here.wait(1.5)
    assert all(
        word in here.hands.screen.lonely.help.text
        for word in (here.apps[0].address, "firewall", "by address", "bots")
    )


def test_the_reveal_takes_words_off_one_by_one_through_a_change_of_host(room):
    here = room(size=3)
    to_results(here)
    here.hands.keys(Qt.Key.Key_Return)  # meant for a last word, and must not call for revenge
    here.apps[0].kill()
    score, totals = here.hands.screen.columns.cards[here.apps[2].view.me].score, []
    for _ in range(130):
        totals.append(score.total)
        here.wait(0.1)
    assert (list(dict.fromkeys(totals)), here.hands.screen.headline.text) == ([9, 6, 3], "You win!")


@pytest.mark.parametrize("size", [(640, 440), (683, 700), (1366, 700), (3840, 2160)])
def test_no_button_is_squeezed_or_out_of_sight_and_nothing_reads_markup(room, size):
    here = room(size=2, playing=False)
    window = here.hands.window
    window.resize(*size)

    def check():
        here.wait(0.1)
        for button in filter(Button.isVisible, window.findChildren(Button)):
            assert button.width() >= button.sizeHint().width(), button.caption
            assert button.visibleRegion().boundingRect() == button.rect(), button.caption
        assert not window.findChildren(QLabel)
        assert not any(widget.toolTip() for widget in window.findChildren(QWidget))

    check()
    for app in here.apps:
        app.submit(Ready())
    here.wait(3.1)
    check()
    to_results(here)
    check()


@pytest.mark.parametrize(("playing", "seats"), [(True, 2), (False, 1)])
def test_closing_the_window_keeps_the_seat_only_in_mid_turn(room, playing, seats):
    here = room(size=2, playing=playing)
    here.hands.window.close()
    here.world.run(1)
    assert len(here.apps[0].node.state.table.seats) == seats


def test_a_linux_user_is_told_which_package_qt_lacks(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    lacking = ("libEGL.so.1", "libxcb-cursor.so.0")
    with pytest.raises(Problem, match=r"sudo apt install libegl1 libxcb-cursor0$"):
        system_libraries.check({"DISPLAY": ":0"}, lambda name: name not in lacking)
    with pytest.raises(Problem, match="no screen"):
        system_libraries.check({})
