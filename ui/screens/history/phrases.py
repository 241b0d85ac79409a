"""How the history words a date, a kind of game, a result and its troubles."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from lanwords.client.languages import language_names
from lanwords.core.errors import Problem
from lanwords.games.registry import GAMES
from lanwords.present.table.reasons import Lead
from lanwords.present.table.sides import team_name
from lanwords.results.history.model import Kind, PastGame, PastMatch, PastPlayer, Score
from ui.text import wording
from ui.text.language import mark, tr, trn, words
from ui.text.wording import dotted

BOTS = {"easy": mark("Easy bots"), "fair": mark("Fair bots"), "sharp": mark("Sharp bots")}
TROUBLES = {
    "history_newer": mark(
        "Your history is from a newer version of LAN Words, and is left as it is. "
        "Update this app to see it and to keep new games."
    ),
    "history_damaged": mark(
        "The history file is damaged, so some games cannot be shown. New games are still kept."
    ),
    "history_busy": mark("Another program has locked the history. Close that program, and open the history again."),
    "history_full": mark(
        "The disk is full. Free some room before you close LAN Words, or your last games will be lost."
    ),
    "history_unusable": mark(
        "The history file cannot be used. Check that its disk has room and may be written to."
    ),
}


def day(game: PastGame | Score) -> str:
    date = QDateTime.fromSecsSinceEpoch(int(game.ended)).date()
    recent = {0: tr("Today"), 1: tr("Yesterday")}
    return recent.get(date.daysTo(QDate.currentDate())) or QLocale().toString(date, tr("d MMM yyyy"))


def moment(game: PastGame | Score) -> str:
    return f"{day(game)}, {QDateTime.fromSecsSinceEpoch(int(game.ended)).toString('HH:mm')}"


def title(game: PastGame | PastMatch | Kind) -> str:
    return next((known.title for known in GAMES if known.name == game.game), game.game)


def rules(game: PastGame | Kind) -> str:
    language = language_names().get(game.language)
    return dotted(language or game.language, length(game.seconds) if game.seconds else "")


def length(seconds: int) -> str:
    return tr("{seconds} s", seconds=seconds) if seconds % 60 else tr("{minutes} min", minutes=seconds // 60)


def where(game: PastGame | PastMatch) -> str:
    return wording.table(game.table_name)


def result(game: PastGame) -> str:
    if game.unfinished:
        return tr("Unfinished")
    if game.repeat:
        return tr("Practice")
    if game.result == "lost":
        outcome = tr("Place {place} of {players}", place=game.place(game.mine), players=len(game.players))
    elif game.awaiting and game.result == "won":
        outcome = tr("Ahead")
    else:
        outcome = {"won": tr("Won"), "drew": tr("Draw"), "solo": tr("Solo")}[game.result]
    return tr("{result} so far", result=outcome) if game.awaiting else outcome


def notes(game: PastGame) -> str:
    """Sentences on a game that is unfinished, provisional, amended or only practice."""
    sentences = (
        game.unfinished and tr("This game never ended, so nobody has won it. These cards had been won."),
        game.awaiting and _awaited(game),
        game.amended and tr("This result was amended when more of the round arrived."),
        game.repeat and tr("Practice: only the first try at a board of the day counts."),
    )
    return " ".join(sentence for sentence in sentences if sentence)


def _awaited(game: PastGame) -> str:
    names = {player.id: player.name for player in game.players}
    missing = [names.get(player, tr("Somebody")) for player in game.awaiting]
    if len(missing) == 1:
        return tr("The result so far, without {name}'s last words.", name=missing[0])
    return tr("The result so far, without the last words of {names}.", names=wording.names(missing))


def match_title(series: PastMatch) -> str:
    if series.is_tournament:
        return tr("Tournament")
    return trn("Match of {n} round", "Match of {n} rounds", series.length)


def match_result(series: PastMatch) -> str:
    if not series.finished:
        return tr("After round {rounds} of {length}", rounds=series.rounds, length=series.length)
    if series.mine and series.result == "lost":
        return tr("Place {place} of {players}", place=series.place(series.mine), players=len(series.players))
    return {"won": tr("Won the match"), "solo": tr("Solo"), "drew": tr("Draw")}.get(series.result, "")


def match_winners(series: PastMatch) -> str:
    winners = [player for player in series.players if player.won]
    if not winners or len(series.players) == 1:
        return match_result(series)
    if len({player.team for player in winners}) == 1 and winners[0].team:
        return tr("{name} won the match.", name=words(team_name(winners[0].team)))
    if len(winners) > 1:
        return tr("{names} share the match.", names=wording.names([player.name for player in winners]))
    return (
        tr("You won the match.")
        if winners[0].id == series.me
        else tr("{name} won the match.", name=winners[0].name)
    )


def side(player: PastPlayer) -> str:
    """What stands beside a name: the team, or the score of a final."""
    return words(team_name(player.team) if player.final is None else Lead.FINAL_SCORE(n=player.final))


def opponent(player: PastPlayer) -> str:
    return tr(BOTS[player.skill]) if player.skill in BOTS else player.name


def trouble(problem: Problem) -> str:
    return tr(TROUBLES[problem.message.code]) if problem.message.code in TROUBLES else words(problem.message)
