"""Fetches and unpacks the published packages, once, and copies their licence notices."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

RESOURCES = Path(__file__).parents[3] / "resources"
LICENCES = RESOURCES / "licences"
CACHE = user_cache_path("lanwords-sources")


def debian(package: str, files: str = "") -> Path:
    """The package's /usr/share. Of a notice that covers a whole collection, only that for `files` is kept."""
    folder = debian_files(package)
    notice = (folder / "doc" / package / "copyright").read_text("utf-8")
    if files:
        notice = next(part for part in notice.split("\n\n") if part.startswith(f"Files: {files}\n")) + "\n"
    (LICENCES / f"{package}.txt").write_text(notice, "utf-8")
    return folder


def npm(name: str, version: str) -> Path:
    folder = _fetch(f"{name}-{version}", "npm", "pack", f"{name}@{version}") / "package"
    shutil.copy(next(folder.glob("[lL][iI][cC][eE]*")), LICENCES / f"{name}.txt")
    return folder


def pypi(name: str, version: str) -> Path:
    folder = pypi_files(name, version)
    shutil.copy(next(folder.glob("*.dist-info/**/LICENSE*")), LICENCES / f"{name}.txt")
    return folder


def debian_files(package: str) -> Path:
    """Fetches without copying the notice, as is right for a package of which nothing is shipped."""
    return _fetch(package, "apt-get", "download", package) / "usr/share"


def pypi_files(name: str, version: str) -> Path:
    """The same for a wheel."""
    command = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"{name}=={version}")
    return _fetch(f"{name}-{version}", *command)


def licence_text(name: str) -> None:
    """Ships a licence that a notice only refers to."""
    shutil.copy(Path("/usr/share/common-licenses", name), LICENCES / f"{name}.txt")


def _fetch(name: str, *command: str) -> Path:
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            subprocess.run(command, cwd=work, check=True, stdout=subprocess.DEVNULL)
            archive, unpacked = next(Path(work).iterdir()), Path(work, "unpacked")
            if archive.suffix == ".deb":
                subprocess.run(["dpkg-deb", "--extract", archive, unpacked], check=True)
            elif archive.suffix == ".whl":
                shutil.unpack_archive(archive, unpacked, "zip")
            else:
                shutil.unpack_archive(archive, unpacked, filter="data")
            unpacked.rename(folder)
    return folder
