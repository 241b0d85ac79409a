"""The audio device, in a thread of its own. It is opened for the first cue, and closed again in a long silence."""

import atexit
import logging
import time
from array import array
from collections.abc import Generator, Iterator, Sequence
from itertools import islice, zip_longest
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from ui.desktop.c_libraries import hush_alsa
from ui.sound.tones import FULL, RATE, Cue, samples

BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
PERIOD_MS = 20
MAX_VOICES = 4
CLOSE_AFTER = 15.0
RETRY_AFTER = 30.0
"""Seconds until a device that failed to open is tried again. Headphones may have been plugged in by then."""
STALE_AFTER = 1.0

log = logging.getLogger(__name__)


class Mixer:
    """One thread adds cues, and the device's thread takes their sum."""

    def __init__(self) -> None:
        self._added: SimpleQueue[Iterator[int]] = SimpleQueue()
        self._voices: list[Iterator[int]] = []

    def add(self, cue: Cue) -> None:
        self._added.put(iter(samples(cue)))

    def take(self, count: int) -> "array[int]":
        """So many samples, or fewer where the sound ends."""
        while not self._added.empty():
            self._voices = [*self._voices, self._added.get()][:MAX_VOICES]
        parts = [list(islice(voice, count)) for voice in self._voices]
        self._voices = [voice for voice, part in zip(self._voices, parts, strict=True) if len(part) == count]
        return array("h", (max(-FULL, min(FULL, sum(values))) for values in zip_longest(*parts, fillvalue=0)))

    def stream(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            count = yield self.take(count).tobytes().ljust(2 * count, b"\0")


class Speaker:
    def __init__(self, backends: Sequence[str] = BACKENDS) -> None:
        self._backends = backends
        self._cues: SimpleQueue[tuple[Cue, float] | None] = SimpleQueue()
        self._thread: Thread | None = None

    def play(self, cue: Cue) -> None:
        """Returns at once."""
        self._cues.put((cue, time.monotonic()))
        if self._thread is None:
            self._thread = Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()
            atexit.register(self.close)  # the device must not call into an interpreter that is shutting down

    def close(self) -> None:
        if self._thread:
            self._cues.put(None)
            self._thread.join(2)
            self._thread = None
            atexit.unregister(self.close)

    def _serve(self) -> None:
        device, mixer, retry_at = None, Mixer(), 0.0
        try:
            while True:
                try:
                    asked = self._cues.get(timeout=CLOSE_AFTER if device else None)
                except Empty:
                    device = _closed(device)
                    continue
                if asked is None:
                    return
                cue, when = asked
                if not (device and device.running) and when >= retry_at:
                    _closed(device)
                    mixer = Mixer()
                    device = self._open(mixer)
                    retry_at = 0.0 if device else time.monotonic() + RETRY_AFTER
                if device and time.monotonic() - when < STALE_AFTER:
                    mixer.add(cue)
        finally:
            _closed(device)

    def _open(self, mixer: Mixer) -> Any:
        try:
            import miniaudio
        except ImportError as error:
            log.info("There is no sound: %s", error)
            return None
        hush_alsa()
        stream = mixer.stream()
        next(stream)
        try:
            device = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=PERIOD_MS,
                backends=[miniaudio.Backend[name] for name in self._backends],
                app_name="LAN Words",
            )
            device.start(stream)
        except miniaudio.MiniaudioError as error:
            log.info("There is no sound: %s", error)
            return None
        return device


def _closed(device: Any) -> Any:
    """Closes a device, if there is one, and returns none."""
    if device:
        device.close()
