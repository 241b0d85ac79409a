"""The lobby on a phone. A table of phones alone can set itself up there, and a phone can be the organiser's."""

from collections.abc import Collection, Iterator, Mapping

from lanwords.core.game import AnyGame
from lanwords.games.wordz.model import Options
from lanwords.present.phones.reasons import PhoneNote
from lanwords.present.table import confirmations as ask
from lanwords.present.table import set_up
from lanwords.present.table.lobby import SKILL_NAMES, lobby, round_news
from lanwords.present.table.reasons import Caption
from lanwords.present.table.seats import SeatCard
from lanwords.present.table.sides import team_name
from lanwords.present.text import Text
from lanwords.table.actions import AddBot, HandOver, MixTeams, Remove, SetMatch, SetOptions, SetTeam
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.web.screens.parts import Parts, button, buttons, person

Choice = tuple[Text, list[Parts]]


def lobby_part(scene: Scene, games: Mapping[str, AnyGame], playable: Collection[str], now: float) -> Parts:
    """`playable` names the games that phones have screens for."""
    view, shown = scene.view, lobby(scene)
    can_play = view.next_game in playable
    choices = _choices(view, games, playable, shown.can_add_bot) if view.may_set_up else ()
    return {
        "heading": shown.heading,
        "seats": [_seat(card, view) for card in shown.seats],
        "news": round_news(scene, games, now),
        "status": shown.status if can_play else PhoneNote.GAME_NEEDS_THE_APP(game=games[view.next_game].title),
        "isTrouble": shown.is_trouble,
        "buttons": buttons(set_up.break_button(view), shown.start_now, shown.decline, shown.ready)
        if can_play
        else [],
        "choices": [{"label": label, "buttons": offered} for label, offered in choices if offered],
    }


def _choices(
    view: TableView, games: Mapping[str, AnyGame], playable: Collection[str], can_add_bot: bool
) -> Iterator[Choice]:
    yield PhoneNote.CHOOSE_GAME(), [_game(view, game) for name, game in games.items() if name in playable]
    yield PhoneNote.CHOOSE_MATCH(), [_match(view, match) for match in set_up.matches(view, games)]
    yield (
        PhoneNote.CHOOSE_BOT(),
        [button(name, AddBot(skill)) for skill, name in SKILL_NAMES.items() if can_add_bot],
    )
    if isinstance(view.options, Options):
        yield from _wordz(view, view.options)
    yield PhoneNote.CHOOSE_SUCCESSOR(), [button(one.name, HandOver(one.id)) for one in set_up.successors(view)]


def _wordz(view: TableView, options: Options) -> Iterator[Choice]:
    def change(caption: Text, **changes: object) -> Parts:
        return button(caption, SetOptions("wordz", options.but(**changes)))

    counts, mine = set_up.team_counts(view), view.player(view.me).team
    teams = [change(caption, teams=count) | {"chosen": count == options.teams} for count, caption in counts.items()]
    mix = [button(Caption.MIX_THE_TEAMS(), MixTeams())] if options.teams else []
    yield PhoneNote.CHOOSE_TEAMS(), teams + mix if len(counts) > 1 or options.teams else []
    numbers = range(1, options.teams + 1)
    yield (
        PhoneNote.CHOOSE_MY_TEAM(),
        [button(team_name(n), SetTeam(view.me, n)) | {"chosen": n == mine} for n in numbers],
    )
    crowd = change(Caption.CROWD_RULE_SWITCH(), strict=not options.strict) | {"isOn": not options.strict}
    penalty = change(Caption.PENALTY_SWITCH(), penalty=not options.penalty) | {"isOn": options.penalty}
    yield PhoneNote.CHOOSE_SCORING(), [crowd, penalty]


def _match(view: TableView, match: SetMatch) -> Parts:
    offered = button(set_up.match_title(match, in_full=True), match, ask=ask.before_new_match(view, match))
    return offered | {"chosen": match == set_up.chosen_match(view)}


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
