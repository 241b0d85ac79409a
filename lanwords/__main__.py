"""Runs a command or opens the window: the only place that knows both."""

import io
import logging
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from lanwords.cli.parser import parse
from lanwords.core.errors import Problem
from lanwords.store.folders import data_folder
from lanwords.store.logfile import start_log
from lanwords.system import is_closed_pipe

NETWORK_COMMANDS = (None, "seat", "bot", "host", "league", "tables", "doctor")
STOP = getattr(signal, "SIGBREAK", signal.SIGTERM)
"""Windows never sends SIGTERM; there, Ctrl+Break asks a program to stop."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    options = parse(arguments)
    try:
        _run(options)
    except Problem as problem:
        _complain(str(problem), options)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Exception as error:
        if is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
            return 1
        if options.command in NETWORK_COMMANDS:
            logging.exception("The command failed.")
        _complain(f"LAN Words failed unexpectedly ({type(error).__name__}: {error}).", options)
        return 1
    return 0


def _complain(sentence: str, options: Namespace) -> None:
    print(sentence, file=sys.stderr)
    if options.command is None and getattr(sys, "frozen", False) and not (sys.stderr and sys.stderr.isatty()):
        from ui.app.launch import show_failure

        show_failure(sentence)


def _run(options: Namespace) -> None:
    if options.command in NETWORK_COMMANDS:
        start_log(data_folder(options.data_dir))
    if options.command is None:
        from ui.app.launch import Look, open_window

        look: Look = "tray" if options.tray else "big screen" if options.big_screen else "window"
        open_window(data_folder(options.data_dir), options.loopback, options.name, options.join, look)
        return
    if options.command == "smoke-test":
        from ui.smoke import smoke_test

        smoke_test()
        return
    if options.command in NETWORK_COMMANDS:
        signal.signal(STOP, lambda number, _frame: sys.exit(128 + number))  # unwinds, so a host hands over
    import_module(f"lanwords.cli.commands.{options.command}").run(options)


if __name__ == "__main__":
    sys.exit(main())
