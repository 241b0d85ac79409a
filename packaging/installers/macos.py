"""The Mac app's Info.plist, and its disk image."""

import os
from pathlib import Path
from typing import Any

import dmgbuild

from installers.product import COPYRIGHT, ICONS, NAME, run
from lanwords import __version__
from lanwords.net.discovery.mdns import SERVICE
from lanwords.web.portable import file_name
from ui.app.launch import APP_ID

IDENTITY = "LANWORDS_SIGNING_IDENTITY"
"""The variable that names a certificate in the keychain. Without it, PyInstaller signs ad hoc."""
OLDEST_MACOS = "12.0"


def bundle_settings() -> dict[str, Any]:
    return {
        "name": f"{NAME}.app",
        "icon": str(ICONS / "lanwords.icns"),
        "bundle_identifier": APP_ID,
        "version": __version__,
        "info_plist": {
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.word-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSBonjourServices": [SERVICE.removesuffix(".local.")],
            "NSHumanReadableCopyright": COPYRIGHT,
            "NSLocalNetworkUsageDescription": f"{NAME} finds and plays with the other players on this network.",
            "NSPrincipalClass": "NSApplication",
        },
    }


def image_settings(app: Path) -> dict[str, Any]:
    return {
        "format": "ULMO",
        "files": [str(app)],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(ICONS / "lanwords.icns"),
        "background": "builtin-arrow",
        "icon_locations": {app.name: (140, 120), "Applications": (500, 120)},
    }


def installer(app: Path, into: Path) -> Path:
    run("codesign", "--verify", "--deep", "--strict", app)  # PyInstaller only warns if it could not sign
    image = into / file_name("macos", ".dmg")
    dmgbuild.build_dmg(str(image), NAME, settings=image_settings(app))
    if identity := os.environ.get(IDENTITY):
        run("codesign", "--sign", identity, "--timestamp", image)
    return image
