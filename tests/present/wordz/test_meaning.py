import pytest

from lanwords.games.wordz.model import Word
from lanwords.present.languages import wording
from lanwords.present.wordz.results import meaning
from lanwords.words.definitions import Sense


@pytest.mark.parametrize(("spelling", "line"), [("Haus", "Gebäude"), ("Häuser", "Haus: Gebäude")])
def test_only_an_inflected_noun_names_its_lemma(spelling, line):
    word = Word(None, spelling.upper(), spelling, (), 1, "missed")
    assert wording("en")(meaning(word, (Sense("Haus", "other", "Gebäude"),))) == line
