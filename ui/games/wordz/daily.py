"""The board of the day, played alone from the home screen."""

from datetime import date, datetime, time
from functools import partial

from lanwords.client import Client
from lanwords.client.requests import JoinRequest
from lanwords.games.wordz.boards.board import Board
from lanwords.games.wordz.model import Options
from lanwords.table.actions import Ready
from lanwords.table.joining import NewTable
from ui.app.session import Session
from ui.games.wordz.options import todays_board
from ui.text.language import tr


def play_daily(session: Session) -> None:
    """Continues today's board if it is paused. The date in its table's name tells it from another day's."""
    language, today = session.table_language, date.today().isoformat()
    for round in session.paused_practice:
        if round.prepared and round.language == language and round.table_name.endswith(today):
            session.go_to(round)
            return
    board = todays_board(session, language)
    new_table = NewTable(
        "wordz", Options(language, board=board), f"{tr('Board of the day')} {today}", first=(Ready(),)
    )
    session.sit(JoinRequest(new_table=new_table, alone=True))

    def tell(players: set[str]) -> None:
        if session.wants_a_table and players and (session.scene is None or session.scene.view.me in players):
            session.noted.emit(tr("You have played this board today, so this try is practice."))

    session.jobs.run(partial(_played_today, session.client, board), tell, lambda _problem: None)


def _played_today(client: Client, board: Board) -> set[str]:
    """Those of this folder's players who have. It reads the history, so the window's thread does not call it."""
    from lanwords.games.wordz.records.history import read_details

    midnight = datetime.combine(date.today(), time()).timestamp()
    return {
        entry.game.me
        for entry in client.history.since(midnight)
        if (details := read_details(entry.details)) and details.board.letters == board.letters
    }
