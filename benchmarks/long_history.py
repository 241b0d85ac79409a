"""Writes the history of somebody who has played for years."""

from pathlib import Path
from random import Random

import msgspec

from lanwords.core.records import new_id
from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.records.history import Details, KeptBoard, KeptWord
from lanwords.results.history.model import Entry, Filing, Option, PastGame, PastMatch, PastPlayer
from lanwords.store.history.database import HistoryFile
from tests.example import BOARD, ENGLISH

FIRST_ENDED, PAUSE = 1_700_000_000, 4000
COLLEAGUES, MAX_AT_A_TABLE = 30, 6
WORDS_A_TURN = (10, 40)
ROUNDS_A_TABLE = 5
JUMBLE_SHARE, MATCH_SHARE = 0.2, 0.3


def write_history(folder: Path, games: int) -> None:
    """Tables of one to six play five games each, mostly of Wordz, and some as a match. It is always the same."""
    rng, file = Random(1), HistoryFile(folder)
    folder.mkdir(parents=True, exist_ok=True)
    me, *colleagues = (PastPlayer(new_id(rng, 12), f"Player {at}", at % 8, 0) for at in range(1 + COLLEAGUES))
    words = [
        KeptWord("", entry.tiles, entry.spelling, BOARD.walks(entry.tiles)[0], len(entry.tiles), "counts")
        for entry in solve(BOARD, ENGLISH)
    ]
    filings = []
    for first in range(0, games, ROUNDS_A_TABLE):
        table, people = new_id(rng), [me, *rng.sample(colleagues, rng.randrange(MAX_AT_A_TABLE))]
        name = "jumble" if len(people) > 1 and rng.random() < JUMBLE_SHARE else "wordz"
        series = None
        if rng.random() < MATCH_SHARE:
            standings = _ranked([one.but(score=rng.randrange(500)) for one in people])
            series = PastMatch(
                new_id(rng), table, me.id, "Kitchen", name, ROUNDS_A_TABLE, ROUNDS_A_TABLE, standings
            )
        options: dict[str, Option] = {"language": "en", "seconds": rng.choice((60, 120, 180))}
        for number in range(first, min(first + ROUNDS_A_TABLE, games)):
            found = [
                word.but(player=one.id)
                for one in (people if name == "wordz" else ())
                for word in rng.sample(words, rng.randint(*WORDS_A_TURN))
            ]
            game = PastGame(
                table=table,
                game_id=new_id(rng),
                me=me.id,
                ended=FIRST_ENDED + PAUSE * number,
                table_name="Kitchen",
                round=1 + number - first,
                game=name,
                practice=len(people) == 1,
                options=options,
                players=_ranked([one.but(score=rng.randrange(150 if found else 6)) for one in people]),
                best_word=found[0].word if found else "",
                series=series.id if series else None,
            )
            details = msgspec.json.encode(Details(KeptBoard(BOARD.letters, BOARD.links), tuple(found))).decode()
            filings.append(Filing(table, game.game_id, me.id, (Entry(game, details if found else None),), series))
        if len(filings) >= 1000:
            file.file(filings)
            filings.clear()
    file.file(filings)


def _ranked(players: list[PastPlayer]) -> tuple[PastPlayer, ...]:
    best = max(player.score for player in players)
    return tuple(one.but(won=one.score == best) for one in sorted(players, key=lambda one: -one.score))
