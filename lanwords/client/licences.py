"""The licence notices that ship with the app."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import lanwords

OWN = ("NOTICE.md", "LICENSE")


def notices() -> dict[str, Traversable]:
    """By file name: the project's own first, then those of its data and, in a frozen app, of its libraries."""
    found: dict[str, Traversable] = {
        file.name: file
        for file in sorted(files("resources").joinpath("licences").iterdir(), key=lambda file: file.name.lower())
    }
    # A build puts these two among the others. In a checkout they lie at its top.
    return {name: found.pop(name, Path(lanwords.__file__).parents[1] / name) for name in OWN} | found
