"""What each player may see of a round."""

from collections.abc import Iterable
from itertools import chain, islice
from operator import is_

from lanwords.core.game_types import GameMove
from lanwords.games.wordz.model import PAGE, Enter, Finish, State, Turn, View, Walk, Word
from lanwords.games.wordz.rules import can_stop_waiting
from lanwords.games.wordz.scoring import penalties, points, verdicts
from lanwords.words.lexicon import Tier, mask


def view(state: State, player: str | None, before: View | None = None) -> View:
    """What a player sees; None is a watcher. Given their last view as `before`, it reuses its words."""
    turn = state.turns.get(player) if player else None
    over = state.over and not (turn and turn.awaited)  # nobody sees the answers while they could still add a word
    paused = state.paused_at is not None and not over
    all_have_begun = not (state.options.own_pace or state.invited or state.welcome)
    return View(
        me=player,
        options=state.options,
        board=state.board if ((turn or all_have_begun) and not paused) or over else None,
        words=tuple(_results(state, player) if over else _own_words(state, player, before)),
        counts={other: theirs.count for other, theirs in state.turns.items()},
        playing=bool(turn and not turn.finished),
        can_stop_waiting=can_stop_waiting(state, player),
        over=over,
        missed=_missed(state) if over else (),
        open_until=None if state.over else state.open_until,
        turn=None if over else turn,
        paused=paused,
        amended_by=state.amended_by,
        ends_at=max((theirs.begins for theirs in state.turns.values()), default=0.0) + state.options.seconds,
        teams={other: team for other, team in state.teams.items() if other in state.turns},
        penalties=penalties(state) if over and state.options.penalty else {},
    )


def with_sent(view: View, moves: Iterable[GameMove]) -> View:
    """A view with the moves that its player has made, and that are not safe yet."""
    words = {word.word: word for word in view.words}
    playing = view.playing
    for move in moves:
        if isinstance(move, Finish):
            playing = False
        elif isinstance(move, Enter) and view.board and playing:
            word = view.board.spell(move.path)
            words[word] = Word(view.me, word, word.lower(), move.path, points(word), "sent")
    if not view.playing or view.me is None:
        return view
    return view.but(words=tuple(words.values()), playing=playing, counts={**view.counts, view.me: len(words)})


def _own_words(state: State, player: str | None, before: View | None) -> tuple[Word, ...]:
    """Every move at the table makes a new view, so only the words that are new since the last one are made."""
    if player is None or player not in state.turns:
        return ()
    turn = state.turns[player]
    if before and before.turn is turn:
        return before.words
    shown = before.words if before and before.turn and _follows(turn, before.turn) else ()
    pages = islice(turn.pages.values(), len(shown) // PAGE, None)
    new = islice(chain.from_iterable(map(dict.items, pages)), len(shown) % PAGE, None)
    return shown + tuple(_safe_word(state, player, word, walk) for word, walk in new)


def _follows(turn: Turn, before: Turn) -> bool:
    """Whether the turn has all the words that it had before, as it does unless this app has changed branch."""
    return turn.count >= before.count and all(
        page is old or all(map(is_, page.values(), old.values()))
        for page, old in zip(turn.pages.values(), before.pages.values(), strict=False)
    )


def _safe_word(state: State, player: str, word: str, walk: Walk) -> Word:
    exists = word in state.solution if state.options.check_as_i_go else None
    return Word(player, word, word.lower(), walk.path, points(word), "safe", exists, at=walk.at)


def _results(state: State, player: str | None) -> Iterable[Word]:
    verdict = verdicts(state)
    mine = state.turns[player].words if player in state.turns else {}
    for author, turn in state.turns.items():
        for word, walk in turn.words.items():
            tier = state.solution.get(word)
            if tier is None and author != player:
                continue
            shown = Word(author, word, state.spelling(word), walk.path, points(word), verdict[word])
            if tier is not None and not tier.offered:
                shown = shown.but(offered=False)
            if tier is Tier.NEVER_OFFERED and word not in mine:
                shown = shown.but(word=mask(word), spelling=mask(word).lower(), path=())
            yield shown


def _missed(state: State) -> tuple[Word, ...]:
    """The words that nobody found: the common ones first, and the best of each kind first.

    They carry no path. Any of `Board.walks` will do, and most are never looked at.
    """
    found = verdicts(state)
    missed = [
        Word(None, word, state.spelling(word), (), points(word), "missed", common=tier >= Tier.COMMON)
        for word, tier in state.solution.items()
        if word not in found and tier.offered
    ]
    return tuple(sorted(missed, key=lambda word: (not word.common, -word.points, word.word)))
