"""Takes off what a typed list or a program's export has around its cards: numbers, bullets, rules and markup."""

import re
from collections.abc import Callable
from html import unescape
from itertools import pairwise

from lanwords.core.text import one_line
from lanwords.games.jumble.files.tables.columns import PART_OF_SPEECH, wordiness
from lanwords.store.spreadsheets.delimited import PAIRS
from lanwords.store.spreadsheets.rows import MAX_CELL_LENGTH, SheetRow

BULLET = "[-*•·◦▪●○■□☐\u2013\u2014]"
NUMBER = re.compile(rf"#?\d+[.)]?|\(\d+\)|[a-z][.)]|{BULLET}")
MARKER = re.compile(rf"(?:\(?\d+ ?[.):](?!\d) ?|\d+ [-\u2013] |[a-z][.)] |{BULLET}(?!\d) ?)(?=\S)")
BARE_NUMBER = re.compile(r"\d+ (?=\S)")
THREE = ("three", "drei", "trois", "tres", "tre", "drie", "três")
RULE = re.compile(r"[-:=_ ]*|sep=.?|```\w*")
ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.I)
CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}")
BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.I)
TAG = re.compile(r"</?[a-z][^<>]*>", re.I)
MEDIA = re.compile(r"\[(?:sound|anki):[^]]*\]")
LABELLED = re.compile(rf"(?<=\w) ?(?=\(){PART_OF_SPEECH.pattern}$", re.I)
"""As in "run (verb)"."""
BOLD = re.compile(r"^\*\*(\S.*?)\*\*")


def bare(rows: list[SheetRow]) -> list[SheetRow]:
    """The rows with only what a header or a card has."""
    rows = _from_anki(rows)
    rows = [row for row in rows if not all(map(RULE.fullmatch, row.cells)) and not _is_comment(row)]
    rows = _without_markers(_without_numbers(_in_one_column(rows)))
    return _changed(_split_pairs(_joined_pairs(rows)), lambda cell: LABELLED.sub("", BOLD.sub(r"\1", cell)))


def _is_comment(row: SheetRow) -> bool:
    return len(row.filled) == 1 and row.filled[0].startswith("#")


def _most(count: int, rows: list[SheetRow]) -> bool:
    return 2 * count >= len(rows) and count > 0


def _changed(rows: list[SheetRow], change: Callable[[str], str]) -> list[SheetRow]:
    return [row._replace(cells=tuple(map(change, row.cells))) for row in rows]


def _from_anki(rows: list[SheetRow]) -> list[SheetRow]:
    """Anki's export begins with lines such as "#html:true" and "#tags column:3"."""
    found = {row.number: match for row in rows[:20] if (match := ANKI_SETTING.fullmatch(row.cells[0]))}
    if not found:
        return rows
    settings = {match[1].lower(): match[2].strip().lower() for match in found.values()}
    own = {value for name, value in settings.items() if name.endswith(" column")}
    notes = []
    for row in rows:
        fields = [cell for at, cell in enumerate(row.cells, 1) if str(at) not in own]
        if fields and CLOZE.search(fields[0]):
            fields = _cloze(fields[0])
        if row.number not in found:
            notes.append(row._replace(cells=tuple(fields)))

    def plain(cell: str) -> str:
        text = unescape(TAG.sub("", BREAK.sub(" ", cell))) if settings.get("html") == "true" else cell
        return one_line(MEDIA.sub("", text), MAX_CELL_LENGTH)

    return _changed(notes, plain)


def _cloze(text: str) -> list[str]:
    """The word of the first gap, and the sentence without it."""
    word = CLOZE.findall(text)[0]
    return [word, CLOZE.sub(lambda gap: "…" if gap[1] == word else gap[1], text)]


