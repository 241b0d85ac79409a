"""Tells by sound, speech and flight what has just happened in a race."""

from collections import Counter

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from lanwords.games.jumble.model import View
from lanwords.present.jumble.card import verdict
from lanwords.table.view import TableView
from ui.games.jumble.card import CardView
from ui.games.jumble.flights import Flights
from ui.games.jumble.progress_cards import ProgressCards
from ui.games.jumble.tiles.geometry import TileSpot
from ui.games.jumble.tiles.input import TilesInput
from ui.sound.sounds import Sounds
from ui.text import wording
from ui.text.language import tr, words
from ui.widgets.input.accessibility import announce


class RaceEffects:
    def __init__(
        self, sounds: Sounds, card: CardView, rivals: ProgressCards, tiles: TilesInput, flights: Flights
    ) -> None:
        self._sounds, self._card, self._rivals = sounds, card, rivals
        self._tiles, self._flights = tiles, flights

    def tell(self, view: TableView, old: View, game: View) -> None:
        sounds = self._sounds
        if game.last and game.last != old.last:
            sounds.play("right" if game.last.winner == game.me else "end")
            announce(
                self._card,
                f"{words(verdict(view, game.last))} {', '.join(dict.fromkeys(game.last.card.spellings))}",
            )
            if winner := self._rivals.cards.get(game.last.winner or ""):
                self._fly(
                    "", (self._card, QPointF(self._card.rect().center())), (winner, winner.stack_position()), 700
                )
        elif game.definition is not None and old.definition is None:
            sounds.play("flip")
            self._read_card(game)
        elif game.round == old.round:
            for player in game.players.keys() & old.players.keys():
                self._tell_of(view, player, old, game)

    def tell_of_jump(self, game: View) -> None:
        """Nothing flies or sounds for cards that were won out of sight."""
        self._tiles.advise(tr("You are back with the others. The cards and stacks are as they have them."))
        if game.definition is not None:
            self._read_card(game)

    def _read_card(self, game: View) -> None:
        scrambles = game.my_scrambles or dict.fromkeys(game.scrambles[: 1 if game.is_single else None])
        announce(self._card, ". ".join((words(self._card.face.heading), *map(" ".join, scrambles))))

    def _tell_of(self, view: TableView, player: str, old: View, game: View) -> None:
        was, now, sounds = old.players[player], game.players[player], self._sounds
        if (now.doing == "wrong" and was.doing != "wrong") or now.slips > was.slips:
            sounds.play("wrong")
            name = wording.name_of(view, player)
            if player != game.me:
                self._tiles.advise(tr("✗ {name} called Done, but that is not the word.", name=name))
            else:
                announce(self._card, self._tiles.hint)
        taken, returned = Counter(now.black) - Counter(was.black), Counter(was.black) - Counter(now.black)
        for tile in (taken + returned).elements():
            stack = (self._tiles, self._tiles.position(TileSpot("pool", game.tiles.index(tile))))
            if hand := self._hand_of(game, player, tile, game.laid if tile in taken else old.laid):
                start, end = (stack, hand) if tile in taken else (hand, stack)
                self._fly(tile, start, end, 220 if player == game.me else 520)
                sounds.play("take" if tile in taken else "back")

    def _hand_of(self, game: View, player: str, tile: str, laid: str) -> tuple[QWidget, QPointF] | None:
        if player == game.me and self._tiles.places.slots:
            return self._tiles, self._tiles.position(TileSpot("slot", laid.rindex(tile)))
        card = self._rivals.cards.get(player)
        return (card, QPointF(card.rect().center())) if card else None

    def _fly(self, tile: str, start: tuple[QWidget, QPointF], end: tuple[QWidget, QPointF], time: int) -> None:
        here, there = (self._flights.mapFromGlobal(widget.mapToGlobal(point)) for widget, point in (start, end))
        self._flights.launch(tile, here, there, time)
