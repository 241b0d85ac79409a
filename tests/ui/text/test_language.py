"""The window in another language: choosing it, and whether it fits."""

from unittest.mock import patch

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from lanwords.client.requests import JoinRequest
from lanwords.games.jumble.model import Done, Lay
from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.games.wordz.house import Vote
from lanwords.games.wordz.model import Enter, Finish
from lanwords.present.languages import SPOKEN
from lanwords.store.history.database import HistoryFile
from lanwords.table import actions as act
from tests.example import path
from tests.games.jumble.table import answer
from tests.past import entries, keep
from tests.ui.steps import QUIZ, big_screen, drop
from ui.app.window import ROOM
from ui.app.window_size import SMALLEST
from ui.text.language import tr
from ui.widgets import painting
from ui.widgets.buttons import Button

HALF_A_LAPTOP = QSize(679, 700)
"""Of a screen of 1366x768, less the window's frame."""


def misfits(window):
    """At each size where room is scarce. Small type is wider than its share, as glyphs take whole pixels."""
    return [misfit for size in (SMALLEST, HALF_A_LAPTOP, ROOM) for misfit in misfits_at(size, window)]


def misfits_at(size, window):
    """Each text that is cut short or overflows, and each layout or button that lacks room."""
    found, cut_to_fit = [], painting.cut_to_fit

    def cut(metrics, text, width):
        if cut_to_fit(metrics, text, width) != text:
            found.append(text)
        return text

    def draw(canvas, box, flags, text):
        if int(flags) & int(Qt.TextFlag.TextWordWrap):
            needed = canvas.qt.boundingRect(box, flags, text)
            if text and (needed.height() > box.height() + 2 or needed.width() > box.width() + 2):
                found.append(text)

    window.resize(size)
    for _ in range(3):  # nested layouts settle one after another
        QTest.qWait(0)
    with patch.multiple(painting, cut_to_fit=cut, draw_text=draw):
        window.grab()
    page = window.sheet or (window.table if window.session.scene else window.home)
    if page.minimumSizeHint().expandedTo(size) != size:
        found.append(type(page).__name__)
    buttons = filter(Button.isVisible, page.findChildren(Button))
    return found + [button.caption for button in buttons if button.width() < button.sizeHint().width()]


@pytest.fixture(params=sorted(SPOKEN.keys() - {"en"}))
def look(system_languages, request):
    """Presses some buttons, named in English, and looks at each screen on the way."""
    system_languages[:] = [request.param]
    found = []

    def look(hands, *captions):
        for caption in captions or [None]:
            if caption:
                hands.click(tr(caption))
            if caption != "Close":
                found.extend(misfits(hands.window))
        return found

    return look


def test_the_language_follows_the_system_until_one_is_chosen_and_changes_at_once(launch, system_languages):
    system_languages[:] = ["fi", "es", "de"]
    hands = launch("North")
    for caption in ("Ajustes", "Deutsch"):
        hands.click(caption)
    assert (hands.window.sheet.accessibleName(), hands.focus) == ("Einstellungen", "Deutsch")
    assert (hands.window.session.client.settings.language, hands.window.session.table_language) == ("de", "es")
    hands.click("Schließen")
    hands.window.session.sit(JoinRequest(address="300.1.1.1"))
    assert hands.window.toast.text.startswith("300.1.1.1 ist keine Adresse")
    for caption in ("Einstellungen", "English", "Close"):
        hands.click(caption)
    assert hands.button("Play now")


@pytest.mark.xdist_group("loopback")
def test_each_language_fits_at_home(look, launch, until, tmp_path):
    (tmp_path / "Me").mkdir()
    keep(HistoryFile(tmp_path / "Me"), entries(3))
    hands = launch("Me")
    look(hands)
    for caption in ("Wordz", "Word Jumble", "Open a table", "How to play", "Join by address"):
        look(hands, caption, "Close")
    for caption in ("Check my network", "Settings", "About"):
        look(hands, caption, "Close")
    hands.click(tr("Share this game"))
    until(lambda: hands.window.sheet.offered.text)
    look(hands, None, "Close")
    hands.click(tr("History"))
    until(hands.window.sheet.pages.tabs.isVisible)
    assert not look(hands, "Progress", "Games", "Head to head")


def test_each_language_fits_in_wordz(look, room):
    table = room(4, playing=False)
    hands, big = table.hands, big_screen(table)
    look(big)
    look(hands)
    look(hands, "House list", "Close", "Teams and scoring …", "Close")
    look(hands, tr("Rounds: no limit") + " …", tr("Match of {n}", n=3))
    for app in table.apps:
        app.submit(act.Ready())
    table.wait(3.3)
    look(hands)
    look(big)
    for app, words in zip(table.apps, ("CHEF GIFT", "BRIEF", "HANDY", "CHEF ALOS POLO"), strict=True):
        for word in words.split():
            app.play(Enter(path(word)))
        app.play(Finish())
    table.apps[0].submit(act.Amend("wordz", Vote("en", "FRIN", True)))
    table.wait(0.2)
    look(big)
    look(hands)
    look(hands, "Skip", "Standings", "Close", "Lobby")
    table.wait(0.2)
    assert not look(hands)


def test_each_language_fits_in_word_jumble(look, room, tmp_path):
    table = room(4, table=(JumbleOptions(goal=1), "jumble"))
    hands, big, winner = table.hands, big_screen(table), table.apps[1]
    look(hands)
    table.wait(5.2)
    table.apps[0].play(Lay(1, answer(table.apps[0])[::-1]))
    table.apps[0].play(Done(1))
    table.wait(0.5)
    look(hands)
    look(big)
    winner.play(Lay(1, answer(winner)))
    winner.play(Done(1))
    table.wait(1)
    look(big)
    look(hands)
    hands.click(tr("Lobby"))
    table.wait(0.2)
    look(hands)
    look(hands, "All decks, shuffled together", "Close")
    (file := tmp_path / "quiz.csv").write_text(f"{QUIZ}Few,one,two,six\n")
    drop(hands.window, file)
    assert hands.button(tr("Play without the faulty cards"))
    assert not look(hands)


def test_a_phrase_that_is_too_long_is_found(room):
    hands = room().hands
    hands.screen.finish.say(long := "Früher aufhören, als es die Uhr verlangt")
    assert long in misfits(hands.window)
