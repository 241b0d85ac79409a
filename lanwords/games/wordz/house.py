"""A table's house list: the words that it has agreed to count, or not to count, whatever the dictionary says."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from lanwords.core.errors import IllegalMove
from lanwords.core.game_types import GameNotes, GameRequest, NotesChange
from lanwords.core.records import Count, Id, Record, drop, put
from lanwords.games.wordz.boards.board import MAX_WORD_LENGTH, MIN_WORD_LENGTH, Board
from lanwords.games.wordz.reasons import WordzReason
from lanwords.words.lexicon import Lexicon, Library, Tier, WordEntry

MAX_LISTED = 200
MAX_MOTIONS = 8
MAX_CHANGED = 1500


class Vote(Record, GameRequest, frozen=True, tag="house"):
    """A vote on whether a word counts. The first vote for a change proposes it."""

    language: Id
    word: Annotated[str, Meta(max_length=2 * MAX_WORD_LENGTH)]
    counts: bool
    agree: bool = True


class Motion(Record, frozen=True):
    """A proposed change of the house list, with the votes so far."""

    language: Id
    word: str
    shown: str
    """The word, masked if it is a slur or an obscenity."""
    counts: bool
    by: Id
    votes: dict[Id, bool] = {}


class Notes(Record, GameNotes, frozen=True, tag="wordz-notes"):
    """The table's house lists, and the open votes on them."""

    lists: dict[Id, dict[str, bool]] = {}
    """By language: whether each word counts."""
    motions: dict[str, Motion] = {}
    """By language and word."""
    changes: dict[str, Count] = {}
    """By language and word: how often its entry has changed. When two lists are merged, the higher count wins."""


def amend(notes: Notes, change: NotesChange, content: Library) -> Notes:
    """Counts a vote, and changes the list if that carries the motion. Raises a `Problem`."""
    vote = change.request
    if not isinstance(vote, Vote):
        raise IllegalMove(WordzReason.NOT_A_VOTE())
    lexicon = content.lexicon(vote.language)
    word = lexicon.alphabet.fold(vote.word.strip())
    if not lexicon.alphabet.spells(word) or not MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH:
        raise IllegalMove(WordzReason.NOT_A_WORD(least=MIN_WORD_LENGTH, limit=MAX_WORD_LENGTH))
    entry, listed, key = lexicon.entry(word), notes.lists.get(vote.language, {}), f"{vote.language} {word}"
    shown = lexicon.masked(word)
    if listed.get(word, entry is not None) == vote.counts:
        raise IllegalMove(
            WordzReason.COUNTS_ALREADY(word=shown) if vote.counts else WordzReason.DOES_NOT_COUNT(word=shown)
        )
    if key not in notes.motions and not vote.agree:
        raise IllegalMove(WordzReason.DECIDED_ALREADY())
    if word not in listed and (len(listed) >= MAX_LISTED or len(notes.changes) >= MAX_CHANGED):
        raise IllegalMove(WordzReason.HOUSE_LIST_FULL(limit=MAX_LISTED))
    motion = notes.motions.get(key) or Motion(vote.language, word, shown, vote.counts, change.player)
    motion = motion.but(votes=put(motion.votes, change.player, vote.agree))
    carried = _is_carried(motion, change.people)
    if carried is None:
        return notes.but(motions=dict(list(put(notes.motions, key, motion).items())[-MAX_MOTIONS:]))
    if carried:
        listed = drop(listed, word) if word in listed else put(listed, word, vote.counts)
        notes = notes.but(changes=put(notes.changes, key, notes.changes.get(key, 0) + 1))
    return notes.but(lists=put(notes.lists, vote.language, listed), motions=drop(notes.motions, key))


def view_notes(notes: Notes, player: str) -> Notes:
    return notes


def by_house_rules(
    entries: Iterable[WordEntry], board: Board, listed: dict[str, bool], lexicon: Lexicon
) -> list[WordEntry]:
    """A board's words, with those that the table has added and without those that it has struck."""
    added = [
        WordEntry(word, Tier.RARE if lexicon.masked(word) == word else Tier.NEVER_OFFERED, word.lower())
        for word, counts in listed.items()
        if counts and board.walks(word)
    ]
    return [entry for entry in entries if entry.tiles not in listed] + added


def _is_carried(motion: Motion, people: Iterable[str]) -> bool | None:
    """Whether more than half of the other people agree. None while the vote is still open."""
    votes = [motion.votes.get(person) for person in people if person != motion.by]
    if not motion.votes[motion.by] or (votes and 2 * votes.count(False) >= len(votes)):
        return False
    return True if not votes or 2 * votes.count(True) > len(votes) else None
