"""Reads the rows of one sheet as cards."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lanwords.core.errors import Problem
from lanwords.core.messages import Message
from lanwords.games.jumble.decks.deck import LETTERS, Card
from lanwords.games.jumble.files.tables.columns import FULL_ROW, LISTED, Unclear, completed, four_in, wordiness
from lanwords.games.jumble.files.tables.headings import Layout, layout_of
from lanwords.games.jumble.files.tables.lists import bare
from lanwords.games.jumble.files.tables.titles import MAX_TITLES, count_titles, is_section
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.spreadsheets.rows import SheetRow
from lanwords.words.lexicon import Lexicon

MAX_QUOTED = 60
MARK = re.compile(r"(?:(?:option|answer|choice) ?)?\(?([a-f1-6])[.)]?", re.I)


class Found(NamedTuple):
    """A row as a card, which is not checked yet."""

    row: SheetRow
    card: Card
    fault: Message | None = None
    """What is wrong with the row itself."""


class SheetCards(NamedTuple):
    found: list[Found]
    remarks: list[Message]
    """On everything that was left out or guessed."""
    has_header: bool = False


def cards_in(sheet: list[SheetRow], name: str, lexicon: Lexicon) -> SheetCards:
    """Raises a `Problem` if nothing tells what the columns mean."""
    rows = bare(sheet)
    at, header = _header(rows)
    titles = at if header else count_titles(rows, lexicon)
    heading, body = rows[at] if header else None, rows[titles + bool(header) :]
    remarks = [_left_out(row) for row in rows[:titles] if not header or len(row.filled) > 1]
    if header and heading and not header.is_certain:
        remarks.append(_left_out(heading))
    if header and header.is_quiz and header.correct is None:
        raise Problem(JumbleReason.QUIZ_UNMARKED(name=name))
    if not header and (words := _run_on(body)):
        return SheetCards([Found(row, Card("", (word,))) for row, word in words], remarks)
    try:
        layout = completed(header or Layout(), [row for row in body if not is_section(row)], lexicon, remarks)
    except Unclear:
        raise Problem(JumbleReason.COLUMNS_UNCLEAR(name=name)) from None
    found: list[Found] = []
    for row in body:
        if is_section(row):
            remarks.append(_left_out(row))
        elif again := _header_again(row, heading):
            layout = layout if heading and row.cells == heading.cells else again
            heading = row
        else:
            found += _read(row, layout, heading)
    return SheetCards(found, remarks, header is not None)


def _left_out(row: SheetRow) -> Message:
    return JumbleReason.TAKEN_AS_HEADING(text=", ".join(row.filled)[:MAX_QUOTED])


def _header(rows: Sequence[SheetRow]) -> tuple[int, Layout | None]:
    """Only titles may stand above it. Further down, "question,answer" is a card and "word" a word to spell."""
    for at, row in enumerate(rows[:MAX_TITLES]):
        width, below = len(row.filled), rows[at + 1 : at + 4]
        if width == 1 and below and all(len(one.filled) > 1 for one in below):
            continue
        if (layout := layout_of(row)) and (below or width <= 2 or len(layout.words) == len(LETTERS)):
            alike = [one for one in rows[:at] if len(one.filled) >= min(width, len(LETTERS))]
            if width == 1:
                alike = [one for one in alike if wordiness(one.filled[0]) == 1] * 2
            if len(alike) <= (layout.is_certain and width < len(LETTERS)):
                return at, layout
    return 0, None


def _header_again(row: SheetRow, heading: SheetRow | None) -> Layout | None:
    """Tables that stand one below another repeat their header. One for four words is never a card."""
    is_same = heading is not None and row.cells == heading.cells and len(row.filled) > 1
    layout = layout_of(row) if is_same or sum(len(cell) < 3 or cell[-2] == " " for cell in row.filled) > 3 else None
    return layout if is_same or (layout and layout.is_certain and len(layout.words) == len(LETTERS)) else None


def _run_on(rows: Sequence[SheetRow]) -> list[tuple[SheetRow, str]]:
    """The words of a list that is written as one line. Empty for any other table."""
    if len(rows) != 1:
        return []
    cells = rows[0].filled
    if len(cells) == 1:
        words = cells[0].split()
        is_list = len(words) > 3 and all(len(word) > 2 for word in words) and not cells[0].endswith(".")
    else:
        words = [cell.rstrip(".") for cell in cells]
        is_card = len(words) == FULL_ROW and (" " in words[0] or len({word.islower() for word in words}) > 1)
        is_list = len(words) > 2 and not is_card and wordiness(words[0]) > 0.5
    is_wordy = 4 * sum(wordiness(word) > 0.5 for word in words) > 3 * len(words)
    return [(rows[0], word) for word in words] if is_list and is_wordy else []


def _read(row: SheetRow, layout: Layout, heading: SheetRow | None) -> Iterator[Found]:
    if layout.is_grid:
        yield from (Found(row, Card("", (word,))) for word in row.filled)
        return
    card, fault = (None if heading else _of_its_own_kind(row, layout)) or _card(row, layout), None
    if layout.correct is not None and heading:
        if right := _right_answer(row, layout):
            card = Card(row.cell(layout.clue), (right,))
        else:
            fault = JumbleReason.NO_RIGHT_ANSWER(column=heading.cell(layout.correct)[:MAX_QUOTED])
    if card.definition or card.words:
        yield Found(row, card, JumbleReason.OPEN_QUOTE() if row.has_open_quote else fault)


def _of_its_own_kind(row: SheetRow, layout: Layout) -> Card | None:
    """A row that is plainly another kind of card than most: a bare word, a pair, or a clue with four words."""
    first, *others = row.filled
    if not others and len(layout.words) == 1 and wordiness(first) == 1:
        return Card("", (first,))
    if len(others) == 1 and layout.clue is None:
        clue, word = sorted((others[0], first), key=wordiness)
        return Card(clue, (word,)) if wordiness(clue) < wordiness(word) else None
    if len(others) == len(LETTERS) and len(layout.words) == 1 and wordiness(first) < min(map(wordiness, others)):
        return Card(first, tuple(others))
    return None


def _card(row: SheetRow, layout: Layout) -> Card:
    """Cells beyond the table become words, and so a fault, unless they go on with the definition.

    That is how Quizlet writes one that has a comma.
    """
    clue, words = row.cell(layout.clue), [word for at in layout.words if (word := row.cell(at))]
    beyond = list(filter(None, row.cells[layout.width :]))
    if len(layout.words) == 1 and layout.clue == layout.width - 1:
        clue = ", ".join(filter(None, (clue, *beyond)))
    else:
        words += beyond
    if len(words) == 1:
        words = LISTED.split(words[0]) if len(layout.words) > 1 else four_in(words[0]) or [words[0].rstrip(".,;")]
    return Card(clue, tuple(filter(None, words)))


def _right_answer(row: SheetRow, layout: Layout) -> str:
    """A quiz names it by its text, its letter or its number."""
    marked, options = row.cell(layout.correct), [row.cell(at) for at in layout.words]
    if not (mark := MARK.fullmatch(marked)):
        return next((option for option in options if option.casefold() == marked.casefold()), "")
    at = int(mark[1]) - 1 if mark[1].isdecimal() else ord(mark[1].lower()) - ord("a")
    return "".join(options[at : at + 1])
