"""A crash leaves no time to log. Python's fault handler can still write to a file that is already open."""

import faulthandler
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

MAX_KEPT = 20_000


@contextmanager
def watch_for_crashes(folder: Path) -> Iterator[bool]:
    """Yields whether the last run crashed, and then has moved what it left into the log."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context((folder / "crash.txt").open("a+b", buffering=0))
            file.seek(0)
            left = file.read(MAX_KEPT)
            file.truncate(0)
        except OSError:
            yield False
            return
        if left:
            logging.error("The last run crashed:\n%s", left.decode(errors="replace"))
        faulthandler.enable(file)
        stack.callback(file.truncate, 0)  # Windows also reports faults that its libraries then handle
        stack.callback(faulthandler.disable)
        yield bool(left)
