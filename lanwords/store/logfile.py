"""A small log for bug reports. It names addresses and ids, but no secret, code or word."""

import logging
import platform
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from lanwords import __version__

MOST_BYTES = 256_000
FORMAT = "%(asctime)s [%(process)d] %(name)s: %(message)s"


class _Log(logging.Handler):
    """Begins with its first line, since `logging.handlers` is slow to import and a first screen logs nothing."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def emit(self, record: logging.LogRecord) -> None:
        self._file.emit(record)

    @cached_property
    def _file(self) -> logging.Handler:
        from logging.handlers import RotatingFileHandler

        file = RotatingFileHandler(self._path, maxBytes=MOST_BYTES, backupCount=1, encoding="utf-8", delay=True)
        file.rotator = _rotate
        file.setFormatter(logging.Formatter(FORMAT))
        about = f"LAN Words {__version__}, Python {platform.python_version()}, {sys.platform}"
        file.emit(logging.makeLogRecord({"name": "root", "msg": about}))
        return file


def _rotate(source: str, target: str) -> None:
    """Windows renames no file that a second app has open. Then write on, and try again with the next line."""
    with suppress(PermissionError, FileNotFoundError):
        Path(source).rename(target)


def _without_needless_trace(record: logging.LogRecord) -> bool:
    """zeroconf traces a send that fails because the address has just gone. Its sentence says it all."""
    if record.name == "zeroconf" and record.exc_info and isinstance(record.exc_info[1], OSError):
        record.exc_info = None
    return True


def log_path(folder: Path) -> Path:
    return folder / "lanwords.log"


def start_log(folder: Path) -> None:
    handler = _Log(log_path(folder))
    handler.addFilter(_without_needless_trace)
    logging.raiseExceptions = False  # a full disk is no reason to write on the terminal
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
