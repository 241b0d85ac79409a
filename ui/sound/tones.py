"""Each cue as a few struck notes, and their samples."""

from array import array
from functools import cache
from math import cos, exp, pi, sin
from typing import Literal, NamedTuple

RATE = 32_000
FULL = 32_767
ATTACK = 0.004
MIDDLE_C = 261.63

WordCue = Literal["word", "long", "longer", "longest", "strike", "fall", "roll"]
Cue = Literal[
    WordCue, "tile", "take", "back", "flip", "right", "wrong", "tick", "go", "win", "react", "end", "call"
]


class Note(NamedTuple):
    semitones: int
    """Above middle C."""
    begins: float = 0.0
    lasts: float = 0.2
    level: float = 0.2


def _run(*semitones: int, step: float, lasts: float, level: float = 0.17) -> tuple[Note, ...]:
    return tuple(Note(pitch, at * step, lasts, level) for at, pitch in enumerate(semitones))


# All are in C major, so that cues which overlap are in tune.
CUES: dict[Cue, tuple[Note, ...]] = {
    "tile": (Note(12, lasts=0.07, level=0.13),),
    "take": (Note(0, lasts=0.12), Note(7, 0.02, 0.08, 0.1)),
    "back": _run(12, 7, step=0.045, lasts=0.07, level=0.11),
    "flip": _run(7, 14, 19, step=0.03, lasts=0.08, level=0.11),
    "word": _run(12, 19, step=0.06, lasts=0.2),
    "long": _run(12, 16, 19, step=0.06, lasts=0.25),
    "longer": _run(12, 16, 19, 24, 28, step=0.055, lasts=0.3, level=0.15),
    "longest": (
        Note(0, lasts=0.8, level=0.12),
        *_run(4, 7, 12, 16, 19, 24, 28, step=0.06, lasts=0.45, level=0.12),
    ),
    "fall": _run(7, 4, 0, -5, step=0.09, lasts=0.25),
    "roll": _run(*[-5, 0] * 7, step=0.07, lasts=0.1, level=0.13),
    "right": _run(12, 16, 19, 24, step=0.06, lasts=0.3),
    "wrong": _run(2, -3, step=0.11, lasts=0.26, level=0.2),
    "tick": (Note(19, lasts=0.09, level=0.14),),
    "go": (Note(12, lasts=0.5, level=0.1), Note(19, lasts=0.5, level=0.08), Note(24, lasts=0.5, level=0.1)),
    "win": (*_run(7, 12, 16, step=0.11, lasts=0.3), Note(19, 0.33, 0.7, 0.12), Note(24, 0.33, 0.7, 0.12)),
    "react": _run(21, 26, step=0.05, lasts=0.1, level=0.1),
    "strike": (Note(4, lasts=0.13, level=0.14),),
    "end": _run(19, 16, 12, step=0.12, lasts=0.4),
    "call": _run(19, 19, 24, step=0.12, lasts=0.3),
}


@cache
def samples(cue: Cue) -> "array[int]":
    """Mono, 16 bits, at `RATE`."""
    notes = CUES[cue]
    mixed = [0.0] * (round(RATE * max(note.begins + note.lasts for note in notes)) + 1)
    for note in notes:
        for at, value in enumerate(_struck(note), int(RATE * note.begins)):
            mixed[at] += value
    return array("h", (round(FULL * value) for value in mixed))


def _struck(note: Note) -> list[float]:
    """Like a wooden bar: an overtone that dies first. It rises from silence and sinks to it, so nothing clicks."""
    turn = 2 * pi * MIDDLE_C * 2 ** (note.semitones / 12)
    values = []
    for at in range(int(RATE * note.lasts)):
        time = at / RATE
        spent = time / note.lasts
        loudness = min(1.0, time / ATTACK) * exp(-3 * spent) * cos(spent * pi / 2)
        values.append(note.level * loudness * (sin(turn * time) + 0.22 * exp(-9 * spent) * sin(4 * turn * time)))
    return values
