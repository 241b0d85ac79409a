"""Where each button of the home screen leads.

Most sheets are imported when they are opened, so that a player who goes straight to a table does not wait for them.
"""

from collections.abc import Callable

from lanwords.client.events import Listing
from lanwords.present.home import joining
from lanwords.table.actions import LetPhonesIn
from lanwords.table.scene import Scene
from ui.app.late_results import LateResults
from ui.app.session import Session
from ui.games.registry import SCREENS
from ui.games.wordz.daily import play_daily
from ui.screens.history import HistorySheet
from ui.screens.home.result_card import ResultCard
from ui.screens.home.round_card import RoundCard
from ui.screens.home.table_card import TableCard
from ui.screens.sheets.forms import JoinForm, RulesSheet, address_sheet, code_sheet, new_table_sheet
from ui.text.language import tr


class HomeActions:
    def __init__(self, session: Session) -> None:
        self._session, self._show = session, session.sheet_wanted.emit
        self._game = joining.default_game(session.client.engine.games)

    def play_now(self) -> None:
        self._play_now(None)

    def invite_colleagues(self) -> None:
        leagues = self._session.leagues
        around = leagues.news.around if leagues.news else ()
        self._play_now(lambda scene: leagues.keeper.call_to_table(around, scene))

    def invite_phones(self) -> None:
        self._play_now(lambda _scene: self._session.client.submit(LetPhonesIn()))

    def _play_now(self, seated: Callable[[Scene], object] | None) -> None:
        self._session.sit(joining.play_now(self._game, self._session.table_language), seated=seated)

    def practise(self) -> None:
        game, language = self._game, self._session.table_language
        self._session.sit(joining.practice(game, SCREENS[game.name].practice, language, tr("Practice")))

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
        if request := joining.listed_table(listing, watching, lambda: session.client.kept_table(session.profile)):
            session.sit(request, watching=watching)
        else:
            self._show(code_sheet(session, listing, JoinForm(watching=watching)))

    def open_table(self) -> None:
        self._show(new_table_sheet(self._session))

    def by_address(self) -> None:
        self._show(address_sheet(self._session))

    def rules(self) -> None:
        self._show(RulesSheet(self._session, self._game.name))

    def network(self) -> None:
        from ui.screens.sheets.network import NetworkSheet

        self._show(NetworkSheet(self._session))

    def history(self) -> None:
        self._show(HistorySheet(self._session))

    def settings(self) -> None:
        from ui.screens.sheets.preferences import PreferencesSheet

        self._show(PreferencesSheet(self._session))

    def about(self) -> None:
        from ui.screens.sheets.about import AboutSheet

        self._show(AboutSheet(self._session))

    def share(self) -> None:
        from ui.screens.sheets.share import ShareSheet

        self._show(ShareSheet(self._session))
