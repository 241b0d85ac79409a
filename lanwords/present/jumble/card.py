"""What the card of Word Jumble shows, and what is said about it and the piles."""

from collections import Counter
from operator import attrgetter
from typing import NamedTuple

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import GroupView, Result, View
from lanwords.present.jumble.reasons import CardNote
from lanwords.present.naming import capitals, decimal, name_of, names
from lanwords.present.table.reasons import Winner
from lanwords.present.table.standings import round_title
from lanwords.present.text import Text, dotted, joined
from lanwords.table.view import PlayerView, TableView

ENDINGS = {
    "the cards have run out": CardNote.ENDED_WITHOUT_CARDS,
    "too few players were left": CardNote.ENDED_WITHOUT_PLAYERS,
}


class CardWord(NamedTuple):
    letter: int | None
    """None on a one-word card."""
    word: str
    note: Text = ""
    is_marked: bool = False


class CardFace(NamedTuple):
    heading: Text
    words: tuple[CardWord, ...] = ()
    is_face_up: bool = True
    is_aside: bool = False
    """True if the words are only the rivals', and should take no eye from the clue."""


class Drawn(NamedTuple):
    """An identification card, and who has drawn it."""

    letter: int
    player: PlayerView


def face(view: TableView, game: View) -> CardFace:
    """The card in play, without my own word if I have one; before the flip, the last one with its answers."""
    mine, clue = game.mine, game.definition or CardNote.NO_CLUE()
    if game.definition is None:
        return answers(view, game, game.last) if game.last else CardFace(_before_first_card(game), is_face_up=False)
    if game.is_single:
        return CardFace(
            clue, () if mine and game.racing else (CardWord(None, game.scrambles[0], hint_for(game, 0)),)
        )
    holders = {one.letter: name_of(view, player) for player, one in game.players.items() if one.doing != "away"}
    words = tuple(
        CardWord(at, scramble, hint_for(game, at) if game.any_word else holders.get(at, ""), game.any_word)
        for at, scramble in enumerate(game.scrambles)
    )
    if mine and game.racing and not game.any_word:
        return CardFace(clue, tuple(word for word in words if word.letter != mine.letter), is_aside=True)
    return CardFace(clue, words)


def hint_for(game: View, letter: int) -> Text:
    return CardNote.BEGINS_WITH(letters=game.hints[letter]) if game.hints else ""


def which_is_mine(game: View) -> Text:
    """Above the player's own scramble."""
    if game.mine is None or game.is_single:
        return hint_for(game, 0)
    return CardNote.WORD_IS_AT(letter=LETTERS[game.mine.letter])


def answers(view: TableView, game: View, last: Result) -> CardFace:
    card, won = last.card, joined(" ", "✓", name_of(view, last.winner))
    if card.is_single:
        is_another = last.word in card.also
        word = CardWord(
            None,
            last.word if is_another else capitals(card.spellings[0]),
            won if last.winner else "",
            bool(last.winner),
        )
        return CardFace(card.definition or CardNote.NO_CLUE(), (word,))
    mine = game.mine.letter if game.mine and not game.options.young else None
    words = (
        CardWord(at, capitals(spelling), CardNote.WORD_IS_MINE() if at == mine else "")
        if answer != last.word
        else CardWord(at, capitals(spelling), won, True)
        for at, (answer, spelling) in enumerate(zip(card.answers, card.spellings, strict=True))
    )
    return CardFace(card.definition, tuple(words))


def correction(game: View) -> Text:
    """My wrong word on the last card, beside the right one. Of four that were open to me, the most alike."""
    if game.last is None or game.mine is None or not (wrong := game.last.tried.get(game.me or "")):
        return ""
    card = game.last.card
    alike = max(range(len(LETTERS)), key=lambda at: (Counter(wrong) & Counter(card.answers[at])).total())
    right = card.spellings[alike if game.options.young else game.mine.letter]
    return CardNote.YOU_SPELLED(wrong=wrong, right=capitals(right)) if game.last.winner != game.me else ""


def draw(view: TableView, game: View) -> list[Drawn]:
    """Empty once the first card is flipped."""
    if game.last or game.definition is not None:
        return []
    drawn = (Drawn(game.players[one.id].letter, one) for one in view.players if one.id in game.players)
    return sorted(drawn, key=attrgetter("letter"))


def group_heading(view: TableView, group: GroupView) -> tuple[Text, Text]:
    """Its name, and its clue or else how it stands."""
    title = CardNote.GROUP_NUMBER(number=group.number)
    if len(group.winners) == 1:
        return title, Winner.WINS(name=name_of(view, group.winners[0]))
    if group.winners:
        return title, Winner.SHARE_WIN(names=names([name_of(view, one) for one in group.winners]))
    return title, CardNote.GROUP_WAITS() if group.waiting else group.clue or CardNote.NEXT_CARD_IS_COMING()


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


def progress(view: TableView) -> Text:
    """Between two cards, the last one still lies on the table."""
    game: View = view.game_view
    heat = round_title(view) if view.standings.tournament else ""
    if game.groups and game.mine is None:
        return dotted(heat, CardNote.FIRST_TO(goal=game.options.cards_to_win))
    card = game.last.round if game.last and game.definition is None else game.round
    group = CardNote.GROUP_NUMBER(number=view.player(view.me).group) if game.groups else ""
    return dotted(heat, group, CardNote.CARD_AND_GOAL(round=card, goal=game.options.cards_to_win))


def piles(game: View) -> Text:
    discarded = CardNote.CARDS_DISCARDED(n=game.discards) if game.discards else ""
    return joined("\n", CardNote.CARDS_LEFT(n=game.cards_left), discarded)


def _before_first_card(game: View) -> Text:
    if game.mine is None or not game.letters_matter:
        return CardNote.FIRST_CARD_IS_COMING()
    if game.options.young:
        return CardNote.SPELL_ANY_ON_EACH_CARD()
    return CardNote.LETTER_DRAWN(letter=LETTERS[game.mine.letter])
