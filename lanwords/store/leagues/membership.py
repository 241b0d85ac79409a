"""The small file that makes a data folder a member of a league. Unlike the records, it cannot be fetched again."""

from contextlib import suppress
from pathlib import Path

from lanwords.core.keys import Secret, short_hash
from lanwords.core.records import Record
from lanwords.store.atomic import sync_folder
from lanwords.store.versioned import VersionedFile
from lanwords.store.writer import SaveProblem
from lanwords.table.model import Colour, Name

FORMAT = 1
FOLDER = "leagues"
ID_LENGTH = 8


class Membership(Record, frozen=True):
    """What `leagues/ID.json` holds."""

    key: Secret
    """The league's. Whoever has it is let in."""
    secret: Secret
    """The player's."""
    name: Name
    colour: Colour = 0
    shows_me: bool = False
    """True if the player has agreed that colleagues see when their app is open."""

    @property
    def id(self) -> str:
        return short_hash(b"lanwords league " + self.key, ID_LENGTH)


class MembershipFiles:
    """Each method waits for the disk."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / FOLDER

    def stamps(self) -> dict[str, int]:
        """For each league's id, a number that changes when its file does."""
        found = {}
        for path in self._folder.glob("*.json"):
            with suppress(OSError):
                found[path.stem] = path.stat().st_mtime_ns
        return found

    def load(self, id: str) -> Membership | None:
        """None for a file that is gone or damaged. Raises `OSError`."""
        membership = self._file(id).read()
        return membership if membership and membership.id == id else None

    def make_folder(self) -> None:
        """Raises a `Problem`."""
        try:
            self._folder.mkdir(0o700, exist_ok=True)
            sync_folder(self._folder.parent)
        except OSError as error:
            raise SaveProblem(self._folder, error) from None

    def save(self, membership: Membership) -> None:
        """Raises a `Problem`."""
        self.make_folder()
        try:
            self._file(membership.id).save(membership)
        except OSError as error:
            raise SaveProblem(self._folder, error) from None

    def database(self, id: str) -> Path:
        return self._folder / f"{id}.sqlite"

    def remove(self, id: str) -> None:
        """One rename ends the membership, so a kill leaves either all or only what `sweep` removes."""
        try:
            (self._folder / f"{id}.json").replace(self._folder / f"{id}.left")
        except OSError as error:
            raise SaveProblem(self._folder, error) from None
        self.sweep()

    def sweep(self) -> None:
        """Deletes the files of the leagues that have been left. Windows lets it only once no app has them open."""
        for mark in self._folder.glob("*.left"):
            with suppress(OSError):
                if not mark.with_suffix(".json").exists():
                    for path in self._folder.glob(f"{mark.stem}.sqlite*"):
                        path.unlink()
                mark.unlink()

    def _file(self, id: str) -> VersionedFile[Membership]:
        return VersionedFile(self._folder / f"{id}.json", Membership, FORMAT)
