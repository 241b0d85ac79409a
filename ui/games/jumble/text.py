"""What the window says about a game of Word Jumble."""

from math import ceil

from lanwords.games.jumble.model import Result, View
from lanwords.games.jumble.rules import FLIPS_AFTER
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.games.jumble.card import CardFace
from ui.text import wording
from ui.text.language import mark, tr, trn

WATCHING = mark("You are watching. Your turn comes with the next game.")


def face(view: TableView, game: View, my_scramble: str = "") -> CardFace:
    """The card in play; before the flip, the last one with its answers."""
    mine, young = game.mine, game.options.young
    if game.definition is None:
        return answers(view, game, game.last) if game.last else CardFace(_first_card(view, game))
    words, notes = list(game.scrambles), ["", "", "", ""]
    if mine is None or young:
        holders = {one.letter: player for player, one in game.players.items() if one.doing != "away" and not young}
        names = tuple(wording.name_of(view, holders[at]) if at in holders else "" for at in range(len(words)))
        return CardFace(game.definition, game.scrambles, tuple(range(len(words))), names)
    words[mine.letter], notes[mine.letter] = my_scramble or words[mine.letter], tr("yours")
    return CardFace(game.definition, tuple(words), (mine.letter,), tuple(notes))


def answers(view: TableView, game: View, last: Result) -> CardFace:
    words = tuple(word.upper() for word in last.card.spellings)
    won = last.card.answers.index(last.word) if last.word in last.card.answers else None
    mine = game.mine.letter if game.mine and not game.options.young else None
    notes = [
        f"✓ {wording.name_of(view, last.winner)}" if at == won else tr("yours") if at == mine else ""
        for at in range(4)
    ]
    return CardFace(last.card.definition, words, () if won is None else (won,), tuple(notes))


def verdict(view: TableView, last: Result) -> str:
    if last.winner is None:
        return tr("Nobody got it. The card is discarded.")
    seconds = wording.decimal(last.seconds)
    if last.winner == view.me:
        return tr("You win the card, in {seconds} seconds!", seconds=seconds)
    name = wording.name_of(view, last.winner)
    if view.me in last.beaten:
        return tr("You were right, but {name} was quicker: {seconds} seconds.", name=name, seconds=seconds)
    return tr("{name} wins the card, in {seconds} seconds.", name=name, seconds=seconds)


def hint(view: TableView, game: View) -> str:
    doing = game.mine.doing if game.mine else "away"
    if game.waiting:
        return tr("The game waits for a second player.")
    if game.definition is None:
        tip = tr("Need a letter twice? The black tiles are for everybody.") if game.mine else ""
        warning = tr("You sit the next card out.") if doing == "sitting out" else ""
        watching = tr(WATCHING) if game.me and doing == "away" else ""
        return "\n".join(filter(None, (verdict(view, game.last) if game.last else tip, warning, watching)))
    match doing:
        case "racing" if game.mine and game.mine.slips and not game.laid:
            return tr("✗ That is none of the four words. Try again!")
        case "racing" if game.options.young:
            return tr("Spell any of the four words, then press Enter. Slots may stay empty.")
        case "racing":
            return tr("Type, click or drag your tiles. Space reshuffles your word.")
        case "called":
            return tr("Done!")
        case "wrong":
            return tr("✗ That is not the word. You sit out this card and the next.")
        case "passed":
            return tr("You have passed.")
        case "sitting out":
            return tr("You sit this card out, after a wrong Done.")
    return tr(WATCHING)


def progress(game: View) -> str:
    """Between two cards, the last one still lies on the table."""
    card = game.last.round if game.last and game.definition is None else game.round
    return tr("Card {round} · first to {goal}", round=card, goal=game.options.cards_to_win)


def until_flip(scene: Scene, game: View, now: float) -> str:
    left = (
        0.0 if game.waiting or game.ending or scene.link != "ok" else FLIPS_AFTER + game.paused - scene.elapsed(now)
    )
    return str(ceil(left)) if left > 0 else ""


def piles(game: View) -> str:
    left = trn("{n} card left", "{n} cards left", game.cards_left)
    return "\n".join(filter(None, (left, tr("{n} discarded", n=game.discards) if game.discards else "")))


def _first_card(view: TableView, game: View) -> str:
    if game.mine is None:
        return tr("The first card is coming.")
    if game.options.young:
        return tr("Spell any of the four words on each card.")
    return tr(
        "You have drawn {letter}, and with it your colour.\nOn each card, unscramble word {letter}.",
        letter="ABCD"[game.mine.letter],
    )
