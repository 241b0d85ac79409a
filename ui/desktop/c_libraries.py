"""What the app asks of Linux's C libraries. On other systems these functions do nothing."""

import ctypes
import sys
from contextlib import suppress
from functools import cache


def trim_heap() -> None:
    """glibc keeps freed pages in the middle of its heap. Other C libraries lack the call."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


@cache
def hush_alsa() -> object:
    """ALSA prints a page of errors on a machine without a sound card. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
