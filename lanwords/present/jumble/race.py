"""What a race of Word Jumble tells and offers a player, and how it lists the rivals."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from math import ceil

from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.scramble import is_nonsense
from lanwords.games.jumble.model import Flip, Hint, View
from lanwords.games.jumble.rules import FLIPS_AFTER
from lanwords.present.jumble.card import correction, verdict
from lanwords.present.jumble.reasons import RaceHint, RivalNote
from lanwords.present.naming import name_of, names
from lanwords.present.table import outcome
from lanwords.present.table.reasons import SeatNote
from lanwords.present.table.seats import absence
from lanwords.present.text import Text, Tone, joined
from lanwords.table.actions import Action, Play
from lanwords.table.scene import Scene
from lanwords.table.view import PlayerView, TableView
from lanwords.words.lexicon import Library

READ_FOR = 2.0
"""Seconds for which the answers stay at least, so that a second Enter does not sweep them away."""
STUCK_AFTER = 15.0
PODIUM_AFTER = 4.0
"""Seconds for which the last card of a match shows."""


def hint(view: TableView, game: View, by_touch: bool = False) -> Text:
    doing = game.mine.doing if game.mine else "away"
    if game.waiting:
        return RaceHint.WAITS_FOR_SECOND_PLAYER()
    if game.definition is None:
        tip = RaceHint.BLACK_TILES_ARE_SHARED() if game.mine and not game.options.own else ""
        warning = RaceHint.YOU_SIT_OUT_NEXT_CARD() if doing == "sitting out" else ""
        watching = RaceHint.YOU_ARE_WATCHING_THE_RACE() if game.me and doing == "away" else ""
        return joined("\n", verdict(view, game.last) if game.last else tip, correction(game), warning, watching)
    match doing:
        case "racing" if game.mine and game.mine.slips and not game.laid:
            return RaceHint.NONE_OF_THE_FOUR() if game.any_word else RaceHint.NOT_THE_WORD()
        case "racing" if game.any_word:
            return RaceHint.PICK_ANY_OF_THE_FOUR() if by_touch else RaceHint.SPELL_ANY_OF_THE_FOUR()
        case "racing":
            return RaceHint.TAP_YOUR_TILES() if by_touch else RaceHint.LAY_YOUR_TILES()
        case "called":
            return RaceHint.YOU_CALLED_DONE()
        case "wrong":
            return RaceHint.YOU_CALLED_WRONG()
        case "passed":
            return RaceHint.YOU_HAVE_PASSED()
        case "sitting out":
            return RaceHint.YOU_SIT_OUT_THIS_CARD()
    return RaceHint.YOU_ARE_WATCHING_THE_RACE()


def who_reads(view: TableView, game: View) -> Text:
    """Empty unless a card lies ready to be flipped."""
    if game.definition is not None or game.waiting:
        return ""
    if game.reader == game.me:
        return RaceHint.YOU_FLIP_WHEN_READY() if game.options.young else RaceHint.YOU_ARE_THE_READER()
    return RaceHint.RIVAL_READS_NEXT(name=name_of(view, game.reader))


def can_flip(game: View, elapsed: float, pending: Iterable[Action]) -> bool:
    """`elapsed` is the time for which the card has lain there."""
    is_reader = game.definition is None and game.reader == game.me and not game.waiting
    has_flipped = any(isinstance(action, Play) and action.move == Flip(game.round) for action in pending)
    return is_reader and not has_flipped and (elapsed >= READ_FOR or game.last is None)


def can_ask_for_hint(game: View, elapsed: float, pending: Iterable[Action]) -> bool:
    """Only a table that is stuck, so that no child spoils a card for the others at once."""
    has_asked = any(isinstance(action, Play) and action.move == Hint(game.round) for action in pending)
    return game.can_hint and game.racing and not has_asked and elapsed >= hint_at(game)


def hint_at(game: View) -> float:
    return STUCK_AFTER * (1 + len(game.hints[0]) if game.hints else 1)


def can_sit_in(view: TableView, game: View) -> bool:
    """Whether somebody who watches may offer to play, should the game wait for a second player."""
    return (game.mine is None or game.mine.doing == "away") and not view.player(view.me).ready


def flips_at(scene: Scene, game: View) -> float | None:
    """When the card flips by itself, on the player's timer. None once it has, and while it waits."""
    stands = game.definition is not None or game.waiting or game.ending or scene.link != "ok"
    return None if stands or game.options.young else FLIPS_AFTER + game.paused


def until_flip(scene: Scene, game: View, now: float) -> str:
    """The whole seconds until then. Empty while that clock stands."""
    left = (flips_at(scene, game) or 0.0) - scene.elapsed(now)
    return str(ceil(left)) if left > 0 else ""


def onlookers(view: TableView) -> Text:
    watching = [one.name for one in view.present if not one.group]
    return RaceHint.ONLOOKERS(names=names(watching)) if watching else ""


def orders(game: View, scramble: str, library: Library, spares: int | None = None) -> list[str]:
    """What *Reshuffle* goes through: the scramble, and at most `spares` other orders.

    Without the word list there are none, since a new order might be a word.
    """
    with suppress(Problem):
        if not game.any_word:
            lexicon = library.lexicon(game.options.language)
            return [scramble, *islice((one for one in game.spare_scrambles if is_nonsense(one, lexicon)), spares)]
    return [scramble]


def rivals(view: TableView, game: View) -> list[PlayerView]:
    """Four at most: whoever holds each letter now, or held it last."""
    players = [player for player in view.players if player.id in game.players]
    holders: dict[int, PlayerView] = {}
    for player in sorted(players, key=lambda one: (game.players[one.id].doing == "away", one.left)):
        holders.setdefault(game.players[player.id].letter, player)
    return [player for player in players if player in holders.values()]


def rival_note(view: TableView, game: View, player: PlayerView) -> tuple[Text, Tone]:
    rival = game.players[player.id]
    if game.ending:
        return (outcome.badge(view), "good") if player.id in outcome.starred(view) else (absence(player), "muted")
    match rival.doing:
        case "called":
            return RivalNote.RIVAL_CALLS(), "good"
        case "wrong":
            return RivalNote.RIVAL_WAS_WRONG(), "bad"
        case "sitting out":
            return RivalNote.RIVAL_SITS_OUT(), "bad"
        case "passed":
            return RivalNote.RIVAL_HAS_PASSED(), "muted"
        case "away":
            return absence(player) or SeatNote.SEAT_WATCHING(), "muted"
    if game.definition is None:
        return RivalNote.RIVAL_IS_READER() if player.id == game.reader else "", "muted"
    if rival.slips and not rival.laid:
        return RivalNote.RIVAL_TRIES_AGAIN(), "bad"
    return RivalNote.RIVAL_HAS_LAID(laid=rival.laid, slots=rival.slots), "muted"
