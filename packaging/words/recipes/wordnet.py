"""Reads WordNet's senses, without names and offensive senses, and finds the lemmas of an inflected word."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lanwords.words.definitions import PartOfSpeech, Sense

FILES: dict[PartOfSpeech, str] = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}
KEY_PARTS: dict[str, PartOfSpeech] = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
OFFENSIVE_USAGES = {"06717170", "06718862", "07124340"}  # the synsets disparagement, ethnic slur and obscenity
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting|informal|slang|street)"
    r" (terms?|names?|slang|words?)\b.*\b(wom[ae]n|person|people|m[ae]n|homosexual|descent|sexual|breasts?)\b"
    r"|\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative) (terms?|names?|slang|words?)\b"
    r"|\((\w+ )?(offensive|obscene|vulgar|derogatory|pejorative|slur)\b|ethnic slur|now considered offensive"
    r"|have sex\b|sexual intercourse with|sexually attractive|\bnegr(o|oes|oid)\b"
    r"|mentally irregular|intercourse for money|arousing homosexual|practices homosexuality|rhymes with ball"
    r"|(spiteful|unattractive|ugly|promiscuous|untidy|malicious)\b[\w ]* (woman|girl)",
    re.IGNORECASE,
)
DATED_GAY = re.compile(r"\bgay\b")
"""The glosses use it only in the sense that it has since lost."""


class Listed(NamedTuple):
    """A sense, with what WordNet tells of how usual it is."""

    sense: Sense
    uses: int
    """How often the sense was met in the texts that WordNet's makers tagged."""
    place: int
    """In WordNet's own order, from 1."""
    namesake: bool
    """The lemma is the first of its synonyms."""
    marked: bool
    """It is slang, archaic, regional or the like."""
    special: bool
    """It belongs to a trade or a science."""
    description: tuple[str, ...]
    """The words of its synonyms, of the kind that it belongs to, and of its gloss."""


class WordNet:
    def __init__(self, folder: Path, is_rude: Callable[[str], bool]) -> None:
        self.senses: dict[tuple[str, PartOfSpeech], list[Listed]] = defaultdict(list)
        """By lemma and part of speech."""
        self.irregular: dict[tuple[str, PartOfSpeech], list[str]] = defaultdict(list)
        """The lemmas of each irregular form."""
        uses = {
            (key.partition("%")[0], KEY_PARTS[key.partition("%")[2][0]], int(number)): int(count)
            for key, number, count in map(str.split, _lines(folder / "cntlist.rev"))
        }
        for part, name in FILES.items():
            synsets = {line[:8]: line for line in _lines(folder / f"data.{name}")}
            for lemma, _part, count, *rest in map(str.split, _lines(folder / f"index.{name}")):
                for number, offset in enumerate(rest[-int(count) :] if lemma.isalpha() else (), 1):
                    gloss = _gloss(lemma, synsets[offset])
                    if gloss and not any(map(is_rude, re.findall("[a-z]+", gloss))):
                        sense, met = Sense(lemma, part, gloss), uses.get((lemma, part, number), 0)
                        self.senses[lemma, part].append(_listed(sense, met, number, synsets[offset], synsets))
            for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[form, part] += lemmas

    def lemmas(self, word: str, part: PartOfSpeech) -> list[str]:
        """The word itself, if it is a lemma, and those that it inflects."""
        stems = self.irregular.get((word, part))
        if stems is None:
            stems = [stem for stem in regular_stems(word, part) if (stem, part) in self.senses][:1]
        return [lemma for lemma in dict.fromkeys([word, *stems]) if (lemma, part) in self.senses]


def regular_stems(word: str, part: PartOfSpeech) -> Iterator[str]:
    """What the word may be a regular inflection of, the likeliest first."""
    if part in ("noun", "verb") and re.search("...(?<!s)s$|^[^s].s$", word):
        yield word[:-1]
        if word.endswith("ies"):
            yield word[:-3] + "y"
        if re.search("([sxzo]|[cs]h)es$", word):
            yield word[:-2]
        if re.search("(ss|zz)es$", word):
            yield word[:-3]
    if part == "noun" and word.endswith("men"):
        yield word[:-3] + "man"
    for ending in {"verb": ("ed", "ing"), "adjective": ("er", "est")}.get(part, ()):
        yield from stems_before(ending, word)


def stems_before(ending: str, word: str) -> Iterator[str]:
    """What the word may be without an ending that starts with a vowel: hoped is hope, hopped is hop."""
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return
    if re.search("(ng|[^aeiou]th)$", stem):
        yield stem  # singing is sing before it is singe
    yield stem + "e"
    if not re.fullmatch("[^aeiouy]*[aeiouy][^aeiouwxy]", stem):
        yield stem
    if stem[-1] == stem[-2]:
        yield stem[:-1]
    if stem.endswith("i"):
        yield stem[:-1] + "y"


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _members(synset: str) -> list[str]:
    fields = synset.split()
    return [member.partition("(")[0] for member in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def _listed(sense: Sense, uses: int, place: int, synset: str, synsets: dict[str, str]) -> Listed:
    head, members = synset.partition(" | ")[0], _members(synset)
    kinds = [_members(synsets[offset])[0] for offset in re.findall(r" [@&] (\d{8})", head)[:2]]
    description = tuple(re.findall("[a-z]+", " ".join([*members, *kinds, sense.gloss]).lower()))
    marked, special = " ;u " in head or " ;r " in head, " ;c " in head
    return Listed(sense, uses, place, members[0] == sense.lemma, marked, special, description)


def _gloss(lemma: str, synset: str) -> str:
    """The definition without its examples; nothing if the lemma is a name here, or the sense is offensive."""
    head, _, text = synset.partition(" | ")
    members = _members(head)
    usages = re.findall(r" ;u (\d{8}) n ([0-9a-f]{2})", head)
    if lemma not in members or OFFENSIVE_GLOSS.search(text.partition('"')[0]):
        return ""
    if any(usage in OFFENSIVE_USAGES and int(at, 16) in (0, members.index(lemma) + 1) for usage, at in usages):
        return ""
    gloss = re.split(r'[;:,]\s*(?:e\.g\.,? )?"|\s+"[^"]*"(?:;|\s*$)', text)[0]
    if gloss.count("(") > gloss.count(")"):
        gloss = gloss[: gloss.rindex("(")]
    gloss = DATED_GAY.sub("merry", gloss)
    return gloss.replace("`", "'").strip(" ;:,").removesuffix('"' * (gloss.count('"') % 2))
