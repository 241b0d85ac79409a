"""This app's clock, which counts the time that the machine sleeps and ignores the wall clock."""

import sys
import time


def now() -> float:
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy reads the platform from this form)
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        return time.perf_counter()
