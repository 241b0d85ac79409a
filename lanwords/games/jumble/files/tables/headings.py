"""What a header row says about the columns below it, in the languages of the app."""

import re
from typing import NamedTuple

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.store.spreadsheets.rows import SheetRow


def _one_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


CLUE_NAMES = _one_of(
    r"""def defs? d[eé]fini\w+ clues? hints? questions? meanings? descri\w+ explanations? prompt
    beschreibung(?:en)? bedeutung(?:en)? erkl[äa]rung(?:en)? fragen? hinweise? pistas? indices? indizio
    significa\w+ sens preguntas? perguntas? domanda betekenis omschrijving vraag dica"""
)
WORD_NAMES = _one_of(
    r"""(?:key)?words? terms? spellings? vocab\w* w[oö]rt(?:er)? lernw[oö]rter begriffe? fachbegriffe? vokabeln?
    mots? termes? palabras? t[eé]rminos? parol[ae] termin[ei] woord(?:en)? begrip palavras? termos?"""
)
ANSWER_NAMES = _one_of(
    r"""answers? solutions? synonym\w* sin[oóô]nim[oi]s? antwort(?:en)? l[öo]sung r[ée]ponses? respuestas?
    rispost[ae] antwoord respostas?"""
)
CLUE = re.compile(rf"(?:\w+ )?{CLUE_NAMES}(?: text| ?[/&] ?\w+| or \w+)?|what it (?:means|is|does)")
WORD = re.compile(rf"(?:(?:the|key|new|target|spelling|vocab\w*|english) )?{WORD_NAMES}(?: list| ?/ ?\w+)?")
ANSWER = re.compile(ANSWER_NAMES)
CORRECT = re.compile(
    r"(?:correct\w*|right|richtige?|bonne|juiste?)(?: \w+){0,2}|\w+ (?:correct[ao]|corret+a|key)|key"
)
OPTION = re.compile(r"opti|opci|opzi|opç|choice|choix|auswahl|alternativ")
MARKED = re.compile(r"(?:(?:[^\W\d_]+[\W_]*){0,2}?([1-9])|(?:[^\W\d_]+[\W_]+|word)?([a-z]))\W*")
SIDE = re.compile(
    _one_of(
        r"""front back vorderseite rückseite recto verso translation übersetzung traduction traducción traduzione
        vertaling tradução english german french spanish italian dutch portuguese latin deutsch englisch
        französisch spanisch latein français anglais allemand espagnol español inglés alemán francés italiano
        inglese nederlands engels português inglês"""
    )
)
"""Headings that do not tell which of two columns is to be spelled."""
LIST = re.compile(r"(?:week|list|unit|lesson|group|set|woche|liste|semaine|semana|lista|settimana) ?\w{1,2}")
NOTE = re.compile(r" ?\(.*?\)| [-\u2013] .*|[:*]+$|^(?:\*+|# ?(?=\w))")
"""As in Kahoot's "Question - max 120 characters"."""


class Layout(NamedTuple):
    """Which columns hold what. Without `words`, the cells below have to tell."""

    clue: int | None = None
    words: tuple[int, ...] = ()
    width: int = 0
    """The number of columns that belong to the table. A cell further right means that its row has slipped."""
    correct: int | None = None
    """In a quiz, the column that says which of the words is right."""
    is_quiz: bool = False
    is_certain: bool = True
    """False for a header that might be a card."""
    is_grid: bool = False
    """True if each column is a list of words of its own."""


def layout_of(row: SheetRow) -> Layout | None:
    """None if the row is no header."""
    names = {at: name for at, cell in enumerate(row.cells) if (name := _name(cell))}

    def named(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, name in names.items() if pattern.fullmatch(name)]

    clues, words, width = named(CLUE), named(WORD), len(row.cells)
    if len(names) > 1 and len(named(LIST)) == len(names):
        return Layout(None, tuple(names), width, is_grid=True)
    marks = {"".join(found.groups("")): at for at, name in names.items() if (found := MARKED.fullmatch(name))}
    order = max(("abcdef", "123456"), key=lambda order: len(marks.keys() & set(order[:4])))
    options = tuple(marks[mark] for mark in order if mark in marks)
    is_four = marks.keys() >= set(order[:4])
    if clues and (correct := named(CORRECT) or (named(ANSWER) if len(options) > 1 else [])):
        are_wrong = any(re.match("incorrect|wrong|falsch", names[at]) for at in options)
        if len(options) < 2 or are_wrong:
            return Layout(clues[0], (correct[0],), width)
        return Layout(clues[0], options, width, correct[0], is_quiz=True)
    if is_four:
        four = options[:4]
        before = [at for at in names if at < min(four)] or [min(four) - 1] * (min(four) > 0)
        clue = next(iter(clues or before[-1:] or [at for at in names if at not in four]), None)
        return Layout(clue, four, width, is_quiz=bool(OPTION.match(names[four[0]])), is_grid=clue is None)
    words = words or named(ANSWER)
    if words and (clues or len(words) == len(LETTERS)):
        clue = next(iter(clues or [at for at in names if at not in words]), None)
        return Layout(clue, tuple(words if len(words) == len(LETTERS) else words[:1]), width)
    return _vague(row, names, clues, named(WORD), named(SIDE))


def _vague(
    row: SheetRow, names: dict[int, str], clues: list[int], words: list[int], sides: list[int]
) -> Layout | None:
    """A header with one heading that we know. "question,a thing to ask" is a card, and "Animal,Meaning" is not."""
    cells, width = [row.cells[at] for at in names], len(row.cells)
    if len(names) == 1:
        return Layout(None, tuple(words), width) if words else None
    if len(sides) > 1:
        return Layout(width=width)
    if len({cell[0].islower() for cell in cells if cell[0].isalpha()}) > 1:
        return None
    if any(len(cell.split()) > 3 for cell in cells) or (len(cells) == 2 and len(cells[1].split()) > 2):
        return None
    others = tuple(at for at in names if at not in clues[:1])
    if clues and len(others) in (1, len(LETTERS)):
        return Layout(clues[0], others, width, is_certain=False)
    if words and sides:
        return Layout(sides[0], (words[0],), width)
    return Layout(None, tuple(words[:1]), width, is_certain=False) if words or clues else None


def _name(cell: str) -> str:
    name = NOTE.sub("", cell[:150].casefold()).replace("_", " ").strip()
    return name if len(name) <= 40 else "?"
