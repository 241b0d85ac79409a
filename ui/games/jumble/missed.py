"""After a game: the words that nobody got, and a way to play them again."""

from lanwords.games.jumble.decks.deck import Card, Deck, level_of
from lanwords.games.jumble.files.draft import Entry
from lanwords.games.jumble.model import View
from lanwords.present.table.frame import is_big_screen
from lanwords.table.actions import ToLobby
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.words.spelling import alphabet_or
from ui.app.session import Session
from ui.games.jumble.decks.card_list import CardList
from ui.games.jumble.decks.choosing import choose_deck
from ui.text.language import tr, trn
from ui.widgets.buttons import Button
from ui.widgets.overlays import Sheet


class MissedButton(Button):
    """It shows only if there are any."""

    def __init__(self, session: Session) -> None:
        super().__init__("", lambda: session.sheet_wanted.emit(MissedSheet(session)))
        self.hide()

    def show_view(self, view: TableView) -> None:
        missed = len(getattr(view.game_view, "missed", ()))
        self.say(trn("{n} missed card", "{n} missed cards", missed))
        self.setVisible(missed > 0)


class MissedSheet(Sheet):
    bound_to_table = True

    def __init__(self, session: Session) -> None:
        assert session.scene is not None
        game: View = session.scene.view.game_view
        self._session, self._language = session, game.options.language
        self._cards: tuple[Card, ...] = ()
        self.rows = CardList(
            tr("Missed cards"), alphabet_or(session.client.engine.library, self._language, game.tiles)
        )
        self.again = Button(tr("Play these again"), self._play_again, "primary")
        super().__init__(tr("Missed cards"), (self.rows, 1), self.again, width=960, tall=True)

    def follow(self, scene: Scene) -> bool:
        cards = getattr(scene.view.game_view, "missed", ())
        if cards != self._cards:
            self._cards = cards
            self.rows.show_items([Entry(card, (), (), number) for number, card in enumerate(cards, 1)])
        self.again.setVisible(scene.view.may_set_up and not is_big_screen(scene))
        return bool(cards)

    def _play_again(self) -> None:
        session, deck = (
            self._session,
            Deck(tr("Missed cards"), self._language, level_of(self._cards), self._cards, True),
        )
        self.closed.emit()
        session.client.submit(ToLobby())
        choose_deck(session, deck)
