from collections import Counter

import pytest

from lanwords.games.wordz.model import Word
from lanwords.present.table.standings import REVEAL_WITHIN
from lanwords.present.wordz.reveal import Reveal


def test_what_is_no_word_comes_off_before_what_is_shared_and_the_totals_follow():
    reveal = Reveal(
        [
            Word("a", "CHEF", "chef", (), 3, "shared"),
            Word("b", "CHEF", "chef", (), 3, "shared"),
            Word("a", "GIFT", "gift", (), 3, "counts"),
            Word("a", "ALOSE", "alose", (), 6, "invalid"),
        ]
    )
    seen = [(reveal.current, reveal.total("a"), reveal.total("b"))]
    for tenth in range(100):
        if reveal.advance(tenth / 10):
            seen.append((reveal.current, reveal.total("a"), reveal.total("b")))
    assert seen == [(None, 12, 3), ("ALOSE", 6, 3), ("CHEF", 3, 0), (None, 3, 0)]


@pytest.mark.parametrize("count", [27, 28, 103, 500])
def test_a_long_reveal_is_still_short_and_leaves_time_to_read_the_costliest_words(count):
    reveal = Reveal([Word("a", f"W{points}", "", (), points, "shared") for points in range(count)])
    told = Counter()
    for tenth in range(round(10 * REVEAL_WITHIN)):
        reveal.advance(tenth / 10)
        told[reveal.current] += 1
    del told[None]
    assert min(told.values()) >= 8
    assert {f"W{count - 1 - at}" for at in range(12)} <= told.keys()
    assert (reveal.done, reveal.total("a")) == (True, 0)


def test_what_has_come_off_stays_off_and_the_next_word_keeps_its_time():
    def shared(word):
        return Word("a", word, word, (), len(word), "shared")

    reveal = Reveal([shared("LONGER"), shared("LONGEST")])
    reveal.advance(1.7)
    amended = reveal.amended([shared("TEA"), shared("LONGER"), shared("LONGEST")])
    assert (amended.struck(), amended.advance(2.4)) == ({"LONGER"}, False)
    assert (amended.advance(2.6), amended.current) == (True, "TEA")
