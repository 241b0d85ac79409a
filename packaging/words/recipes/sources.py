"""Fetches and unpacks the published packages, once, and copies their licence notices."""

import hashlib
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


def pypi(name: str, version: str, sha256: str = "") -> Path:
    """If the wheel has several notices, they are joined."""
    folder = pypi_files(name, version, sha256)
    notices = sorted(
        file for pattern in ("LICENSE*", "NOTICE") for file in folder.glob(f"*.dist-info/**/{pattern}")
    )
    (LICENCES / f"{name}.txt").write_bytes(b"\n".join(file.read_bytes() for file in notices))
    return folder


def debian_files(package: str) -> Path:
    """Fetches without copying the notice, as is right for a package of which nothing is shipped."""
    return _fetch(package, "apt-get", "download", package) / "usr/share"


def pypi_files(name: str, version: str, sha256: str = "") -> Path:
    """The same for a wheel, which is only unpacked. With a checksum, no other file of that version will do."""
    command = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"{name}=={version}")
    return _fetch(f"{name}-{version}{sha256 and '-'}{sha256}", *command, sha256=sha256)


def licence_text(name: str) -> None:
    """Ships a licence that a notice only refers to."""
    shutil.copy(Path("/usr/share/common-licenses", name), LICENCES / f"{name}.txt")


def _fetch(name: str, *command: str, sha256: str = "") -> Path:
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            subprocess.run(command, cwd=work, check=True, stdout=subprocess.DEVNULL)
            archive, unpacked = next(Path(work).iterdir()), Path(work, "unpacked")
            if sha256 and hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
                raise SystemExit(f"{archive.name} is not the file that was pinned.")
            if archive.suffix == ".deb":
                subprocess.run(["dpkg-deb", "--extract", archive, unpacked], check=True)
            elif archive.suffix == ".whl":
                shutil.unpack_archive(archive, unpacked, "zip")
            else:
                shutil.unpack_archive(archive, unpacked, filter="data")
            unpacked.rename(folder)
    return folder
