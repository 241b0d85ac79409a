"""How a player's own deck travels with the table: packed, in pieces that each fit a frame."""

import zlib
from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta

from lanwords.core.errors import IllegalMove, Problem
from lanwords.core.game_types import GameNotes, GameRequest, NotesChange
from lanwords.core.records import Count, Id, Record
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import MAX_DECK_NAME_LENGTH, Card, Cards, Deck, DeckLibrary
from lanwords.games.jumble.reasons import JumbleReason

PIECE = 3500
MAX_PIECES = 400
MAX_UNPACKED = 5_000_000


class Label(Record, frozen=True):
    """Describes a deck that is brought to the table. Each of its pieces carries it."""

    name: Annotated[str, Meta(max_length=MAX_DECK_NAME_LENGTH)]
    language: Id
    cards: Count
    pieces: Annotated[int, Meta(ge=1, le=MAX_PIECES)]
    checksum: Count


class Bring(Record, GameRequest, frozen=True, tag="bring"):
    """One piece of a deck. The first puts any other deck away."""

    sets_up: ClassVar[bool] = True
    label: Label
    number: Count
    piece: Annotated[bytes, Meta(max_length=PIECE)]


class Notes(Record, GameNotes, frozen=True, tag="jumble-notes"):
    """The deck that has been brought to the table, as far as it has arrived."""

    label: Label | None = None
    pieces: tuple[bytes, ...] = ()


def pieces_of(deck: Deck) -> tuple[Bring, ...]:
    """The requests that bring a deck to the table, in order. Raises a `Problem` if it is too large."""
    packed = zlib.compress(msgspec.msgpack.encode(deck.cards))
    if len(packed) > PIECE * MAX_PIECES:
        raise Problem(JumbleReason.DECK_TOO_LARGE())
    pieces = [packed[at : at + PIECE] for at in range(0, len(packed), PIECE)]
    label = Label(deck.name, deck.language, len(deck.cards), len(pieces), zlib.crc32(packed))
    return tuple(Bring(label, number, piece) for number, piece in enumerate(pieces))


def amend(notes: Notes, change: NotesChange, content: DeckLibrary) -> Notes:
    """Adds one piece to the table's deck. Raises a `Problem`."""
    request = change.request
    if not isinstance(request, Bring):
        raise IllegalMove(JumbleReason.NOT_A_DECK())
    name = content.lexicon(request.label.language).masked_name(one_line(request.label.name, MAX_DECK_NAME_LENGTH))
    label = request.label.but(name=name)
    if request.number == 0:
        return Notes(label, (request.piece,))
    if label != notes.label or not len(notes.pieces) == request.number < label.pieces:
        raise IllegalMove(JumbleReason.DECK_REPLACED())
    return notes.but(pieces=(*notes.pieces, request.piece))


def view_notes(notes: Notes, player: str) -> Label | None:
    """The label of the table's deck, once it has arrived whole."""
    return notes.label if notes.label and len(notes.pieces) == notes.label.pieces else None


def unpack(notes: Notes) -> tuple[Card, ...]:
    """The cards of the table's deck. Raises a `Problem` if it is incomplete or damaged."""
    if view_notes(notes, "") is None:
        raise IllegalMove(JumbleReason.DECK_NOT_ARRIVED())
    try:
        unpacked = zlib.decompressobj().decompress(b"".join(notes.pieces), MAX_UNPACKED)
        cards: tuple[Card, ...] = msgspec.msgpack.decode(unpacked, type=Cards)
    except (zlib.error, ValueError, RecursionError):
        raise Problem(JumbleReason.DECK_DAMAGED()) from None
    return cards
