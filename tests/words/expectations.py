"""What the tests expect of each language's list. It is data, in `expected/<code>.toml`."""

from pathlib import Path

import msgspec


class Expected(msgspec.Struct, forbid_unknown_fields=True):
    """Lists of words have spaces between them."""

    name: str
    common: str
    """Everyday words that are names too, start sentences, or look like abbreviations."""
    awkward: str
    innocent: str
    """They only resemble awkward words."""
    obscene: str
    harmless: str
    """They only resemble obscenities."""
    masked_name: str
    rude_runs: str = ""
    """A pattern for what no scramble may hold, beside English obscenities."""


def expected(code):
    return msgspec.toml.decode((Path(__file__).with_name("expected") / f"{code}.toml").read_bytes(), type=Expected)
