"""What the window says about a round of Wordz, on a player's screen and on the big one."""

from math import ceil

from lanwords.games.wordz.awards import awards
from lanwords.games.wordz.model import Word
from lanwords.present.table import outcome
from lanwords.present.wordz.reveal import Reveal
from lanwords.table.scene import Scene
from lanwords.table.view import TableView
from ui.text import wording
from ui.text.language import mark, tr, trn, words

AWARDS = {
    "both": mark("★ Longest word, and nobody else saw it: {word} ({names})"),
    "longest": mark("★ Longest word: {word} ({names})"),
    "unseen": mark("★ Nobody else saw {word} ({names})"),
}


def verdict(view: TableView) -> str:
    winners = view.winners
    if len(view.game_view.counts) == 1:
        score = view.player(winners[0]).score
        if view.me in winners:
            return trn("You scored {n} point", "You scored {n} points", score)
        return trn("{name} scored {n} point", "{name} scored {n} points", score, name=view.player(winners[0]).name)
    return words(outcome.winners(view))


def award_lines(view: TableView) -> list[str]:
    lines = []
    for award in awards(view.game_view):
        names = wording.names([view.player(player).name for player in award.players])
        lines.append(tr(AWARDS[award.kind], word=wording.capitals(award.word.spelling), names=names))
        if award.kind != "unseen" and (equals := _as_long(view, award.word)):
            lines[-1] += " " + tr("and {n} more as long", n=equals)
    return lines


def _as_long(view: TableView, longest: Word) -> int:
    real = (word for word in view.game_view.words if word.status != "unknown" and word.points == longest.points)
    return len({word.word for word in real}) - 1


def best_word(view: TableView) -> Word | None:
    """The one that the last of the `award_lines` names."""
    return next((award.word for award in reversed(awards(view.game_view))), None)


def question(reveal: Reveal) -> str:
    return tr("The small words come off first…") if reveal.hurried else tr("Which words count?")


def drop_in(scene: Scene, now: float) -> str:
    """Empty unless the round stays open."""
    if (until := scene.view.game_view.open_until) is None:
        return ""
    minutes = ceil(scene.until(until, now) / 60)
    return trn(
        "Others can drop in for {n} more minute.",
        "Others can drop in for {n} more minutes.",
        minutes,
    )
