"""Tells from the cells themselves which columns hold words, and which the definitions."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from lanwords.core.messages import Message
from lanwords.games.jumble.decks.deck import LETTERS, MAX_WORD_LENGTH
from lanwords.games.jumble.decks.signs import SIGNS, with_signs
from lanwords.games.jumble.files.tables.headings import Layout
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.store.spreadsheets.rows import MAX_COLUMNS, SheetRow
from lanwords.words.lexicon import Lexicon

SAMPLE = 200
FULL_ROW = 1 + len(LETTERS)
CLEAR_LEAD = 0.15
"""By which one column must be more like words than another."""
PART_OF_SPEECH = re.compile(
    r"\(?(n|v|adj|adv|prep|noun|verb|adjective|adverb|preposition|nomen|adjektiv)\.?\)?", re.I
)
LISTED = re.compile(r"\s*[,;/]\s*")


class Unclear(Exception):
    """Several columns could hold the words, and the table has no header."""


def wordiness(cell: str) -> float:
    """From 1 for a single word, by way of ICE CREAM, to 0 for a sentence or a number."""
    letters = sum(map(str.isalpha, cell[:100]))
    if not 0 < letters <= MAX_WORD_LENGTH + 4 or re.search(r"[\d?!,;]", cell):
        return 0.0
    return {1: 1.0, 2: 0.6, 3: 0.25}.get(len(cell.split()), 0.0)


def is_known(word: str, lexicon: Lexicon) -> bool:
    """Whether the dictionary has it, or else each of its longer parts."""
    parts = SIGNS.split(with_signs(word[:100], lexicon.alphabet).removesuffix("N'T"))
    return bool(lexicon.look_up(word[:100])) or (
        bool(SIGNS.search(with_signs(word[:100], lexicon.alphabet)))
        and all(len(part) < 3 or lexicon.look_up(part) for part in parts)
    )


def four_in(cell: str) -> list[str]:
    """The four words that one cell lists, or none."""
    words = LISTED.split(cell)
    return words if len(words) == len(LETTERS) and all(wordiness(word) > 0.5 for word in words) else []


def completed(header: Layout, rows: Sequence[SheetRow], lexicon: Lexicon, remarks: list[Message]) -> Layout:
    """Adds what the header leaves open, which is everything if there is none. Raises `Unclear`."""
    rows = rows[:SAMPLE]
    if len(header.words) == 1 and header.clue is not None and header.words[0] == header.width - 1:
        four = tuple(range(header.words[0], header.words[0] + len(LETTERS)))
        if 2 * sum(bool(row.cell(four[-1])) for row in rows) > len(rows):  # one heading over all four
            return header._replace(words=four, width=four[-1] + 1)
    if header.words and (header.clue is not None or header.is_grid):
        return header
    columns = _columns(rows)
    if header.words:
        others = [at for at in columns if at not in header.words and any(map(str.isalpha, "".join(columns[at])))]
        return _with_clue(header, others, columns, remarks)
    return _guessed(columns, lexicon, remarks)._replace(is_certain=header.is_certain)


def _columns(rows: Sequence[SheetRow]) -> dict[int, list[str]]:
    """The cells of each column that most rows fill. Lone cells count only in a list of little else."""
    wide = [row for row in rows if len(row.filled) > 1]
    if wide and 4 * len(wide) >= len(rows):
        widths = Counter(len(row.filled) for row in wide)
        usual = max(widths, key=lambda width: (widths[width], width == FULL_ROW, -width))
        rows = [row for row in wide if len(row.filled) == usual]
    columns = {at: [row.cell(at) for row in rows if row.cell(at)] for at in range(MAX_COLUMNS)}
    return {at: cells for at, cells in columns.items() if 2 * len(cells) > len(rows)}


def _guessed(columns: dict[int, list[str]], lexicon: Lexicon, remarks: list[Message]) -> Layout:
    width = max(columns, default=0) + 1
    if len(columns) < 2:
        return Layout(None, (width - 1,), width)
    scores = {
        at: fmean(1.0 if four_in(cell) else wordiness(cell) for cell in cells) for at, cells in columns.items()
    }
    order = list(columns)
    if len(order) == 2:
        word = _word_side(columns, scores, lexicon, remarks)
        return Layout(order[order[0] == word], (word,), width)
    wordy = [at for at in order if scores[at] > 0.5]
    if len(order) >= FULL_ROW and len(wordy) >= len(LETTERS) - (len(order) == FULL_ROW and order[0] not in wordy):
        five = order[:FULL_ROW]
        clue = min(five, key=lambda at: scores[at] - 2 * CLEAR_LEAD * (at == five[0]))
        return Layout(clue, tuple(at for at in five if at != clue), five[-1] + 1)
    wordy = [at for at in wordy if not _is_label(columns[at])]
    if len(wordy) > 1 and not (wordy[0] == order[0] and order[1] not in wordy):
        raise Unclear
    word = wordy[0] if wordy else max(order, key=scores.__getitem__)
    return _with_clue(Layout(None, (word,), width), [at for at in order if at != word], columns, remarks)


def _word_side(
    columns: dict[int, list[str]], scores: dict[int, float], lexicon: Lexicon, remarks: list[Message]
) -> int:
    """Of two columns, the one with single words; of two such, the one in the deck's language; else the first."""
    first, second = columns
    known = {at: fmean(is_known(cell, lexicon) for cell in cells) for at, cells in columns.items()}
    if abs(scores[first] - scores[second]) >= 2 * CLEAR_LEAD:
        return max(columns, key=scores.__getitem__)
    word = max(columns, key=lambda at: scores[at] + known[at] + CLEAR_LEAD * (at == first))
    remarks.append(JumbleReason.SIDES_IN_DOUBT(word=columns[word][0][:40]))
    return word


def _with_clue(layout: Layout, others: list[int], columns: dict[int, list[str]], remarks: list[Message]) -> Layout:
    """The definition is the first of the other columns that has phrases."""
    clue = min(
        others, key=lambda at: (_is_label(columns[at]), fmean(map(wordiness, columns[at])) > 0.5), default=None
    )
    remarks += (JumbleReason.COLUMN_LEFT_OUT(text=columns[at][0][:40]) for at in others if at != clue)
    return layout._replace(clue=clue, width=max(layout.width, *(at + 1 for at in others), 0))


def _is_label(cells: list[str]) -> bool:
    """Whether a column only sorts the cards: by a part of speech, a topic or a level."""
    is_repeated = len(cells) > 2 and 2 * len(set(cells)) <= len(cells)
    return is_repeated or all(PART_OF_SPEECH.fullmatch(cell) or cell.isdecimal() for cell in cells)
