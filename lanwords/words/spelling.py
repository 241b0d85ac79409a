"""Finds the alphabet with which a game reads typed letters."""

from lanwords.core.errors import Problem
from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import Library


def alphabet_or(content: Library, language: str, tiles: str) -> Alphabet:
    """The language's alphabet or, if this app lacks the language, one made of these tiles.

    That is enough to play, because a round's state holds its own solution.
    """
    try:
        return content.lexicon(language).alphabet
    except Problem:
        return Alphabet(tiles)
