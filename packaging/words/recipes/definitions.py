"""Chooses the few senses that each English word shows."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from lanwords.words.definitions import Sense, pages
from lanwords.words.lexicon import Entry, Lexicon, Tier
from recipes import derivations
from recipes.corrections import FOLDER, own_list
from recipes.sources import RESOURCES, debian
from recipes.wordnet import FILES, Counted, WordNet, regular_stems

SENSES_SHOWN = {Tier.RARE: 2, Tier.COMMON: 3, Tier.EVERYDAY: 3}
MAX_LEMMAS = 4
"""A word shows more senses than these two allow only to have one of each part of speech."""


class Definer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._plain = own_list("en", "plain-in-definitions.txt")
        self._wordnet = WordNet(debian("wordnet-base") / "wordnet", self._is_rude)
        self._own: dict[str, list[Sense]] = defaultdict(list)
        for line in (FOLDER / "en/definitions.txt").read_text("utf-8").splitlines():
            if line and not line.startswith("#"):
                words, part, gloss = line.split("|")
                sense = msgspec.convert({"lemma": words.split()[0], "part": part, "gloss": gloss}, Sense)
                for word in words.split():
                    self._own[word].append(sense)

    def senses(self, entry: Entry) -> list[Sense]:
        word = entry.tiles.lower()
        own = self._own.get(word, [])
        for spelling in [word, *derivations.respelt(word)]:
            if senses := self._listed(spelling, SENSES_SHOWN[entry.tier] - len(own)):
                return own + senses
        return own or next(self._derived(word), [])

    def _listed(self, word: str, wanted: int) -> list[Sense]:
        groups = [self._wordnet.senses[lemma, part] for part in FILES for lemma in self._wordnet.lemmas(word, part)]
        groups.sort(key=lambda group: (_rarity(group[0]), group[0].sense.lemma != word))
        chosen = list({group[0].sense.part: group[0] for group in reversed(groups)}.values())
        chosen += [group[0] for group in groups if group[0] not in chosen][: MAX_LEMMAS - len(chosen)]
        chosen.sort(key=[group[0] for group in groups].index)
        # A sense that was never met is left out, unless none of its lemma's was.
        further = [counted for group in groups for counted in group[1:] if counted.uses or not group[0].uses]
        chosen += sorted(further, key=_rarity)[: max(0, wanted - len(chosen))]
        return [counted.sense for counted in sorted(chosen, key=_rarity)]

    def _derived(self, word: str) -> Iterator[list[Sense]]:
        """What the affix means, and then the first sense of the stem."""
        for rule in derivations.RULES:
            for lemma in filter(self._lexicon.look_up, [word, *regular_stems(word, rule.part)]):
                for stem in derivations.stems(lemma, rule):
                    if (group := self._wordnet.senses.get((stem, rule.stem_part))) and not self._is_rude(stem):
                        yield [Sense(lemma, rule.part, rule.gloss.format(stem)), group[0].sense]

    def _is_rude(self, word: str) -> bool:
        entry = self._lexicon.look_up(word)
        return entry is not None and entry.tier is Tier.NEVER_OFFERED and word not in self._plain


def _rarity(counted: Counted) -> int:
    return -counted.uses


def build(lexicon: Lexicon) -> None:
    definer = Definer(lexicon)
    entries = [entry for entry in lexicon.entries() if entry.tier is not Tier.NEVER_OFFERED]
    senses = {entry.tiles: found for entry in entries if (found := definer.senses(entry))}
    with ZipFile(RESOURCES / "words/en/definitions.zip", "w") as book:
        for name, page in pages(senses):
            book.writestr(ZipInfo(name), page, ZIP_DEFLATED, 9)
    defined = Counter(entry.tier for entry in entries if entry.tiles in senses)
    for tier, count in sorted(Counter(entry.tier for entry in entries).items()):
        print(f"definitions: {tier.name} {defined[tier]} of {count}")
