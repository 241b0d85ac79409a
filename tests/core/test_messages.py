"""Messages are codes with fields."""

import ast
from importlib import import_module
from string import Formatter

import pytest

from lanwords.core.messages import Message, Reason
from lanwords.table.reasons import TableReason
from tests.apps import ROOT


def test_a_message_is_worded_from_its_template_and_its_fields_stay_as_they_are():
    message = TableReason.COLOUR_TAKEN(name="{name} %s")
    assert message == Message("colour_taken", {"name": "{name} %s"})
    assert str(message) == "{name} %s has that colour."
    assert message.words(lambda _template: "Diese Farbe hat {name}.") == "Diese Farbe hat {name} %s."


def test_whatever_another_machine_sends_can_be_worded():
    assert str(Message("colour_taken", {"other": "x"})) == " has that colour."
    assert "(unheard_of)" in str(Message("unheard_of"))
    assert str(TableReason.COLOUR_TAKEN(name="A\x1b[2J\nB").cleaned()) == "A[2J B has that colour."


def test_one_code_has_one_sentence():
    with pytest.raises(ValueError, match="colour_taken"):
        Reason("Rival", {"COLOUR_TAKEN": "Another sentence."})


def test_every_message_in_the_source_is_given_the_fields_of_its_template():
    files = [file for package in ("lanwords", "ui") for file in (ROOT / package).rglob("*.py")]
    lists = {}
    for file in (one for one in files if one.name == "reasons.py"):
        module = vars(import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)))
        lists |= {name: one for name, one in module.items() if isinstance(one, type) and issubclass(one, Reason)}
    calls = [
        node for file in files for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)
    ]
    checked = 0
    for call in calls:
        owner, _, code = ast.unparse(call.func).partition(".")
        if owner in lists and code.isidentifier():
            wanted = {name for _, name, _, _ in Formatter().parse(lists[owner][code].value) if name}
            assert {keyword.arg for keyword in call.keywords} == wanted, ast.unparse(call)
            checked += 1
    assert checked > 100
