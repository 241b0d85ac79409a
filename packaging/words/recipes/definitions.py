"""Chooses the few senses that each English word shows."""

import re
from collections.abc import Iterator

from lanwords.words.definitions import Sense
from lanwords.words.lexicon import Lexicon, Tier, WordEntry
from recipes import derivations
from recipes.corrections import own_list, own_senses
from recipes.sense_order import cued_senses, familiarity, plausibility
from recipes.sources import debian
from recipes.wordnet import FILES, Listed, WordNet, regular_stems

SENSES_SHOWN = {Tier.RARE: 2, Tier.COMMON: 3, Tier.EVERYDAY: 3}
FURTHER_MARGIN = 1.0
"""How much less familiar than the first a further sense may be, if WordNet's makers never met it."""
KIND_MARGIN = 1.5
"""The same for the first sense of another lemma or part of speech, but for the first one's count."""
MIN_USES = 2
AWKWARD_COST = 1.0


class Definer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._plain = own_list("en", "plain-in-definitions.txt")
        self._wordnet = WordNet(debian("wordnet-base") / "wordnet", self._is_rude)
        self._own = own_senses("en")
        self._cued = cued_senses(self.candidates)
        self._leaders = {_kind(listed): listed for listed in self._cued.values()}

    def senses(self, entry: WordEntry) -> list[Sense]:
        word = entry.tiles.lower()
        own = self._own.get(word, [])
        for spelling in [word, *derivations.respelt(word)]:
            if senses := self._listed(spelling, SENSES_SHOWN[entry.tier] - len(own)):
                return own + senses
        return own or next(self._derived(word), [])

    def candidates(self, word: str) -> list[Listed]:
        """Every sense of every lemma that the word may be a form of."""
        lemmas = ((lemma, part) for part in FILES for lemma in self._wordnet.lemmas(word, part))
        return [listed for lemma in lemmas for listed in self._wordnet.senses[lemma]]

    def _listed(self, word: str, wanted: int) -> list[Sense]:
        """The everyday sense, and then well-known ones: of other lemmas and parts of speech before its own."""
        ranked = self._ranked(word)
        if not ranked:
            return []
        first = ranked[0]
        clean_name = [listed for listed in ranked[1:] if not self._is_awkward(listed)]
        least = max(map(familiarity, ranked)) - FURTHER_MARGIN
        further = [listed for listed in clean_name if listed.uses >= MIN_USES or familiarity(listed) >= least]
        shown = dict.fromkeys([first, *self._of_other_kinds(first, clean_name), *further])
        return [listed.sense for listed in shown][: max(1, wanted)]

    def _of_other_kinds(self, first: Listed, others: list[Listed]) -> list[Listed]:
        """The leading sense of each other lemma and part of speech, unless it is obscure: "cat" is no verb."""
        leading = {_kind(listed): listed for listed in reversed(others)}
        leading |= {_kind(listed): listed for listed in others if self._leaders.get(_kind(listed)) == listed}
        met = {_kind(listed) for listed in others if listed.uses}
        return [
            listed
            for listed in others
            if _kind(listed) != _kind(first) and listed is leading[_kind(listed)]
            if _kind(listed) in met or plausibility(listed) >= plausibility(first) - KIND_MARGIN
        ]

    def _ranked(self, word: str) -> list[Listed]:
        """The word's senses, the most familiar first, unless a cue says otherwise.

        The word's own cue decides, then that of its likeliest lemma, then one of another form of that lemma.
        """
        ranked = sorted(self.candidates(word), key=self._worth, reverse=True)
        if not ranked:
            return []
        told = [self._cued.get(word), self._cued.get(ranked[0].sense.lemma), self._leaders.get(_kind(ranked[0]))]
        return list(dict.fromkeys([*(listed for listed in told if listed and listed in ranked), *ranked]))

    def _worth(self, listed: Listed) -> float:
        return familiarity(listed) - AWKWARD_COST * self._is_awkward(listed)

    def _is_awkward(self, listed: Listed) -> bool:
        entries = map(self._lexicon.look_up, re.findall("[a-z]+", listed.sense.gloss))
        return any(entry and not entry.tier.offered for entry in entries)

    def _derived(self, word: str) -> Iterator[list[Sense]]:
        """What the affix means, and then the first sense of the stem."""
        for rule in derivations.RULES:
            for lemma in filter(self._lexicon.look_up, [word, *regular_stems(word, rule.part)]):
                for stem in derivations.stems(lemma, rule):
                    if (group := self._wordnet.senses.get((stem, rule.stem_part))) and not self._is_rude(stem):
                        yield [Sense(lemma, rule.part, rule.gloss.format(stem)), max(group, key=self._worth).sense]

    def _is_rude(self, word: str) -> bool:
        entry = self._lexicon.look_up(word)
        return entry is not None and entry.tier is Tier.NEVER_OFFERED and word not in self._plain


def _kind(listed: Listed) -> tuple[str, str]:
    return listed.sense.lemma, listed.sense.part
