"""A day's scores, the ladder, and what a member is told of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanwords.core.errors import IllegalMove
from lanwords.league.days import DayResult
from lanwords.league.ladder import ladder, streak
from lanwords.present.league import text
from lanwords.table.standings import shares_beaten
from tests.league.office import MONDAY


def by_name(sees, points):
    return {sees.members[id].name: value for id, value in points.items()}


def test_the_result_moves_as_colleagues_play_and_says_why(office):
    ann, ben, _ = office.laptops
    ann.play("BRIEF", "CHEF", "ALOS")
    ann.league.look_at(MONDAY, ann.moment)
    assert by_name(ann.sees, ann.sees.days[0].scores) == {"Ann": 9}
    ben.play("BRIEF", "GIFT")
    office.all_meet()
    sees = ann.sees
    assert by_name(sees, sees.days[0].scores) == {"Ann": 3, "Ben": 3}
    assert [str(text.change_line(sees, one)) for one in sees.changes] == ["Ben also found BRIEF: 6 points less"]
    ann.league.look_at(MONDAY, ann.moment)
    assert ann.sees.changes == ()


def test_a_word_counts_again_once_seven_have_played(office):
    ann, ben, _ = office.laptops
    for number in range(4):
        office.join(f"New {number}")
    for laptop in (ann, ben):
        laptop.play("BRIEF")
    office.all_meet()
    ann.league.look_at(MONDAY, ann.moment)
    for laptop in office.laptops[2:]:
        laptop.play()
    office.all_meet()
    (change,) = ann.sees.changes
    assert str(text.change_line(ann.sees, change)) == "BRIEF counts now that more have played: 6 points more"


def test_until_i_have_played_i_see_who_has_and_nothing_more(office):
    ann, ben, cem = office.laptops
    ann.play("BRIEF")
    ben.play("HANDY")
    office.all_meet()
    for _ in ("before my turn", "during it"):
        sees = cem.sees
        assert (sees.days[0].scores, sees.week, sees.longest) == (None, {}, None)
        assert str(text.todays_board(sees)) == "Today's board: 2 of 3 have played"
        with pytest.raises(IllegalMove, match="Play today's board first"):
            cem.league.look_at(MONDAY, cem.moment)
        cem.begin()
    cem.play()
    assert (by_name(sees, cem.sees.week), cem.sees.longest.word) == ({"Ann": 0.75, "Ben": 0.75, "Cem": 0}, "BRIEF")


def test_two_who_never_meet_agree_on_a_week_and_its_winner(office):
    ann, ben, cem = office.laptops
    for words in ("BRIEF", "BRIEF", "CHEF", "BRIEF", "BRIEF"):
        ben.play(words)
        cem.play("GIFT")
        office.next_day()
    office.next_day(2)
    office.all_meet()
    assert ben.sees.past_weeks == cem.sees.past_weeks == ann.sees.past_weeks
    (week,) = cem.sees.past_weeks
    assert (week.monday, week.winners, week.points, cem.sees.week) == (MONDAY, (ben.me,), 3, {})
    assert [member.streak for member in ann.sees.members.values()] == [0, 5, 5]


def test_retiring_takes_somebody_off_the_count_until_they_play_again(office):
    ann, _, cem = office.laptops
    ann.league.retire(cem.me, ann.moment)
    ann.play()
    assert str(text.todays_board(ann.sees)) == "Today's board: 1 of 2 has played"
    office.next_day()
    cem.play()
    office.all_meet()
    assert ann.sees.members[cem.me].active


def test_members_of_one_name_are_told_apart(office):
    ann, ben, _ = office.laptops
    ben.shelf.change(ben.league, name="ANN")
    ben.league.introduce_me(anew=True)
    office.all_meet()
    assert [member.name for member in ann.sees.members.values()] == ["Ann", "ANN 2", "Cem"]


@pytest.mark.parametrize(
    ("played", "days"), [({7, 4, 3}, 3), ({4, 3}, 2), ({7, 3}, 1), ({7, 6, 4}, 3), ({3}, 0)], ids=str
)
def test_a_streak_lives_through_today_and_a_weekend(played, days):
    results = [DayResult(MONDAY + day, {"me": 0} if day in played else {}, {}, None) for day in range(7, -1, -1)]
    assert streak("me", results, MONDAY + 7) == days


@given(st.dictionaries(st.sampled_from("abcdefgh"), st.integers(0, 5), min_size=1))
def test_shares_keep_the_order_of_scores_and_average_a_half(scores):
    shares = shares_beaten(scores)
    assert sum(shares.values()) == pytest.approx(len(scores) / 2)
    assert all((scores[one] > scores[other]) == (shares[one] > shares[other]) for one in scores for other in scores)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=6), st.floats(0, 1))
def test_one_more_day_never_costs_points(shares, more):
    def points(shares):
        return ladder(DayResult(0, {}, {"me": share}, None) for share in shares)["me"]

    assert points(shares) <= points([*shares, more]) <= 3
