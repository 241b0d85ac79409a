"""The `JoinRequest` that each button of the home screen makes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from lanwords.client.requests import JoinRequest
from lanwords.table.joining import NewTable, TableFilter

if TYPE_CHECKING:
    from lanwords.client.events import Listing
    from lanwords.core.game import AnyGame
    from lanwords.core.game_types import Skill
    from lanwords.results.unattended import WaitingRound

PRACTICE_BOTS: tuple[Skill, ...] = ("easy", "fair")
KEPT_SEAT = JoinRequest(come_back=True, paused=True)


def default_game(games: Mapping[str, AnyGame]) -> AnyGame:
    return next(iter(games.values()))


def play_now(game: AnyGame, language: str) -> JoinRequest:
    """Any open table. The game and the language are for the one that is founded if there is none."""
    return JoinRequest(table_filter=TableFilter(), new_table=NewTable(game.name, game.defaults(language)))


def practice(game: AnyGame, options: Any, language: str, name: str) -> JoinRequest:
    new_table = NewTable(game.name, options.but(language=language), name, bots=PRACTICE_BOTS)
    return JoinRequest(new_table=new_table, alone=True)


def open_table(game: AnyGame, language: str, name: str, private: bool, organised: bool) -> JoinRequest:
    """Without a name, each reader sees it called after its founder in their own language."""
    return JoinRequest(
        new_table=NewTable(game.name, game.defaults(language), name, private=private, organised=organised)
    )


def waiting_round(round: WaitingRound) -> JoinRequest:
    """A turn that can be paused is taken up paused, so that no second is lost before the player is ready."""
    return JoinRequest(round=round.id, alone=round.practice, paused=True)


def listed_table(listing: Listing, watching: bool, kept_table: Callable[[], str | None]) -> JoinRequest | None:
    """None if the player must first type a code. `kept_table` may read the disk, so it is called only if needed."""
    if not listing.summary.private:
        return JoinRequest(table=listing.destination)
    return KEPT_SEAT if not watching and kept_table() == listing.summary.table else None


def latest_listing(listing: Listing, listings: Iterable[Listing]) -> Listing:
    """A table may have moved to another address while its code was typed."""
    return next((one for one in listings if one.summary.table == listing.summary.table), listing)
