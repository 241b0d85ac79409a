"""The players, as the lobby lists them."""

from lanwords.core.records import Record
from lanwords.present.table.reasons import SeatNote
from lanwords.present.table.sides import team_name
from lanwords.present.text import Text, dotted
from lanwords.table.view import PlayerView, TableView

MAX_ROOMY = 12
"""With more players, their cards are slim and the heading counts those who are ready."""
BOTS = {"easy": SeatNote.EASY_BOT, "fair": SeatNote.FAIR_BOT, "sharp": SeatNote.SHARP_BOT, None: SeatNote.SOME_BOT}


class SeatCard(Record, frozen=True):
    player: PlayerView
    is_me: bool
    note: Text
    is_ready: bool
    """The note says so, and should stand out."""
    can_remove: bool


def seat_cards(view: TableView) -> tuple[SeatCard, ...]:
    """By team. Big screens come last."""
    return tuple(
        SeatCard(
            player,
            is_me=player.id == view.me,
            note=_note(player, view),
            is_ready=player.online and player.ready and not view.running and not player.objectors,
            can_remove=view.may_set_up and player.id != view.me and view.me not in player.objectors,
        )
        for player in sorted(view.players, key=lambda one: (one.watching, one.team))
    )


def absence(player: PlayerView) -> Text:
    """Empty for a player who is here."""
    if player.left or player.online:
        return SeatNote.SEAT_LEFT() if player.left else ""
    return SeatNote.SEAT_FINISHED_AWAY() if player.stage == "finished" else SeatNote.SEAT_RECONNECTING()


def _note(player: PlayerView, view: TableView) -> Text:
    if player.objectors:
        return SeatNote.VOTES_TO_REMOVE(n=len(player.objectors))
    if player.watching:
        return SeatNote.SEAT_WATCHING()
    if player.stage in ("playing", "finished"):
        doing = SeatNote.SEAT_PLAYING() if player.stage == "playing" else SeatNote.SEAT_FINISHED()
    elif player.ready:
        doing = SeatNote.SEAT_READY()
    else:
        doing = SeatNote.SEAT_AT_RESULTS() if player.at_results else SeatNote.SEAT_NOT_READY()
    who = SeatNote.SEAT_MINE() if player.id == view.me else BOTS[player.skill]() if player.bot else ""
    role = SeatNote.SEAT_ORGANISER() if player.id == view.organiser else ""
    role = SeatNote.SEAT_FINALIST() if view.is_final and player.id in view.finalists else role
    return absence(player) or dotted(team_name(player.team) or role or who, doing)
