"""Finishes the Linux bundle, and wraps it in a Debian package."""

import gzip
import os
import shutil
from collections.abc import Iterator
from email.utils import formatdate
from pathlib import Path

from installers import icu
from installers.contents import owners
from installers.product import ICONS, NAME, PACKAGING, PUBLISHER, ROOT, run, work_folder
from lanwords import __version__
from ui.app.launch import APP_ID

FILES = PACKAGING / "linux"
MAINTAINER = f"{PUBLISHER} <lanwords@example.org>"
CONTROL = """\
Package: lanwords
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: {libraries}, xkb-data
Recommends: xdg-utils, libpulse0 | libasound2
Section: games
Priority: optional
Description: word games for people in one room
 Everybody opens LAN Words and presses Play now. The apps find each other on
 the local network, and the round goes on if a laptop closes. It takes no
 server, no account and no internet.
"""


def finish(app: Path) -> None:
    for library in _binaries(app / "_internal"):
        if library.name.startswith("libicudata"):
            icu.slim_library(library)
        elif run("patchelf", "--print-rpath", library).startswith("/"):  # a folder of the machine that built it
            run("patchelf", "--remove-rpath", library)


def installer(app: Path, into: Path) -> Path:
    work = work_folder("linux") / "deb"
    shutil.rmtree(work, ignore_errors=True)
    tree = work / "debian" / "lanwords"
    shutil.copytree(app, tree / "usr/lib/lanwords", symlinks=True)
    for place, data in _desktop_files():
        _write(tree / "usr/share" / place, data)
    (tree / "usr/games").mkdir()
    (tree / "usr/games/lanwords").symlink_to("../lib/lanwords/lanwords")

    files = sorted(path.relative_to(tree) for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = run("dpkg", "--print-architecture").strip()
    control = CONTROL.format(
        version=__version__,
        architecture=architecture,
        maintainer=MAINTAINER,
        kibibytes=run("du", "-sk", "--apparent-size", tree).split()[0],
        libraries=_needed_packages(work, tree),
    )
    _write(tree / "DEBIAN/control", control.encode())
    _write(tree / "DEBIAN/md5sums", run("md5sum", *files, cwd=tree).encode())
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / "usr/lib/lanwords/lanwords" else 0o644)
    package = into / f"lanwords_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, package)
    return package


def _desktop_files() -> Iterator[tuple[str, bytes]]:
    """With their places under /usr/share."""
    built = int(os.environ.get("SOURCE_DATE_EPOCH") or (ROOT / "lanwords/__init__.py").stat().st_mtime)
    changelog = (
        f"lanwords ({__version__}) unstable; urgency=medium\n\n  * {NAME} {__version__}.\n\n"
        f" -- {MAINTAINER}  {formatdate(built)}\n"
    )
    others = "\nThe notices of its parts are in\n/usr/lib/lanwords/_internal/resources/licences.\n"
    metainfo = (FILES / "metainfo.xml").read_text(encoding="utf-8").format(version=__version__, timestamp=built)
    yield f"applications/{APP_ID}.desktop", (FILES / "menu.desktop").read_bytes()
    yield f"metainfo/{APP_ID}.metainfo.xml", metainfo.encode()
    yield "lintian/overrides/lanwords", (FILES / "lintian-overrides").read_bytes()
    yield "man/man6/lanwords.6.gz", gzip.compress((FILES / "lanwords.6").read_bytes(), mtime=0)
    yield "doc/lanwords/changelog.gz", gzip.compress(changelog.encode(), mtime=0)
    yield "doc/lanwords/copyright", (ROOT / "LICENSE").read_bytes() + others.encode()
    for icon in ICONS.glob("*.png"):
        yield f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{APP_ID}.png", icon.read_bytes()


def _needed_packages(work: Path, tree: Path) -> str:
    """As dpkg reads them from the symbols that the bundle uses and does not bring."""
    _write(work / "debian/control", b"Source: lanwords\n\nPackage: lanwords\nArchitecture: any\n")
    (tree / "DEBIAN").mkdir()
    app = tree / "usr/lib/lanwords"
    # Left to itself it would name the system's copies of the libraries that come along.
    brought = (f"-x{package}" for package in owners(map(str, app.glob("_internal/lib*"))))
    found = run("dpkg-shlibdeps", "-O", f"-l{app / '_internal'}", *brought, *_binaries(app), cwd=work)
    return found.strip().removeprefix("shlibs:Depends=")


def _binaries(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                is_binary = file.read(4) == b"\x7fELF"
            if is_binary:
                yield path


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
