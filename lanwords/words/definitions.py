"""What a word means, and how that is stored.

A language's definitions are lines of text, one a word, in the order of their tiles. They are cut into
pages, each named after its first word, so that a look-up reads one page only.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

import msgspec

from lanwords.core.records import Record

PartOfSpeech = Literal["noun", "verb", "adjective", "adverb", "other"]
PAGE_LINES = 2000


class Sense(Record, frozen=True):
    """One meaning of a word."""

    lemma: str
    """The form that a dictionary lists: "mouse" for MICE."""
    part: PartOfSpeech
    gloss: str


def pages(senses: Mapping[str, Sequence[Sense]]) -> Iterator[tuple[str, bytes]]:
    """The name and text of each page, from the senses by tiles."""
    words = sorted(senses)
    for start in range(0, len(words), PAGE_LINES):
        lines = (
            "\t".join([tiles, *(f"{sense.lemma}|{sense.part}|{sense.gloss}" for sense in senses[tiles])])
            for tiles in words[start : start + PAGE_LINES]
        )
        yield words[start], ("\n" + "\n".join(lines) + "\n").encode()


def page_for(tiles: str, names: Sequence[str]) -> str:
    """The one page that may hold the word."""
    return names[max(0, bisect_right(names, tiles) - 1)]


def senses_on(page: bytes, tiles: str) -> tuple[Sense, ...]:
    """The senses that a page gives for a word. Empty if it does not list the word."""
    line = page.partition(f"\n{tiles}\t".encode())[2].partition(b"\n")[0].decode()
    fields = (
        dict(zip(Sense.__struct_fields__, sense.split("|"), strict=True)) for sense in line.split("\t") if sense
    )
    return tuple(msgspec.convert(sense, Sense) for sense in fields)
