"""Spelling lists and words with their meanings, as teachers type them and other programs export them."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from lanwords.core.errors import Problem
from lanwords.games.jumble.files.deck_files import pasted_draft, read_draft
from tests.example import ENGLISH, LIBRARY
from tests.games.jumble.test_deck_files import text, workbook

PAIRS = [
    ("glacier", "a slow, cold river"),
    ("delta", "where a river meets the sea"),
    ("ice cap", "it covers a pole"),
    ("volcano", "a mountain that erupts"),
]
WORDS = ["answer", "island", "question", "T-shirt", "word", "don't"]
FLIPPED = [pair[::-1] for pair in PAIRS]
EN_DASH = "\N{EN DASH}"


def lines(form, rows=PAIRS):
    return "".join(form.format(*row, n=number) + "\n" for number, row in enumerate(rows, 1))


def listed(form):
    return lines(form, [[word] for word in WORDS])


def kvtml(entry):
    entries = "".join(f"<entry>{entry.format(*pair)}</entry>" for pair in PAIRS)
    return (
        f'<?xml version="1.0"?>\n<!DOCTYPE kvtml PUBLIC "k" "k.dtd">\n<kvtml><entries>{entries}</entries></kvtml>'
    )


@pytest.fixture
def read(tmp_path):
    def read(data, language="en", encoding=None):
        (file := tmp_path / "list.txt").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_draft(file, LIBRARY.lexicon(language), encoding)

    return read


def cards(draft):
    assert not [entry.faults for entry in draft.entries if entry.faults]
    return [(*entry.card.words, entry.card.definition) for entry in draft.entries]


KAHOOT = [
    ["", "Quiz template"],
    ["", "Add questions, and at least two answers to each."],
    [],
    [
        "",
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in "1234"),
        f"Time limit (sec) {EN_DASH} 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ],
    *([n, clue, "dune", word, "reef", "", 20, 2] for n, (word, clue) in enumerate(PAIRS, 1)),
    *([n] for n in range(5, 101)),
]
WITH_MEANINGS = {
    "Quizlet": lines("{}\t{}"),
    "Quizlet with commas": lines("{},{}"),
    "Quizlet with semicolons between cards": lines("{}\t{};").replace("\n", ""),
    "Quizlet with both": lines("{},{};").replace("\n", ""),
    "the meaning first": text(FLIPPED),
    "semicolons and a header": text([("Begriff", "Erklärung"), *PAIRS], ";", "\r\n"),
    "a header in capitals, the other way round": text([("MEANING", "TERM"), *FLIPPED]),
    "front and back": text([("Front", "Back"), *FLIPPED]),
    "one heading that we know": text([("Landform", "Description"), *PAIRS]),
    "no heading that we know": text([("Landform", "In short"), *PAIRS]),
    "a heading that is a question": text([("Word", "What it means"), *PAIRS]),
    "a title and empty rows": text([["Rivers and ice"], [], ["Word", "Meaning"], *PAIRS[:2], [], *PAIRS[2:]]),
    "a title and no header": text([["Geography"], *PAIRS], "\t"),
    "a title of two cells": text([["Year 5 geography", "week 3"], *PAIRS]),
    "a title of two cells and a header": text([["Geography", "for Friday"], ["Word", "Meaning"], *PAIRS]),
    "more columns": text(
        [("No", "Word", "Type", "Definition", "Example"), *((1, w, "noun", c, "Look!") for w, c in PAIRS)]
    ),
    "more columns and no header": text([(word, "noun", clue, f"We saw the {word} there.") for word, clue in PAIRS]),
    "a column of numbers": lines("{n}\t{}\t{}"),
    "dashes": lines("{} - {}"),
    "dashes as Word mends them": lines("{n}.\t{} - {}").replace(" - ", f" {EN_DASH} ", 2),
    "numbers and colons": "Geography words:\n" + lines("{n}) {}: {}"),
    "bullets and equals signs": lines("• {} = {}"),
    "parts of speech": lines("{} (n.) - {}"),
    "spaces in place of a tab": lines("{:12}{}"),
    "the meaning below its word": lines("{}\n{}\n"),
    "Markdown": "# Geography\n\n" + lines("- **{}**: {}"),
    "the meaning before a dash": lines("{1} - {0}"),
    "sections": "Week 1\n" + lines("{}\t{}", PAIRS[:2]) + "Week 2\n" + lines("{}\t{}", PAIRS[2:]),
    "Anki": "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    + lines('"x#{n}"\tBasic\tRivers\t<b>{}</b>[sound:{n}.mp3]\t<div>{}&nbsp;</div>\tyear5'),
    "Anki without markup": "#separator:tab\n#html:false\n" + lines("{1}\t{0}"),
    "Kahoot": workbook(KAHOOT),
    "Kahoot as text": text(KAHOOT, ";"),
    "a quiz with letters": text(
        [("Question", *"ABCD", "Answer"), *((c, "dune", "reef", w, "bay", "c") for w, c in PAIRS)]
    ),
    "a quiz with the answer's text": text(
        [("Question", "Option 1", "Option 2", "Correct"), *((c, w, "bay", w.upper()) for w, c in PAIRS)]
    ),
    "a quiz with wrong answers": text(
        [
            ("Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2"),
            *((c, w, "bay", "reef") for w, c in PAIRS),
        ]
    ),
    "Kanagram": kvtml("<translation><text>{}</text><comment>{}</comment></translation>"),
    "Parley": kvtml("<translation><text>{1}</text></translation><translation><text>{0}</text></translation>"),
    "old Kanagram": "<kvtml>" + lines("<e><o>{}</o><t>{}</t></e>") + "</kvtml>",
    "two sheets, and one of notes": workbook(
        [["Hand this out on Monday."]], PAIRS[:2], [("Clue", "Word"), *FLIPPED[2:]]
    ),
}
WITHOUT = {
    "plain": listed("{}"),
    "a header": "Words\n" + listed("{}"),
    "a title with a comma": "Class 3, week 7\n" + listed("{}"),
    "a title": "Tricky words\r\n" + listed("{}"),
    "a title of one word": "Tricky\n\n" + listed("{}"),
    "a worksheet": "Name: ________\nDate: ________\nSpelling test\n" + listed("{n}. {}"),
    "numbers in their own column": listed("{n}\t{}"),
    "numbers without a dot": listed("{n} {}"),
    "numbers under a header": "No,Word\n" + listed("{n},{}"),
    "bullets": listed("- {}"),
    "commas at the ends": listed("{},"),
    "quoted": listed('"{}"'),
    "empty lines between": listed("{}\n"),
    "one line": ", ".join(WORDS) + ".",
    "one line under a title": "This week's words:\n" + "; ".join(WORDS),
    "one line with spaces": " ".join(WORDS),
    "a column for each week": text([("Week 1", "Week 2", "Week 3"), WORDS[:3], WORDS[3:]]),
    "a worksheet in two columns": "1. {}\t2. {}\n3. {}\t4. {}\n5. {}\t6. {}".format(*WORDS),
    "a second column": workbook([[None, word] for word in WORDS]),
}


@pytest.mark.parametrize("form", WITH_MEANINGS)
def test_words_with_their_meanings(read, form):
    assert cards(read(WITH_MEANINGS[form])) == PAIRS


@pytest.mark.parametrize("form", WITHOUT)
def test_a_spelling_list(read, form):
    assert cards(read(WITHOUT[form])) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (
            "word,a unit of speech\nverb,it says what is done",
            [("word", "a unit of speech"), ("verb", "it says what is done")],
        ),
        ("ice cream\nyacht\ngnome\nknee", [("ice cream", ""), ("yacht", ""), ("gnome", ""), ("knee", "")]),
        ("Paris\nyacht\ngnome\nknee", [("Paris", ""), ("yacht", ""), ("gnome", ""), ("knee", "")]),
        (
            "yacht\ngnome - it stands in a garden\nknee",
            [("yacht", ""), ("gnome", "it stands in a garden"), ("knee", "")],
        ),
        ("1066,Hastings\n1815,Waterloo", [("Hastings", "1066"), ("Waterloo", "1815")]),
        ("-5 degrees,cold\n-9 degrees,icy", [("cold", "-5 degrees"), ("icy", "-9 degrees")]),
        ("1,one\n2,two\n3,three", [("one", "1"), ("two", "2"), ("three", "3")]),
        ('Hamlet\t"To be" is his line', [("Hamlet", '"To be" is his line')]),
        (
            'otter,"It swims,\nand plays, too"\nmole,It digs',
            [("otter", "It swims, and plays, too"), ("mole", "It digs")],
        ),
        ("#html:false\nA {{c1::glacier::ice}} is {{c2::slow}}\t", [("glacier", "A … is slow")]),
        ("Definition,Red,Blue,Pink,Grey\nA tree,oak,ash,elm,birch", [("oak", "ash", "elm", "birch", "A tree")]),
        ("Clue,hint,lead,sign,trace", [("hint", "lead", "sign", "trace", "Clue")]),
    ],
)
def test_a_card_is_not_taken_for_something_else(read, data, expected):
    assert cards(read(data)) == expected


@pytest.mark.parametrize(
    "header",
    [
        "Wort,Definition,Richtige Antwort",
        "palabra,definición,Respuesta correcta",
        "mot,définition,Bonne réponse",
        "parola,definizione,Risposta corretta",
        "woord,definitie,Juiste antwoord",
        "palavra,definição,Resposta correta",
    ],
)
def test_the_headings_that_a_refusal_asks_for_are_known_in_each_language(read, header):
    word, clue, correct = header.split(",")
    assert cards(read(f"{clue},{word}\ncat,pet")) == [("pet", "cat")]
    assert cards(read(f"{clue},A,B,{correct}\nA pet,oak,cat,B")) == [("cat", "A pet")]


def test_of_two_languages_the_deck_s_is_spelled_and_that_is_said(read):
    data = "Deutsch;English\nPferd;horse\nVogel;bird\nZiege;goat"
    assert (cards(read(data))[0], cards(read(data, "de"))[0]) == (("horse", "Pferd"), ("Pferd", "horse"))
    assert read(data).report() == ['Either column could hold the words. The one with "horse" is played.']


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (WITHOUT["a title"], 'Left out as a heading: "Tricky words"'),
        (WITH_MEANINGS["more columns and no header"], 'The column with "noun" is left out.'),
        (WITH_MEANINGS["two sheets, and one of notes"], "The sheet Sheet has no cards."),
        ("Pets,cat,hamster,mouse,snake", "Row 1: HAMSTER is much longer than CAT, which is unfair to its player."),
        ("Käse\nGemüse\nBrötchen", 'Row 1: "Käse" is played as KASE in this language.'),
        ("Käse\nGemüse\nBrötchen", "These words look like another language: Deutsch."),
        (
            'Q,A,B,Correct\nA pet,cat,dog,"1,2"'.replace("Q", "Question"),
            'Row 2: The column "Correct" must name one of the answers.',
        ),
        (
            'otter,It swims\nmole,"It digs\nhare,It runs\nruler,It has 12"',
            "Row 2: A quotation mark has no partner.",
        ),
        ("early\tWe came early.", "Row 1: The definition gives the word away."),
        ('"otter\nmole\nhare', "Row 1: A quotation mark has no partner."),
        (
            "It swims,otter\nIt digs,mole\nIt runs,hare,rabbit",
            "Row 3: A card needs one word or four, and this one has 2.",
        ),
    ],
    ids=range(11),
)
def test_what_is_left_out_guessed_or_faulty_is_told(read, data, told):
    assert told in read(data).report()


def test_an_open_quotation_mark_costs_only_its_own_row(read):
    draft = read('A tree,oak,ash,elm,birch\n"A pet,cat,dog,mouse,bunny\nJust 3",tiny,small,mini,short')
    assert [card.definition for card in draft.deck(ENGLISH, skip_faulty=True).cards] == ["A tree", 'Just 3"']


@pytest.mark.parametrize(
    ("clue", "encoding"),
    [
        ("Ein Gemüse für Suppen", "mac_roman"),
        ("Très sucré", "mac_roman"),
        ("Mały biały ptak", "cp1250"),
        ("Корнеплод", "cp1251"),
        ("Für Säfte", "cp850"),
    ],
)
def test_another_encoding_is_named_as_the_cause_and_can_be_given(read, clue, encoding):
    data = f"Karotte;{clue} (1)\n".encode(encoding)
    with pytest.raises(Problem, match="its encoding"):
        read(data, "de")
    assert cards(read(data, "de", encoding)) == [("Karotte", f"{clue} (1)")]


def test_a_guessed_encoding_is_mentioned_unless_the_dictionary_bears_it_out(read):
    assert read("Möhre;Ein süßes Gemüse".encode("cp1252"), "de").report() == []
    assert 'If "Zwierzê" looks wrong' in read("kitten;Zwierzę domowe".encode("cp1250")).report()[0]


PIECES = [
    *WORDS,
    *'\n\n\n\t,;|"#',
    " - ",
    ": ",
    "1.",
    "2",
    "Word",
    "Clue",
    "Correct",
    "Week 1",
    "A",
    "#html:true",
    "<br>",
    "**",
    "a long phrase here",
]


@example("** **\ncat\ndog\nhen\n")
@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_cards_or_a_refusal_that_names_it(pasted):
    try:
        deck = pasted_draft(pasted, "My list", ENGLISH).deck(ENGLISH, skip_faulty=True)
    except Problem as problem:
        assert "My list" in str(problem)
    else:
        assert all(len(card.words) in (1, 4) for card in deck.cards)
        assert set("".join(word for card in deck.cards for word in card.words)) <= set(pasted + " ")
