"""People's given names and surnames, from many countries."""

import ast
from collections.abc import Iterator
from functools import cache

from lanwords.words.lexicon import WORD
from recipes.sources import npm, pypi


@cache
def names() -> set[str]:
    """In lower case. "Van Dyke" is two."""
    listed = (npm("humannames", "1.0.5") / "list.txt").read_text("utf-8")
    return {word.lower() for text in (listed, *_of_faker()) for word in WORD.findall(text)}


def _of_faker() -> Iterator[str]:
    """Its names are strings in Python source, which is read and not run."""
    for file in (pypi("faker", "40.54.0") / "faker/providers/person").glob("*/__init__.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Assign) and "name" in ast.unparse(node.targets[0]):
                constants = (part.value for part in ast.walk(node.value) if isinstance(part, ast.Constant))
                yield from (text for text in constants if isinstance(text, str))
