"""The version data of the Windows programs, and their installer."""

import re
import sys
from pathlib import Path

from installers.product import COPYRIGHT, ICONS, NAME, PACKAGING, PUBLISHER, run
from lanwords import __version__
from lanwords.web.portable import file_name

NUMBERS = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
AMERICAN_ENGLISH, UNICODE = 0x409, 1200


def version_data(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # it imports only on Windows

    fields = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME,  # what the firewall's prompt calls the program
        "FileVersion": __version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": program,
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = info.StringTable(
        f"{AMERICAN_ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*one) for one in fields.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(NUMBERS, NUMBERS),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [AMERICAN_ENGLISH, UNICODE])]),
        ],
    )


def installer(app: Path, into: Path) -> Path:
    setup = into / file_name("windows", "-setup.exe")
    defines = {
        "APP": app,
        "OUT": setup,
        "ICON": ICONS / "lanwords.ico",
        "SIDE": ICONS / "setup.bmp",
        "VERSION": __version__,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "COPYRIGHT": COPYRIGHT,
    }
    # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine runs none of those.
    target = [] if sys.platform == "win32" else ["-XTarget amd64-unicode"]
    options = [
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *target,
        *(f"-D{key}={value}" for key, value in defines.items()),
    ]
    run("makensis", *options, PACKAGING / "windows" / "setup.nsi")
    return setup
