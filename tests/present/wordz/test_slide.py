from itertools import pairwise
from math import cos, sin

from hypothesis import given
from hypothesis import strategies as st

from lanwords.games.wordz.boards.board import CENTRES
from lanwords.present.wordz.entry.slide import Slide
from tests.example import BOARD


@given(st.integers(0, 18), st.lists(st.integers(0, 5), max_size=10), st.integers(1, 30), st.data())
def test_a_slide_up_to_a_fifth_off_centre_is_exact_at_any_speed(start, turns, steps, data):
    walk = [start]
    for turn in turns:
        near = BOARD.neighbours()[walk[-1]]
        walk.append(near[turn % len(near)])
    angles = [data.draw(st.floats(0, 6.3)) for _ in walk]
    corners = [
        (CENTRES[p][0] + 0.2 * cos(a), CENTRES[p][1] + 0.2 * sin(a)) for p, a in zip(walk, angles, strict=True)
    ]
    slide = Slide(BOARD, corners[0])
    for (x, y), (u, v) in pairwise(corners):
        for step in range(1, steps + 1):
            slide.move((x + (u - x) * step / steps, y + (v - y) * step / steps))
    assert (slide.path, slide.binned) == (tuple(walk), False)


def test_a_letter_that_no_line_leads_to_is_not_taken():
    slide = Slide(BOARD.but(links=((0, 3),)), CENTRES[0])
    slide.move(CENTRES[1])
    assert slide.path == (0,)
