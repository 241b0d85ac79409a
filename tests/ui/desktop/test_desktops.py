"""What the window asks of Windows and macOS, with their documented calls patched in."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from tests.apps import ROOT
from tests.ui.steps import big_screen, texts
from ui.desktop import awake, c_libraries, keys, system_style
from ui.desktop.awake import Awake
from ui.desktop.system_style import StylePreferences

POINTER = ctypes.c_void_p


@pytest.fixture
def pretend(monkeypatch):
    """Has one module believe that it runs on a screen of this system, with these attributes of `ctypes`."""

    def pretend(module, system, **libraries):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=system))
        monkeypatch.setattr(module, "ctypes", SimpleNamespace(**vars(ctypes) | libraries), raising=False)
        monkeypatch.setattr(module, "on_a_screen", lambda: True, raising=False)

    return pretend


def c_function(function, *signature):
    """A real C function, so that arguments go through ctypes as they would for the system's."""
    return ctypes.CFUNCTYPE(*signature)(function)


@pytest.fixture
def execution_state(pretend):
    """Of a thread on Windows: each call replaces it, and returns the one before."""
    states = [0x80000000]

    def set_state(state):
        states.append(state)
        return states[-2]

    kernel32 = SimpleNamespace(SetThreadExecutionState=c_function(set_state, ctypes.c_uint32, ctypes.c_uint32))
    pretend(awake, "win32", windll=SimpleNamespace(kernel32=kernel32))
    return states


def test_windows_stays_awake_until_the_last_reason_has_gone(execution_state):
    holder = Awake()
    for reason, wanted in (("one", True), ("one", True), ("other", True), ("one", False)):
        holder.want(reason, wanted)
    assert execution_state[1:] == [0x80000003]
    holder.want("other", False)
    assert execution_state[1:] == [0x80000003, 0x80000000]


def test_a_big_screen_keeps_its_machine_awake_and_a_player_does_not(room, execution_state):
    table = room(playing=False)
    assert execution_state[1:] == []
    big = big_screen(table)
    assert execution_state[1:] == [0x80000003]
    big.click("Leave")
    assert execution_state[1:] == [0x80000003, 0x80000000]


@pytest.mark.xdist_group("loopback")
def test_sharing_keeps_the_machine_awake_even_when_minimised(launch, execution_state):
    hands = launch("Ann")
    hands.click("Share this game")
    hands.window.showMinimized()
    QTest.qWait(0)
    hands.window.showNormal()
    assert execution_state[1:] == [0x80000003]
    hands.click("Close")
    assert execution_state[1:] == [0x80000003, 0x80000000]


@pytest.mark.parametrize("failure", [0, -536870212])
def test_a_mac_holds_an_assertion_and_leaks_no_string(pretend, caplog, failure):
    strings, assertions = {}, {}

    def make_string(_allocator, text, encoding):
        strings[address := 2**40 + len(strings)] = text.decode({0x08000100: "utf-8"}[encoding])
        return address

    def create(kind, level, _name, result):
        if not failure:
            result[0], assertions[7] = 7, (strings[kind], level)
        return failure

    number = ctypes.c_uint32
    frameworks = SimpleNamespace(
        CFStringCreateWithCString=c_function(make_string, POINTER, POINTER, ctypes.c_char_p, number),
        CFRelease=c_function(strings.pop, None, POINTER),
        IOPMAssertionCreateWithName=c_function(
            create, ctypes.c_int, POINTER, number, POINTER, ctypes.POINTER(number)
        ),
        IOPMAssertionRelease=c_function(assertions.pop, None, number),
    )
    pretend(awake, "darwin", CDLL=lambda _path: frameworks)
    (holder := Awake()).want("sharing", True)
    assert list(assertions.values()) == ([] if failure else [("PreventUserIdleDisplaySleep", 255)])
    assert ("cannot be kept awake" in caplog.text) == bool(failure)
    holder.want("sharing", False)
    assert (strings, assertions) == ({}, {})


@pytest.mark.parametrize(("flags", "animated"), [(0x7E, 1), (0x7F, 0)])
def test_windows_tells_of_contrast_and_animation(pretend, flags, animated):
    def parameters(action, size, address, _broadcast):
        result = ctypes.cast(address, ctypes.POINTER(number))
        if action == 0x42 and size == result[0] == 8 + ctypes.sizeof(POINTER):  # HIGHCONTRASTW begins with its size
            result[1] = flags
        elif action == 0x1042:
            result[0] = animated
        return 1

    number = ctypes.c_uint
    ask = c_function(parameters, ctypes.c_int, number, number, POINTER, number)
    pretend(system_style, "win32", windll=SimpleNamespace(user32=SimpleNamespace(SystemParametersInfoW=ask)))
    assert system_style._ask() == StylePreferences(contrast=flags == 0x7F, calm=not animated)


@pytest.mark.parametrize(
    ("switched_on", "wished"),
    [
        (b"accessibilityDisplayShouldIncreaseContrast", StylePreferences(contrast=True)),
        (b"accessibilityDisplayShouldReduceMotion", StylePreferences(calm=True)),
    ],
)
def test_a_mac_tells_of_contrast_and_motion(pretend, switched_on, wished):
    answers = {(b"NSWorkspace", b"sharedWorkspace"): "workspace", ("workspace", switched_on): True}
    runtime = {"objc_getClass": bytes, "sel_registerName": bytes, "objc_msgSend": lambda *sent: answers.get(sent)}
    pretend(system_style, "darwin", CDLL=lambda _path: runtime, CFUNCTYPE=lambda *_: lambda at: at[1][at[0]])
    assert system_style._ask() == wished


def test_a_c_library_other_than_glibc_is_not_asked_to_trim(pretend):
    opened = []
    pretend(c_libraries, "linux", CDLL=lambda name: opened.append(name) or SimpleNamespace())
    c_libraries.trim_heap()
    assert opened == [None]


@pytest.mark.parametrize(("system", "key"), [("win32", "F11"), ("darwin", "Meta+Ctrl+F")])
def test_full_screen_has_the_system_s_key_and_the_settings_name_it(pretend, monkeypatch, launch, system, key):
    class MacKeys(QKeySequence):
        @staticmethod
        def keyBindings(standard):
            return {QKeySequence.StandardKey.FullScreen: [QKeySequence("Meta+Ctrl+F")]}[standard]

    pretend(keys, system)
    monkeypatch.setattr(keys, "QKeySequence", MacKeys)
    hands = launch("Ann")
    hands.press(Qt.Key.Key_F11)
    assert hands.window.isFullScreen() == (key == "F11")
    hands.window.showNormal()
    QTest.keySequence(hands.window.windowHandle(), QKeySequence(key))
    assert hands.window.isFullScreen()
    hands.click("Settings")
    QTest.qWait(0)
    assert f"{keys.key_name(QKeySequence(key))} fills the screen" in texts(hands)


def test_no_font_is_asked_for_that_a_system_may_lack(tmp_path):
    """Without a screen, Qt's default is "Sans Serif". A Mac has no such family, and Qt warns when it is used."""
    logged = {"QT_LOGGING_RULES": "qt.text.font.match.debug=true", "QT_FORCE_STDERR_LOGGING": "1"}
    command = [sys.executable, "-m", "tests.ui.desktop.locale_round", tmp_path]
    log = subprocess.run(command, env=os.environ | logged, cwd=ROOT, capture_output=True, check=True).stderr
    assert (b"family: Inter" in log, b"family: Sans Serif" in log) == (True, False)
