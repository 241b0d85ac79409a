"""The three themes, as data."""

from collections.abc import Mapping
from typing import NamedTuple


class Palette(NamedTuple):
    colours: Mapping[str, str]
    """By role, and by the name of a player's hue."""
    as_text: Mapping[str, str] = {}
    """For the fills that are too pale to be read on a surface: the shade in which they are written."""
    edges: Mapping[str, str] = {}
    """For the fills that do not stand out by themselves: their outline."""


_HUES = {
    "orange": "#ffa53d",
    "blue": "#5cb2ff",
    "purple": "#c39bff",
    "green": "#4fd69c",
    "yellow": "#ffe066",
    "pink": "#ff9ccf",
    "turquoise": "#6be8ee",
    "lime": "#bfe866",
}
HUE_NAMES = tuple(_HUES)
"""In the order of the players' colours."""

DARK = Palette(
    {
        "BACKGROUND": "#15162b",
        "PANEL": "#202142",
        "RAISED": "#2f325e",
        "TEXT": "#f3f2ff",
        "MUTED": "#a9abd3",
        "GREY": "#a0a1b8",
        "INK": "#1a1a2e",
        "CREAM": "#fbf3e4",
        "STRONG": "#fbf3e4",
        "SHADE": "#0e0f1d",
        "TRACK": "#6669a3",
        "FOCUS": "#ffffff",
        "PINK": "#ff6eb4",
        "LINE": "#c2538f",
        "BLUE": "#4da6ff",
        "RED": "#ff7575",
        "GREEN": "#4fd69c",
        **_HUES,
    }
)

LIGHT = Palette(
    {
        "BACKGROUND": "#f1effa",
        "PANEL": "#ffffff",
        "RAISED": "#dfdcf3",
        "TEXT": "#211f45",
        "MUTED": "#55537f",
        "GREY": "#5f5e72",
        "INK": "#1a1a2e",
        "CREAM": "#fff6dc",
        "STRONG": "#37346e",
        "SHADE": "#56528a",
        "TRACK": "#8884b5",
        "FOCUS": "#211f45",
        "PINK": "#ff85c0",
        "LINE": "#d4589b",
        "BLUE": "#6ab5ff",
        "RED": "#ff8a8a",
        "GREEN": "#4fd69c",
        **_HUES,
        "yellow": "#ffd633",
        "turquoise": "#4fdbe3",
        "lime": "#aede45",
    },
    as_text={
        "PINK": "#b3166a",
        "BLUE": "#135cb8",
        "RED": "#b81c28",
        "GREEN": "#096b44",
        "orange": "#984800",
        "blue": "#135cb8",
        "purple": "#6f38c7",
        "green": "#096b44",
        "yellow": "#755c00",
        "pink": "#a82a6e",
        "turquoise": "#00686f",
        "lime": "#486700",
    },
    edges={"CREAM": "#a8843c"},
)

CONTRAST = Palette(
    {
        "BACKGROUND": "#000000",
        "PANEL": "#050505",
        "RAISED": "#1f1f1f",
        "TEXT": "#ffffff",
        "MUTED": "#ededed",
        "GREY": "#cccccc",
        "INK": "#010101",
        "CREAM": "#fefefe",
        "STRONG": "#ffffff",
        "SHADE": "#000000",
        "TRACK": "#bdbdbd",
        "FOCUS": "#ffff00",
        "PINK": "#ff9ed2",
        "LINE": "#ff7ac0",
        "BLUE": "#7cc4ff",
        "RED": "#ff9c9c",
        "GREEN": "#5cf0b0",
        **_HUES,
        "blue": "#7cc4ff",
        "purple": "#d0b0ff",
        "green": "#5cf0b0",
    },
    edges={"PANEL": "#bdbdbd", "RAISED": "#ffffff"},
)

PALETTES = {"dark": DARK, "light": LIGHT, "contrast": CONTRAST}
