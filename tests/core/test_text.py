import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanwords.core.text import one_line


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<img src=x>", "<img src=x>"),
        ("x" * 500, "x" * 16),
        ("  Sam\n\tSmith ", "Sam Smith"),
        ("\u202eSam\u200f\x1b[31m\x00", "Sam[31m"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0353" * 40, "x\u0353\u0353"),
        ("\u3164\u200b", ""),
        ("Sam\udcff", "Sam"),
    ],
)
def test_names_are_made_fit_to_show(text, shown):
    assert one_line(text, 16) == shown


@given(st.text())
def test_no_control_character_survives(text):
    shown = one_line(text, 16)
    assert len(shown) <= 16
    assert not any(unicodedata.category(char) in ("Cc", "Cf", "Zl", "Zp") for char in shown)
