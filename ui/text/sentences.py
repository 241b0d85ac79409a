"""Translates the English sentences that come from below the window, or from another machine.

`packaging/translations` collects their templates from the source of `lanwords`.
"""

from functools import cache
from importlib.resources import files
from string import Formatter
from typing import NamedTuple

import msgspec

from ui.text import language

TEMPLATES = "sentences.json"
LONGEST = 1000


class Template(NamedTuple):
    text: str
    literals: list[str]
    """What stands before, between and after the fields."""
    names: list[str]

    @classmethod
    def of(cls, text: str) -> "Template":
        literals, names = [""], []
        for literal, name, _, _ in Formatter().parse(text):
            literals[-1] += literal
            if name is not None:
                names.append(name)
                literals.append("")
        return cls(text, literals, names)

    def match(self, sentence: str) -> dict[str, str] | None:
        """What the fields held. It reads from left to right, and never goes back."""
        if not self.names:
            return {} if sentence == self.literals[0] else None
        first, *between, last = self.literals
        if not (sentence.startswith(first) and sentence[len(first) :].endswith(last)):
            return None
        rest, values = sentence[len(first) : len(sentence) - len(last)], []
        for literal in between:
            value, found, rest = rest.partition(literal)
            if not found:
                return None
            values.append(value)
        return dict(zip(self.names, (*values, rest), strict=True))


@cache
def templates() -> list[Template]:
    """Whole sentences first, and then those that leave the least to their fields."""
    texts = msgspec.json.decode(files("resources").joinpath(language.FOLDER).joinpath(TEMPLATES).read_bytes())
    return sorted(map(Template.of, texts), key=lambda one: (bool(one.names), -sum(map(len, one.literals))))


def retell(sentence: str) -> str:
    """In the window's language, if the sentence is known. What its fields held stays as it is."""
    if language.speaking() != "en" and 0 < len(sentence) <= LONGEST:
        for template in templates():
            if (fields := template.match(sentence)) is not None:
                return language.tr(template.text, **fields)
    return sentence
