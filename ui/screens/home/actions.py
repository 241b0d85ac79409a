"""Where each button of the home screen leads."""

from lanwords.client.events import Listing
from lanwords.client.requests import JoinRequest
from lanwords.table.joining import TableFilter
from ui.app.late_results import LateResults
from ui.app.session import Session
from ui.games.registry import SCREENS
from ui.games.wordz.daily import play_daily
from ui.screens.history import HistorySheet
from ui.screens.home.result_card import ResultCard
from ui.screens.home.round_card import RoundCard
from ui.screens.home.table_card import TableCard
from ui.screens.sheets.forms import JoinForm, RulesSheet, address_sheet, code_sheet, default_setup, new_table_sheet
from ui.screens.sheets.network import NetworkSheet
from ui.screens.sheets.preferences import PreferencesSheet
from ui.text.language import tr

PRACTICE_BOTS = ("easy", "fair")


class HomeActions:
    def __init__(self, session: Session) -> None:
        self._session, self._show = session, session.sheet_wanted.emit

    def play_now(self) -> None:
        self._session.sit(JoinRequest(table_filter=TableFilter(), new_table=default_setup(self._session)))

    def practise(self) -> None:
        new_table = default_setup(self._session)
        new_table = new_table.but(
            options=SCREENS[new_table.game].practice.but(language=new_table.options.language),
            name=tr("Practice"),
            bots=PRACTICE_BOTS,
        )
        self._session.sit(JoinRequest(new_table=new_table, alone=True))

    def play_daily(self) -> None:
        play_daily(self._session)

    def round_card(self) -> RoundCard:
        return RoundCard(self._session)

    def result_card(self, results: LateResults) -> ResultCard:
        return ResultCard(self._session, results)

    def table_card(self) -> TableCard:
        return TableCard(self._session, self._join)

    def _join(self, listing: Listing, watching: bool) -> None:
        session = self._session
        if not listing.summary.private:
            session.sit(JoinRequest(table=listing.destination), watching=watching)
        elif not watching and session.client.kept_table(session.profile) == listing.summary.table:
            session.sit(JoinRequest(come_back=True, paused=True))
        else:
            self._show(code_sheet(session, listing, JoinForm(watching=watching)))

    def open_table(self) -> None:
        self._show(new_table_sheet(self._session))

    def by_address(self) -> None:
        self._show(address_sheet(self._session))

    def rules(self) -> None:
        self._show(RulesSheet(self._session, default_setup(self._session).game))

    def network(self) -> None:
        self._show(NetworkSheet(self._session))

    def history(self) -> None:
        self._show(HistorySheet(self._session))

    def settings(self) -> None:
        self._show(PreferencesSheet(self._session))

    def about(self) -> None:
        from ui.screens.sheets.about import AboutSheet

        self._show(AboutSheet(self._session))

    def share(self) -> None:
        from ui.screens.sheets.share import ShareSheet  # a web server is slow to import, and seldom wanted

        self._show(ShareSheet(self._session))
