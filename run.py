"""Runs LAN Words from a checkout. Each command first sets up what it needs, in .venv.

python run.py [ARGUMENTS]    opens the game, or runs one of its commands
python run.py test [...]     runs the tests; further arguments go to pytest
python run.py lint           runs ruff, mypy and the import rules
python run.py build [...]    builds this system's installers into dist; --help lists the choices
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_LOG = VENV / "pip.log"
LINTERS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command as lint; lint()"),
)


def set_up(pins: str) -> None:
    stamp, digest = VENV / f"{pins}.installed", hashlib.sha256((ROOT / pins).read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print("Setting up. This needs the internet, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=subprocess.DEVNULL):
        sys.exit(
            "Python cannot make a virtual environment; on Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    install = [str(PYTHON), "-m", "pip", "install", "--require-hashes", "-r", str(ROOT / pins)]
    pip = subprocess.run(install, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if pip.returncode:
        PIP_LOG.write_bytes(pip.stdout)
        sys.exit(f"{why_not_installed(pip.stdout.decode(errors='replace'))}\nThe details are in {PIP_LOG}.")
    stamp.write_text(digest)


def why_not_installed(output: str) -> str:
    """One sentence for the pages that pip has printed."""
    here = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    if unbuilt := re.search(r"^Failed to build (.+)", output, re.MULTILINE):
        return f"For {here}, {unbuilt[1].strip()} must be compiled, which failed: install a C++ compiler."
    if "after connection broken by" in output:
        return "The package index cannot be reached: the first run needs the internet."
    if missing := re.search(r"No matching distribution found for (\S+)", output):
        return f"LAN Words needs {missing[1]}, which does not exist for {here}."
    errors = re.findall(r"^error: (.+)", output, re.MULTILINE | re.IGNORECASE) or ["pip gave no reason"]
    return f"The packages that LAN Words needs could not be installed for {here}: {errors[-1].strip()}"


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python may run)
        sys.exit("LAN Words needs Python 3.11 or later.")
    if arguments[:1] == ["lint"]:
        set_up("requirements-dev.txt")
        return max(subprocess.call([PYTHON, *linter], cwd=ROOT) for linter in LINTERS)
    if arguments[:1] == ["build"]:
        set_up("requirements-dev.txt")
        paths = {**os.environ, "PYTHONPATH": str(ROOT / "packaging")}
        return subprocess.call([PYTHON, "-m", "installers", *arguments[1:]], cwd=ROOT, env=paths)
    if arguments[:1] == ["test"]:
        set_up("requirements-dev.txt")
        offscreen = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        lacking = subprocess.call([PYTHON, "-m", "ui.app.system_libraries"], cwd=ROOT, env=offscreen)
        return lacking or subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    set_up("requirements.txt")
    os.environ["PYTHONPATH"] = str(ROOT)
    command = [str(PYTHON), "-P", "-m", "lanwords", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the game itself
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
