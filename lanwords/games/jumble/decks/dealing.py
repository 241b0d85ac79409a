"""Setting a round up: which cards, in which order, and who draws which letter."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import Lineup
from lanwords.core.text import one_line
from lanwords.games.jumble.decks.deck import (
    LETTERS,
    MAX_DEFINITION_LENGTH,
    Card,
    DeckLibrary,
    card_faults,
    card_key,
)
from lanwords.games.jumble.decks.deck_transfer import Notes, unpack
from lanwords.games.jumble.decks.scramble import scramble
from lanwords.games.jumble.groups import MAX_FOR_GROUPS, dealt_into_groups, pile
from lanwords.games.jumble.model import Dealt, Groups, Hand, Options, State
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.words.lexicon import Lexicon

MAX_DEALT = 400
"""Four even players need 77 cards for a game to 20. Scrambling many more would delay the host's heartbeat."""


def check(options: Options, content: DeckLibrary) -> None:
    """Raises a `Problem` if this app lacks the language, or the chosen built-in deck."""
    content.lexicon(options.language)
    if options.deck and not options.own and all(d.name != options.deck for d in content.decks(options.language)):
        raise IllegalMove(JumbleReason.NO_SUCH_DECK(deck=one_line(options.deck, 40)))


def start(
    options: Options, lineup: Lineup, content: DeckLibrary, rng: Random, now: float, notes: Notes
) -> tuple[Groups, Options]:
    """Shuffles and scrambles the cards, and gives each player a group and a letter."""
    lexicon = content.lexicon(options.language)
    if options.own:
        brought = _shuffled(unpack(notes), content, rng)[:MAX_DEALT]
        cards = [card for card in brought if not card_faults(card, lexicon)]
    else:
        cards = _built_in(options, content, rng)
    groups = dealt_into_groups(lineup, rng)
    dealt = tuple(islice(_scrambled(cards, lexicon, rng), MAX_DEALT if len(groups) == 1 else MAX_FOR_GROUPS))
    if not dealt:
        raise IllegalMove(JumbleReason.NO_DECK_IN_LANGUAGE())
    games = {}
    for number, players in enumerate(groups, 1):
        letters = rng.sample(range(len(LETTERS)), len(players))
        hands = {player: Hand(letter) for player, letter in zip(players, letters, strict=True)}
        own = pile(dealt, number, len(groups))
        games[str(number)] = State(options, lexicon.alphabet.tiles, own, hands, players, rng.choice(players), now)
    return Groups(games), options


def max_players(options: Options) -> int | None:
    return len(LETTERS) if options.four_seats else None


def _built_in(options: Options, content: DeckLibrary, rng: Random) -> list[Card]:
    """The chosen deck, then the others of its level."""
    decks = content.decks(options.language)
    chosen = [deck for deck in decks if deck.name == options.deck]
    has_junior = any(deck.level == "junior" for deck in decks)
    level = chosen[0].level if chosen else "junior" if options.young and has_junior else "standard"
    others = [deck for deck in decks if deck.level == level and deck.name != options.deck]
    return [
        card
        for pile in (chosen, others)
        for card in _shuffled((card for deck in pile for card in deck.cards), content, rng)
    ]


def _shuffled(cards: Iterable[Card], content: DeckLibrary, rng: Random) -> list[Card]:
    """The cards in a random order, but with those that were shown lately towards the end."""
    seen, pile = content.seen(), list(cards)
    rng.shuffle(pile)
    pile.sort(key=lambda card: seen.get(card_key(card.definition), -1))
    fresh = sum(card_key(card.definition) not in seen for card in pile)
    stale = (len(pile) + fresh) // 2  # or a deck that has been played through would repeat its order
    pile[fresh:stale] = rng.sample(pile[fresh:stale], stale - fresh)
    pile[stale:] = rng.sample(pile[stale:], len(pile) - stale)
    return pile


def _scrambled(cards: Iterable[Card], lexicon: Lexicon, rng: Random) -> Iterator[Dealt]:
    for card in cards:
        answers = tuple(map(lexicon.alphabet.fold, card.words))
        scrambles = tuple(filter(None, (scramble(answer, lexicon, rng) for answer in answers)))
        if len(scrambles) == len(LETTERS):
            yield Dealt(one_line(card.definition, MAX_DEFINITION_LENGTH), answers, scrambles, card.words)
