"""One day of a league: its boards, who has played which, and what that scores. It follows from the records."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property

from lanwords.core.errors import IllegalMove
from lanwords.core.records import Record
from lanwords.games.wordz import rules, scoring
from lanwords.games.wordz.boards.board import ALL_LINKS, CENTRES, Path
from lanwords.games.wordz.model import State, Turn
from lanwords.games.wordz.records.facts import Deal, Finished
from lanwords.league.facts import BOARD_ID_LENGTH, SCORING, DailyBoard
from lanwords.league.records import facts_in
from lanwords.store.leagues.database import Row
from lanwords.table.standings import shares_beaten


class Find(Record, frozen=True, array_like=True):
    """A word that only one person found, on a board that others have played too."""

    day: int
    player: str
    word: str
    spelling: str


class DayResult(Record, frozen=True, array_like=True):
    day: int
    scores: dict[str, int]
    shares: dict[str, float]
    """For the ladder."""
    longest: Find | None


class PlayedBoard:
    """A board, and the turn that counts of each who has played it."""

    def __init__(self, id: str, deal: Deal) -> None:
        self.id, self.deal = id, deal
        self.turns: dict[str, Finished] = {}

    @cached_property
    def words(self) -> dict[str, set[str]]:
        """By player: those that the rules allow."""
        board, seconds = self.deal.board, self.deal.options.seconds
        spelled: dict[Path, str] = {}
        for path in {walk.path for turn in self.turns.values() for walk in turn.walks}:
            with suppress(IllegalMove):
                spelled[path] = board.spell(path)
        return {
            player: {spelled[walk.path] for walk in turn.walks if walk.path in spelled and 0 <= walk.at <= seconds}
            for player, turn in self.turns.items()
        }

    def counting(self, player: str, among: Collection[str]) -> set[str]:
        """This player's words that would count if only those had played."""
        entered = {other: words for other, words in self.words.items() if other in among or other == player}
        verdicts = scoring.judge(entered, self.deal.solution, self.deal.options)
        return {word for word in entered[player] if verdicts[word] == "counts"}

    def scores(self) -> dict[str, int]:
        return scoring.scores(self.words, self.deal.solution, self.deal.options)

    def state(self) -> State:
        """As a round of Wordz that is over."""
        deal = self.deal
        state = State(deal.options, deal.board, deal.solution, deal.spellings, {}, over=True)
        whole = Turn(0.0, finished=True, whole=True)
        return state.but(turns={id: rules.with_walks(whole, turn.walks, state) for id, turn in self.turns.items()})

    def finds(self, day: int) -> list[Find]:
        finders, solution = Counter(word for words in self.words.values() for word in words), self.deal.solution
        return [
            Find(day, player, word, self.deal.spellings.get(word) or word.lower())
            for player, words in self.words.items()
            for word in words
            if finders[word] == 1 and len(self.turns) > 1 and word in solution and solution[word].offered
        ]


class Day:
    """Apps with different word lists may each have made a board. Turns on each are scored among themselves."""

    def __init__(self, day: int, rows: Sequence[Row]) -> None:
        self.day = day
        self.boards = {
            row.id[:BOARD_ID_LENGTH]: PlayedBoard(row.id[:BOARD_ID_LENGTH], fact.deal)
            for row, fact in facts_in((row for row in rows if not row.author), DailyBoard)
            if fact.scoring <= SCORING and _is_playable(fact.deal)
        }
        turns = facts_in((row for row in rows if row.author and row.board in self.boards), Finished)
        counted: set[str] = set()
        for row, turn in sorted(turns, key=lambda one: (one[1].attempt, one[0].id)):
            if row.author not in counted:  # of two tries by one key, the lesser id counts
                counted.add(row.author)
                self.boards[row.board].turns[row.author] = turn

    @property
    def standing(self) -> PlayedBoard | None:
        """The board to play: that with the most turns, and then the lesser id."""
        return min(self.boards.values(), key=lambda board: (-len(board.turns), board.id), default=None)

    def board_of(self, player: str) -> PlayedBoard | None:
        return next((board for board in self.boards.values() if player in board.turns), None)

    def result(self) -> DayResult:
        scores: dict[str, int] = {}
        shares: dict[str, float] = {}
        for board in self.boards.values():
            scores |= (among_themselves := board.scores())
            shares |= shares_beaten(among_themselves)
        finds = [find for board in self.boards.values() for find in board.finds(self.day)]
        return DayResult(self.day, scores, shares, longest(finds))


def longest(finds: Sequence[Find]) -> Find | None:
    """Of equally long ones, the earliest."""
    return min(finds, key=lambda find: (-len(find.word), find.day, find.word), default=None)


def _is_playable(deal: Deal) -> bool:
    letters, links = deal.board.letters, deal.board.links
    are_tiles = all(len(letter) == 1 and letter.isalpha() for letter in letters)
    return len(letters) == len(CENTRES) and are_tiles and set(links) <= set(ALL_LINKS)
