"""What a turn of Wordz shows: who plays, how each of my words stands, and what I wait for afterwards."""

from collections.abc import Iterable
from math import ceil

from lanwords.core.records import Record
from lanwords.games.wordz.model import View, Word
from lanwords.present.naming import names
from lanwords.present.table.confirmations import Confirmation
from lanwords.present.table.reasons import SeatNote
from lanwords.present.table.seats import absence
from lanwords.present.table.sides import team_name
from lanwords.present.text import Text, Tone, dotted, joined
from lanwords.present.wordz.reasons import TurnNote, WordNote
from lanwords.table.actions import Action, Pause
from lanwords.table.scene import Scene
from lanwords.table.view import PlayerView, TableView

STAGES = {"playing": SeatNote.SEAT_PLAYING, "finished": SeatNote.SEAT_FINISHED, "invited": TurnNote.TURN_IS_TO_COME}


class Racer(Record, frozen=True):
    player: PlayerView
    note: Text
    count: int | None
    """Of the words that they have entered. None before their turn."""


class WordMark(Record, frozen=True):
    """What stands beside a word in a list."""

    note: Text
    tone: Tone
    spoken: Text = ""
    """The note in words, for a screen reader."""


def racers(scene: Scene, game: View) -> list[Racer]:
    """Those who play this round or still may, with me first."""
    me = scene.view.me
    players = (one for one in scene.view.players if one.stage in STAGES or _may_begin(one, game))
    as_seen = (one.but(online=one.online and one.id not in scene.missing) for one in players)
    return [
        Racer(player, _note(player, me), game.counts.get(player.id))
        for player in sorted(as_seen, key=lambda one: one.id != me)
    ]


def word_mark(word: Word) -> WordMark:
    """For one of my words, while the round runs."""
    if word.status == "sent":
        return WordMark(WordNote.WORD_SENDING(), "muted")
    if word.exists is False:
        return WordMark(WordNote.NO_WORD_MARK(), "bad", WordNote.NO_WORD_SPOKEN())
    if word.exists:
        return WordMark(f"✓ {word.points}", "good", WordNote.REAL_WORD_SPOKEN(n=word.points))
    return WordMark(str(word.points), "plain", WordNote.POINTS_SPOKEN(n=word.points))


def newly_safe(old: View, game: View) -> list[Word]:
    known = {word.word for word in old.words if word.status != "sent"}
    return [word for word in game.words if word.status != "sent" and word.word not in known]


def how_to_enter(game: View) -> Text:
    return TurnNote.SLIDE_OR_TYPE() if game.options.typing else TurnNote.SLIDE_OR_USE_ARROWS()


def pause_asked_for(pending: Iterable[Action]) -> bool | None:
    """Whether my last request that the table has yet to answer was to pause or to go on. None if there is none."""
    requests = [action.paused for action in pending if isinstance(action, Pause)]
    return requests[-1] if requests else None


def after_turn(scene: Scene, game: View, now: float, is_saved: bool) -> Text:
    """What a player whose turn is over is waiting for."""
    view = scene.view
    if view.me not in game.counts:
        return TurnNote.WATCH_THE_FINAL()
    if game.turn and game.turn.awaited and scene.link != "ok":
        return TurnNote.WORDS_ON_THEIR_WAY()
    if stays_open := drop_in(scene, now):
        return joined("\n", stays_open, TurnNote.YOU_MAY_CLOSE() if is_saved else "")
    busy = [one.name for one in view.players if one.stage in ("playing", "invited") and one.id != view.me]
    return TurnNote.WAITING_FOR_TURNS(names=names(busy)) if busy else TurnNote.TIME_HAS_RUN_OUT()


def big_screen_caption(scene: Scene, now: float, is_overtime: bool) -> Text:
    """In overtime, those who began first have finished, and the clock is that of a latecomer."""
    busy = [one.name for one in scene.view.players if one.stage == "playing"]
    invited = [one.name for one in scene.view.players if one.stage == "invited"]
    if stays_open := drop_in(scene, now):
        return stays_open
    if is_overtime and busy:
        return TurnNote.WAITING_FOR_TURNS(names=names(busy))
    return TurnNote.STILL_TO_BEGIN(names=names(invited)) if invited else ""


def drop_in(scene: Scene, now: float) -> Text:
    """Empty unless the round stays open."""
    if (until := scene.view.game_view.open_until) is None:
        return ""
    return TurnNote.OTHERS_CAN_DROP_IN(n=ceil(scene.until(until, now) / 60))


def before_stopping(view: TableView) -> Confirmation:
    """Says who loses by it if the round is ended now. Nothing is at stake while it cannot be ended."""
    game: View = view.game_view
    late = names([one.name for one in view.players if _may_begin(one, game)])
    cost = joined("\n", late and TurnNote.STILL_TO_BEGIN(names=late), TurnNote.THE_REST_MISS_THE_ROUND())
    at_stake = cost if game.can_stop_waiting else ""
    return Confirmation(TurnNote.END_FOR_EVERYBODY(), at_stake, TurnNote.KEEP_WAITING(), TurnNote.END_THE_ROUND())


def at_best(game: View) -> int:
    """My points if all my words count, except those that I know not to exist."""
    return sum(word.points for word in game.words if word.exists is not False)


def _may_begin(player: PlayerView, game: View) -> bool:
    """The invited may, and at an own-pace table so may whoever has dropped in."""
    is_here = player.online and not player.watching and player.stage in (None, "welcome")
    return player.stage == "invited" or (game.options.own_pace and is_here)


def _note(player: PlayerView, me: str) -> Text:
    if player.id == me:
        return dotted(SeatNote.SEAT_MINE(), team_name(player.team))
    is_just_playing = player.stage == "playing" and player.team
    doing = (
        team_name(player.team) if is_just_playing else STAGES.get(player.stage or "", TurnNote.TURN_IS_TO_COME)()
    )
    return absence(player) or doing
