"""What every installer says about the product, and where a build keeps its files."""

import shutil
import subprocess
from pathlib import Path

NAME = "LAN Words"
PUBLISHER = "The LAN Words developers"
COPYRIGHT = f"Copyright (c) 2026 {PUBLISHER}"

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
ICONS = PACKAGING / "icons"
DIST = ROOT / "dist"


class BuildFailed(Exception):
    """Its text says what the builder must mend."""


def work_folder(system: str) -> Path:
    return ROOT / "build" / system


def app_folder(system: str) -> Path:
    """The frozen app."""
    return work_folder(system) / (f"{NAME}.app" if system == "macos" else "lanwords")


def run(tool: str, *arguments: object, cwd: Path | None = None) -> str:
    """Returns what the tool has printed. Raises `BuildFailed`."""
    if not shutil.which(tool):
        raise BuildFailed(f"The build needs {tool}; docs/building.md says what to install.")
    done = subprocess.run([tool, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildFailed(f"{tool} failed:\n{done.stdout}{done.stderr}")
    return done.stdout
