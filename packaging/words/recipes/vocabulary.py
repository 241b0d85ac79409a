"""What a recipe gathers from the sources of a language, before it is put in tiers."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from recipes.hunspell import Family


@dataclass
class Vocabulary:
    families: list[Family] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    """Casefolded. A word that is also a name is accepted, but its frequency says little."""
    unchecked: set[str] = field(default_factory=set)
    """Words from a source that is too generous to make them common on its word alone."""
    derived: set[str] = field(default_factory=set)
    """Forms that our own rules have made."""
    inflecting: set[str] = field(default_factory=set)
    """Short words that inflect, and so are no numerals or abbreviations, however they look: "żółw" and "liv"."""
    relatives: list[Family] = field(default_factory=list)
    """Guesses at what the words of a plain list are made from. They only let a rude stem take its forms along."""

    def forms(self) -> set[str]:
        """Every form of every stem."""
        return {form for _stem, forms in self.families for form in forms}

    def add_unchecked(self, words: Iterable[str]) -> None:
        """Adds those words of a plain list that are new."""
        new = set(words) - self.forms()
        self.families += [(word, {word}) for word in sorted(new)]
        self.unchecked |= new

    def add_derived(self, stem: str, forms: set[str]) -> None:
        """Adds forms that the sources leave out to a stem that they have."""
        self.families.append((stem, forms))
        self.derived |= forms

    def add(self, families: Iterable[Family]) -> None:
        """For a language that writes only names and abbreviations with capitals."""
        for stem, forms in families:
            if stem.islower():
                self.families.append((stem, set(filter(str.islower, forms))))
            else:
                self.names.add(stem.casefold())
