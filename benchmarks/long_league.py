"""Writes the folders of a league that has been played for years."""

from contextlib import closing
from pathlib import Path
from random import Random

from lanwords.client.leagues.shelf import Shelf, present_moment
from lanwords.core.keys import SECRET_BYTES, Signer
from lanwords.core.records import new_id
from lanwords.games.wordz.bot import whole_turn
from lanwords.games.wordz.records.facts import Finished
from lanwords.league.calendar import UNDATED, is_weekend
from lanwords.league.facts import DailyBoard, Joined, subject
from lanwords.league.league import DAYS_AHEAD
from lanwords.league.overview import overview
from lanwords.results import signed
from lanwords.table.model import Profile
from tests.example import LIBRARY

MEMBERS, PLAYS_A_WORKING_DAY, TURNS_A_BOARD = 30, 0.8, 60


def write_league(folder: Path, days: int) -> int:
    """Its own player has yet to play today. The boards repeat after three weeks. Returns the number of records."""
    rng = Random(days)
    with closing(Shelf(folder, LIBRARY)) as shelf:
        league = shelf.found("Third floor", Profile("Ann"), "en", 120)
        while league.deal_ahead(present_moment()):
            pass
        today = league.today(present_moment())
        boards = [board for day in range(today, today + DAYS_AHEAD) if (board := league.day(day).standing)]
        turns = [[whole_turn(board.state(), str(n), "fair") for n in range(TURNS_A_BOARD)] for board in boards]
        others = [Signer(rng.randbytes(SECRET_BYTES)) for _ in range(MEMBERS - 1)]
        league.records.take(
            signed.sign(key, subject(league.id, UNDATED), Joined(f"Member {n}", n, 1, n)).data
            for n, key in enumerate(others, 1)
        )
        with league.database.transaction():
            for ago in range(days):
                day, at = today - ago, ago % len(boards)
                league.records.write(DailyBoard(boards[at].deal), day)
                about = subject(league.id, day, next(iter(league.day(day).boards)))
                keys = [] if ago and is_weekend(day) else [*others, *[Signer(league.membership.secret)] * bool(ago)]
                league.records.take(
                    signed.sign(key, about, Finished(new_id(rng), rng.choice(turns[at]))).data
                    for key in keys
                    if rng.random() < PLAYS_A_WORKING_DAY
                )
        overview(league, present_moment())
        return league.database.size()
