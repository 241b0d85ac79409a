"""A word's letters in an order that is no word at all."""

from collections.abc import Iterator
from itertools import islice, permutations
from random import Random

from lanwords.words.lexicon import Lexicon, Tier

TRIES = 12
MAX_ORDERS = 5040
MIN_RUDE_LENGTH = 3


def scramble(word: str, lexicon: Lexicon, rng: Random) -> str | None:
    """By preference one that gives little away. None if there is none."""
    for order in islice(shuffles(word, rng), TRIES):
        if _hides(order, word) and is_nonsense(order, lexicon):
            return order
    orders = map("".join, islice(permutations(rng.sample(word, len(word))), MAX_ORDERS))
    return next((order for order in orders if order != word and is_nonsense(order, lexicon)), None)


def shuffles(word: str, rng: Random) -> Iterator[str]:
    letters = list(word)
    while True:
        rng.shuffle(letters)
        yield "".join(letters)


def is_nonsense(tiles: str, lexicon: Lexicon) -> bool:
    """It is no word, and nothing that we never offer can be read in it."""
    for start in range(len(tiles) - MIN_RUDE_LENGTH + 1):
        for end in range(start + MIN_RUDE_LENGTH, len(tiles) + 1):
            if not lexicon.begins(tiles[start:end]):
                break
            if (entry := lexicon.entry(tiles[start:end])) and entry.tier is Tier.NEVER_OFFERED:
                return False
    return lexicon.entry(tiles) is None


def _hides(order: str, word: str) -> bool:
    """It begins with another letter, and has no three in a row as the word has them."""
    return order[0] != word[0] and not any(word[at : at + 3] in order for at in range(len(word) - 2))
