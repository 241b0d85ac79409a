"""The window under locales that break programs."""

import ast
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from tests.apps import ROOT

ODD_LOCALES = (
    "tr_TR.UTF-8",  # the capital of i is not I
    "fa_IR.UTF-8",  # right to left, with digits of its own
    "ar_EG.ISO-8859-6",  # the same, and not UTF-8
    "de_DE.ISO-8859-1",  # a decimal comma, and a translated window
    "C",
)


def play_in(folder, name):
    """Compiles the locale into a folder of its own, and plays there."""
    (home := folder / name.replace(".", "-")).mkdir()
    if name != "C":
        source, charset = name.split(".")
        subprocess.run(["localedef", "--no-archive", "-i", source, "-f", charset, home / name], check=True)
    environment = os.environ | {"LOCPATH": str(home), "LC_ALL": name, "LANG": name, "LANGUAGE": ""}
    command = [sys.executable, "-m", "tests.ui.desktop.locale_round", home]
    done = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0 and "Traceback" not in done.stderr, f"{name}: {done.stderr}"
    return json.loads(done.stdout)


@pytest.mark.skipif(
    not (shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists()),
    reason="needs localedef, and Debian's package locales",
)
def test_words_are_played_on_the_same_board_with_the_same_digits_in_every_locale(tmp_path):
    with ThreadPoolExecutor(3) as pool:  # each mostly waits for its countdown
        shown = dict(zip(ODD_LOCALES, pool.map(partial(play_in, tmp_path), ODD_LOCALES), strict=True))
    for name, seen in shown.items():
        assert seen["locale"] == name or "UTF-8" not in name  # for the others, Qt switches to a UTF-8 one
        assert (seen["words"], seen["mirrored"]) == (["CHEF", "GIFT"], False), name
        assert seen["digits"] and seen["digits"].isascii(), name


def keywords_for_qt(source):
    """Those passed to a constructor of Qt's, directly or by the `super().__init__` of a class made from it."""
    tree = ast.parse(source)
    imports = (one for one in ast.walk(tree) if isinstance(one, ast.ImportFrom) and "PySide6" in (one.module or ""))
    qt = {name.asname or name.name for one in imports for name in one.names}
    heirs = [one for one in ast.walk(tree) if isinstance(one, ast.ClassDef) and qt & {*map(ast.unparse, one.bases)}]
    calls = [call for call in _calls(tree) if ast.unparse(call.func) in qt]
    calls += [call for heir in heirs for call in _calls(heir) if ast.unparse(call.func) == "super().__init__"]
    return [keyword.arg for call in calls for keyword in call.keywords]


def _calls(tree):
    return (node for node in ast.walk(tree) if isinstance(node, ast.Call))


def test_no_property_of_qt_s_is_set_by_keyword():
    """PySide finds the setter by the locale's capitals, so in Turkish `QTimer(interval=5)` finds none."""
    sources = {path.relative_to(ROOT): path.read_text(encoding="utf-8") for path in (ROOT / "ui").rglob("*.py")}
    assert not {path: found for path, source in sources.items() if (found := keywords_for_qt(source))}


def test_such_a_keyword_is_found():
    source = (
        "from PySide6.QtCore import QTimer\nQTimer(interval=5)\n"
        "class Once(QTimer):\n def __init__(self): super().__init__(singleShot=True)"
    )
    assert keywords_for_qt(source) == ["interval", "singleShot"]
