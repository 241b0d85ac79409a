"""Asks the dictionaries whether a deck was read in the right language and encoding."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lanwords.core.messages import Message
from lanwords.games.jumble.decks.deck import Card
from lanwords.games.jumble.files.tables.columns import is_known
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.library import BuiltInLibrary, languages
from lanwords.store.spreadsheets.reading import WrongEncoding
from lanwords.words.lexicon import Lexicon

SAMPLE = 60
PUNCTUATION = ".,;:!?()\"'¿¡«»“”„…\u2018\u2019\u2013\u2014€£°²³"
GARBLED = re.compile(
    r"[a-zß-öø-ÿ][À-ÖØ-Þ]|[ŠšŽžŸƒ†‡‰\u02c6\u02dc¤¦¨¬¯\u00b8þðÞÐ]|[^\W\d][§³¹¿¡¥£±¾¼¶]+[a-zà-ÿ]|[À-ÿ]{5}"
)
"""What no word in any of the app's languages has."""


def language_doubts(cards: Sequence[Card], lexicon: Lexicon) -> Iterator[Message]:
    """Names the language whose dictionary knows clearly more of the words than this one's."""
    words = [word for card in cards[:SAMPLE] for word in card.words][:SAMPLE]

    def known(lexicon: Lexicon) -> int:
        return sum(is_known(word, lexicon) for word in words)

    if 3 * (here := known(lexicon)) < 2 * len(words):
        best = max(map(BuiltInLibrary().lexicon, languages()), key=known)
        if known(best) > here + 1 and 2 * known(best) >= len(words):
            yield JumbleReason.LANGUAGE_IN_DOUBT(language=best.language.name)


def encoding_doubts(texts: Iterable[str], name: str, lexicon: Lexicon) -> Iterator[Message]:
    """For a file whose encoding was guessed. Raises `WrongEncoding` if its words are plainly garbled."""
    words = dict.fromkeys(word for text in texts if not text.isascii() for word in text.split())
    if garbled := next(filter(GARBLED.search, words), None):
        raise WrongEncoding(JumbleReason.GARBLED(name=name, word=garbled[:40]))
    for word in words:
        for part in word.strip(PUNCTUATION).split("\u2019"):
            if not part.isascii() and not is_known(part, lexicon):
                yield JumbleReason.ENCODING_IN_DOUBT(word=word[:40])
                return
