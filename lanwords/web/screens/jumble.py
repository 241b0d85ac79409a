"""Word Jumble on a phone."""

from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.jumble.model import Flip, GiveUp, GroupView, Hint, View
from lanwords.games.jumble.reasons import JumbleReason
from lanwords.games.jumble.view import pool
from lanwords.present.jumble import card, race
from lanwords.present.jumble.reasons import RaceHint
from lanwords.present.phones.reasons import PhoneRules
from lanwords.present.table import outcome
from lanwords.present.table.lobby import SKILL_NAMES
from lanwords.present.text import Text, joined
from lanwords.table.actions import AddBot, Play, Ready
from lanwords.table.engine import Engine
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.web.screens.parts import Parts, Picked, button, person

MAX_SPARES = 8
"""A phone is sent so many other orders of a scramble, to reshuffle by itself."""


class JumbleScreens:
    """The `GameScreens` of Word Jumble."""

    rules: tuple[Text, ...] = (PhoneRules.JUMBLE_RACE(), PhoneRules.JUMBLE_BLACK(), PhoneRules.JUMBLE_WRONG())
    leaving: Text = RaceHint.LEAVING_KEEPS_CARDS()

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def progress(self, view: TableView) -> Text:
        return card.progress(view)

    def playing(self, scene: Scene, now: float) -> Parts:
        view = scene.view
        game: View = view.game_view
        is_laying = game.racing and not game.waiting
        return {
            "card": _card(card.face(view, game)),
            "rivals": _rivals(view, game),
            "race": {
                "hint": race.hint(view, game, by_touch=True),
                "isFlipped": game.definition is not None,
                "draw": [
                    person(one.player, view, tint=one.letter, note=LETTERS[one.letter])
                    for one in card.draw(view, game)
                ],
                "reader": race.who_reads(view, game),
                "flipsAt": race.flips_at(scene, game),
                "buttons": _waiting(view, game) if game.waiting else _flip(scene, game, now),
                "bots": [button(name, AddBot(skill)) for skill, name in SKILL_NAMES.items() if game.waiting],
            },
            "rack": self._rack(view, game) if is_laying else None,
        }

    def results(self, scene: Scene, picked: Picked | None) -> Parts:
        view = scene.view
        game: View = view.game_view
        headline, last_round = outcome.headlines(view)
        return {
            "card": game.last and _card(card.answers(view, game, game.last)),
            "rivals": _rivals(view, game),
            "podiumAfter": race.PODIUM_AFTER,
            "groups": [_group(view, one) for one in game.groups if view.me not in one.players],
            "verdict": {
                "headline": headline,
                "second": last_round,
                "note": joined("\n", card.why_it_ended(view, game), card.correction(game)),
                "isMyWin": outcome.is_my_win(view),
                "badge": outcome.badge(view),
            },
        }

    def _rack(self, view: TableView, game: View) -> Parts:
        """`allowed` is how many tiles of each letter the player can have now, their own and the black ones."""
        assert game.mine is not None
        left, needed = pool(game), sorted(set("".join(game.my_scrambles)))
        repeated = [tile for tile in needed if any(scramble.count(tile) > 1 for scramble in game.my_scrambles)]
        hint = button(RaceHint.ASK_FOR_A_HINT(), Play(view.round_id or "", 0.0, Hint(game.round)))
        return {
            "card": game.round,
            "about": "" if game.any_word else card.which_is_mine(game),
            "frame": game.frame,
            "hint": {"at": race.hint_at(game), "button": hint} if game.can_hint else None,
            "attempt": game.mine.slips,
            "slots": game.mine.slots,
            "laid": game.laid,
            "words": [race.orders(game, one, self._engine.library, MAX_SPARES) for one in game.my_scrambles],
            "allowed": {tile: 1 + game.mine.black.count(tile) + left[tile] for tile in needed},
            "pool": [
                {"tile": tile, "left": left[tile], "taken": JumbleReason.TILES_TAKEN(tile=tile)}
                for tile in repeated
                if not game.is_single
            ],
        }


def _card(face: card.CardFace) -> Parts:
    words = [
        {"letter": "" if at is None else LETTERS[at], "hue": at, "word": word, "note": note, "marked": is_marked}
        for at, word, note, is_marked in face.words
    ]
    return {"heading": face.heading, "words": words}


def _rivals(view: TableView, game: View) -> list[Parts]:
    """In this game a player keeps their own mark, in the colour of their letter."""
    rows = []
    for player in race.rivals(view, game):
        rival, (note, tone) = game.players[player.id], race.rival_note(view, game, player)
        rows.append(person(player, view, tint=rival.letter, points=rival.stack, note=note, tone=tone))
    return rows


def _group(view: TableView, group: GroupView) -> Parts:
    title, clue = card.group_heading(view, group)
    players = (one for one in view.players if one.id in group.players)
    rows = [
        person(one, view, tint=group.players[one.id].letter, points=group.players[one.id].stack) for one in players
    ]
    return {"title": title, "clue": clue, "players": rows}


def _flip(scene: Scene, game: View, now: float) -> list[Parts]:
    flip = button(RaceHint.FLIP_THE_CARD(), Play(scene.view.round_id or "", 0.0, Flip(game.round)), primary=True)
    return [flip] if race.can_flip(game, scene.elapsed(now), ()) else []


def _waiting(view: TableView, game: View) -> list[Parts]:
    sit_in = [button(RaceHint.TAKE_A_SEAT(), Ready(), primary=True)] if race.can_sit_in(view, game) else []
    return [button(RaceHint.END_THE_GAME(), Play(view.round_id or "", 0.0, GiveUp(game.round))), *sit_in]
