"""Tells a Linux user which packages Qt lacks. Left to itself, Qt aborts with a riddle."""

import ctypes
import os
import sys
from collections.abc import Callable, Mapping

from lanwords.core.errors import Problem
from lanwords.core.messages import EnglishReason

ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xkb.so.1": "libxcb-xkb1",
    },
    "wayland": {"libwayland-cursor.so.0": "libwayland-cursor0"},
}


class StartReason(EnglishReason):
    NO_SCREEN = "There is no screen to open a window on; 'lanwords --help' lists what works without."
    QT_LACKS = (
        "Qt needs {libraries}, which this system lacks; on Debian or Ubuntu, run: sudo apt install {packages}"
    )


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def check(environment: Mapping[str, str] = os.environ, has: Callable[[str], bool] = can_load) -> None:
    """Raises a `Problem` if no window could open."""
    if sys.platform == "linux":
        screen = "wayland" if environment.get("WAYLAND_DISPLAY") else "xcb" if environment.get("DISPLAY") else ""
        platform = environment.get("QT_QPA_PLATFORM") or screen
        if not platform:
            raise Problem(StartReason.NO_SCREEN())
        missing = {name: deb for name, deb in (ALWAYS | BY_PLATFORM.get(platform, {})).items() if not has(name)}
        if missing:
            raise Problem(StartReason.QT_LACKS(libraries=", ".join(missing), packages=" ".join(missing.values())))


if __name__ == "__main__":
    try:
        check()
    except Problem as problem:
        sys.exit(str(problem))
