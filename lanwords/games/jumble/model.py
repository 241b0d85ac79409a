"""The records of Word Jumble.

One round at the table is a game for each group: a race over many cards. As in the game's own rules, the field
`round` counts those cards.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from lanwords.core.game_types import GameMove, GameOptions, GameState
from lanwords.core.records import Count, Id, Record, Seconds
from lanwords.games.jumble.decks.deck import MAX_DECK_NAME_LENGTH, MAX_WORD_LENGTH, Card

GOAL, YOUNG_GOAL = 20, 10
MIN_ROUND_SECONDS, MAX_ROUND_SECONDS = 1, 3600
MIN_PLAYERS = 2
MAX_GROUPS = 8
CALL_WAIT = 0.275
"""The least that the host waits for calls that are on their way."""
GAP = " "
"""A slot without a tile."""

Letter = Annotated[int, Meta(ge=0, le=3)]
"""An identification card: 0 is A, in orange."""
Slot = Annotated[int, Meta(ge=0, lt=MAX_WORD_LENGTH)]
Four = Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]
Doing = Literal["racing", "called", "wrong", "passed", "sitting out", "away"]


class Options(Record, GameOptions, frozen=True, tag="jumble"):
    """A table's settings for Word Jumble. `young` is the variant for younger players."""

    language: Id = "en"
    seconds: Annotated[int, Meta(ge=MIN_ROUND_SECONDS, le=MAX_ROUND_SECONDS)] = 60
    goal: Annotated[int, Meta(ge=1, le=GOAL)] | None = None
    young: bool = False
    deck: Annotated[str, Meta(max_length=MAX_DECK_NAME_LENGTH)] = ""
    """The built-in deck to begin with. Without one, all of a level are shuffled together."""
    own: bool = False
    """Play the deck that somebody has brought to the table."""
    four_seats: bool = False
    """More than four take turns, and do not play in groups."""

    @property
    def cards_to_win(self) -> int:
        return self.goal or (YOUNG_GOAL if self.young else GOAL)


def open_to(letter: int, four: tuple[str, ...], any_word: bool) -> tuple[str, ...]:
    """Those of a card's four words, or scrambles, that the player with this letter may solve."""
    return four if any_word else four[letter : letter + 1]


class Move(Record, GameMove, frozen=True):
    """The base of the moves. Each names its card's number, so that a late one cannot land on the next card."""

    round: Count


class Flip(Move, frozen=True, tag="flip"):
    """The reader turns the card over."""


class Lay(Move, frozen=True, tag="lay"):
    """Lays tiles into the free slots, from `slot` on."""

    waited_for: ClassVar[bool] = False
    tiles: Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH + 1)]
    slot: Slot = 0


class Take(Move, frozen=True, tag="take"):
    """Takes back the tile in one slot, or all."""

    waited_for: ClassVar[bool] = False
    slot: Slot | None = None


class Swap(Move, frozen=True, tag="swap"):
    """Moves a tile to another slot without letting go of it."""

    slot: Slot
    to: Slot


class Done(Move, frozen=True, tag="done"):
    """Calls the tiles that are laid as the answer."""


class Pass(Move, frozen=True, tag="pass"):
    """Gives up on this card."""


class Hint(Move, frozen=True, tag="hint"):
    """Younger players ask for one more of the first letters, which all are then shown."""


class Reached(Move, frozen=True, tag="reached"):
    """The player's timer has passed this time. Their app says so by itself, after all their earlier moves."""


class GiveUp(Move, frozen=True, tag="give-up"):
    """Ends a game that waits for players."""


class Dealt(Record, frozen=True, array_like=True):
    """A card in play, with its four words as tiles, scrambled, and as they are spelled.

    A one-word card has its word four times, in a scramble for each player.
    """

    definition: str
    answers: Four
    scrambles: Four
    spellings: Four
    frames: Annotated[tuple[str, ...], Meta(max_length=4)] = ()
    """Where the spaces, hyphens and apostrophes of each word stand. Empty if none has any."""
    also: tuple[str, ...] = ()
    """The other words that are right, on a card without a clue."""

    @property
    def is_single(self) -> bool:
        return self.answers[0] == self.answers[1]


class Call(Record, frozen=True, array_like=True):
    """A player's *Done*: its time on their own timer, and whether the word was right."""

    at: Seconds
    right: bool


