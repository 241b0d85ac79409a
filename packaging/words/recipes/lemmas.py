"""Finds the lemmas under which a dictionary explains an inflected form."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator

from recipes.corrections import own_lines
from recipes.frequency import zipf
from recipes.vocabulary import Vocabulary


class Lemmas:
    """A checker's stems are mostly lemmas. For the others, such as German "ging", there is `lemmas.txt`."""

    def __init__(self, code: str, words: Vocabulary, headwords: Container[str]) -> None:
        self._code, self._headwords = code, headwords
        self._stems = defaultdict(set)
        for stem, forms in words.families:
            for form in forms:
                self._stems[form].add(stem)
        lines = map(str.split, own_lines(code, "lemmas.txt"))
        self._rules = [(re.compile(pattern), lemma) for pattern, lemma in lines]

    def of(self, form: str) -> list[str]:
        """The form itself if it is a lemma, and then the others, the most frequent first."""
        stems = self._stems.get(form, {form})
        ordered = sorted(stems, key=lambda stem: (stem != form, -zipf(stem, self._code), stem))
        listed = [stem for stem in ordered if stem in self._headwords]
        if not listed:
            listed = [form] if form in self._headwords else []
        return listed or [lemma for word in (*ordered, form) for lemma in self._by_rule(word)][:1]

    def _by_rule(self, word: str) -> Iterator[str]:
        for pattern, replacement in self._rules:
            if (match := pattern.fullmatch(word)) and (lemma := match.expand(replacement)) in self._headwords:
                yield lemma
