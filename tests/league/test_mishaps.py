"""Bad records, wrong clocks, copied keys and later releases. None splits a league, or loses a turn."""

import shutil
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lanwords.core.errors import BadData, IllegalMove, Problem
from lanwords.core.keys import Signer
from lanwords.core.recording import Fact, Scope
from lanwords.core.records import Record
from lanwords.games.wordz.model import Walk
from lanwords.games.wordz.records.facts import Finished
from lanwords.league import meeting, records
from lanwords.league.calendar import DAY, day_at, week_of
from lanwords.league.facts import SCORING, subject
from lanwords.results import signed
from tests.example import BOARD, path
from tests.league.office import EXAMPLE, MONDAY, Laptop

WEEK = week_of(MONDAY)


class Trophy(Record, Fact, frozen=True, tag="league-trophy"):
    """What a later release might sign."""

    scope = Scope.PLAYER
    text: str


def turn_of(laptop):
    (row,) = (row for row in laptop.league.database.rows(WEEK, MONDAY) if row.author == laptop.me)
    return row


def agree(office):
    office.all_meet()
    first, *others = (laptop.league.database.digests() for laptop in office.laptops)
    return all(one == first for one in others)


def test_a_bad_record_costs_itself_alone(office):
    ann, ben, _ = office.laptops
    ben.play("BRIEF")
    good, key = turn_of(ben), Signer(ben.league.membership.secret)
    about = subject(ann.league.id, MONDAY, good.board)
    bad = [
        b"",
        good.data[:-1],
        good.data[:40] + bytes([good.data[40] ^ 1]) + good.data[41:],
        signed.sign(Signer(bytes(32)), about, Finished("stranger", ())).data,
        signed.sign(key, subject("another1", MONDAY, good.board), Finished("a", ())).data,
        signed.sign(key, about, Trophy("x" * records.MAX_RECORD_BYTES)).data,
    ]
    assert ann.league.records.take([*bad, good.data, good.data]) == 1
    assert ann.league.database.digests() == ben.league.database.digests()


def test_walks_that_the_rules_forbid_score_nothing(office):
    ann = office.laptops[0]
    ann.league.begin(ann.moment, Random(0))
    walks = (Walk((0, 18, 5), 1.0), Walk(path("BRIEF"), 121.0), Walk(path("CHEF"), 2.0), Walk(path("CHEF"), 3.0))
    ann.league.add_walks(MONDAY, walks)
    ann.league.finish(MONDAY)
    assert ann.sees.days[0].scores == {ann.me: 3}


def test_a_flood_from_one_key_is_capped_alike_everywhere(office):
    ann, ben, cem = office.laptops
    key = Signer(ben.league.membership.secret)
    flood = [signed.sign(key, subject(ann.league.id, MONDAY), Trophy(str(n))).data for n in range(40)]
    ann.league.records.take(flood[:20])
    cem.league.records.take(flood[20:])
    assert agree(office)
    assert len(ben.league.database.rows(WEEK, MONDAY)) == 1 + records.MAX_FOR_A_KEY_AND_DAY


def test_a_full_league_says_so_and_leaves_no_files(office, monkeypatch):
    monkeypatch.setattr("lanwords.league.league.MAX_KEYS", 3)
    with pytest.raises(Problem, match="That league is full"):
        office.join("Dee")
    assert list((office.folder / "Dee" / "leagues").iterdir()) == []


def test_what_a_later_release_signs_is_passed_on_and_changes_nothing(office):
    ann, ben, cem = office.laptops
    ben.league.records.write(Trophy("gold"), MONDAY)
    ben.league.records.write(Trophy("for life"))
    ben.league.records.write(EXAMPLE.but(scoring=SCORING + 1), MONDAY)
    cem.play("CHEF")
    assert agree(office)
    assert (ann.sees.days[0].played, len(ann.league.day(MONDAY).boards)) == ((cem.me,), 1)


