import re
import tomllib
from pathlib import Path

import pytest

from lanwords.games.wordz.scoring import points
from lanwords.store.library import languages
from lanwords.words.alphabet import Alphabet
from lanwords.words.lexicon import FORMAT, Lexicon, Tier, WordEntry, pack
from tests.example import LIBRARY
from tests.words.expectations import expected

ROOT = Path(__file__).parents[2]
CODES = [code for code in languages() if code != "en"]
MAX_LIST_BYTES = 3_000_000
EASILY_LOST = {
    "variant spellings": ("en", "snuck donut hewn"),
    "clippings": ("en", "col tech maths"),
    "nouns that count things, or are names too": ("de", "Blatt Mitte Nebel"),
    "compounds and spoken forms": ("de", "Popsong rauskommen"),
    "words that look like initialisms or names": ("nl", "mei papa arena"),
    "diminutives, pronouns and adverbs": ("es", "gatito apagarlo audazmente"),
    "a noun that is only listed as a verb's form": ("pt", "ducha"),
    "a Spanish loan": ("es", "yoga"),
    "a word that other languages took from Italian": ("it", "bruschetta"),
}
NAMESAKES = {
    "en": "harry maria martin wright",
    "de": "Einstein Nissan Siemens",
    "fr": "jacques cuba",
    "es": "caracas cristina federico",
    "nl": "wim kees",
    "it": "simone ercole telemaco",
    "pt": "amanda catarina cecília",
}


def look_up(code, text):
    return LIBRARY.lexicon(code).look_up(text)


def sample(code):
    lists = tomllib.loads(Path(__file__).with_name("samples").joinpath(f"{code}.toml").read_text("utf-8"))
    return set(lists["words"].split()), set(lists["not_words"].split())


def corrections(code):
    """The words that the build adds or removes by name. Those that it only makes rare keep their "~"."""
    folder = ROOT / "packaging/words" / code
    text = "\n".join((folder / name).read_text("utf-8") for name in ("added.txt", "removed.txt"))
    return set(re.sub("#.*", "", text).casefold().split())


def test_each_language_goes_by_its_own_name():
    names = {code: language.name for code, language in languages().items()}
    assert names == {file.stem: expected(file.stem).name for file in (ROOT / "tests/words/expected").iterdir()}
    assert {language.version for language in languages().values()} == {FORMAT}


@pytest.mark.parametrize("code", CODES)
def test_everyday_words_are_accepted(code):
    words, _ = sample(code)
    refused = [word for word in words if not look_up(code, word)]
    assert len(words) == 100
    assert len(refused) <= 2, refused


@pytest.mark.parametrize("code", CODES)
def test_names_abbreviations_and_numerals_are_not(code):
    _, not_words = sample(code)
    let_through = [word for word in not_words if look_up(code, word)]
    assert len(not_words) == 40
    assert len(let_through) <= 4, let_through


@pytest.mark.parametrize("code", CODES)
def test_the_build_does_not_list_the_samples(code):
    listed = {word for word in corrections(code) if not word.startswith("~")}
    assert listed
    assert not listed & {word.casefold() for word in set.union(*sample(code))}


@pytest.mark.parametrize(("code", "words"), EASILY_LOST.values(), ids=EASILY_LOST)
def test_words_that_a_spelling_checker_lacks_or_misfiles_are_accepted(code, words):
    assert [word for word in words.split() if not look_up(code, word)] == []
    assert not corrections(code) & set(words.casefold().split())


@pytest.mark.parametrize(("code", "names"), NAMESAKES.items())
def test_a_name_lends_its_frequency_to_no_obscure_word(code, names):
    lexicon = LIBRARY.lexicon(code)
    assert [name for name in names.split() if lexicon.is_common(lexicon.alphabet.fold(name))] == []
    assert not {word.removeprefix("~") for word in corrections(code)} & set(names.casefold().split())


@pytest.mark.parametrize("code", languages())
def test_an_everyday_word_stays_common_though_it_is_a_name_or_starts_sentences(code):
    words = expected(code).common
    lexicon = LIBRARY.lexicon(code)
    assert [word for word in words.split() if not lexicon.is_common(lexicon.alphabet.fold(word))] == []


