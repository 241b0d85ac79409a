"""Small JSON files that carry a format version. Trouble with one never stops play, and never destroys it."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from lanwords.core.records import Record
from lanwords.store.atomic import write_whole
from lanwords.store.writer import BackgroundWriter

T = TypeVar("T", bound=Record)

log = logging.getLogger(__name__)


class _Header(Record, frozen=True):
    version: int


class VersionedFile(Generic[T]):
    """One record in a JSON file.

    With a writer, no method waits for a write. Without one, `save` does, and raises `OSError`.
    """

    def __init__(self, path: Path, kind: type[T], version: int, writer: BackgroundWriter | None = None) -> None:
        self._path, self._kind, self._version, self._writer = path, kind, version, writer
        self._unread = False
        self._unseen: dict[str, Any] = {}
        """The fields that the file turned out to hold, after `load` had failed to read it."""

    def load(self) -> T | None:
        """As `read`, but None for a file that cannot be read just now. A later `save` keeps its other fields."""
        try:
            record = self.read()
        except OSError as error:
            log.warning("%s cannot be read: %s", self._path.name, error.strerror)
            self._unread = True
            return None
        self._unread = False
        return record

    def read(self) -> T | None:
        """What was last saved. None for a file that is missing or damaged. Raises `OSError`.

        One from a newer version is read as far as can be.
        """
        data = (self._writer and self._writer.pending(self._path)) or self._stored()
        record = self._decode(data)
        if record is None and self._writer is None:
            with suppress(OSError):
                self._set_aside_if_damaged(data)
        return record

    def save(self, record: T) -> None:
        """Saves whole or not at all. A damaged file is set aside first, and a newer version's is left as it is."""
        data = msgspec.json.encode({"version": self._version, **msgspec.to_builtins(record)})
        if self._writer:
            self._writer.put(self._path, data, self._write)
        else:
            self._write(data)

    def _write(self, data: bytes) -> None:
        stored = self._stored()
        if self._is_newer(stored):
            return
        self._set_aside_if_damaged(stored)
        if self._unread and (unseen := self._decode(stored)):
            self._unseen = msgspec.to_builtins(unseen)
        self._unread = False
        write_whole(self._path, msgspec.json.format(msgspec.json.encode(self._unseen | msgspec.json.decode(data))))

    def _stored(self) -> bytes | None:
        try:
            return self._path.read_bytes()
        except FileNotFoundError:
            return None

    def _decode(self, data: bytes | None) -> T | None:
        try:
            msgspec.json.decode(data or b"", type=_Header)
            return msgspec.json.decode(data or b"", type=self._kind)
        except (ValueError, RecursionError):
            return None

    def _is_newer(self, data: bytes | None) -> bool:
        try:
            return msgspec.json.decode(data or b"", type=_Header).version > self._version
        except (ValueError, RecursionError):
            return False

    def _set_aside_if_damaged(self, data: bytes | None) -> None:
        if data is not None and not self._is_newer(data) and self._decode(data) is None:
            os.replace(self._path, self._path.with_name(f"{self._path.name}.damaged"))
            log.warning("%s is damaged, and is kept as %s.damaged", self._path.name, self._path.name)
