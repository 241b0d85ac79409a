"""Runs the app, and writes the times of its frames to the file that is named first."""

import sys

from benchmarks.stopwatch import timing_frames
from lanwords.__main__ import main

with timing_frames(sys.argv[1]):
    sys.exit(main(sys.argv[2:]))
