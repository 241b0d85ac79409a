"""The cards for the rounds that wait for this player, and for the tables nearby."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from lanwords.core.records import Record
from lanwords.present.home.reasons import RoundNote, TableNote
from lanwords.present.naming import clock, names, table_name
from lanwords.present.text import Text, dotted

if TYPE_CHECKING:
    from lanwords.client.events import Listing
    from lanwords.results.unattended import WaitingRound

VERBS = {
    "to play": RoundNote.PLAY_ROUND,
    "paused": RoundNote.CONTINUE_ROUND,
    "begun": RoundNote.CONTINUE_ROUND,
    "played": RoundNote.OPEN_ROUND,
}
REMEDIES = {"table_is_newer": TableNote.YOU_MUST_UPDATE, "table_is_older": TableNote.THEY_MUST_UPDATE}
"""A card has no room for the whole message."""


class HomeLists(Record, frozen=True):
    rounds: tuple[tuple[WaitingRound, Listing | None], ...]
    """Each with its table, if somebody nearby has that open."""
    tables: tuple[Listing, ...]
    says_nobody_is_here: bool


class RoundText(Record, frozen=True):
    name: Text
    about: Text
    verb: Text
    is_my_move: bool


class TableText(Record, frozen=True):
    name: Text
    about: Text
    can_join: bool


def home_lists(waiting: Sequence[WaitingRound], listings: Sequence[Listing]) -> HomeLists:
    """A table at which a round waits for me has that round's card, and no other."""
    listed, with_round = {one.summary.table: one for one in listings}, {round.table for round in waiting}
    return HomeLists(
        rounds=tuple((round, listed.get(round.table)) for round in waiting),
        tables=tuple(listing for table, listing in listed.items() if table not in with_round),
        says_nobody_is_here=not listed,
    )


def round_text(round: WaitingRound, games: Mapping[str, str], languages: Mapping[str, str]) -> RoundText:
    """`games` and `languages` hold the titles of those that this app has."""
    about = dotted(games.get(round.game), languages.get(round.language), _round_state(round))
    return RoundText(table_name(round.table_name), about, VERBS[round.mine](), round.mine != "played")


def table_text(listing: Listing, games: Mapping[str, str], languages: Mapping[str, str]) -> TableText:
    table = listing.summary
    if listing.trouble:
        return TableText(table_name(table.name), REMEDIES[listing.trouble.code](), can_join=False)
    code = TableNote.CARD_NEEDS_CODE() if table.private else ""
    about = dotted(games.get(table.game), languages.get(table.language), _table_state(listing), code)
    return TableText(table_name(table.name), about, can_join=True)


def _round_state(round: WaitingRound) -> Text:
    match round.mine:
        case "paused":
            return RoundNote.CARD_PAUSED()
        case "begun":
            return RoundNote.CARD_CLOCK_RUNS()
        case "played" if round.expected:
            return dotted(RoundNote.CARD_PLAYED(), RoundNote.CARD_WAITING_FOR(names=names(round.expected)))
        case "played":
            return dotted(RoundNote.CARD_PLAYED(), RoundNote.CARD_STILL_OPEN())
    return dotted(
        RoundNote.CARD_YOUR_TURN(), RoundNote.CARD_PLAYED_BY(names=names(round.played)) if round.played else ""
    )


def _table_state(listing: Listing) -> Text:
    table = listing.summary
    if not table.free:
        return TableNote.CARD_FULL()
    if not table.hosted:
        return TableNote.CARD_RECONNECTING()
    if table.seconds_left is None:
        return TableNote.CARD_IN_LOBBY()
    if table.own_pace:
        return TableNote.CARD_DROP_IN()
    return (
        TableNote.CARD_PLAYING_FOR(time=clock(table.seconds_left))
        if table.seconds_left
        else TableNote.CARD_PLAYING()
    )
