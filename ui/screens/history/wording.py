"""How the history words a date, a kind of game, a result and its troubles."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from lanwords.core.errors import Problem
from lanwords.games.catalogue import GAMES
from lanwords.store.history.errors import HistoryProblem
from lanwords.store.history.model import Game, Player
from lanwords.store.library import languages
from ui import wording
from ui.language import mark, tr
from ui.sentences import retell
from ui.wording import dotted

BOTS = {"easy": mark("Easy bots"), "fair": mark("Fair bots"), "sharp": mark("Sharp bots")}
TROUBLES = {
    "newer": mark(
        "Your history is from a newer version of LAN Words, and is left as it is. "
        "Update this app to see it and to keep new games."
    ),
    "damaged": mark("The history file is damaged, so some games cannot be shown. New games are still kept."),
    "busy": mark("Another program has locked the history. Close that program, and open the history again."),
    "full": mark("The disk is full. Free some room before you close LAN Words, or your last games will be lost."),
    "unusable": mark("The history file cannot be used. Check that its disk has room and may be written to."),
}


def day(game: Game) -> str:
    date = QDateTime.fromSecsSinceEpoch(int(game.ended)).date()
    recent = {0: tr("Today"), 1: tr("Yesterday")}
    return recent.get(date.daysTo(QDate.currentDate())) or QLocale().toString(date, tr("d MMM yyyy"))


def moment(game: Game) -> str:
    return f"{day(game)}, {QDateTime.fromSecsSinceEpoch(int(game.ended)).toString('HH:mm')}"


def title(game: Game) -> str:
    return next((known.title for known in GAMES if known.name == game.game), game.game)


def rules(game: Game) -> str:
    language = languages().get(game.language)
    return dotted(language.name if language else game.language, length(game.seconds) if game.seconds else "")


def length(seconds: int) -> str:
    return tr("{seconds} s", seconds=seconds) if seconds % 60 else tr("{minutes} min", minutes=seconds // 60)


def where(game: Game) -> str:
    return wording.table(game.table_name)


def result(game: Game) -> str:
    if game.result == "lost":
        return tr("Place {place} of {players}", place=game.place(game.mine), players=len(game.players))
    return {"won": tr("Won"), "drew": tr("Draw"), "solo": tr("Solo")}[game.result]


def opponent(player: Player) -> str:
    return tr(BOTS[player.skill]) if player.skill in BOTS else player.name


def trouble(problem: Problem) -> str:
    return tr(TROUBLES[problem.cause]) if isinstance(problem, HistoryProblem) else retell(str(problem))
