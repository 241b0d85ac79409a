"""What goes into the bundle, and what is left out."""

import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from installers.product import ROOT, BuildFailed, run

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source, and its kind."""

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "PySide6.QtTest",
    *("bz2", "curses", "readline", "tkinter"),
    # Libraries use these if they find them, and a developer's environment may have them.
    *("PIL", "defusedxml", "lxml", "numpy", "pandas", "setuptools", "pkg_resources", "yaml"),
]
USED_PLUGINS = (
    *(f"platforms/*q{name}.*" for name in ("xcb", "wayland-generic", "wayland", "windows", "cocoa", "offscreen")),
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platformthemes/*xdgdesktopportal*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)
"""Qt's support for screen readers is part of the platform plugins."""
UNUSED_ON_WINDOWS = ("opengl32sw.dll", "d3dcompiler_*", "api-ms-win-*", "ucrtbase.dll")
"""We draw without the graphics card, and Windows 10 has the C runtime."""
NOT_ON_EVERY_DESKTOP = (
    *(
        f"libxcb-{name}.so"
        for name in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util", "xkb")
    ),
    "libxkbcommon-x11.so",
    "libxkbcommon.so",  # it must be of one version with the last
)
"""Linux's libraries that come along. All others are the system's own, which fit its drivers and get its updates."""


def hidden_imports() -> list[str]:
    """All our modules, since some are imported by name; and what miniaudio imports from C."""
    sources = (path for package in ("lanwords", "ui", "resources") for path in (ROOT / package).rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in sources)
    return [*sorted(name.removesuffix(".__init__") for name in names), "_cffi_backend"]


def resources() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    found = (path for path in sorted((ROOT / "resources").rglob("*")) if path.is_file())
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in found if path.suffix not in (".py", ".pyc")]


def is_used_plugin(source: str) -> bool:
    return any(PurePath(source).match(pattern) for pattern in USED_PLUGINS)


def is_from_linux(source: str) -> bool:
    return source.startswith(("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/"))


def owners(files: Iterable[str]) -> list[str]:
    """The Debian packages from which those of these files are that come along."""
    names = [f"*/{name}" for file in files if (name := Path(file).name).startswith(NOT_ON_EVERY_DESKTOP)]
    found = run("dpkg-query", "--search", *names) if names else ""
    return sorted({line.partition(":")[0] for line in found.splitlines()})


def needed_binaries(binaries: Iterable[Entry], platform: str = sys.platform) -> list[Entry]:
    if platform == "win32":
        return [one for one in binaries if not any(fnmatch(_name(one).lower(), name) for name in UNUSED_ON_WINDOWS)]
    if platform != "linux":
        return list(binaries)
    along = (*NOT_ON_EVERY_DESKTOP, "libpython")
    kept = [
        one for one in binaries if one[2] != "BINARY" or not is_from_linux(one[1]) or _name(one).startswith(along)
    ]
    if missing := [name for name in NOT_ON_EVERY_DESKTOP if not any(_name(one).startswith(name) for one in kept)]:
        raise BuildFailed(
            f"This machine lacks {', '.join(missing)}: install what packaging/linux/packages.txt lists."
        )
    return kept


def needed_data(datas: Iterable[Entry]) -> list[Entry]:
    """Those of Qt's translations that the window uses are among our resources."""
    return [one for one in datas if not (one[0].startswith("PySide6") and one[0].endswith(".qm"))]


def _name(entry: Entry) -> str:
    return Path(entry[0]).name
