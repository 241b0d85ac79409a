"""Themes, motion, and what can be told without colour."""

import json
from itertools import product

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtWidgets import QApplication

from lanwords.games.jumble.model import Options as JumbleOptions
from lanwords.store.settings import Settings, settings_file
from lanwords.store.writer import writer_for
from lanwords.table.actions import React
from lanwords.table.model import MAX_PLAYERS
from tests.games.jumble.table import bringing, own_deck
from tests.ui.audit import MIN_CONTRAST, audit, contrast, faint_texts, written
from tests.ui.steps import to_results
from ui.desktop.system_style import StylePreferences
from ui.style import theme
from ui.style.appearance import chosen
from ui.style.palettes import PALETTES
from ui.widgets.label import Label
from ui.widgets.painting import Pulse


@pytest.mark.parametrize("name", PALETTES)
def test_every_pair_of_roles_can_be_read(name):
    theme.use(name)
    fills = (theme.PINK, theme.BLUE, theme.RED, theme.GREEN, *theme.PLAYER_HUES.values())
    texts = (theme.TEXT, theme.MUTED, theme.GREY, *map(theme.legible, fills))
    pairs = [*product(texts, (theme.BACKGROUND, theme.PANEL, theme.RAISED)), (theme.BACKGROUND, theme.STRONG)]
    pairs += [(theme.INK, fill) for fill in (*fills, theme.CREAM)]
    least = 7 if name == "contrast" else MIN_CONTRAST
    assert [(a.name(), b.name()) for a, b in pairs if contrast(a, b) < least] == []
    assert min(contrast(line, theme.BACKGROUND) for line in (theme.LINE, theme.TRACK, theme.FOCUS)) >= 3


def test_the_audit_sees_the_texts_and_finds_a_faint_one(room):
    window = room().hands.window
    assert {"Your words", "2:00", "C"} <= {text for text, _ in written(window)}
    label = Label("Faint", colour=theme.CREAM)
    window.table.add(label)
    label.show()
    assert [found.partition(":")[0] for found in faint_texts(window)] == ["'Faint' in light"]
    label.hide()


def test_the_sheets_and_the_results_pass_the_audit(launch, room):
    hands = launch("North")
    for caption in ("Open a table", "How to play", "Settings", "Check my network"):
        hands.click(caption)
        audit(hands.window)
        hands.keys(Qt.Key.Key_Escape)
    here = room(size=2)
    here.hands.hold(0, 4)
    audit(here.hands.window)
    here.hands.let_go()
    to_results(here)
    here.wait(1.8)
    audit(here.hands.window)
    here.hands.click("Skip")


def test_the_settings_act_at_once_and_are_remembered(launch):
    first = launch(folder="mine")
    for caption in ("Settings", "Light", "Reduced", "Play sounds"):
        first.click(caption)
    first.keys(Qt.Key.Key_Escape)
    assert first.window.grab().toImage().pixelColor(2, 2).name() == PALETTES["light"].colours["BACKGROUND"]
    assert first.window.home.name.edit.palette().text().color() == theme.TEXT
    first.window.session.client.close()
    theme.use("dark")
    again = launch(folder="mine")
    assert (theme.name(), theme.calm(), again.button("Sound").chosen) == ("light", True, False)


def test_the_theme_follows_the_system_as_it_changes(room, monkeypatch):
    room(playing=False)
    monkeypatch.setattr("ui.desktop.system_style._scheme", lambda: Qt.ColorScheme.Light)
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)
    assert theme.name() == "light"


@pytest.mark.parametrize(
    ("settings", "look"),
    [
        (Settings(), ("contrast", True)),
        (Settings(theme="sepia"), ("contrast", True)),
        (Settings(theme="dark", reduced_motion=False), ("dark", False)),
    ],
)
def test_the_player_s_choice_outranks_the_system_s(settings, look):
    assert chosen(settings, StylePreferences(light=True, contrast=True, calm=True)) == look


def test_settings_stay_in_the_format_that_older_apps_read_and_write(tmp_path):
    settings = Settings("Zoë", 3, theme="light", sound=False, language="de", lessons_done=frozenset({"wordz"}))
    settings_file(tmp_path).save(settings)
    assert writer_for(tmp_path).flush()
    stored = json.loads((tmp_path / "settings.json").read_bytes())
    assert (stored["version"], stored["name"], stored["colour"]) == (1, "Zoë", 3)
    assert settings_file(tmp_path).load() == settings


def test_reduced_motion_hides_nothing(room):
    hands = room().hands
    hands.window.session.remember(reduced_motion=True)
    hands.window.toast.say("Mind the gap")
    assert dict(written(hands.window))["Mind the gap"] > MIN_CONTRAST
    hands.keys("pz")
    assert (hands.screen.board.refused, hands.screen.board._swell.level) == ("Z", 0)


def test_no_two_players_look_alike_in_black_and_white(qapp):
    def mark(colour):
        picture = QImage(24, 24, QImage.Format.Format_Grayscale8)
        picture.fill(Qt.GlobalColor.black)
        with QPainter(picture) as painter:
            theme.paint_avatar(painter, QPointF(12, 12), 12, colour)
        return tuple(shade > 100 for shade in bytes(picture.constBits()))

    assert len({mark(colour) for colour in range(MAX_PLAYERS)}) == MAX_PLAYERS


@pytest.mark.parametrize("calm", [False, True])
def test_a_flight_and_a_bubble_leave_nothing_behind(room, until, calm):
    table = room(2, table=(JumbleOptions(own=True, young=True), "jumble", bringing(own_deck(12))))
    table.wait(5.2)
    window = table.hands.window
    window.session.remember(reduced_motion=calm)

    def shown():
        QApplication.sendPostedEvents()
        return window.screen().grabWindow(window.winId()).toImage()

    def at_rest():
        return all(pulse.state() == Pulse.State.Stopped for pulse in window.findChildren(Pulse))

    until(at_rest)
    before = shown()
    table.hands.screen.flights.launch("E", QPointF(50, 50), QPointF(900, 600), 200)
    table.apps[0].submit(React("wow"))
    table.wait(0.1)
    assert shown() != before
    until(at_rest)
    assert shown() == before
