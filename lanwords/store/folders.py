"""Where the app keeps a user's files."""

from pathlib import Path

from platformdirs import user_data_path

from lanwords.core.errors import Problem
from lanwords.store.reasons import FileReason


def data_folder(chosen: Path | None) -> Path:
    """The chosen folder or the system's usual one, created if need be. Raises a `Problem`."""
    folder = chosen or user_data_path("lanwords", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(FileReason.DATA_FOLDER(folder=folder, cause=error.strerror)) from None
    return folder