def _in_one_column(rows: list[SheetRow]) -> list[SheetRow]:
    """A worksheet may set its numbered list in several columns, and then each cell has a number."""

    def is_spread(row: SheetRow) -> bool:
        return len(row.filled) > 1 and all(MARKER.match(cell) and not NUMBER.fullmatch(cell) for cell in row.filled)

    if not _most(sum(map(is_spread, rows)), rows):
        return rows
    return [row._replace(cells=(cell,)) for row in rows for cell in row.filled]


def _without_numbers(rows: list[SheetRow]) -> list[SheetRow]:
    """Empties a first column that numbers the rows. Other numbers there, such as years, are clues."""
    numbered = [row for row in rows if NUMBER.fullmatch(row.filled[0])]
    others = sum(len(row.filled) > 1 for row in rows) - sum(len(row.filled) > 1 for row in numbered)
    if not numbered or others > len(numbered) + 1:
        return rows
    column = numbered[0].cells.index(numbered[0].filled[0])
    if _are_clues(numbered):
        return [row for row in rows if len(row.filled) > 1 or not NUMBER.fullmatch(row.filled[0])]
    emptied = (
        row._replace(cells=("",) * (column + 1) + row.cells[column + 1 :])
        if NUMBER.fullmatch(row.cell(column))
        else row
        for row in rows
    )
    return [row for row in emptied if row.filled]


def _are_clues(numbered: list[SheetRow]) -> bool:
    """Numbers before one word or four are, unless they count from 1. "3, three" is a clue even then."""
    cards = [row.filled for row in numbered if len(row.filled) > 1]
    if not cards or any(len(cells) not in (2, 5) or not cells[0].isdecimal() for cells in cards):
        return False
    numbers = [int(cells[0]) for cells in cards]
    counts = numbers[0] <= 1 and all(after in (before + 1, 1) for before, after in pairwise(numbers))
    return not counts or any(cells[0] == "3" and cells[1].casefold() in THREE for cells in cards)


def _without_markers(rows: list[SheetRow]) -> list[SheetRow]:
    """Takes "1." or a bullet off the beginning of each row, if most have one."""
    is_one_column = _most(sum(len(row.filled) == 1 for row in rows), rows)
    for marker in (MARKER, BARE_NUMBER) if is_one_column else (MARKER,):
        if _most(sum(bool(marker.match(row.filled[0])) for row in rows), rows):
            return [row._replace(cells=_unmarked(row, marker)) for row in rows]
    return rows


def _unmarked(row: SheetRow, marker: re.Pattern[str]) -> tuple[str, ...]:
    at, found = row.cells.index(row.filled[0]), marker.match(row.filled[0])
    return (*row.cells[:at], row.cells[at][found.end() if found else 0 :], *row.cells[at + 1 :])


def _joined_pairs(rows: list[SheetRow]) -> list[SheetRow]:
    """Makes one row of a word and the meaning below it, if they take turns. A web page is copied like that."""
    start = len(rows) % 2  # a title
    words, meanings = rows[start::2], [", ".join(row.filled) for row in rows[start + 1 :: 2]]
    are_words = all(len(row.filled) == 1 and wordiness(row.filled[0]) > 0.5 for row in words)
    are_phrases = all(" " in text.partition(",")[0] and wordiness(text) < 0.5 for text in meanings)
    are_pairs = any(all(map(pair.search, meanings)) for pair in PAIRS)
    if len(meanings) < 2 or not are_words or not are_phrases or are_pairs:
        return rows
    return rows[:start] + [
        row._replace(cells=(*row.filled, text)) for row, text in zip(words, meanings, strict=True)
    ]


def _split_pairs(rows: list[SheetRow]) -> list[SheetRow]:
    """Makes two cells of "word - meaning" and "word: meaning", in a table of one column."""
    lone = [row.filled[0] for row in rows if len(row.filled) == 1]
    pair = max(PAIRS, key=lambda pair: sum(bool(pair.search(text)) for text in lone))
    if 2 * len(lone) <= len(rows) or not any(map(pair.search, lone)):
        return rows
    return [
        row._replace(cells=tuple(pair.split(row.filled[0], 1))) if len(row.filled) == 1 else row for row in rows
    ]
