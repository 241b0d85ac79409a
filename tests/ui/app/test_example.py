"""The real app, three windows of it, from the home screen to revenge."""

import time

import pytest
from PySide6.QtCore import Qt

from lanwords.games.wordz.model import Options
from lanwords.table.actions import SetOptions
from tests.example import BOARD, ENTERED, path
from tests.ui.audit import written
from ui.style import theme

pytestmark = pytest.mark.xdist_group("loopback")  # these apps would find each other's tables


def totals(hands):
    names = {player.id: player.name for player in hands.window.session.scene.view.players}
    return {names[player]: column.score.total for player, column in hands.screen.columns.cards.items()}


def struck(hands, colour):
    lines = [line for column in hands.screen.columns.cards.values() for line in column.words.lines]
    return [line.word.word for line in lines if line.struck and line.colour == colour]


def test_the_rule_text_s_example(until, launch, monkeypatch):
    monkeypatch.setattr("lanwords.present.wordz.reveal.OPENING", 1e6)  # the reveal stands still until it is skipped
    players = {name: launch(name) for name in ENTERED}
    yellow, green, blue = players.values()
    for name, hands in players.items():
        hands.click(name)
        hands.click("Play now")
    until(lambda: all(hands.phase and len(hands.screen.players.cards) == 3 for hands in players.values()))
    yellow.window.session.client.submit(SetOptions("wordz", Options(board=BOARD)))
    for hands in players.values():
        hands.click("Ready")
    until(lambda: all(hands.phase == "playing" for hands in players.values()))

    for name, enter in (("yellow", yellow.slide), ("green", green.swipe), ("blue", blue.slide)):
        for word in ENTERED[name]:
            enter(word)
        assert players[name].words == list(ENTERED[name])
        players[name].click("Finish early")
    until(lambda: all(hands.phase == "results" for hands in players.values()))

    assert totals(yellow) == {"yellow": 9, "green": 9, "blue": 6}
    assert totals(green) == totals(blue) == {"yellow": 6, "green": 9, "blue": 6}
    for hands in players.values():
        hands.click("Skip")
        assert totals(hands) == {"yellow": 3, "green": 6, "blue": 6}
        assert struck(hands, theme.GREY) == ["CHEF", "CHEF"]
        assert struck(hands, theme.RED) == (["ALOS"] if hands is yellow else [])
    assert green.screen.headline.text == "You and blue share the win"

    theirs = blue.screen.columns.cards[yellow.window.session.scene.view.me].words
    blue.click(theirs, theirs.position("GIFT"))
    assert (blue.screen.detail.word.text, blue.screen.detail.walk.path) == ("gift", path("GIFT"))
    best = blue.screen.missed.lines[0].word.word
    blue.click(blue.screen.missed, blue.screen.missed.position(best))
    assert BOARD.spell(blue.screen.detail.walk.path) == best

    yellow.click("Revenge")
    until(lambda: yellow.phase == "playing" and green.button("Accept") and blue.button("Not now"))
    assert (green.screen.after.invitation.text, totals(green)["green"]) == ("yellow calls for revenge!", 6)
    green.click("Accept")
    blue.click("Not now")
    until(lambda: (green.phase, blue.phase) == ("playing", "lobby"))
    boards = [hands.window.session.scene.view.game_view.board for hands in (yellow, green)]
    assert boards[0] == boards[1] != BOARD


def test_name_and_colour_are_remembered_and_practice_needs_no_network(until, launch):
    first = launch(folder="mine")
    first.click(first.window.home.name.edit)
    first.window.home.name.edit.selectAll()
    first.keys("North")
    first.click("purple")
    first.window.session.client.close()
    again = launch(folder="mine")
    again.click("Practise with bots")
    until(lambda: again.phase == "lobby" and len(again.screen.players.cards) == 3)
    scene = again.window.session.scene
    assert [(p.name, p.skill) for p in scene.view.players] == [
        ("North", None),
        ("Bot Dot", "easy"),
        ("Bot Pip", "fair"),
    ]
    assert (scene.view.players[0].colour, scene.address, scene.view.options.check_as_i_go) == (2, None, True)


def test_a_private_table_is_listed_takes_its_code_and_is_returned_to_without_a_click(until, launch):
    host, guest = launch("North"), launch("South")
    host.click("Open a table")
    host.keys("<b>Hall</b>")
    host.click("Private: joining takes a code")
    host.click("Open it")
    until(lambda: host.phase == "lobby")
    cards, table = guest.window.home.tables, host.window.session.scene.view.id
    until(lambda: table in cards.cards)
    card = cards.cards[table]
    assert (card.name.text, card.about.text.endswith("needs a code")) == ("<b>Hall</b>", True)
    guest.click(cards.cards[table].join)
    guest.keys("AAAAA0", Qt.Key.Key_Return)
    until(lambda: guest.window.sheet)
    assert "That code does not open the table." in [text for text, _ in written(guest.window)]
    guest.keys(*[Qt.Key.Key_Backspace] * 6, host.screen.code.text.lower(), Qt.Key.Key_Return)
    until(lambda: guest.phase)
    me = guest.window.session.scene.view.me
    guest.window.session.client.close()
    again = launch("South")
    until(lambda: again.phase == "lobby")
    assert again.window.session.scene.view.me == me


def test_every_sheet_opens_and_closes(launch):
    hands = launch("North")
    for caption in ("Open a table", "How to play", "Join by address", "Check my network"):
        hands.click(caption)
        assert hands.window.sheet.isVisible()
        hands.keys(Qt.Key.Key_Escape)
        assert hands.window.sheet is None
    hands.click("Join by address")
    hands.keys("1.2.3", Qt.Key.Key_Return)
    assert any("not an address" in text for text, _ in written(hands.window))
    assert hands.window.focusWidget().text() == "1.2.3"


def test_a_wall_clock_that_jumps_changes_nothing(until, launch, monkeypatch):
    hands = launch("North")
    hands.click("Practise with bots")
    until(lambda: hands.phase == "lobby")
    hands.click("Own pace")
    until(lambda: hands.button("Begin my turn") is not None)
    hands.click("Begin my turn")
    until(lambda: hands.phase == "playing")
    wall = time.time
    monkeypatch.setattr(time, "time", lambda: wall() + 600)
    hands.window.tick()
    assert hands.screen.clock.text[:2] in ("2:", "1:")
