"""Spaces, hyphens and apostrophes. They are no tiles, and stand ready between a word's slots."""

import re

from lanwords.words.alphabet import Alphabet

SLOT = "_"
"""A letter's place in a frame."""
SIGNS = re.compile(r"[ '-]+")
PLAIN_SIGNS = str.maketrans("\u2018\u2019\u02bc\u00b4`\u2010\u2011\u2013", "'''''---")


def with_signs(word: str, alphabet: Alphabet) -> str:
    """The word as tiles, with its signs in their plain form: T-SHIRT."""
    return alphabet.fold(word.translate(PLAIN_SIGNS))


def tiles_of(word: str, alphabet: Alphabet) -> str:
    """What a player has to lay: TSHIRT."""
    return SIGNS.sub("", with_signs(word, alphabet))


def frame_of(word: str, alphabet: Alphabet) -> str:
    """The word's signs, and a `SLOT` for each tile: "_-_____". Empty for a word without signs."""
    signed = with_signs(word, alphabet)
    return re.sub(r"[^ '-]", SLOT, signed) if SIGNS.search(signed) else ""
