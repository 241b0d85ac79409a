from random import Random

import pytest

from lanwords.core.game_types import SKILLS, Lineup
from lanwords.games.wordz import rules, scoring
from lanwords.games.wordz.house import Notes
from lanwords.games.wordz.model import Enter, Options
from lanwords.games.wordz.view import view
from lanwords.present.table.sides import side_id
from lanwords.present.table.standings import REVEAL_WITHIN
from lanwords.present.wordz.reveal import Reveal
from tests.example import BOARD, ENTERED, LIBRARY, path


def played(entered, teams=(), **options):
    lineup = Lineup(tuple(entered), teams=dict(zip(entered, teams, strict=False)))
    options = Options(board=BOARD, teams=len(set(teams)), **options)
    state = rules.start(options, lineup, LIBRARY, Random(0), 0.0, Notes())[0]
    for player, words in entered.items():
        for word in words:
            state = rules.play(state, player, Enter(path(word)), 1.0, 1.0)
    return rules.closed(state.but(turns={one: turn.but(whole=True) for one, turn in state.turns.items()}))


def watch(reveal):
    """Each verdict, with the totals after it."""
    seen = [(None, list(reveal.totals().values()))]
    for tenth in range(round(10 * REVEAL_WITHIN)):
        if reveal.advance(tenth / 10) and reveal.current and reveal.is_judged:
            verdict = (reveal.current.word.word, list(reveal.totals().values()))
            seen += [verdict] * (verdict != seen[-1])
    assert reveal.done
    return seen


def test_non_words_go_first_and_then_each_word_falls_or_stands():
    assert watch(Reveal(view(played(ENTERED), "yellow"))) == [
        (None, [9, 9, 6]),
        ("ALOS", [6, 9, 6]),
        ("CHEF", [3, 6, 6]),
        ("BRIEF", [3, 6, 6]),
        ("HANDY", [3, 6, 6]),
    ]


def test_the_word_that_changes_the_lead_comes_last_although_a_longer_one_counts():
    state = played({"a": ("BRIEF", "GIFT"), "b": ("BRIEF",), "c": ("HANDY",)})
    reveal = Reveal(view(state, None))
    last = reveal.steps[-1]
    reveal.advance(last.judged_at - 0.1)
    assert (last.word.word, last.kind, reveal.is_judged, reveal.totals()["a"]) == ("BRIEF", "deciding", False, 9)
    reveal.advance(last.judged_at)
    assert (reveal.new_leader(), reveal.totals()) == ("c", {"a": 3, "b": 0, "c": 6})


@pytest.mark.parametrize("teams", [(), (1, 1, 2)], ids=["alone", "in teams"])
def test_every_screen_keeps_the_same_time_and_ends_at_the_scores(teams):
    state = played(ENTERED | {"blue": ("HANDY", "YGI", "YLE")}, teams, penalty=True)
    reveals = [Reveal(view(state, viewer)) for viewer in (None, *state.turns)]
    times = {(one.seconds, *(step[2:] for step in one.steps if step.kind != "unknown")) for one in reveals}
    scores = {side_id(one, state.teams.get(one, 0)): score for one, score in scoring.outcome(state).scores.items()}
    for reveal in reveals:
        reveal.skip()
        assert (len(times), reveal.totals()) == (1, scores)


@pytest.mark.parametrize("seed", range(3))
def test_at_32_players_it_takes_under_a_minute_and_the_long_words_can_be_read(seed):
    bots = {f"bot{number}": SKILLS[number % 3] for number in range(32)}
    state = rules.start(Options(), Lineup(tuple(bots), bots=bots), LIBRARY, Random(seed), 0.0, Notes())[0]
    reveal = Reveal(view(rules.closed(state), None))
    slow = [step for step in reveal.steps if step.kind != "rushed"]
    assert reveal.seconds <= REVEAL_WITHIN < 60
    assert len(reveal.steps) > 12 > len(slow) > 3
    assert all(step.judged_at - step.shown_at > 1 and step.word.points >= 6 for step in slow)


def test_what_has_fallen_stays_down_when_late_words_arrive():
    reveal = Reveal(view(played({"a": ("BRIEF", "HANDY"), "b": ("BRIEF",)}), None))
    reveal.advance(reveal.steps[0].judged_at)
    amended = reveal.amended(view(played({"a": ("BRIEF", "HANDY", "CHEF"), "b": ("BRIEF", "CHEF")}), None))
    assert (reveal.struck(), amended.struck(), amended.done) == ({"BRIEF"}, {"BRIEF", "CHEF"}, False)
