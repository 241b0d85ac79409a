"""Choosing, importing and saving decks in the window."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from lanwords.games.jumble.decks.deck import Card, Deck
from lanwords.games.jumble.files.deck_files import TEMPLATE, read_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.model import Options, Pass
from lanwords.table.actions import Ready, Revenge
from tests.example import ENGLISH
from tests.games.jumble.table import answer, bringing
from tests.ui.steps import QUIZ, choose_file, drop, file_dialog, opens_dialogs, row_names, settle, texts, wait_until


@pytest.fixture
def lobby(room):
    table = room(2, playing=False)
    table.hands.click("Word Jumble")
    table.wait(0.2)
    return table


def shown(table):
    return row_names(table.hands.window.sheet.editor.rows)


def click(table, *captions):
    for caption in captions:
        table.hands.click(caption)
        settle(table.hands.window)
        table.wait(0.2)


def paste(table, text):
    QGuiApplication.clipboard().setText(text)
    window = table.hands.window
    QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    settle(window)


def retype(table, field, text):
    field.setFocus()
    field.edit.selectAll()
    table.hands.keys(text)


def kept(folder):
    return {deck.name: [(card.definition, *card.words) for card in deck.cards] for deck in OwnDecks(folder).all()}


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
    assert shown(table) == ["<b>Our</b> printers: ZORBO, INKY, JAMMY, TONER"]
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
    (file := tmp_path / "quiz.csv").write_text(QUIZ + "Cold,1ce,sorbet,gelato,sundae\nFew,one,two,six\n")
    drop(lobby.hands.window, file)
    sheet = lobby.hands.window.sheet
    assert [entry.number for entry in sheet.editor.entries if entry.faults] == [3, 4]
    assert (sheet.summary.text, OwnDecks(tmp_path).all()) == ("✓ 1 card · ✗ 2 to mend", [])
    file.write_text(QUIZ)
    lobby.hands.click("Read the file again")
    settle(lobby.hands.window)
    assert (sheet.summary.text, sheet.keep.caption) == ("✓ 1 card", "Play this deck")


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


def test_from_a_pasted_list_to_its_first_card_won(lobby):
    click(lobby, "All decks, shuffled together", "Paste a list")
    paste(lobby, "1. ice cream - a cold dessert\n2. T-shirt - it has short sleeves")
    click(lobby, "Show the cards", "Change the list", "Show the cards")
    assert shown(lobby) == ["a cold dessert: ICE CREAM", "it has short sleeves: T-SHIRT"]
    click(lobby, "Play this deck")
    for app in lobby.apps:
        app.submit(Ready())
    lobby.wait(8.5)
    lobby.hands.keys("ice cream" if answer(lobby.apps[-1]) == "ICECREAM" else "t-shirt", Qt.Key.Key_Return)
    lobby.wait(0.5)
    assert lobby.apps[-1].view.game_view.mine.stack == 1


def test_a_list_that_is_pasted_into_the_lobby_is_mended_there(lobby, tmp_path):
    paste(lobby, "yacht\ngn0me\nknee\nwr1st\nox")
    editor = lobby.hands.window.sheet.editor
    assert editor.words.text == "gn0me"
    retype(lobby, editor.words, "gnome")
    lobby.hands.keys(Qt.Key.Key_Return)
    assert editor.words.text == "wr1st"
    click(lobby, "Delete", "Deutsch", "English", "Play without the faulty cards")
    assert kept(tmp_path) == {"My list": [("", "yacht"), ("", "gnome"), ("", "knee")]}
    assert lobby.apps[0].view.notes.cards == 3


def test_words_and_definitions_can_change_places(lobby):
    paste(lobby, "hot,cold\nwet,dry")
    click(lobby, "Swap words and definitions")
    assert shown(lobby) == ["hot: COLD", "wet: DRY"]


def test_the_encoding_and_the_language_are_offered_where_they_are_in_doubt(lobby, tmp_path):
    (file := tmp_path / "Essen.csv").write_bytes(
        "Käse;aus Milch\rMöhre;ein Gemüse\rBrötchen;zum Frühstück".encode("mac_roman")
    )
    drop(lobby.hands.window, file)
    sheet = lobby.hands.window.sheet
    assert ("its encoding" in sheet.summary.text, sheet.keep.isEnabled()) == (True, False)
    click(lobby, "Mac")
    assert sheet.doubts.text.startswith("These words look like another language: Deutsch.")
    click(lobby, "Deutsch")
    assert (shown(lobby)[1], sheet.doubts.text) == ("ein Gemüse: MÖHRE", "")


def test_an_own_deck_is_edited_later(lobby, tmp_path):
    OwnDecks(tmp_path).add(Deck("Week 1", "en", "junior", (Card("", ("yacht",)),), own=True))
    click(lobby, "All decks, shuffled together", "Edit", "Add")
    sheet = lobby.hands.window.sheet
    for field, text in ((sheet.editor.clue, "A joint"), (sheet.editor.words, "knee"), (sheet.name, "Week 2")):
        retype(lobby, field, text)
    click(lobby, "Play this deck")
    assert kept(tmp_path) == {"Week 2": [("", "yacht"), ("A joint", "knee")]}


def test_a_language_without_decks_says_so_and_offers_an_own_one(room):
    table = room(2, playing=False, table=(Options("sv"), "jumble"))
    assert "There is no built-in deck in this language." in texts(table.hands)
    click(table, "Bring your own deck…")
    assert table.hands.button("Paste a list")


def test_the_missed_words_are_shown_and_played_again(room):
    deck = Deck("Week 1", "en", "junior", tuple(Card("", (word,)) for word in ("yacht", "gnome", "knee")))
    table = room(2, table=(Options(own=True, goal=1), "jumble", bringing(deck)))
    me = table.apps[-1]
    table.wait(5.2)
    lost = answer(me)
    for app in table.apps:
        app.play(Pass(1))
    table.wait(5.5)
    table.hands.keys(answer(me), Qt.Key.Key_Return)
    wait_until(table, lambda: table.hands.phase == "results")
    click(table, "1 missed card")
    assert row_names(table.hands.window.sheet.rows) == [lost]
    click(table, "Play these again")
    me.submit(Ready())
    table.apps[0].submit(Revenge())
    wait_until(table, lambda: table.hands.phase == "playing")
    assert (answer(me), me.view.game_view.cards_left) == (lost, 0)


def test_f1_does_not_throw_a_mended_list_away(lobby):
    paste(lobby, "yacht\ngn0me\nknee")
    sheet = lobby.hands.window.sheet
    retype(lobby, sheet.editor.words, "gnome")
    lobby.hands.keys(Qt.Key.Key_Return)
    lobby.hands.keys(Qt.Key.Key_F1)
    assert lobby.hands.window.sheet is sheet
