"""The first record of a round. The round's id is its hash, so nobody can pass off another as that round's."""

import msgpack

from lanwords.core.game import AnyGame
from lanwords.core.game_types import GameOptions, Lineup
from lanwords.core.keys import hashed
from lanwords.core.recording import Fact, GameDeal
from lanwords.core.records import Count, Record, to_builtins
from lanwords.table import standings
from lanwords.table.model import Header, Round, Table

ROUND_ID_LENGTH = 16
"""Long enough to be the key under which a round's records travel."""
SALT_LENGTH = 16


class Opening(Record, Fact, frozen=True, tag="opening"):
    header: Header
    scoring: Count
    deal: GameDeal


def header_for(table: Table, next_options: GameOptions, lineup: Lineup, salt: str) -> Header:
    return Header(
        table=table.id,
        table_name=table.name,
        number=table.played + 1,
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


def packed(fact: Fact) -> bytes:
    data: bytes = msgpack.packb(to_builtins(fact))
    return data


def id_of_opening(opening: bytes) -> str:
    return hashed(opening, ROUND_ID_LENGTH)
