"""A word's letters in an order that is no word, and that neither looks nor sounds rude."""

from collections.abc import Iterator
from itertools import chain, islice, permutations
from math import factorial
from random import Random

from lanwords.words.lexicon import Lexicon

TRIES = 12
MAX_SEARCHED = 720
"""All the orders of six letters."""


def scramble(word: str, lexicon: Lexicon, rng: Random) -> str | None:
    """A scramble of the word, by preference one that gives little away. None only if not `can_be_scrambled`."""
    hiding = (order for order in islice(shuffles(word, rng), TRIES) if _hides(order, word))
    orders = chain(hiding, islice(shuffles(word, rng), TRIES), _searched(word))
    return next((order for order in orders if order != word and is_nonsense(order, lexicon)), None)


def can_be_scrambled(word: str, lexicon: Lexicon) -> bool:
    return any(order != word and is_nonsense(order, lexicon) for order in _searched(word))


def shuffles(word: str, rng: Random) -> Iterator[str]:
    """Random orders of the word's letters, without end."""
    letters = list(word)
    while True:
        rng.shuffle(letters)
        yield "".join(letters)


def is_nonsense(tiles: str, lexicon: Lexicon) -> bool:
    """Whether these tiles are no word, and neither look nor sound rude."""
    return lexicon.entry(tiles) is None and not lexicon.blocklist.bars_scramble(tiles)


def _searched(word: str) -> Iterator[str]:
    """Always the same orders: all of a short word, and a sample of a longer one."""
    if factorial(len(word)) <= MAX_SEARCHED:
        yield from map("".join, permutations(word[::-1]))
    else:
        yield word[::-1]
        yield from islice(shuffles(word, Random(word)), MAX_SEARCHED)


def _hides(order: str, word: str) -> bool:
    """Whether the order begins with another letter, and has no three in a row as the word has them."""
    return order[0] != word[0] and not any(word[at : at + 3] in order for at in range(len(word) - 2))
