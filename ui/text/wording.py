"""Small pieces that many of the window's phrases share, in its language."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lanwords.core.game_types import Skill
from lanwords.present import naming, text
from ui.text.language import mark, tr, words

if TYPE_CHECKING:
    from lanwords.table.view import TableView

SKILLS: dict[Skill, str] = {"easy": mark("Easy"), "fair": mark("Fair"), "sharp": mark("Sharp")}


def skill(name: Skill) -> str:
    return tr(SKILLS[name])


def table(name: str) -> str:
    return words(naming.table_name(name))


def name_of(view: TableView, player: str | None) -> str:
    return words(naming.name_of(view, player))


def names(people: Sequence[str]) -> str:
    return words(naming.names(people))


def dotted(*parts: str | None) -> str:
    return words(text.dotted(*parts))
