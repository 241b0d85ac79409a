"""Records of version 1, as an app wrote them. Every later release must read them, and score them as they were."""

from pathlib import Path

import pytest

from lanwords.games.wordz.house import Notes
from lanwords.results.memory import MemoryDisk
from lanwords.results.reopening import last_lobby
from tests.results.play import ENGINE, journal

SECRET = bytes.fromhex("cd072cd8be6f9f62ac4c09c28206e7e35594aa6b342f5d0a3a5e4842fab428f7")
TABLE, WORDZ, JUMBLE = "ttryzm5m", "bghcodmic6yyutnp", "qc4sveg6ehh5f7us"


@pytest.fixture
def stored():
    disk = MemoryDisk()
    disk.files = {file.stem: file.read_bytes() for file in Path(__file__).with_name("version-1").iterdir()}
    return journal(SECRET, disk)


def scores(round):
    named = round.entrants()
    return [
        (result.finished, {named[one].name: score for one, score in result.outcome.scores.items() if score})
        for result in round.results()
    ]


def test_every_record_is_understood(stored):
    for key in (TABLE, WORDZ, JUMBLE):
        log = stored.get(key)
        assert len(log.facts) + bool(log.opening) == len(log.shared) > 0
        assert log.private and None not in log.private.values()


def test_a_round_of_wordz_with_a_bot_a_house_word_and_a_turn_that_was_cut_short(stored):
    assert scores(stored.round(WORDZ)) == [(True, {"A": 6, "B": 6, "Bot Dot": 20})]
    assert (len(stored.summaries[WORDZ].awaiting), stored.summaries[WORDZ].in_history) == (1, True)


def test_a_game_of_word_jumble_that_two_halves_played(stored):
    assert scores(stored.round(JUMBLE)) == [(True, {"A": 1, "B": 4}), (False, {"A": 1, "D": 1})]


def test_a_table_with_its_house_list(stored):
    notes = ENGINE.games["wordz"].recording.merge_notes(Notes(), stored.get(TABLE).facts)
    assert (last_lobby(stored, TABLE).name, notes.lists) == ("A's table", {"en": {"ALOS": True}})
