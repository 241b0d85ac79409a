"""The lobby on a phone. A table of phones alone can change its game, set up a match and add bots there."""

from collections.abc import Collection, Mapping

from lanwords.core.game import AnyGame
from lanwords.present.phones.reasons import PhoneNote
from lanwords.present.table import confirmations as ask
from lanwords.present.table.lobby import MATCH_LENGTHS, SKILL_NAMES, lobby, match_title, round_news
from lanwords.present.table.seats import SeatCard
from lanwords.table.actions import AddBot, Remove, SetMatch, SetOptions
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.web.screens.parts import Parts, button, buttons, person


def lobby_part(scene: Scene, games: Mapping[str, AnyGame], playable: Collection[str], now: float) -> Parts:
    """`playable` names the games that phones have screens for."""
    view, shown = scene.view, lobby(scene, games)
    can_play = view.next_game in playable
    return {
        "heading": shown.heading,
        "seats": [_seat(card, view) for card in shown.seats],
        "news": round_news(scene, games, now),
        "status": shown.status if can_play else PhoneNote.GAME_NEEDS_THE_APP(game=games[view.next_game].title),
        "isTrouble": shown.is_trouble,
        "buttons": buttons(shown.start_now, shown.decline, shown.ready) if can_play else [],
        "games": [_game(view, game) for name, game in games.items() if name in playable],
        "matches": [
            button(match_title(rounds), SetMatch(rounds), ask=ask.before_new_match(view, rounds))
            | {"chosen": rounds == view.standings.length}
            for rounds in MATCH_LENGTHS
        ],
        "bots": [button(name, AddBot(skill)) for skill, name in SKILL_NAMES.items() if shown.can_add_bot],
    }


def _seat(card: SeatCard, view: TableView) -> Parts:
    player = card.player
    remove = button(
        PhoneNote.REMOVE_NAME(name=player.name), Remove(player.id), ask=ask.before_removal(view, player)
    )
    tone = "good" if card.is_ready else "muted"
    return person(player, view, note=card.note, tone=tone, remove=remove if card.can_remove else None)


def _game(view: TableView, game: AnyGame) -> Parts:
    change = SetOptions(game.name, game.defaults(view.options.language))
    restart = [SetMatch(0)] if ask.change_ends_standings(view, view.next_game, game) else []
    question = ask.before_game_change(view, view.next_game, game)
    return button(game.title, change, *restart, ask=question) | {"chosen": game.name == view.next_game}
