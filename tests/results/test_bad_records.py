"""A torn, damaged, forged, repeated or oversized record costs that record alone."""

from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lanwords.core.keys import Signer
from lanwords.core.recording import Fact, Scope
from lanwords.core.records import Record
from lanwords.games.wordz.model import Walk
from lanwords.games.wordz.records.facts import Closed, Finished
from lanwords.results import journal as limits
from lanwords.results import signed
from lanwords.results.facts import Begun
from lanwords.results.lines import as_line
from lanwords.results.memory import MemoryDisk
from lanwords.results.swap import RecordSwap, RoundTags
from lanwords.table.openings import encode_fact, id_of_opening, opening_of
from tests.example import path
from tests.results.play import ENGINE, holding, journal
from tests.table.evening import Evening

ANN, BEN, EVE = (Signer(bytes([number]) * 32) for number in (1, 2, 3))
_TABLE = Evening([ANN.seat, BEN.seat]).begin([ANN.seat, BEN.seat]).table
ROUND, OPENING = _TABLE.current_round_id, opening_of(_TABLE.running, ENGINE.games["wordz"])


class Later(Record, Fact, frozen=True, tag="from-a-later-release"):
    text: str = ""


def turn(signer, *words, at=1.0):
    return signed.sign(signer, ROUND, Finished("a", tuple(Walk(path(word), at) for word in words))).data


GOOD = [
    signed.sign(ANN, ROUND, OPENING).data,
    turn(ANN, "CHEF"),
    turn(BEN, "BRIEF"),
    signed.sign(BEN, ROUND, Closed()).data,
]


def scores(one):
    outcome = one.round(ROUND).results()[0].outcome
    return outcome.scores[ANN.seat], outcome.scores[BEN.seat], outcome.awaiting


def read(data):
    disk = MemoryDisk()
    disk.files[ROUND] = data
    return journal(disk=disk)


def resigned(signer, data, **changes):
    text = msgspec.msgpack.encode(signed._decode_envelope(data).but(**changes))
    return signer.sign(signed.CONTEXT + text) + text


BAD = {
    "empty": b"",
    "torn": turn(ANN, "GIFT", "POLO")[:-9],
    "under another's key": resigned(EVE, turn(BEN, "CHEF")),
    "of another round": resigned(BEN, turn(BEN, "CHEF"), round_id="other"),
    "a turn passed off as a ruling": resigned(EVE, turn(EVE, "CHEF"), scope=Scope.RULING),
    "another opening": signed.sign(EVE, ROUND, OPENING.but(deal=OPENING.deal.but(solution={}))).data,
    "private": signed.sign(EVE, ROUND, Begun("a", 0.0, 0.0)).data,
    "oversized": signed.sign(EVE, ROUND, Later("x" * signed.MAX_RECORD_BYTES)).data,
    "repeated": GOOD[1],
    "the same ruling by another member": signed.sign(EVE, ROUND, Closed()).data,
}


@pytest.mark.parametrize("kind", BAD)
@pytest.mark.parametrize("source", ["neighbour", "disk"])
def test_a_bad_record_costs_that_record_alone(kind, source):
    records = [BAD[kind], *GOOD, BAD[kind]]
    one = holding(ROUND, records) if source == "neighbour" else read(b"".join(map(as_line, records)))
    assert (scores(one), len(one.get(ROUND).shared), one.summaries[ROUND].begun) == ((3, 6, ()), 4, False)


def test_the_turn_of_somebody_whom_no_host_has_admitted_counts_for_nothing():
    one = holding(ROUND, [*GOOD, turn(EVE, "CHEF", "BRIEF")])
    assert (scores(one), len(one.round(ROUND).results()[0].outcome.scores)) == ((3, 6, ()), 2)


def test_a_signed_turn_is_held_to_the_rules():
    walks = (
        Walk(path("GIFT"), 120.5),
        Walk((0, 18, 1), 1),
        Walk((99, 1, 2), 1),
        Walk(path("POLO"), 2),
        Walk(path("POLO"), 3),
    )
    assert scores(holding(ROUND, [*GOOD[:2], signed.sign(BEN, ROUND, Finished("a", walks)).data, GOOD[3]])) == (
        3,
        3,
        (),
    )


