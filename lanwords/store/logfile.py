"""A small log for bug reports. It names addresses and ids, but no secret, code or word."""

import atexit
import logging
import platform
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from lanwords import __version__

MAX_BYTES = 256_000
MAX_WAITING = 1000
"""While this many lines wait for the disk, further ones are dropped."""
DRAIN_WITHIN = 3.0
FORMAT = "%(asctime)s [%(process)d] %(name)s: %(message)s"


class _Log(logging.Handler):
    """Hands each line to a thread that writes it, so that nobody waits for the disk.

    It begins with its first line, since `logging.handlers` is slow to import and a first screen logs nothing.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        self._queue.emit(record)

    @cached_property
    def _queue(self) -> logging.Handler:
        from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
        from queue import Queue

        file = RotatingFileHandler(self._path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", delay=True)
        file.rotator = _rotate
        file.setFormatter(logging.Formatter(FORMAT))
        lines: Queue[logging.LogRecord] = Queue(MAX_WAITING)
        about = f"LAN Words {__version__}, Python {platform.python_version()}, {sys.platform}"
        lines.put(logging.makeLogRecord({"name": "root", "msg": about}))

        def drain() -> None:
            with lines.all_tasks_done:
                lines.all_tasks_done.wait_for(lambda: not lines.unfinished_tasks, DRAIN_WITHIN)

        with suppress(RuntimeError):  # no thread starts once Python has begun to exit
            QueueListener(lines, file).start()
            atexit.register(drain)
        return QueueHandler(lines)


def _rotate(source: str, target: str) -> None:
    """Windows renames no file that a second app has open. Then write on, and try again with the next line."""
    with suppress(PermissionError, FileNotFoundError):
        Path(source).rename(target)


def _without_needless_trace(record: logging.LogRecord) -> bool:
    """Drops the traceback that zeroconf logs when a send fails because the address has just gone."""
    if record.name == "zeroconf" and record.exc_info and isinstance(record.exc_info[1], OSError):
        record.exc_info = None
    return True


def log_path(folder: Path) -> Path:
    return folder / "lanwords.log"


def start_log(folder: Path) -> None:
    """Sends all logging to the data folder's log file."""
    handler = _Log(log_path(folder))
    handler.addFilter(_without_needless_trace)
    logging.raiseExceptions = False  # a full disk is no reason to write on the terminal
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
