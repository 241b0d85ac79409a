"""Makes a deck the one that the table plays."""

from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck import Deck
from lanwords.games.jumble.decks.deck_transfer import pieces_of
from lanwords.games.jumble.model import Options
from lanwords.table.actions import Amend, SetOptions
from ui.app.session import Session
from ui.games.common.new_standings import change_game
from ui.text.language import words


def choose_deck(session: Session, deck: Deck | None) -> None:
    """For the table at which the player sits, which then plays Word Jumble. None is all the built-in decks."""
    try:
        pieces = pieces_of(deck) if deck and deck.own else ()
    except Problem as problem:
        session.refused.emit(words(problem.message))
        return

    def set_options() -> None:
        options = session.options()
        options = options if isinstance(options, Options) else Options(options.language)
        options = options.but(deck=deck.name if deck and not deck.own else "", own=bool(deck and deck.own))
        session.client.submit(SetOptions("jumble", options.but(language=deck.language) if deck else options))
        for piece in pieces:
            session.client.submit(Amend("jumble", piece))

    change_game(session, "jumble", set_options)
