"""The portable build: one archive of the frozen app. An installed copy has none, so it packs itself."""

import platform
import sys
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from lanwords import __version__
from lanwords.system import this_system

APP_FILES = {
    "linux": ("lanwords", "_internal"),
    "windows": ("LAN Words.exe", "lanwords.exe", "_internal"),
    "macos": ("Contents",),
}
"""The names that belong to the app. Its folder may also hold an uninstaller, or whatever a player has put there."""
TOP_FOLDERS = {"linux": "lanwords", "windows": "LAN Words", "macos": "LAN Words.app"}
THIS_SYSTEM = this_system()


def own_folder() -> Path | None:
    """Where this app lies, if it is a frozen one."""
    if not getattr(sys, "frozen", False):
        return None
    program = Path(sys.executable).resolve()
    return program.parents[2] if THIS_SYSTEM == "macos" else program.parent


def file_name(system: str, ending: str) -> str:
    processor = "x86_64" if system == "windows" else platform.machine()
    return f"lanwords-{__version__}-{system}-{processor}{ending}"


def pack(app: Path, system: str, into: Path, wanted: Callable[[], bool] = lambda: True) -> Path:
    """Writes the archive into a folder. Raises `OSError`; `InterruptedError` once it is no longer `wanted`."""

    def members() -> Iterator[tuple[Path, str]]:
        for part in APP_FILES[system]:
            for path in (app / part, *sorted((app / part).rglob("*"))):
                if not wanted():
                    raise InterruptedError
                yield path, f"{TOP_FOLDERS[system]}/{path.relative_to(app).as_posix()}"

    archive = into / file_name(system, ".zip" if system == "windows" else ".tar.gz")
    if system == "windows":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for path, name in members():
                zipped.write(path, name)
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            for path, name in members():
                tar.add(path, name, recursive=False, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
