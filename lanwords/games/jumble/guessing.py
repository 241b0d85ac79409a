"""Which word a bot sees in a scramble. It has the dictionary and the built-in decks, and never the answer."""

from functools import lru_cache
from typing import NamedTuple

from lanwords.games.jumble.decks.anagrams import CLIPPED, anagrams, phrases
from lanwords.games.jumble.decks.deck import DeckLibrary
from lanwords.words.lexicon import WORD, Lexicon, Tier

MAX_LOOKED_UP = 12
MAX_DOUBTED = 3
"""With more phrases than this that seem equally likely, a bot would rather pass."""
STEM = 4
"""So many first letters tell that two words are akin. Shorter words say too little about a clue."""


class Guesses(NamedTuple):
    words: list[str]
    """What the letters make: the common words, if there are any."""
    meant: list[str]
    """What fits the clue, too."""


@lru_cache(maxsize=64)
def guesses(scrambled: str, frame: str, clue: str, language: str, knows: Tier, content: DeckLibrary) -> Guesses:
    lexicon = content.lexicon(language)
    if frame:
        found = phrases(scrambled, frame, lexicon)
        found.sort(key=lambda parts: -_likelihood(parts, lexicon))
        best = [one for one in found if _likelihood(one, lexicon) == _likelihood(found[0], lexicon)]
        return Guesses(
            list(map("".join, best)) if len(best) <= MAX_DOUBTED else [],
            _defined_like(found, clue, language, content),
        )
    known = [
        word for word in anagrams(scrambled, lexicon) if (entry := lexicon.entry(word)) and entry.tier >= knows
    ]
    cards = (card for deck in content.decks(language) for card in deck.cards if card.definition == clue)
    fitting = {lexicon.alphabet.fold(word) for card in cards for word in card.words}
    meant = [word for word in known if word in fitting]
    common = [word for word in known if lexicon.is_common(word)]
    return Guesses(common or known, meant or _defined_like([(word,) for word in known], clue, language, content))


def _likelihood(parts: tuple[str, ...], lexicon: Lexicon) -> int:
    """Everyday words make a likelier phrase than others."""
    return sum(entry.tier if (entry := lexicon.entry(part)) else part in CLIPPED for part in parts)


def _defined_like(found: list[tuple[str, ...]], clue: str, language: str, content: DeckLibrary) -> list[str]:
    """Those whose definitions have most in common with the clue."""
    if len(found) < 2:
        return []

    def stems(text: str) -> set[str]:
        return {word[:STEM] for word in WORD.findall(text.upper()) if len(word) >= STEM}

    def shared(parts: tuple[str, ...]) -> int:
        senses = " ".join(sense.gloss for part in parts for sense in content.define(language, part))
        return len(stems(f"{senses} {' '.join(parts)}") & stems(clue))

    scores = {"".join(parts): shared(parts) for parts in found[:MAX_LOOKED_UP]}
    return [word for word, score in scores.items() if score == max(scores.values()) > 0]