class Hand(Record, frozen=True):
    """One player's letter, the number of cards that they have won (`stack`), and their play on this card."""

    letter: Letter
    stack: Count = 0
    left: bool = False
    sits_out: Count = 0
    """The number of the card that they must sit out, after a wrong call."""
    laid: str = ""
    """One character a slot, without the gaps at the end. A letter's second and third tiles are black."""
    passed: bool = False
    call: Call | None = None
    slips: Count = 0
    """A younger player's wrong calls on this card."""
    reached: Seconds = -1.0
    """All their moves on this card up to this time have arrived."""
    tried: str = ""
    """Their last wrong word on this card."""


class Result(Record, frozen=True):
    """How one card was decided."""

    round: Count
    card: Dealt
    winner: Id | None = None
    word: str = ""
    seconds: Seconds = 0.0
    beaten: tuple[Id, ...] = ()
    """The players who were right too, but later."""
    wrong: tuple[Id, ...] = ()
    present: tuple[Id, ...] = ()
    tried: dict[Id, str] = {}
    """The wrong words. A view has only its own player's."""


class State(Record, frozen=True):
    """All of one group's game, the answers included."""

    options: Options
    tiles: str
    cards: Annotated[tuple[Dealt, ...], Meta(min_length=1)]
    hands: dict[Id, Hand]
    """By player, clockwise."""
    online: tuple[Id, ...]
    reader: Id
    since: Seconds
    """When this card was put down, or flipped."""
    round: Annotated[int, Meta(ge=1)] = 1
    flipped: bool = False
    extra: Seconds = 0.0
    """How long the game has stood still since then."""
    stopped: Seconds | None = None
    """Since when it has stood still for want of players."""
    decide_at: Seconds | None = None
    """Set once somebody has called the right word. Until this time, a quicker player's call may still arrive."""
    last: Result | None = None
    ending: str = ""
    trail: tuple[str, ...] = ()
    """Who has won each card so far; empty for a discard."""
    hints: Count = 0
    """How many first letters of this card's words are shown."""

    @property
    def any_word(self) -> bool:
        """Whether a player may spell any of this card's words."""
        return self.options.young and not self.card.is_single

    @property
    def card(self) -> Dealt:
        return self.cards[min(self.round, len(self.cards)) - 1]


class Groups(Record, GameState, frozen=True, tag="jumble-game"):
    """All of a round."""

    games: Annotated[dict[Annotated[str, Meta(pattern=r"^[1-8]\Z")], State], Meta(min_length=1)]
    """By the group's number. Four players or fewer are one group."""


class Rival(Record, frozen=True):
    """What everybody sees of a player: their progress, but not their letters."""

    letter: int
    stack: int
    laid: int
    slots: int
    doing: Doing
    black: str
    """The black tiles that they hold."""
    slips: int = 0


class GroupView(Record, frozen=True):
    """What everybody may see of any group."""

    number: int
    clue: str
    """Empty between two cards."""
    players: dict[str, Rival]
    waiting: bool
    winners: tuple[str, ...]
    """Empty until its game is over."""


class View(Record, frozen=True):
    """A round as one player or watcher may see it: their group's game, or for anybody else the first that runs."""

    me: str | None
    options: Options
    tiles: str
    round: int
    cards_left: int
    discards: int
    reader: str
    definition: str | None
    """None until the card is flipped. A one-word card may have an empty one."""
    scrambles: tuple[str, ...]
    spare_scrambles: tuple[str, ...]
    """Other orders of my word, for a reshuffle. The answer is not among them, but any may be another word."""
    players: dict[str, Rival]
    laid: str
    waiting: bool
    paused: float
    """How long the game has stood still during this card."""
    last: Result | None
    ending: str
    is_single: bool = False
    """True for a one-word card, which has no pool."""
    letters_matter: bool = True
    """False before the first card of a deck that has only one-word cards."""
    frame: str = ""
    """The signs of my word, between a `SLOT` for each of its letters. Empty if it has none."""
    hints: tuple[str, ...] = ()
    """The first letters of each word, as far as they have been asked for."""
    can_hint: bool = False
    groups: tuple[GroupView, ...] = ()
    """Empty unless there are several."""
    missed: tuple[Card, ...] = ()
    """The cards that nobody won, once every group has finished."""

    @property
    def any_word(self) -> bool:
        return self.options.young and not self.is_single

    @property
    def mine(self) -> Rival | None:
        return self.players.get(self.me or "")

    @property
    def my_scrambles(self) -> tuple[str, ...]:
        """The scrambles that I may solve."""
        return open_to(self.mine.letter, self.scrambles, self.any_word) if self.mine else ()

    @property
    def racing(self) -> bool:
        """Whether I can lay tiles now."""
        return self.definition is not None and self.mine is not None and self.mine.doing == "racing"
