"""The translation files, and the messages from below the window."""

import ast
import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication

from lanwords.core.messages import Message
from lanwords.present import naming
from lanwords.present.languages import SPOKEN
from lanwords.present.languages import wording as wording_without_qt
from lanwords.present.phones.reasons import PhoneNote
from lanwords.table.reasons import TableReason
from ui.text import language, wording
from ui.text.language import trn

sys.path.append(str(Path(__file__).parents[3] / "packaging" / "translations"))
import phrases
import update

CODES = sorted(SPOKEN.keys() - {"en"})
REMEDY = "run packaging/translations/update.py"
SHOWN_BY = re.compile(
    r"Label|Paragraph|Button|Option|Switch|Field|Sheet|Part|Line|announce|_form|_menu"
    r"|.*\.(say|advise|write|wrap|setAccessibleName|setAccessibleDescription)"
)
NOT_PHRASES = {"LAN Words", "primary", "gold", "plain", "link", "http://"}


@pytest.fixture(scope="module")
def wanted():
    return phrases.from_below() | phrases.of_the_window()


@pytest.mark.parametrize("code", CODES)
def test_every_phrase_is_translated_and_compiled_and_none_is_stale(qapp, wanted, code):
    file = update.HERE / f"{code}.ts"
    known = update.read(file)
    assert known.keys() == wanted.keys(), REMEDY
    assert not [phrase for phrase, singular in wanted.items() if update.fault(phrase, singular, known[phrase])]
    assert 'type="unfinished"' not in file.read_text(encoding="utf-8"), REMEDY
    language.speak(code)
    for phrase, singular in wanted.items():
        counts = (1, 2) if singular else (-1,)
        assert [QCoreApplication.translate(language.CONTEXT, phrase, None, n) for n in counts] == known[phrase]
    assert QCoreApplication.translate("QLineEdit", "&Copy") != "&Copy"


@pytest.mark.parametrize("code", CODES)
def test_a_phone_is_told_what_the_window_would_say(qapp, code):
    known = update.read(update.HERE / f"{code}.ts")
    assert (update.COMPILED / f"{code}.json").read_bytes() == update.catalogue(phrases.from_below(), known), REMEDY
    language.speak(code)
    texts = [TableReason.COLOUR_TAKEN(name="{n}"), *(PhoneNote.WORDS_AT_BEST(n=n, points=1) for n in range(120))]
    assert list(map(wording_without_qt(code), texts)) == list(map(language.words, texts))


def bare_words(node):
    match node:
        case ast.Constant(str(text)) if re.search("[a-z]{2}", text) and text not in NOT_PHRASES:
            return [text]
        case ast.IfExp(_, one, other) | ast.BinOp(one, _, other):
            return bare_words(one) + bare_words(other)
        case ast.JoinedStr(parts) | ast.BoolOp(_, parts):
            return [text for part in parts for text in bare_words(part)]
        case ast.FormattedValue(inner):
            return bare_words(inner)
    return []


def bypassing(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    shown = (part for call in calls if SHOWN_BY.fullmatch(ast.unparse(call.func)) for part in call.args)
    return [text for part in shown for text in bare_words(part)]


def test_no_widget_is_given_a_literal_phrase():
    assert bypassing('x.say(tr("Yes") if a else f"{n} words")') == [" words"]
    assert not [text for file in (phrases.ROOT / "ui").rglob("*.py") for text in bypassing(file.read_bytes())]


@pytest.mark.parametrize("name", ["{name}", "{0.__class__} }{", '"A" \\1', "%n %1 %s", "Your time is up."])
def test_what_a_player_wrote_stays_as_it_is(qapp, name):
    language.speak("de")
    assert language.words(TableReason.COLOUR_TAKEN(name=name)) == f"Diese Farbe hat {name}."
    assert trn("{name} scored {n} point", "{name} scored {n} points", 2, name=name) == f"{name} hat 2 Punkte"
    assert wording.table(name) == name
    assert wording.table(f"{name}'s table") == f"Tisch von {name}"


def test_a_message_that_this_app_does_not_know_names_its_code(qapp):
    language.speak("de")
    assert language.words(Message("from_the_future", {"a": "b"})).endswith("nicht kennt (from_the_future).")


def test_lists_decimals_and_plurals_follow_the_window(qapp):
    def said():
        decimal = language.words(naming.decimal(1.5))
        return wording.names("ABC"), wording.names("ABCD"), decimal, trn("{n} point", "{n} points", 0)

    assert said() == ("A, B and C", "A, B and 2 others", "1.50", "0 points")
    language.speak("fr")
    assert said() == ("A, B et C", "A, B et 2 autres", "1,50", "0 point")
