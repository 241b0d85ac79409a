"""The stored form of a round of Wordz: its deal, and the facts that are added to it."""

from typing import Annotated, ClassVar

from msgspec import Meta

from lanwords.core.recording import Fact, GameDeal, Scope
from lanwords.core.records import Count, Id, Record
from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH, Board
from lanwords.games.wordz.model import Options, Walk
from lanwords.games.wordz.rules import MAX_WORDS
from lanwords.words.lexicon import Tier

Walks = Annotated[tuple[Walk, ...], Meta(max_length=MAX_WORDS)]


class Deal(Record, GameDeal, frozen=True, tag="wordz-deal"):
    """All that is fixed when a round starts."""

    options: Options
    board: Board
    solution: dict[str, Tier]
    spellings: dict[str, str]
    scripts: dict[Id, Walks]
    """The whole turn of each bot of the table."""


class Admitted(Record, Fact, frozen=True, tag="wordz-admitted"):
    """A player has begun after the round's start."""

    player: Id
    script: Walks | None = None
    team: Count = 0


class Excused(Record, Fact, frozen=True, tag="wordz-excused"):
    """A player has declined, or left without a turn."""

    player: Id


class Heard(Record, Fact, frozen=True, tag="wordz-heard"):
    """The words that the table holds of a turn whose end has not arrived. They count until it does."""

    player: Id
    walks: Walks


class Closed(Record, Fact, frozen=True, tag="wordz-closed"):
    """Nobody else may begin, so the round has a result."""


class Finished(Record, Fact, frozen=True, tag="wordz-finished"):
    """A whole turn, under its player's signature."""

    scope: ClassVar[Scope] = Scope.PLAYER
    attempt: Id
    walks: Walks
    interrupted: bool = False
    """True if its app was restarted. The words that the table has `Heard` then count too."""


class HouseWord(Record, Fact, frozen=True, tag="wordz-house-word"):
    """A change of the table's house list."""

    language: Id
    word: Annotated[str, Meta(max_length=MAX_WORD_LENGTH)]
    counts: bool | None
    """None takes it off the list."""
    change: Count


RECORD_TYPES = (Deal, Admitted, Excused, Heard, Closed, Finished, HouseWord)
