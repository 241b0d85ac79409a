"""What the lobby offers for the evening as a whole: a match or a tournament, teams, and the organiser's own steps.

What the table would refuse is not offered.
"""

from collections.abc import Mapping
from math import ceil

from lanwords.core.game import AnyGame
from lanwords.games.jumble import model as jumble
from lanwords.games.jumble.decks.deck import LETTERS
from lanwords.games.wordz import model as wordz
from lanwords.present.buttons import ButtonState
from lanwords.present.table.reasons import Caption, LobbyNote
from lanwords.present.text import Text, dotted
from lanwords.present.wordz.reasons import RoundResult
from lanwords.present.wordz.results import crowd_rule
from lanwords.table.actions import Pause, SetMatch
from lanwords.table.lobby import conflict
from lanwords.table.tournament import USUAL_HEATS
from lanwords.table.view import PlayerView, TableView

MATCHES = tuple(SetMatch(rounds) for rounds in (0, 3, 5, 7, 10))
TOURNAMENTS = tuple(SetMatch(heats + 1, tournament=True) for heats in (USUAL_HEATS, 2, 5))


def chosen_match(view: TableView) -> SetMatch:
    return SetMatch(view.standings.length, view.standings.tournament)


def matches(view: TableView, games: Mapping[str, AnyGame]) -> tuple[SetMatch, ...]:
    is_possible = len(view.present) > 1 and not conflict(games[view.next_game], view.options, is_tournament=True)
    return MATCHES + TOURNAMENTS * is_possible


def match_title(match: SetMatch, in_full: bool = False) -> Text:
    if match.tournament:
        return Caption.TOURNAMENT_OF(n=match.rounds - 1) if in_full else Caption.TOURNAMENT()
    return Caption.MATCH_OF(n=match.rounds) if match.rounds else Caption.NO_ROUND_LIMIT()


def team_counts(view: TableView) -> dict[int, Text]:
    counts = [] if view.standings.tournament else [n for n in wordz.TEAM_COUNTS if n <= len(view.present)]
    return {0: Caption.NO_TEAMS()} | {count: Caption.SO_MANY_TEAMS(n=count) for count in counts}


def rules_in_force(view: TableView) -> Text:
    """What a newcomer would not expect of the next round, with so many players and these options."""
    options, players = view.options, len(view.finalists if view.is_final else view.present)
    if isinstance(options, wordz.Options):
        sharing = RoundResult.TEAM_RULE() if options.teams else crowd_rule(options, players)
        return dotted(sharing, RoundResult.PENALTY_RULE() if options.penalty else "")
    if not isinstance(options, jumble.Options) or players <= len(LETTERS):
        return ""
    if options.four_seats:
        return LobbyNote.SOME_WILL_WATCH(n=len(LETTERS))
    return LobbyNote.PLAY_IN_GROUPS(n=ceil(players / len(LETTERS)))


def break_button(view: TableView) -> ButtonState:
    caption = Caption.END_THE_BREAK() if view.on_hold else Caption.TAKE_A_BREAK()
    shown = view.organiser == view.me and not view.running
    return ButtonState(caption, (Pause(not view.on_hold),), shown, primary=view.on_hold, blocked_by=(Pause,))


def successors(view: TableView) -> list[PlayerView]:
    """Those to whom I can hand the organiser's role."""
    return [one for one in view.present if not one.bot and one.id != view.me and view.organiser == view.me]
