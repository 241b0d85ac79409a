"""Finds all that is to be translated, in the source."""

import ast
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

SENTENCE = re.compile(r'(?=.* [a-z]{2})([A-Z{"]|macOS).*[.:]|(Sheet \{\w+\}, row|Row) \{\w+\}')
"""A string in `lanwords` is for the player if it is written as a sentence, or names a row of a spreadsheet."""
NOT_IN_THE_WINDOW = (
    "lanwords/__main__.py",
    "lanwords/cli/*",
    "lanwords/games/*/script.py",
    "lanwords/games/wordz/files/boards.py",
    # The window has its own words for these, or is not yet open.
    "lanwords/store/folders.py",
    "lanwords/store/history/*",
)
FOR_THE_LOG = re.compile(r"(log|logging)\.\w+|self\._note|m\.Bye")
"""The calls whose text only the log shows."""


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


def from_below() -> list[str]:
    """The templates of the sentences that reach the window as text."""
    found: set[str] = set()
    for file in (ROOT / "lanwords").rglob("*.py"):
        if not any(file.match(pattern) for pattern in NOT_IN_THE_WINDOW):
            found.update(_strings(ast.parse(file.read_bytes()), {}))
    return sorted(filter(SENTENCE.fullmatch, found))


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []


def _strings(node: ast.AST, variables: dict[str, ast.expr]) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()):  # a docstring
            return
        case ast.Call(called) if FOR_THE_LOG.fullmatch(ast.unparse(called)):
            return
        case ast.Constant(str()) | ast.JoinedStr():
            yield from map(_numbered, _wordings(node, variables))
            return
        case ast.FunctionDef():
            variables = {}
        case ast.Assign([ast.Name(name)], ast.IfExp() | ast.BoolOp() as choice):
            variables[name] = choice
    for child in ast.iter_child_nodes(node):
        yield from _strings(child, variables)


def _wordings(node: ast.expr, variables: dict[str, ast.expr]) -> list[str]:
    """A field that chooses between pieces of English gives a whole template for each."""
    match node:
        case ast.Constant(str(text)):
            return [text.replace("{", "{{").replace("}", "}}")]
        case ast.JoinedStr(parts):
            return ["".join(pieces) for pieces in product(*(_wordings(part, variables) for part in parts))]
        case ast.FormattedValue(value):
            return _wordings(value, variables)
        case ast.IfExp(_, one, other) | ast.BoolOp(ast.Or(), [one, other]):
            return _wordings(one, variables) + _wordings(other, variables)
        case ast.Name(name) if name in variables:
            wordings = _wordings(variables[name], {})
            if any(" " in wording for wording in wordings):
                return wordings
    return [f"{{{_name(node)}}}"]


def _name(node: ast.expr) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name.lower().strip("_")
        case ast.Call(ast.Name("len")):
            return "count"
        case ast.Call(_, [inner, *_]) | ast.Subscript(inner) | ast.BinOp(inner):
            return _name(inner)
    return "value"


def _numbered(template: str) -> str:
    """Fields of the same name may hold different things, so the later ones get a number."""
    seen: list[str] = []

    def rename(field: re.Match[str]) -> str:
        seen.append(name := field[1])
        return f"{{{name}{seen.count(name)}}}" if seen.count(name) > 1 else field[0]

    return re.sub(r"(?<!\{)\{(\w+)\}", rename, template)
