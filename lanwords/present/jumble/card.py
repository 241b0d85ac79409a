"""What the card of Word Jumble shows, and what is said about it and the piles."""

from typing import NamedTuple

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import Result, View
from lanwords.present.jumble.reasons import CardNote
from lanwords.present.naming import decimal, name_of
from lanwords.present.text import Text, joined
from lanwords.table.view import TableView

ENDINGS = {
    "the cards have run out": CardNote.ENDED_WITHOUT_CARDS,
    "too few players were left": CardNote.ENDED_WITHOUT_PLAYERS,
}


class CardFace(NamedTuple):
    heading: Text
    words: tuple[str, ...] = ()
    marked: tuple[int, ...] = ()
    notes: tuple[Text, ...] = ("", "", "", "")
    """Beside each word's letter."""


def face(view: TableView, game: View, my_scramble: str = "") -> CardFace:
    """The card in play; before the flip, the last one with its answers."""
    mine, young = game.mine, game.options.young
    if game.definition is None:
        return answers(view, game, game.last) if game.last else CardFace(_before_first_card(game))
    places = range(len(game.scrambles))
    if mine is None or young:
        holders = {one.letter: player for player, one in game.players.items() if one.doing != "away" and not young}
        names = tuple(name_of(view, holders[at]) if at in holders else "" for at in places)
        return CardFace(game.definition, game.scrambles, tuple(places), names)
    words = list(game.scrambles)
    words[mine.letter] = my_scramble or words[mine.letter]
    notes = tuple(CardNote.WORD_IS_MINE() if at == mine.letter else "" for at in places)
    return CardFace(game.definition, tuple(words), (mine.letter,), notes)


def answers(view: TableView, game: View, last: Result) -> CardFace:
    words = tuple(word.upper() for word in last.card.spellings)
    notes: list[Text] = [""] * len(words)
    if game.mine and not game.options.young:
        notes[game.mine.letter] = CardNote.WORD_IS_MINE()
    won = (last.card.answers.index(last.word),) if last.word in last.card.answers else ()
    for at in won:
        notes[at] = joined(" ", "✓", name_of(view, last.winner))
    return CardFace(last.card.definition, words, won, tuple(notes))


def verdict(view: TableView, last: Result) -> Text:
    """Who has won a card."""
    if last.winner is None:
        return CardNote.NOBODY_GOT_THE_CARD()
    seconds = decimal(last.seconds)
    if last.winner == view.me:
        return CardNote.YOU_WIN_THE_CARD(seconds=seconds)
    told = CardNote.RIGHT_BUT_SLOWER if view.me in last.beaten else CardNote.RIVAL_WINS_THE_CARD
    return told(name=name_of(view, last.winner), seconds=seconds)


def why_it_ended(view: TableView, game: View) -> Text:
    """If somebody has reached the goal, this is the verdict on the card that did it."""
    if game.ending in ENDINGS:
        return ENDINGS[game.ending]()
    return verdict(view, game.last) if game.last else ""


def progress(game: View) -> Text:
    """Between two cards, the last one still lies on the table."""
    card = game.last.round if game.last and game.definition is None else game.round
    return CardNote.CARD_AND_GOAL(round=card, goal=game.options.cards_to_win)


def piles(game: View) -> Text:
    discarded = CardNote.CARDS_DISCARDED(n=game.discards) if game.discards else ""
    return joined("\n", CardNote.CARDS_LEFT(n=game.cards_left), discarded)


def _before_first_card(game: View) -> Text:
    if game.mine is None:
        return CardNote.FIRST_CARD_IS_COMING()
    if game.options.young:
        return CardNote.SPELL_ANY_ON_EACH_CARD()
    return CardNote.LETTER_DRAWN(letter=LETTERS[game.mine.letter])
