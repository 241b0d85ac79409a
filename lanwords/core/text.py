"""Text from players and files, made fit to show."""

import unicodedata

MOST_MARKS = 2
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode counts these as letters or symbols


def one_line(text: str, limit: int) -> str:
    """At most `limit` characters, with no control or direction mark and no tower of accents."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", text[: limit * 20]):
        category = unicodedata.category(char)
        if char.isspace() or char in BLANK_LETTERS:
            kept.append(" ")
        elif category[0] != "C":
            marks = marks + 1 if category[0] == "M" else 0
            if marks <= MOST_MARKS:
                kept.append(char)
    return " ".join("".join(kept).split())[:limit].rstrip()
