"""Gathers the licence notices of all that the bundle holds. A library without one fails the build."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from installers.contents import Entry, is_from_linux, owners
from installers.product import PACKAGING, ROOT, BuildFailed
from lanwords.client.licences import OWN

QT = ("pyside6-essentials", "shiboken6")
"""Their wheels hold no notice, so packaging/notices does."""
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def gather_notices(entries: Iterable[Entry], folder: Path) -> list[Entry]:
    sources = {source for _, source, _ in entries if source}
    texts = {"python": _python(), **dict(_libraries(sources)), **dict(_from_linux(sources))}
    folder.mkdir(parents=True, exist_ok=True)
    files = [*(ROOT / name for name in OWN), *(PACKAGING / "notices").iterdir()]
    for name, text in texts.items():
        files.append(folder / f"{name}.txt")
        files[-1].write_text(text, encoding="utf-8")
    return [(str(Path("resources", "licences", file.name)), str(file), "DATA") for file in files]


def notice_of(library: Distribution) -> str:
    files = [one for one in library.files or () if ".dist-info" in one.parts[0] and LICENCE_FILE.search(one.name)]
    if not files:
        raise BuildFailed(f"{library.name} is in the bundle, but brings no licence notice.")
    texts = (Path(str(file.locate())).read_text(encoding="utf-8", errors="replace") for file in files)
    return "\n\n".join((f"{library.name} {library.version}", *texts))


def _libraries(sources: set[str]) -> Iterator[tuple[str, str]]:
    bundled = set(map(Path, sources))
    for library in distributions():
        name = library.name.lower().replace("_", "-")
        inside = any(Path(str(file.locate())) in bundled for file in library.files or ())
        if (inside or name == "pyinstaller") and name not in QT:  # PyInstaller's loader starts the app
            yield name, notice_of(library)


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*.txt")):
            return f"Python {sys.version.split()[0]}\n\n{file.read_text(encoding='utf-8')}"
    raise BuildFailed("This Python has no LICENSE.txt to ship.")


def _from_linux(sources: set[str]) -> Iterator[tuple[str, str]]:
    for package in owners(filter(is_from_linux, sources)):
        yield package, Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")
