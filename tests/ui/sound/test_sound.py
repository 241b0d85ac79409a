import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from threading import Event
from typing import get_args

import pytest

from lanwords.table.actions import Ready
from tests.ui.steps import to_results
from ui.sound.sounds import Sounds
from ui.sound.speaker import Mixer, Speaker
from ui.sound.tones import FULL, RATE, Cue, samples


@pytest.mark.parametrize("cue", get_args(Cue))
def test_a_cue_is_short_modest_and_does_not_click(cue):
    wave = samples(cue)
    assert len(wave) < 1.1 * RATE
    assert 0.08 * FULL < max(map(abs, wave)) < 0.32 * FULL
    assert max(map(abs, (*wave[:2], *wave[-2:]))) < 0.002 * FULL
    assert max(abs(b - a) for a, b in pairwise(wave)) < 0.08 * FULL


def test_cues_that_overlap_are_summed_and_then_the_mixer_is_silent():
    mixer = Mixer()
    mixer.add("tile")
    mixer.add("tile")
    assert [*mixer.take(100), *mixer.take(RATE)] == [2 * value for value in samples("tile")]
    assert len(mixer.take(100)) == 0


def test_a_cue_reaches_a_device(monkeypatch):
    """The null backend is miniaudio's stand-in for a device."""
    sounded, take = Event(), Mixer.take

    def listen(mixer, count):
        if any(taken := take(mixer, count)):
            sounded.set()
        return taken

    monkeypatch.setattr(Mixer, "take", listen)
    monkeypatch.setattr("ui.sound.speaker.STALE_AFTER", 1e6)
    speaker = Speaker(["NULL"])
    speaker.play("tile")
    assert sounded.wait(30)
    speaker.close()


def test_without_a_device_nothing_is_raised_or_printed():
    script = (
        "from ui.sound.speaker import Speaker; s = Speaker(['WEBAUDIO']); s.play('win'); s.play('go'); s.close()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=Path(__file__).parents[3])
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_a_window_on_no_screen_has_no_speaker(qapp):
    assert Sounds(lambda: True).speaker is None


def test_a_round_has_its_sounds(room):
    here = room(size=2, playing=False, seconds=7)
    for app in here.apps:
        app.submit(Ready())
    here.wait(3.2)
    assert here.hands.heard() == ["tick", "tick", "tick", "go"]
    here.hands.slide("GIFT")
    assert here.hands.heard() == ["tile"] * 4 + ["word"]
    here.wait(5.2)
    assert here.hands.heard() == ["tick"] * 4


def test_the_reveal_strikes_and_ends_with_the_win(room):
    here = room(size=2)
    here.hands.press()
    to_results(here)
    here.hands.heard()
    here.wait(10.2)
    assert here.hands.heard() == ["strike", "flip", "fall", "roll", "word", "win"]


def test_one_click_mutes(room):
    hands = room().hands
    hands.click("Sound")
    hands.heard()
    hands.slide("GIFT")
    assert (hands.heard(), hands.window.session.client.settings.sound) == ([], False)
