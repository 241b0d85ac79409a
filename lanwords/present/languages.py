"""The languages that the app speaks, and text in one of them for a front end without Qt."""

import json
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files

from lanwords.present.text import Text, worded

SPOKEN = {
    "en": "English",
    "de": "Deutsch",
    "fr": "Français",
    "es": "Español",
    "it": "Italiano",
    "nl": "Nederlands",
    "pt": "Português",
}
SINGULAR_FOR_ZERO = ("fr", "pt")


def wording(code: str) -> Callable[[Text], str]:
    """For any other code, English."""
    if code == "en" or code not in SPOKEN:
        return worded
    phrases = _catalogue(code)

    def translate(phrase: str) -> str:
        return phrases.get(phrase, [phrase])[-1]

    def choose_form(one: str, many: str, n: int) -> str:
        is_singular = n == 1 or (n == 0 and code in SINGULAR_FOR_ZERO)
        return phrases.get(many, [one, many])[0 if is_singular else -1]

    return partial(worded, translate=translate, choose_form=choose_form)


@cache
def _catalogue(code: str) -> dict[str, list[str]]:
    """For each English phrase its translation, or its singular and plural."""
    phrases: dict[str, list[str]] = json.loads((files("resources") / "translations" / f"{code}.json").read_bytes())
    return phrases
