"""Small pieces that many of the window's phrases share, in its language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lanwords.present import naming, text
from ui.text.language import words

if TYPE_CHECKING:
    from lanwords.table.view import TableView


def table(name: str) -> str:
    return words(naming.table_name(name))


def name_of(view: TableView, player: str | None) -> str:
    return words(naming.name_of(view, player))


def names(people: Sequence[str]) -> str:
    return words(naming.names(people))


def dotted(*parts: str | None) -> str:
    return words(text.dotted(*parts))
