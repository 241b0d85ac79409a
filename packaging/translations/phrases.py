"""Finds all that is to be translated, in the source."""

import ast
from importlib import import_module
from pathlib import Path

from lanwords.core.messages import UNKNOWN, Reason
from lanwords.present.text import PhraseList

ROOT = Path(__file__).resolve().parents[2]


def of_the_window() -> dict[str, str | None]:
    """The phrases of `tr`, `mark` and `trn`, the last with their singular."""
    found: dict[str, str | None] = {}
    for file in sorted((ROOT / "ui").rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("tr" | "mark"), [phrase, *_]):
                    found |= {text: found.get(text) for text in _literals(phrase)}
                case ast.Call(ast.Name("trn"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]):
                    found[many] = one
    return found


def from_below() -> dict[str, str | None]:
    """The templates of the messages and phrases that can reach the window, each plural with its singular."""
    for file in (ROOT / "lanwords").rglob("reasons.py"):
        import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
    lists = (one for one in Reason.__subclasses__() if one.__module__.startswith("lanwords."))
    messages = dict.fromkeys((UNKNOWN, *(reason.value for one in lists for reason in one)))
    return messages | {phrase.value: phrase.singular for one in PhraseList.__subclasses__() for phrase in one}


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []
