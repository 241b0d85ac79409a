"""Reads our own lists, which lie in a folder for each language."""

import re
from collections import defaultdict
from pathlib import Path

import msgspec

from lanwords.words.definitions import Sense

FOLDER = Path(__file__).parents[1]


def own_list(code: str, name: str, mark: str = "") -> set[str]:
    """The words of one of our lists that carry this mark."""
    words = re.sub("#.*", "", (FOLDER / code / name).read_text("utf-8")).split()
    return {word.removeprefix(mark) for word in words if re.fullmatch(re.escape(mark) + r"[\w·]{3,}", word)}


def own_lines(code: str, name: str) -> list[str]:
    """The lines of one of our tables, without comments and empty ones."""
    lines = (FOLDER / code / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def own_senses(code: str) -> dict[str, list[Sense]]:
    """The senses that we wrote, by each form that they stand for."""
    senses = defaultdict(list)
    for line in own_lines(code, "definitions.txt"):
        words, part, gloss = line.split("|")
        sense = msgspec.convert({"lemma": words.split()[0], "part": part, "gloss": gloss}, Sense)
        for word in words.split():
            senses[word].append(sense)
    return dict(senses)
