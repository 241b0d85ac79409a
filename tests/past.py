"""Made-up games for the history."""

from lanwords.games.wordz.model import Options, State, Turn, Walk
from lanwords.games.wordz.records.history import describe
from lanwords.games.wordz.view import view
from lanwords.results.history.model import Entry, Filing, PastGame, PastMatch, PastPlayer
from lanwords.words.lexicon import Tier
from tests.example import BOARD, path

NOON = 1_780_315_200
"""1 June 2026, in UTC."""

_WORDS = {"me": ("ALOS", "CHEF", "GIFT"), "ben": ("CHEF", "BRIEF")}
_ROUND = State(
    Options(),
    BOARD,
    dict.fromkeys(("CHEF", "GIFT", "BRIEF"), Tier.COMMON),
    {},
    {
        who: Turn(0, {"0": {word: Walk(path(word), 1) for word in words}}, True, True)
        for who, words in _WORDS.items()
    },
    over=True,
)
BEST_WORD, DETAILS = describe(view(_ROUND, "me"))


def player(id, score, name=None, **fields):
    return PastPlayer(id, name or id.capitalize(), len(id) % 8, score, **fields)


def entry(number, mine=3, others=None, **changes):
    """The later the number, the later the game."""
    players = [player("me", mine), *([player("ben", 6)] if others is None else others)]
    players.sort(key=lambda one: -one.score)
    game = PastGame(
        table="kitchen",
        game_id=f"m{number}",
        me="me",
        ended=NOON + 600 * number,
        table_name="Kitchen",
        round=number + 1,
        game="wordz",
        practice=False,
        options={"language": "en", "seconds": 120},
        players=tuple(one.but(won=one.score == players[0].score) for one in players),
        best_word=BEST_WORD,
        source=f"m{number}",
    ).but(**changes)
    return Entry(game, DETAILS if game.game == "wordz" else None)


def entries(count):
    return [entry(number) for number in range(count)]


def series(rounds, mine, bens, length=3):
    """The match "cup" against Ben, after so many rounds."""
    players = sorted([player("me", mine), player("ben", bens)], key=lambda one: -one.score)
    standings = tuple(one.but(won=rounds >= length and one.score == players[0].score) for one in players)
    return PastMatch("cup", "kitchen", "me", "Kitchen", "wordz", length, rounds, standings)


def filing(entry, series=None, known=False):
    return Filing(entry.game.table, entry.game.source, entry.game.me, (entry,), series, known)


def keep(file, entries):
    """Files each game as all that its round has yielded."""
    return file.file([filing(entry) for entry in entries])
