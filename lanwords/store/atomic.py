"""Writes a small file whole or not at all, so that neither a kill nor a power cut can tear it."""

import errno
import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

PREFIX = ".lanwords-"
"""Of a temporary file. An export goes among the player's own files, which must never be taken for one."""
STALE_AFTER = 60.0
"""Seconds after which a temporary file is no longer another app's write in progress."""


def write_whole(path: Path, data: bytes) -> None:
    """Returns once it is on the disk, readable by this user alone. Raises `OSError`, and leaves nothing behind."""
    _clear_leftovers(path.parent)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=PREFIX, suffix=".new")
    try:
        with open(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(name, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(name)
        raise
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Makes a folder's new file names survive a power cut. Windows cannot do that, nor can some file systems."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError as error:
        if error.errno in (errno.EIO, errno.ENOSPC):
            raise


def _clear_leftovers(folder: Path) -> None:
    for path in folder.glob(f"{PREFIX}*.new"):
        with suppress(OSError):
            if abs(time.time() - path.stat().st_mtime) > STALE_AFTER:
                path.unlink()
