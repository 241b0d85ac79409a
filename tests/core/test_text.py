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
        ("\u200d\u200c \ufe0f\u034f\U000e0100\U000e0067\u2065", ""),
        ("\u2067\u0633\u200f\u061c\u2069\U000e0067\uffff\U000e0fff", "\u0633"),
        ("S\u200dé\u200cb", "Séb"),
        ("\u0633" + "\u200c" * 40 + "\u0633", "\u0633\u200c\u0633"),
        ("\u0633" + "\u0353\u200d" * 4, "\u0633\u0353\u200d\u0353\u200d"),
    ],
)
def test_names_are_made_fit_to_show(text, shown):
    assert one_line(text, 16) == shown


@pytest.mark.parametrize(
    "name",
    [
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",  # Alireza, in Persian
        "\u0dc1\u0dca\u200d\u0dbb\u0dd3",  # Sri, in Sinhala
        "\u0d05\u0d35\u0d28\u0d4d\u200d",  # Malayalam, which can end with a joiner
        "\u1000\u103b\u1031\u102c\u103a",  # Kyaw, in Burmese: one letter and four marks
        "\U0001f469\U0001f3fd\u200d\U0001f680",  # an astronaut
        "\u2764\ufe0f\u200d\U0001f525",  # a heart on fire
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",  # Scotland's flag
        "Sam \U0001fae9",  # a face of Unicode 16
        "\U0003fff0",  # in no Unicode so far
    ],
)
def test_joiners_and_new_characters_stay(name):
    assert one_line(name, 16) == name


@given(st.text())
def test_no_control_character_survives(text):
    shown = one_line(text, 16)
    assert len(shown) <= 16
    unseen = {char for char in shown if unicodedata.category(char) in ("Cc", "Cf", "Zl", "Zp")}
    assert unseen <= set("\u200c\u200d\u180e")
