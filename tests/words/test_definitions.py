from random import Random

import pytest

from lanwords.words.definitions import PAGE_LINES, Sense, page_for, pages, senses_on
from tests.example import ENGLISH, LIBRARY


def define(word):
    return LIBRARY.define("en", word)


@pytest.mark.parametrize(
    ("word", "lemma", "part", "telling"),
    [
        ("CAT", "cat", "noun", "feline"),
        ("cats", "cat", "noun", "feline"),
        ("MICE", "mouse", "noun", "rodents"),
        ("ate", "eat", "verb", "food"),
        ("hoped", "hope", "verb", "wish"),
        ("hopped", "hop", "verb", "jump"),
        ("happier", "happy", "adjective", "joy"),
        ("Café", "cafe", "noun", "restaurant"),
        ("sun", "sun", "noun", "star"),
        ("cattle", "cattle", "noun", "bovine"),
        ("the", "the", "other", "article"),
        ("would", "would", "verb", "imagined"),
        ("can", "can", "verb", "able"),
        ("apps", "app", "noun", "program"),
        ("LIED", "lie", "verb", "untruth"),
        ("lain", "lie", "verb", "horizontal"),
        ("DODO", "dodo", "noun", "bird"),
        ("GALAS", "gala", "noun", "merry festivity"),
        ("hose", "hose", "noun", "pipe"),
        ("interrogated", "interrogate", "verb", "questions"),
        ("bats", "bat", "noun", "mammal"),
        ("batted", "bat", "verb", "strike"),
        ("barking", "bark", "verb", "barking sounds"),
    ],
)
def test_the_usual_sense_comes_first(word, lemma, part, telling):
    first = define(word)[0]
    assert (first.lemma, first.part) == (lemma, part)
    assert telling in first.gloss


def test_well_known_lemmas_and_parts_of_speech_have_their_say():
    assert {(sense.lemma, sense.part) for sense in define("leaves")} >= {("leaf", "noun"), ("leave", "verb")}
    assert {sense.part for sense in define("well")} == {"noun", "adjective", "adverb"}


def test_an_obscure_sense_gets_no_line_for_being_another_part_of_speech():
    assert {sense.part for sense in define("cat")} == {"noun"}


def test_a_rare_word_is_explained_by_its_stem():
    assert [sense.lemma for sense in define("overtnesses")] == ["overtness", "overt"]


@pytest.mark.parametrize(
    ("word", "unwanted"), [("china", "nation"), ("bush", "President"), ("broad", "woman"), ("queen", "homosexual")]
)
def test_names_and_offensive_senses_are_left_out(word, unwanted):
    assert define(word)
    assert not [sense for sense in define(word) if unwanted in sense.gloss]


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", word) for word in ("frin", "london", "", "A", "zzzzz", "cat\t", "../cat", "shit", "midget")]
    + [("it", "casa"), ("de", "Fotze"), ("fr", "pétasse"), ("xx", "cat"), ("../words/en", "cat")],
)
def test_no_definition(language, word):
    assert LIBRARY.define(language, word) == ()


def test_common_words_have_a_few_senses():
    assert all(1 <= len(define(word)) <= 4 for word in Random(0).sample(ENGLISH.common_words(), 300))


@pytest.mark.parametrize(
    ("code", "word", "lemma", "telling"),
    [
        ("de", "HÄUSER", "Haus", "Gebäude"),
        ("de", "ging", "gehen", "fortbewegen"),
        ("de", "geschwommen", "schwimmen", "Wasser"),
        ("de", "STRASSEN", "Straße", "Verkehr"),
        ("de", "ist", "sein", "existieren"),
        ("fr", "MAISONS", "maison", "Bâtiment"),
        ("fr", "mangeaient", "manger", "avaler"),
        ("fr", "ECOLE", "école", "apprentissage"),
        ("fr", "belle", "beau", "agréable"),
    ],
)
def test_german_and_french_forms_are_explained_by_their_lemma(code, word, lemma, telling):
    first = LIBRARY.define(code, word)[0]
    assert first.lemma == lemma
    assert telling in first.gloss


@pytest.mark.parametrize(
    ("code", "word", "unwanted"),
    [
        ("de", "Kuh", "Person"),
        ("de", "Ziege", "Schimpfwort"),
        ("de", "Sack", "Hoden"),
        ("de", "blasen", "Penis"),
        ("de", "warm", "homosexuell"),
        ("fr", "tante", "Homosexuel"),
        ("fr", "poule", "Prostituée"),
        ("fr", "morue", "Prostituée"),
        ("fr", "melon", "Arabe"),
    ],
)
def test_their_offensive_senses_are_left_out(code, word, unwanted):
    senses = LIBRARY.define(code, word)
    assert senses
    assert not [sense for sense in senses if unwanted in sense.gloss]


@pytest.mark.parametrize("code", ["de", "fr"])
def test_nine_in_ten_of_their_common_words_have_a_meaning_in_plain_and_decent_words(code):
    lexicon = LIBRARY.lexicon(code)
    found = [LIBRARY.define(code, word) for word in Random(0).sample(lexicon.common_words(), 300)]
    assert sum(map(bool, found)) >= 0.9 * len(found)
    text = " ".join(sense.gloss for senses in found for sense in senses)
    assert lexicon.masked(text) == text
    assert not set(text) & set("[]{}<>")


def test_a_word_is_found_on_its_page():
    senses = {f"W{number:05}": (Sense(str(number), "noun", "a número"),) for number in range(2 * PAGE_LINES + 1)}
    book = dict(pages(senses))
    assert len(book) == 3
    assert {word: senses_on(book[page_for(word, list(book))], word) for word in senses} == senses
    assert [senses_on(book[page_for(word, list(book))], word) for word in ("A", "W0000", "Z")] == [(), (), ()]
