"""Text from players and files, made fit to show."""

import re
import unicodedata

MAX_MARKS = 2
"""Accents on one letter."""
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode counts these as letters or symbols
JOINERS = "\u200c\u200d\u180e"
"""Invisible, but part of the spelling in Persian, Indic scripts and Mongolian, and of many emoji."""
REGIONAL_FLAG = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f")
"""Such as Scotland's: a black flag, and the region's code in invisible tags."""


def one_line(text: str, limit: int) -> str:
    """At most `limit` characters, with no control or direction mark and no tower of accents.

    Empty if nothing in it can be seen.
    """
    text = unicodedata.normalize("NFC", text[: limit * 20])
    in_flags = {at for flag in REGIONAL_FLAG.finditer(text) for at in range(*flag.span())}
    kept: list[str] = []
    marks = 0
    for at, char in enumerate(text):
        category = unicodedata.category(char)
        if char.isspace() or char in BLANK_LETTERS:
            kept.append(" ")
        elif char in JOINERS:
            if kept and _takes_joiner(kept[-1]):
                kept.append(char)
        elif category in ("Mn", "Me"):
            marks += 1
            if marks <= MAX_MARKS:
                kept.append(char)
        elif category[0] != "C" or at in in_flags or (category == "Cn" and _may_be_new(char)):
            marks = 0
            kept.append(char)
    line = " ".join("".join(kept).split())[:limit].rstrip()
    return line if any(unicodedata.category(char) not in ("Mn", "Cf", "Zs") for char in line) else ""


def _takes_joiner(char: str) -> bool:
    """Scripts with capitals need none. There, a joiner would only hide a word from the masking of obscenities."""
    return not (char.isascii() or char.isupper() or char.islower() or char in JOINERS)


def _may_be_new(unassigned: str) -> bool:
    """Whether a Unicode that is newer than Python's tables may have given this code point a visible character."""
    code = ord(unassigned)
    never_assigned = 0xFDD0 <= code <= 0xFDEF or code & 0xFFFE == 0xFFFE
    kept_for_controls = code == 0x2065 or 0xFFF0 <= code <= 0xFFF8 or 0xE0000 <= code <= 0xE0FFF
    return not (never_assigned or kept_for_controls)
