"""Starts the app in the tray when its user logs in. Only the system keeps that, in a place of its own."""

import plistlib
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

NAME = "org.example.lanwords"
RUN_KEY, RUN_VALUE = r"Software\Microsoft\Windows\CurrentVersion\Run", "LAN Words"


def is_on() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, RUN_VALUE))
        return False
    else:  # noqa: RET505 (mypy reads the platform from this form)
        return _file().exists()


def switch(on: bool, data_folder: Path) -> None:
    """Raises `OSError`."""
    command = [*_program(), "--tray", "--data-dir", str(data_folder.resolve())]
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key, suppress(FileNotFoundError):
            if on:
                winreg.SetValueEx(key, RUN_VALUE, 0, winreg.REG_SZ, subprocess.list2cmdline(command))
            else:
                winreg.DeleteValue(key, RUN_VALUE)
    elif on:
        _file().parent.mkdir(parents=True, exist_ok=True)
        agent = {"Label": NAME, "ProgramArguments": command, "RunAtLoad": True}
        _file().write_bytes(plistlib.dumps(agent) if sys.platform == "darwin" else desktop_entry(command).encode())
    else:
        _file().unlink(missing_ok=True)


def desktop_entry(command: list[str]) -> str:
    """By the Desktop Entry Specification, an argument is escaped once for its quotes, and again as a string."""
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"' for argument in command)
    line, program = (text.replace("\\", "\\\\").replace("\n", "\\n") for text in (" ".join(quoted), command[0]))
    return f"[Desktop Entry]\nType=Application\nName=LAN Words\nIcon={NAME}\nTryExec={program}\nExec={line}\n"


def _file() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{NAME}.plist"
    return user_config_path() / "autostart" / f"{NAME}.desktop"


def _program() -> list[str]:
    """On Windows, the one of the two programs that opens no console."""
    program, run = Path(sys.executable), Path(__file__).parents[2] / "run.py"
    if getattr(sys, "frozen", False):
        return [str(program.with_name("LAN Words.exe") if sys.platform == "win32" else program)]
    python = str(program.with_name("pythonw.exe") if sys.platform == "win32" else program)
    return [python, str(run)] if run.exists() else [python, "-m", "lanwords"]
