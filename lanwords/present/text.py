"""Text that has no language yet. A front end words it for each reader, with `worded`.

A `Message` has only strings for fields, since it crosses the network. A screen needs two things more: plurals, and
fields that are text to be translated in turn, such as a list of names. A `Phrase` is a message with those.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, Self, TypeAlias

from lanwords.core.messages import Message, Reason
from lanwords.core.records import Record

Translate = Callable[[str], str]
ChooseForm = Callable[[str, str, int], str]
"""From the English singular and plural, the reader's template for a number."""


def english_form(one: str, many: str, n: int) -> str:
    return one if n == 1 else many


class Phrase(Message, frozen=True):
    nested: dict[str, Text] = {}
    singular: str | None = None
    """The English template for when the field `n` is 1."""

    def words(self, translate: Translate = str, choose_form: ChooseForm = english_form) -> str:
        nested = {name: worded(text, translate, choose_form) for name, text in self.nested.items()}
        flat, one = Message(self.code, self.fields | nested), self.singular
        return flat.words(translate if one is None else lambda many: choose_form(one, many, int(self.fields["n"])))

    def __hash__(self) -> int:
        return hash(self.code)


class Joined(Record, frozen=True):
    parts: tuple[Text, ...]
    separator: str

    def __str__(self) -> str:
        return worded(self)


Text: TypeAlias = str | Message | Joined
"""A `str` is the same in every language, such as a name. Only the empty one is false. `str(text)` is English."""
Tone: TypeAlias = Literal["plain", "muted", "good", "bad"]
"""How a text should stand out. Each front end has a colour for it."""


class PhraseList(Reason):
    """The base of each list of phrases. A value is an English template, or a singular and a plural for `{n}`."""

    def __new__(cls, *forms: str) -> Self:
        member = object.__new__(cls)
        member._value_ = forms[-1]
        return member

    def __init__(self, *forms: str) -> None:
        super().__init__(forms[-1])
        self.singular = forms[0] if len(forms) > 1 else None

    def __call__(self, **fields: object) -> Phrase:
        nested: dict[str, Text] = {name: one for name, one in fields.items() if isinstance(one, Message | Joined)}
        plain = {name: str(value) for name, value in fields.items() if name not in nested}
        return Phrase(self.code, plain, nested, self.singular)


def joined(separator: str, *parts: Text | None) -> Text:
    """Leaves out the parts that are empty."""
    kept = tuple(part for part in parts if part)
    return Joined(kept, separator) if len(kept) > 1 else kept[0] if kept else ""


def dotted(*parts: Text | None) -> Text:
    return joined(" · ", *parts)


def worded(text: Text | None, translate: Translate = str, choose_form: ChooseForm = english_form) -> str:
    match text:
        case Phrase():
            return text.words(translate, choose_form)
        case Message():
            return text.words(translate)
        case Joined():
            return text.separator.join(worded(part, translate, choose_form) for part in text.parts)
    return text or ""