@pytest.mark.parametrize(
    ("code", "text", "tiles", "spelling"),
    [
        ("fr", "MERE", "MERE", "mère"),
        ("fr", "coeur", "COEUR", "cœur"),
        ("fr", "ETE", "ETE", "été"),
        ("de", "Straße", "STRASSE", "Straße"),
        ("de", "STRASSE", "STRASSE", "Straße"),
        ("de", "STRAẞE", "STRASSE", "Straße"),
        ("de", "SCHÖN", "SCHÖN", "schön"),
        ("de", "SCHON", "SCHON", "schon"),
        ("es", "CANCION", "CANCION", "canción"),
        ("es", "can\u0303a", "CAÑA", "caña"),
        ("es", "CANA", "CANA", "cana"),
        ("nl", "ideeen", "IDEEEN", "ideeën"),
        ("nl", "ĳs", "IJS", "ijs"),
        ("it", "CITTA", "CITTA", "città"),
        ("pt", "CORACAO", "CORACAO", "coração"),
        ("sv", "RÅTTA", "RÅTTA", "råtta"),
        ("sv", "rätta", "RÄTTA", "rätta"),
        ("sv", "IDEER", "IDEER", "idéer"),
        ("pl", "łaska", "ŁASKA", "łaska"),
        ("pl", "laska", "LASKA", "laska"),
        ("pl", "z\u0307o\u0301łw", "ŻÓŁW", "żółw"),
        ("ca", "col·legi", "COLLEGI", "col·legi"),
        ("ca", "coŀlecció", "COLLECCIO", "col·lecció"),
        ("ca", "PLACA", "PLACA", "plaça"),
        ("ru", "мой", "МОЙ", "мой"),
        ("ru", "мои", "МОИ", "мои"),
        ("ru", "ёлка", "ЕЛКА", "елка"),
        ("ru", "подъезд", "ПОДЪЕЗД", "подъезд"),
        ("uk", "і\u0308жак", "ЇЖАК", "їжак"),
        ("uk", "ґрати", "ҐРАТИ", "ґрати"),
        ("uk", "імені", "ІМЕНІ", "імені"),
    ],
)
def test_tiles_and_the_dictionary_s_spelling(code, text, tiles, spelling):
    entry = look_up(code, text)
    assert (entry.tiles, entry.spelling) == (tiles, spelling)


@pytest.mark.parametrize(
    "apostrophe", ["'", "\N{RIGHT SINGLE QUOTATION MARK}", "\N{MODIFIER LETTER APOSTROPHE}", ""]
)
def test_a_word_with_an_apostrophe_is_no_word_with_it_or_without(apostrophe):
    assert look_up("uk", f"комп{apostrophe}ютер") is None


def test_points_count_tiles():
    assert points(look_up("ca", "col·legi").tiles) == points("COLLEGI")
    assert points(look_up("de", "Straße").tiles) == 15


@pytest.mark.parametrize(
    ("code", "tiles", "spelling"),
    [("fr", "PRES", "près"), ("fr", "MAIS", "mais"), ("es", "MAS", "más"), ("pt", "MACA", "maçã")],
)
def test_of_spellings_with_the_same_tiles_the_most_frequent_is_shown(code, tiles, spelling):
    assert look_up(code, tiles).spelling == spelling


def test_any_spelling_survives_packing():
    language = languages()["de"].but(alphabet=Alphabet(languages()["de"].alphabet.tiles, {"Œ": "OE"}))
    spellings = ["Äußerung", "Großstadtstraße", "bœuf", "Œuvreübersichtsmaß", "déjà", "und"]
    entries = [WordEntry(language.alphabet.fold(word), Tier.COMMON, word) for word in spellings]
    lexicon = Lexicon(language, pack(entries, language.alphabet))
    assert list(lexicon.entries()) == sorted(entries, key=lambda entry: entry.tiles)


@pytest.mark.parametrize("code", languages())
def test_a_word_list_leaves_room_in_the_memory_budget(code):
    """The whole file is held in memory."""
    assert (ROOT / "resources/words" / code / "words.dawg").stat().st_size < MAX_LIST_BYTES


@pytest.mark.parametrize("code", languages())
def test_obscenities_and_their_inflections_are_never_offered(code):
    words = expected(code).obscene
    lexicon = LIBRARY.lexicon(code)
    for word in words.split():
        assert lexicon.look_up(word).tier is Tier.NEVER_OFFERED, word
        assert not lexicon.is_common(lexicon.alphabet.fold(word))


@pytest.mark.parametrize("code", languages())
def test_harmless_words_may_be_offered(code):
    words = expected(code).harmless
    assert [word for word in words.split() if look_up(code, word).tier is Tier.NEVER_OFFERED] == []


@pytest.mark.parametrize(
    ("code", "words"), [("de", "Kinderschänderin Busengrapscher Pussy"), ("es", "vergazo mastúrbate striptease")]
)
def test_a_second_source_brings_in_no_rude_word_to_offer(code, words):
    assert [word for word in words.split() if look_up(code, word).tier.offered] == []


def test_a_second_source_brings_in_no_names():
    assert [name for name in ("Deutschland", "Frankreichs", "Dublin", "Annika", "HIV") if look_up("de", name)] == []


def test_the_notice_names_every_licence_file():
    named = set(re.findall(r"`(?:resources/licences/)?([\w.-]+\.txt)`", (ROOT / "NOTICE.md").read_text("utf-8")))
    assert named == {file.name for file in (ROOT / "resources/licences").glob("*.txt")}