@given(st.data())
def test_any_damaged_byte_of_a_file_costs_one_record_at_most(data):
    file = bytearray(b"".join(map(as_line, GOOD)))
    file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.integers(0, 255))
    assert len(read(bytes(file)).get(ROUND).shared) >= 3


@given(st.integers(0, 200))
def test_a_record_that_follows_a_torn_one_is_whole(length):
    lines = list(map(as_line, GOOD))
    assert scores(read(lines[0] + lines[1][:length] + b"".join(lines[1:]))) == (3, 6, ())


def test_what_a_later_release_has_written_is_kept_and_relayed_unscored():
    later = [signed.sign(ANN, ROUND, Later()).data, resigned(BEN, turn(BEN, "CHEF"), version=2)]
    one = holding(ROUND, [*GOOD, *later])
    assert scores(one) == (3, 6, ()) and set(later) < set(one.get(ROUND).shared.values())
    opening = OPENING.but(scoring=2)
    newer = holding(key := id_of_opening(encode_fact(opening)), [signed.sign(ANN, key, opening).data])
    assert (newer.round(key), len(newer.get(key).shared)) == (None, 1)


def test_a_flood_fills_a_round_only_so_far_and_shuts_out_no_turn(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROUND_RECORDS", 20)
    junk = [signed.sign(EVE, ROUND, Later(str(number))).data for number in range(30)]
    tries = [turn(ANN, "CHEF", at=2.0 + number) for number in range(9)]
    one = holding(ROUND, [GOOD[0], GOOD[3], *junk, *tries, GOOD[2]])
    assert (scores(one), len(one.get(ROUND).shared)) == ((3, 6, ()), 20 + limits.MAX_ATTEMPTS + 1)


def test_one_neighbour_can_make_us_keep_only_so_much():
    disk, large = MemoryDisk(), "x" * 400_000
    one = journal(disk=disk)
    for round in (f"round{number}" for number in range(12)):
        if one.accept(round, "eve"):
            one.take(
                one.get(round), [signed.sign(EVE, round, Later(f"{large}{n}")).data for n in range(5)], "eve", None
            )
    kept = sum(len(data) for round in disk.files for data in one.get(round).shared.values())
    assert limits.MAX_NEIGHBOUR_BYTES * 0.9 < kept <= limits.MAX_NEIGHBOUR_BYTES
    one.take(one.create(ROUND), GOOD, "ben", None)
    assert scores(one) == (3, 6, ())


def test_rounds_that_others_name_never_push_out_those_that_the_player_has_played(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OTHER_ROUNDS", 5)
    one = holding(ROUND, GOOD)
    one.write(one.get(ROUND), Begun("a", 0.0, 0.0))
    for number in range(20):
        one.accept(f"junk{number}", "eve")
    one.tidy()
    one.tidy()
    assert (len(one.summaries), scores(one)) == (6, (3, 6, ()))


def test_a_deal_that_makes_no_sense_is_kept_unscored():
    opening = OPENING.but(header=OPENING.header.but(game="jumble"))
    one = holding(key := id_of_opening(encode_fact(opening)), [signed.sign(EVE, key, opening).data])
    assert (one.summaries[key].table, one.at_table("t")) == ("", [])


@given(st.binary(max_size=200) | st.builds(msgspec.msgpack.encode, st.recursive(st.binary() | st.text(), st.lists)))
def test_nonsense_in_a_swap_changes_nothing(data):
    one = holding(ROUND, GOOD)
    tags = RoundTags(one, b"salt", lambda _: True)
    swap = RecordSwap(one, tags, "eve", Random(0), takes_offers=False)
    swap.receive(data)
    swap.receive(msgspec.msgpack.encode([[], [[tags.of(ROUND), data]], ["gift"]]))
    swap.receive(msgspec.msgpack.encode([[], [[tags.of(ROUND), bytes(tags.box(ROUND).encrypt(data))]], []]))
    assert (scores(one), list(one.summaries)) == ((3, 6, ()), [ROUND])
