"""Builds this system's installers into dist, with checksums."""

import os
import subprocess
import sys
from argparse import ArgumentParser

from installers import linux, macos, windows
from installers.product import DIST, PACKAGING, BuildFailed, app_folder, work_folder
from installers.release import seal
from lanwords.web.portable import THIS_SYSTEM, pack

INSTALLERS = {"linux": linux.installer, "windows": windows.installer, "macos": macos.installer}


def freeze() -> None:
    work = work_folder(THIS_SYSTEM)
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={work}", f"--workpath={work / 'work'}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(PACKAGING / "lanwords.spec")]
    if subprocess.call(command, env={**os.environ, "PYINSTALLER_CONFIG_DIR": str(work / "cache")}):
        raise BuildFailed("PyInstaller failed.")
    if THIS_SYSTEM == "linux":
        linux.finish(app_folder("linux"))


def wrap(system: str, portable_only: bool) -> None:
    app = app_folder(system)
    if not app.is_dir():
        raise BuildFailed(f"There is no frozen app in {app}.")
    DIST.mkdir(exist_ok=True)
    files = [pack(app, system, DIST), *([] if portable_only else [INSTALLERS[system](app, DIST)])]
    seal(files, DIST / f"SHA256SUMS-{system}.txt")


def main() -> None:
    parser = ArgumentParser(prog="run.py build", description=__doc__)
    steps = parser.add_mutually_exclusive_group()
    steps.add_argument("--freeze", action="store_true", help="only freeze the app, into build/SYSTEM")
    steps.add_argument("--portable", action="store_true", help="make the portable archive, but no installer")
    steps.add_argument("--wrap", choices=INSTALLERS, help="only wrap the app that was frozen for this system")
    options = parser.parse_args()
    try:
        if not options.wrap:
            freeze()
        if not options.freeze:
            wrap(options.wrap or THIS_SYSTEM, options.portable)
    except BuildFailed as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
