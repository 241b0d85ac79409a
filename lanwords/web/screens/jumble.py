"""Word Jumble on a phone."""

from contextlib import suppress

from lanwords.core.errors import Problem
from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.decks.scramble import is_nonsense
from lanwords.games.jumble.model import Flip, GiveUp, View
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.games.jumble.view import pool
from lanwords.present.jumble import card, race
from lanwords.present.jumble.reasons import RaceHint
from lanwords.present.phones.reasons import PhoneRules
from lanwords.present.table import outcome
from lanwords.present.table.lobby import SKILL_NAMES
from lanwords.present.text import Text
from lanwords.table.actions import AddBot, Play, Ready
from lanwords.table.engine import Engine
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.web.screens.parts import Parts, Picked, button, person

MAX_ORDERS = 8


class JumbleScreens:
    """The `GameScreens` of Word Jumble."""

    rules: tuple[Text, ...] = (PhoneRules.JUMBLE_RACE(), PhoneRules.JUMBLE_BLACK(), PhoneRules.JUMBLE_WRONG())
    leaving: Text = RaceHint.LEAVING_KEEPS_CARDS()

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def progress(self, view: TableView) -> Text:
        return card.progress(view.game_view)

    def playing(self, scene: Scene, now: float) -> Parts:
        view = scene.view
        game: View = view.game_view
        is_laying = game.racing and not game.waiting
        return {
            "card": _card(card.face(view, game)),
            "rivals": _rivals(view, game),
            "race": {
                "hint": race.hint(view, game, by_touch=True),
                "reader": race.who_reads(view, game),
                "flipsAt": race.flips_at(scene, game),
                "buttons": _waiting(view, game) if game.waiting else _flip(scene, game, now),
                "bots": [button(name, AddBot(skill)) for skill, name in SKILL_NAMES.items() if game.waiting],
            },
            "rack": self._rack(game) if is_laying else None,
        }

    def results(self, scene: Scene, picked: Picked | None) -> Parts:
        view = scene.view
        game: View = view.game_view
        headline, last_round = outcome.headlines(view)
        return {
            "card": game.last and _card(card.answers(view, game, game.last)),
            "rivals": _rivals(view, game),
            "verdict": {
                "headline": headline,
                "second": last_round,
                "note": card.why_it_ended(view, game),
                "isMyWin": outcome.is_my_win(view),
                "badge": outcome.badge(view),
            },
        }

    def _rack(self, game: View) -> Parts:
        """`allowed` is how many tiles of each letter the player can have now, their own and the black ones."""
        assert game.mine is not None
        left, needed = pool(game), sorted(set("".join(game.my_scrambles)))
        repeated = [tile for tile in needed if any(scramble.count(tile) > 1 for scramble in game.my_scrambles)]
        return {
            "card": game.round,
            "attempt": game.mine.slips,
            "slots": game.mine.slots,
            "laid": game.laid,
            "words": [self._orders(game, scramble) for scramble in game.my_scrambles],
            "allowed": {tile: 1 + game.mine.black.count(tile) + left[tile] for tile in needed},
            "pool": [
                {"tile": tile, "left": left[tile], "taken": JumbleReason.TILES_TAKEN(tile=tile)}
                for tile in repeated
            ],
        }

    def _orders(self, game: View, scramble: str) -> list[str]:
        """What *Reshuffle* goes through. Without the word list, a new order might be a word."""
        with suppress(Problem):
            if not game.options.young:
                lexicon = self._engine.library.lexicon(game.options.language)
                return [scramble, *(one for one in game.spare_scrambles[:MAX_ORDERS] if is_nonsense(one, lexicon))]
        return [scramble]


def _card(face: card.CardFace) -> Parts:
    words = [
        {"letter": LETTERS[at], "word": word, "note": face.notes[at], "marked": at in face.marked}
        for at, word in enumerate(face.words)
    ]
    return {"heading": face.heading, "words": words}


def _rivals(view: TableView, game: View) -> list[Parts]:
    """In this game, a player's colour is that of their letter."""
    rows = []
    for player in race.rivals(view, game):
        rival, (note, tone) = game.players[player.id], race.rival_note(view, game, player)
        rows.append(person(player, view, colour=rival.letter, points=rival.stack, note=note, tone=tone))
    return rows


def _flip(scene: Scene, game: View, now: float) -> list[Parts]:
    flip = button(RaceHint.FLIP_THE_CARD(), Play(scene.view.round_id or "", 0.0, Flip(game.round)), primary=True)
    return [flip] if race.can_flip(game, scene.elapsed(now), ()) else []


def _waiting(view: TableView, game: View) -> list[Parts]:
    sit_in = [button(RaceHint.TAKE_A_SEAT(), Ready(), primary=True)] if race.can_sit_in(view, game) else []
    return [button(RaceHint.END_THE_GAME(), Play(view.round_id or "", 0.0, GiveUp(game.round))), *sit_in]
