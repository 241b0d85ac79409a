"""The first record of a round. The round's id is this record's hash, so nobody can forge it."""

import msgpack

from lanwords.core.game import AnyGame
from lanwords.core.game_types import GameOptions, Lineup
from lanwords.core.keys import short_hash
from lanwords.core.recording import Fact, GameDeal
from lanwords.core.records import Count, Record, to_builtins
from lanwords.table import standings
from lanwords.table.model import Header, Round, Table

ROUND_ID_LENGTH = 16
"""Long enough to be the key under which a round's records travel."""
SALT_LENGTH = 16


class Opening(Record, Fact, frozen=True, tag="opening"):
    """All that is fixed when a round starts."""

    header: Header
    scoring: Count
    deal: GameDeal


def header_for(table: Table, next_options: GameOptions, lineup: Lineup, salt: str) -> Header:
    """The header of the table's next round."""
    return Header(
        table=table.id,
        table_name=table.name,
        number=table.last_round_number + 1,
        game=table.game,
        options=next_options,
        series=table.standings.series,
        place=standings.next_place(table),
        lineup=lineup,
        people={player: seat.entrant for player, seat in table.players().items()},
        salt=salt,
        prepared=next_options != table.options,
        private=table.private,
        practice=table.practice,
    )


def opening_of(round: Round, game: AnyGame) -> Opening:
    return Opening(round.header, game.recording.scoring, game.recording.deal(round.state, round.header.lineup))


def encode_fact(fact: Fact) -> bytes:
    """A fact as the bytes that are signed and hashed."""
    data: bytes = msgpack.packb(to_builtins(fact))
    return data


def id_of_opening(opening: bytes) -> str:
    """The id of the round that has this encoded `Opening`."""
    return short_hash(opening, ROUND_ID_LENGTH)