def test_a_later_release_may_say_more_in_a_meeting(office):
    ann = office.laptops[0]
    hello = msgspec.msgpack.encode(["hello", b"digest", {"clock": 0.0, "mood": "new"}, "a later field"])
    answer, _ = meeting.answer(ann.league, hello, meeting.Greeting(0.0), lambda _: None)
    assert msgspec.msgpack.decode(answer)[0] == "hello"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["hello", "weeks", "compare", "give"]), st.lists(st.binary() | st.lists(st.binary())))
def test_junk_in_a_meeting_changes_nothing(office, tag, fields):
    league = office.laptops[0].league
    before = league.database.digests()
    with suppress(BadData):
        meeting.answer(league, msgspec.msgpack.encode([tag, *fields]), meeting.Greeting(0.0), lambda _: None)
    assert league.database.digests() == before


def test_turns_on_two_boards_of_one_day_are_scored_among_themselves(office):
    ann, ben, cem = office.laptops
    ann.play("BRIEF")
    ben.play("BRIEF", "CHEF")
    other = EXAMPLE.but(deal=EXAMPLE.deal.but(board=BOARD.but(links=BOARD.links[1:])))
    cem.league.records.write(other, MONDAY)
    (board,) = (one.id for one in cem.league.day(MONDAY).boards.values() if one.deal == other.deal)
    cem.league.records.write(Finished("a", (Walk(path("BRIEF"), 1.0),)), MONDAY, board)
    assert agree(office)
    assert ann.sees.days[0].scores == {ann.me: 0, ben.me: 3, cem.me: 6}
    assert set(cem.league.day(MONDAY).standing.turns) == {ann.me, ben.me}


def test_one_key_on_two_machines_is_one_member_with_one_turn(office):
    ann, ben, _ = office.laptops
    ben.restart()
    shutil.copytree(ben.folder, office.folder / "Ben at home")
    office.laptops.append(twin := Laptop(office, "Ben at home"))
    ben.play("BRIEF")
    twin.play("CHEF")
    ann.play()
    assert agree(office)
    assert ann.sees.days == ben.sees.days == twin.sees.days
    assert (len(ann.sees.members), len(ann.sees.days[0].played)) == (3, 2)


def test_a_turn_from_the_future_waits_for_its_day(office):
    ann, ben, _ = office.laptops
    ben.error = 2 * DAY
    ben.play("BRIEF")
    office.all_meet()
    assert [one.played for one in ann.sees.days] == [()]
    office.next_day(2)
    assert ann.sees.days[0].played == (ben.me,)


def test_a_clock_that_was_ahead_wins_no_try_at_words_that_were_seen(office):
    ann, ben, _ = office.laptops
    ann.play("BRIEF")
    office.all_meet()
    ben.error = DAY
    ben.league.look_at(MONDAY, ben.moment)
    ben.error = 0
    ben.restart()
    assert ben.sees.my_try == "seen"
    with pytest.raises(IllegalMove, match="practice"):
        ben.begin()


@pytest.mark.parametrize(("offset", "utc_hour", "day"), [(0, 3.9, -1), (0, 4, 0), (9, 18.9, 0), (9, 19, 1)])
def test_a_day_starts_at_four_in_the_leagues_own_zone(offset, utc_hour, day):
    assert day_at(MONDAY * DAY + 3600 * utc_hour, 3600 * offset) == MONDAY + day


def test_the_clock_of_a_try_runs_on_through_a_crash(office):
    ann, ben, _ = office.laptops
    for laptop in (ann, ben):
        laptop.begin("CHEF")
    office.time += 50
    ann.restart()
    ben.restart(machine=True)
    assert (ann.begin("GIFT").elapsed(ann.moment), ben.sees.days[0].scores) == (50, {ben.me: 3})
    office.time += 80
    assert ann.sees.days[0].scores == {ann.me: 6}
    with pytest.raises(IllegalMove, match="You have played"):
        ann.begin()
