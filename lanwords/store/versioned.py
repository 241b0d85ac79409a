"""Small JSON files that carry a format version. Trouble with one never stops play, and never destroys it."""

import logging
import os
import tempfile
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from lanwords.core.records import Record

T = TypeVar("T", bound=Record)

log = logging.getLogger(__name__)


class _Header(Record, frozen=True):
    version: int


class VersionedFile(Generic[T]):
    def __init__(self, path: Path, kind: type[T], version: int) -> None:
        self._path, self._kind, self._version = path, kind, version
        self._writable = True

    def load(self) -> T | None:
        """A damaged file is set aside. One from a newer version is read as far as can be, and left as it is."""
        try:
            data = self._path.read_bytes()
            self._writable = msgspec.json.decode(data, type=_Header).version <= self._version
            return msgspec.json.decode(data, type=self._kind)
        except FileNotFoundError:
            return None
        except OSError as error:
            log.warning("%s cannot be read: %s", self._path.name, error.strerror)
            self._writable = False
        except (ValueError, RecursionError):
            if self._writable:
                log.warning("%s is damaged, and is kept as %s.damaged", self._path.name, self._path.name)
                self._replace(self._path, self._path.with_name(f"{self._path.name}.damaged"))
        return None

    def save(self, record: T) -> None:
        """Whole or not at all, and readable by this user alone."""
        if not self._writable:
            return
        data = msgspec.json.encode({"version": self._version, **msgspec.to_builtins(record)})
        try:
            with tempfile.NamedTemporaryFile(dir=self._path.parent, suffix=".new", delete=False) as file:
                file.write(msgspec.json.format(data))
        except OSError as error:
            log.warning("%s cannot be written: %s", self._path.name, error.strerror)
        else:
            self._replace(Path(file.name), self._path)

    def _replace(self, source: Path, target: Path) -> None:
        try:
            os.replace(source, target)
        except OSError as error:
            log.warning("%s cannot be written: %s", target.name, error.strerror)
            self._writable = False
