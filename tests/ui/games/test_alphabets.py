"""Every language's tiles can be drawn, typed and chosen."""

import sys
from importlib.resources import files
from random import Random

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeyEvent, QRawFont
from PySide6.QtWidgets import QApplication

from lanwords.games.jumble.decks.deck import Card, Deck
from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.boards.generator import generate
from lanwords.games.wordz.boards.solver import common_words
from lanwords.games.wordz.model import Options
from lanwords.store.library import languages
from tests.example import LIBRARY
from tests.games.jumble.table import bringing
from tests.ui.steps import QUIZ, drop
from ui.app.window_size import SMALLEST

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="Qt reads WOFF2 only through FreeType")
FONTS = [f"fonts/Inter-{weight}.otf" for weight in ("Regular", "Bold")]
FONTS += [pytest.param(f"page/fonts/Inter-{weight}.woff2", marks=ON_LINUX) for weight in ("Regular", "Bold")]
CARDS = {
    "pl": ("żółw", "łódź", "gęsi", "ćwik"),
    "ca": ("col·legi", "pel·lets", "il·lusió", "novel·la"),
    "uk": ("їжаки", "ґанок", "єноти", "гайка"),
}


def type_text(window, text):
    for letter in text:
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
        QApplication.sendEvent(window.focusWidget(), event)


@pytest.mark.parametrize("file", FONTS)
def test_the_fonts_of_the_window_and_of_phones_have_every_tile(qapp, file):
    font = QRawFont(files("resources").joinpath(file).read_bytes(), 12)
    tiles = "".join(language.alphabet.tiles for language in languages().values())
    assert [letter for letter in tiles + tiles.lower() + "·ё" if not font.supportsCharacter(ord(letter))] == []
    assert not font.supportsCharacter(ord("好"))


@pytest.mark.parametrize(("code", "letter"), [("sv", "å"), ("pl", "ł"), ("ca", "·"), ("ru", "й"), ("uk", "ї")])
def test_a_word_is_typed_on_the_board_as_it_is_spelt(room, code, letter):
    lexicon = LIBRARY.lexicon(code)
    boards = (generate(lexicon, Random(seed)) for seed in range(100))
    found = ((board, lexicon.entry(word)) for board in boards for word in sorted(common_words(board, lexicon)))
    board, entry = next((board, entry) for board, entry in found if letter in entry.spelling)
    table = room(table=[Options(language=code, board=board)])
    type_text(table.hands.window, entry.spelling)
    table.hands.keys(Qt.Key.Key_Return)
    table.wait(0.2)
    assert table.hands.words == [entry.tiles]


@pytest.mark.parametrize(("code", "words"), CARDS.items())
def test_the_word_of_an_own_deck_is_typed_in_word_jumble(room, code, words):
    deck = Deck("test", code, "standard", tuple(Card(f"Card {number}", words) for number in range(12)))
    table = room(2, table=(JumbleOptions(code, own=True), "jumble", bringing(deck)))
    table.wait(5.2)
    fold, [scramble] = LIBRARY.lexicon(code).alphabet.fold, table.apps[-1].view.game_view.my_scrambles
    [word] = [word for word in words if sorted(fold(word)) == sorted(scramble)]
    type_text(table.hands.window, word[:-1])
    table.wait(0.2)
    assert table.apps[-1].view.game_view.laid == fold(word)[:-1]


@pytest.mark.parametrize("importing", [False, True], ids=["the table's language", "a deck's language"])
def test_every_language_can_be_chosen_in_the_smallest_window(room, tmp_path, importing):
    table = room(2, playing=False)
    window = table.hands.window
    window.resize(SMALLEST)
    if importing:
        (file := tmp_path / "quiz.csv").write_text(QUIZ)
        drop(window, file)
    else:
        table.hands.click("English …")
    table.wait(0.2)
    for language in languages().values():
        button = table.hands.button(language.name)
        assert window.rect().contains(QRect(button.mapTo(window, button.rect().topLeft()), button.size()))
        assert button.size().expandedTo(button.sizeHint()) == button.size()
