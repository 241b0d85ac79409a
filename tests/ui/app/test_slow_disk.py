"""The window goes on while a write hangs, and tells how that has ended even if its sheet has closed."""

import threading
from contextlib import contextmanager

import pytest

from lanwords.core.errors import Problem
from lanwords.games.jumble.files.deck_files import TEMPLATE, read_deck
from lanwords.games.jumble.files.own_decks import OwnDecks
from lanwords.games.jumble.model import Options
from lanwords.store.reasons import FileReason
from lanwords.table.actions import SetOptions
from lanwords.web.sharing import Sharing
from tests.apps import PATIENCE
from tests.example import ENGLISH
from tests.games.jumble.table import own_deck
from tests.ui.steps import QUIZ, choose_file, drop, opens_dialogs, settle, texts
from ui.games.jumble.decks import preview, sheet

FAILURE = FileReason.PLAY_NOT_SAVED()
FULL = str(FAILURE)
ALL_DECKS = "All decks, shuffled together"


@pytest.fixture
def hanging(monkeypatch):
    """Holds up a function until the block ends. Then it runs, or fails."""

    @contextmanager
    def hanging(window, owner, name, fails=False):
        real, begun, released = getattr(owner, name), threading.Event(), threading.Event()

        def slow(*arguments):
            assert threading.current_thread() is not threading.main_thread(), "the window would wait"
            begun.set()
            assert released.wait(PATIENCE)
            if fails:
                raise Problem(FAILURE)
            return real(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(owner, name, slow)
            try:
                yield
                assert begun.wait(PATIENCE)
            finally:
                released.set()
            settle(window)

    return hanging


@pytest.fixture
def lobby(room):
    return room(2, playing=False, table=(Options(), "jumble"))


@pytest.fixture
def quiz(tmp_path):
    (file := tmp_path / "quiz.csv").write_text(QUIZ)
    return file


@pytest.mark.parametrize("write", ["add", "replace"])
def test_a_deck_is_played_once_it_is_kept_with_the_options_of_that_moment(lobby, hanging, quiz, tmp_path, write):
    window = lobby.hands.window
    if write == "replace":
        OwnDecks(tmp_path).add(own_deck().but(name="quiz"))
    drop(window, quiz)
    if write == "replace":
        lobby.hands.click("Replace my deck of this name")
    with hanging(window, OwnDecks, write):
        lobby.hands.click("Play this deck")
        lobby.hands.click("Play this deck")
        lobby.apps[0].submit(SetOptions("jumble", Options(goal=3)))
        lobby.wait(0.2)
        assert (window.sheet.summary.text, window.session.options()) == ("Saving…", Options(goal=3))
    lobby.wait(0.2)
    assert lobby.apps[0].view.options == Options(goal=3, own=True)
    assert [len(deck.cards) for deck in OwnDecks(tmp_path).all()] == [1]


def test_a_deck_that_could_not_be_kept_can_be_tried_again(lobby, hanging, quiz):
    window = lobby.hands.window
    drop(window, quiz)
    with hanging(window, OwnDecks, "add", fails=True):
        lobby.hands.click("Play this deck")
    assert window.sheet.summary.text == FULL
    lobby.hands.click("Play this deck")
    settle(window)
    assert (window.sheet, window.session.options().own) == (None, True)


@pytest.mark.parametrize(("fails", "told"), [(False, "quiz is kept."), (True, FULL)])
def test_an_import_whose_sheet_has_closed_is_told_of_and_not_played(lobby, hanging, quiz, fails, told):
    window = lobby.hands.window
    drop(window, quiz)
    with hanging(window, OwnDecks, "add", fails):
        for caption in ("Play this deck", "Close"):
            lobby.hands.click(caption)
        lobby.wait(0.2)
    assert (window.toast.text.startswith(told), window.session.options().own) == (True, False)


def test_a_file_is_previewed_in_the_language_that_was_chosen_last(lobby, hanging, quiz):
    window = lobby.hands.window
    drop(window, quiz)
    with hanging(window, preview, "read_draft"):
        for caption in ("Français", "Deutsch"):
            lobby.hands.click(caption)
        assert (window.sheet.summary.text, window.sheet.keep.isEnabled()) == ("Reading the file…", False)
    lobby.hands.click("Play this deck")
    settle(window)
    assert window.session.options().language == "de"


@pytest.mark.parametrize("fails", [False, True])
def test_a_deleted_deck_goes_at_once_and_is_back_if_that_fails(lobby, hanging, tmp_path, fails):
    window = lobby.hands.window
    OwnDecks(tmp_path).add(own_deck())
    lobby.hands.click(ALL_DECKS)
    settle(window)
    with hanging(window, OwnDecks, "remove", fails):
        for caption in ("Delete", "Really delete?"):
            lobby.hands.click(caption)
        assert not window.sheet.own.cards
    assert len(window.sheet.own.cards) == len(OwnDecks(tmp_path).all()) == fails
    assert (window.sheet.note.text == FULL) == fails


@opens_dialogs
@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize("closes", [False, True])
def test_a_template_is_saved_or_the_failure_is_told(lobby, hanging, tmp_path, fails, closes):
    window, file = lobby.hands.window, tmp_path / "new.xlsx"
    for caption in (ALL_DECKS, "Save a template…"):
        lobby.hands.click(caption)
    with hanging(window, sheet, "write_deck", fails):
        choose_file(window, file)
        assert window.sheet.note.text == "Saving…"
        if closes:
            window.show_sheet(None)
    assert (window.toast if closes else window.sheet.note).text == (FULL if fails else f"Saved as {file}")
    assert not file.exists() if fails else read_deck(file, ENGLISH).cards == TEMPLATE


@pytest.mark.xdist_group("loopback")
def test_sharing_stops_at_once_although_its_archive_is_slow_to_go(launch, until, hanging):
    hands = launch("Ann")
    hands.click("Share this game")
    site = hands.window.session.site
    until(lambda: site.server)
    with hanging(hands.window, Sharing, "close"):
        hands.click("Close")
        until(lambda: site.server is None)


@pytest.mark.xdist_group("loopback")
def test_sharing_that_starts_after_its_sheet_has_closed_ends_again(launch, until, hanging, monkeypatch):
    hands, closed, close = launch("Ann"), [], Sharing.close
    monkeypatch.setattr(Sharing, "close", lambda sharing: (close(sharing), closed.append(sharing)))
    until(lambda: hands.window.session.nearby)
    with hanging(hands.window, Sharing, "__init__"):
        for caption in ("Share this game", "Close"):
            hands.click(caption)
    assert (len(closed), hands.window.session.site.server) == (1, None)


@pytest.mark.xdist_group("loopback")
def test_sharing_that_cannot_start_says_why(launch, until, hanging):
    hands = launch("Ann")
    until(lambda: hands.window.session.nearby)
    with hanging(hands.window, Sharing, "__init__", fails=True):
        hands.click("Share this game")
    assert FULL in texts(hands)
