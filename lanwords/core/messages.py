"""What the app tells a player, as a code with fields. Only a front end turns that into words.

A message can therefore cross the network and be shown in each reader's own language, and a script can act on its
code. Each package lists its codes, with their English sentences, in a module called `reasons`.
"""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum
from typing import Annotated

from msgspec import Meta

from lanwords.core.records import Record
from lanwords.core.text import one_line

MAX_FIELD_LENGTH = 100
UNKNOWN = "The table says no, for a reason that this app does not know ({code})."

_templates: dict[str, str] = {}


class Message(Record, frozen=True, array_like=True):
    """One thing to tell a player: a `Reason`'s code, and the values for its template."""

    code: Annotated[str, Meta(pattern=r"^[a-z0-9_]{1,48}\Z")]
    fields: dict[str, str] = {}

    def words(self, translate: Callable[[str], str] = str) -> str:
        """The sentence, from its template as `translate` gives it. A field that is missing stays empty."""
        if self.code not in _templates:
            return translate(UNKNOWN).format(code=self.code)
        return translate(_templates[self.code]).format_map(defaultdict(str, self.fields))

    def cleaned(self) -> "Message":
        """A copy that is safe to print in a terminal, even if a stranger sent it."""
        return self.but(fields={name: one_line(value, MAX_FIELD_LENGTH) for name, value in self.fields.items()})

    def __hash__(self) -> int:
        return hash(self.code)

    def __str__(self) -> str:
        return self.words()


class Reason(Enum):
    """The base of each list of codes. A member's value is its English template, and calling it makes a `Message`.

    The code is the member's name in lower case. Scripts read it, so it never changes.
    """

    def __init__(self, template: str) -> None:
        self.code = self.name.lower()
        if _templates.setdefault(self.code, template) != template:
            raise ValueError(f"Two messages have the code {self.code}.")

    def __call__(self, **fields: object) -> Message:
        return Message(self.code, {name: str(value) for name, value in fields.items()})


class EnglishReason(Reason):
    """The base of codes that only a terminal or the log shows, and that are therefore not translated."""
