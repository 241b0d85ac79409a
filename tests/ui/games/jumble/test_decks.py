"""Choosing, importing and saving decks in the window."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from lanwords.games.jumble.files.deck_files import TEMPLATE, read_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.table.actions import Ready
from tests.example import ENGLISH
from tests.ui.steps import QUIZ, choose_file, drop, file_dialog, opens_dialogs, settle


@pytest.fixture
def lobby(room):
    table = room(2, playing=False)
    table.hands.click("Word Jumble")
    table.wait(0.2)
    return table


def test_the_table_picks_a_deck_and_a_goal(lobby):
    for caption in ("All decks, shuffled together", "Birch", "5"):
        lobby.hands.click(caption)
    lobby.wait(0.2)
    options = lobby.apps[0].view.options
    assert (lobby.apps[0].view.game, options.deck, options.goal) == ("jumble", "birch", 5)


def test_a_dropped_file_is_previewed_kept_and_played_by_all(room, tmp_path):
    (file := tmp_path / "Friday quiz.csv").write_text(QUIZ)
    table = room(2, playing=False)
    drop(table.hands.window, file)
    assert table.hands.window.sheet.rows.items == [("<b>Our</b> printers", "ZORBO (?) · INKY · JAMMY · TONER")]
    assert table.hands.window.sheet.doubts.text.endswith("spelling: ZORBO")
    table.hands.click("Play this deck")
    settle(table.hands.window)
    table.wait(0.2)
    assert table.hands.button("Friday quiz · 1 card")
    for app in table.apps:
        app.submit(Ready())
    table.wait(8.5)
    assert table.apps[0].view.game_view.definition == "<b>Our</b> printers"
    assert [deck.name for deck in OwnDecks(tmp_path).all()] == ["Friday quiz"]
    drop(table.hands.window, file)
    assert table.hands.window.sheet is None, "nothing covers a game"


def test_every_faulty_row_is_listed_and_the_mended_file_can_be_read_again(lobby, tmp_path):
    (file := tmp_path / "quiz.csv").write_text(QUIZ + "Cold,ice cream,sorbet,gelato,sundae\nFew,one,two,six\n")
    drop(lobby.hands.window, file)
    sheet = lobby.hands.window.sheet
    assert [row for row, _ in sheet.rows.items] == ["✗ Row 3", "✗ Row 4"]
    assert (sheet.keep.isEnabled(), OwnDecks(tmp_path).all()) == (False, [])
    file.write_text(QUIZ)
    lobby.hands.click("Read the file again")
    settle(lobby.hands.window)
    assert sheet.keep.isEnabled()


@opens_dialogs
def test_a_deck_is_imported_by_the_button_saved_and_deleted(lobby, tmp_path):
    saved = tmp_path / "saved.xlsx"
    lobby.hands.click("All decks, shuffled together")
    for caption, typed in (("Save a template…", tmp_path / "saved"), ("Import a file…", saved)):
        lobby.hands.click(caption)
        choose_file(lobby.hands.window, typed)
        settle(lobby.hands.window)
    lobby.hands.click("Play this deck")
    settle(lobby.hands.window)
    lobby.wait(0.2)
    saved.unlink()
    for caption in ("saved · 2 cards", "Save…"):
        lobby.hands.click(caption)
        settle(lobby.hands.window)
    choose_file(lobby.hands.window, saved)
    settle(lobby.hands.window)
    lobby.hands.click("Delete")
    assert read_deck(saved, ENGLISH).cards == TEMPLATE == OwnDecks(tmp_path).all()[0].cards
    lobby.hands.click("Really delete?")
    settle(lobby.hands.window)
    assert OwnDecks(tmp_path).all() == []


@opens_dialogs
@pytest.mark.parametrize("caption", ["Save a template…", "Import a file…"])
def test_a_file_dialog_goes_with_its_sheet(lobby, until, caption):
    window = lobby.hands.window
    lobby.hands.click("All decks, shuffled together")
    lobby.hands.click(caption)
    assert file_dialog(window)
    window.show_sheet(None)
    until(lambda: not file_dialog(window))


@opens_dialogs
def test_a_sheet_may_close_under_the_question_whether_to_replace_a_file(lobby, until, tmp_path):
    (file := tmp_path / "mine.xlsx").write_text("mine")
    window, asked = lobby.hands.window, []
    lobby.hands.click("All decks, shuffled together")
    lobby.hands.click("Save a template…")

    def close_the_sheet():
        asked.append(window.findChild(QMessageBox).isVisible())
        window.show_sheet(None)

    QTimer.singleShot(0, close_the_sheet)
    choose_file(window, file)
    until(lambda: not file_dialog(window))
    assert (asked, file.read_text()) == ([True], "mine")


@pytest.mark.parametrize(
    ("replace", "kept"), [(False, {"quiz": "ZORBO", "quiz 2": "LASER"}), (True, {"quiz": "LASER"})]
)
def test_a_mended_file_replaces_its_deck_only_when_that_is_asked_for(lobby, tmp_path, replace, kept):
    for word in ("ZORBO", "LASER"):
        (file := tmp_path / "quiz.csv").write_text(f"Printers,{word},inky,jammy,toner")
        drop(lobby.hands.window, file)
        assert bool(lobby.hands.button("Replace my deck of this name")) == (word == "LASER")
        if replace and word == "LASER":
            lobby.hands.click("Replace my deck of this name")
        lobby.hands.click("Play this deck")
        settle(lobby.hands.window)
    assert {deck.name: deck.cards[0].words[0] for deck in OwnDecks(tmp_path).all()} == kept
