"""Wordz on a phone."""

from lanwords.games.wordz.boards.board import CENTRES, MAX_WORD_LENGTH, MIN_WORD_LENGTH
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import StopWaiting, View, Word
from lanwords.games.wordz.reasons import WordzReason
from lanwords.present.naming import capitals
from lanwords.present.phones.reasons import PhoneNote, PhoneRules
from lanwords.present.table import outcome
from lanwords.present.table.reasons import Caption
from lanwords.present.table.sides import sides
from lanwords.present.table.standings import round_title
from lanwords.present.text import Text
from lanwords.present.wordz import house, results, turn
from lanwords.present.wordz.amendments import Amendments
from lanwords.present.wordz.entry.slide import PRESS_RADIUS, SLIDE_RADIUS
from lanwords.present.wordz.reasons import RoundResult, TurnNote
from lanwords.present.wordz.reveal import Reveal, key
from lanwords.table.actions import Play
from lanwords.table.engine import Engine
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from lanwords.web.screens.parts import Parts, Picked, button, buttons, person


class WordzScreens:
    """The `GameScreens` of Wordz."""

    rules: tuple[Text, ...] = (PhoneRules.WORDZ_SLIDE(), PhoneRules.WORDZ_POINTS(), PhoneRules.WORDZ_SHARED())
    leaving: Text = TurnNote.LEAVING_ENDS_TURN()
    progress = staticmethod(round_title)

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._amendments: Amendments | None = None
        self._reveal: Parts = {}

    def playing(self, scene: Scene, now: float) -> Parts:
        view = scene.view
        game: View = view.game_view
        stop = button(
            TurnNote.SHOW_RESULTS_NOW(),
            Play(view.round_id or "", 0.0, StopWaiting()),
            ask=turn.before_stopping(view),
        )
        racers = turn.racers(scene, game)
        return {
            "board": _board(game),
            "turn": {
                "playing": game.playing,
                "looksOn": view.me not in game.counts,
                "tally": PhoneNote.WORDS_AT_BEST(n=len(game.words), points=turn.at_best(game)),
                "waiting": turn.after_turn(scene, game, now, is_saved=False),
                "stop": stop if game.can_stop_waiting else None,
            },
            "words": {word.word: _mark(turn.word_mark(word)) for word in game.words},
            "racers": [person(one.player, view, note=one.note, points=one.count) for one in racers],
        }

    def results(self, scene: Scene, picked: Picked | None) -> Parts:
        view = scene.view
        game: View = view.game_view
        if self._amendments is None or self._amendments.follow(view):
            self._amendments, self._reveal = self._amendments or Amendments(view), _reveal(view)
        headline, last_round = results.headlines(view, is_narrow=True)
        word = next((one for one in (*game.words, *game.missed) if (one.player, one.word) == picked), None)
        return {
            "board": _board(game),
            "reveal": self._reveal,
            "verdict": {
                "headline": headline,
                "second": last_round,
                "note": self._amendments.note,
                "isMyWin": outcome.is_my_win(view),
                "badge": outcome.badge(view),
            },
            "detail": word and self._detail(view, word),
        }

    def _detail(self, view: TableView, word: Word) -> Parts:
        language = view.game_view.options.language
        senses = () if word.status == "unknown" else self._engine.library.define(language, word.word)
        dispute = buttons(house.dispute_button(view, word))
        return _told(view, word) | {"meaning": results.meaning(word, senses), "buttons": dispute}


class Ballot:
    """The votes on the house list, as one phone follows them."""

    def __init__(self) -> None:
        self._notes: Notes | None = None

    def decisions(self, view: TableView) -> list[Text]:
        old, self._notes = self._notes, view.notes if isinstance(view.notes, Notes) else None
        return house.decisions(old, self._notes) if old and self._notes else []

    def part(self, view: TableView) -> Parts | None:
        """A player is not asked during a turn."""
        is_asked = isinstance(view.notes, Notes) and view.phase != "playing"
        if not is_asked or (motion := house.unanswered(view.notes, view.me, ())) is None:
            return None
        answers = [
            button(caption, house.vote(motion.language, motion.word, motion.counts, agree), primary=agree)
            for caption, agree in ((Caption.NO(), False), (Caption.YES(), True))
        ]
        return {"question": house.question(view, motion), "buttons": answers}


def _board(game: View) -> Parts | None:
    """With all that it takes to trace a walk on it."""
    if game.board is None:
        return None
    return {
        "letters": game.board.letters,
        "centres": CENTRES,
        "neighbours": game.board.neighbours(),
        "pressRadius": PRESS_RADIUS,
        "slideRadius": SLIDE_RADIUS,
        "shortest": MIN_WORD_LENGTH,
        "longest": MAX_WORD_LENGTH,
        "tooShort": WordzReason.WORD_TOO_SHORT(least=MIN_WORD_LENGTH),
    }


def _mark(mark: turn.WordMark) -> Parts:
    return {"note": mark.note, "tone": mark.tone, "spoken": mark.spoken}


def _told(view: TableView, word: Word) -> Parts:
    return {
        "word": word.word,
        "player": word.player,
        "spelling": capitals(word.spelling),
        "walk": word.path if word.player else view.game_view.board.walks(word.word)[0],
        "colour": view.player(word.player).colour if word.player else None,
        "story": results.story(view, word),
    }


def _reveal(view: TableView) -> Parts:
    """The whole of it at once. The page plays it by its own clock, so it costs the gateway nothing more."""
    game: View = view.game_view
    reveal = Reveal(game)
    has_winner = len(reveal.words) > 1 and bool(outcome.starred(view))
    return {
        "question": RoundResult.WHICH_WORDS_COUNT(),
        "seconds": reveal.seconds,
        "penaltiesAt": reveal.penalties_at,
        "steps": [
            {
                "at": step.shown_at,
                "judgedAt": step.judged_at,
                "falls": step.falls,
                "key": key(step.word),
                "question": results.QUESTIONS[step.kind](),
                "told": None if step.kind == "rushed" else _told(view, step.word),
            }
            for step in reveal.steps
        ],
        "players": [
            {
                "id": side.id,
                "name": side.name,
                "colour": side.colour,
                "me": side.is_mine,
                "penalty": reveal.penalties.get(side.id, 0),
                "won": has_winner and side.members[0] in view.winners,
                "words": [_listed(word, results.struck_mark(word)) for word in results.words_of(game, side)],
            }
            for side in sides(view, game.counts)
        ],
        "missed": [_listed(word, results.missed_mark(word)) for word in game.missed],
        "awards": results.award_lines(view),
    }


def _listed(word: Word, mark: turn.WordMark) -> Parts:
    listed = {"key": key(word), "word": word.word, "player": word.player, "points": word.points}
    return listed | {"spelling": capitals(word.spelling)} | _mark(mark)
