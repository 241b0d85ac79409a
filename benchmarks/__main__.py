"""Prints each measurement beside its baseline and its target. See docs/benchmarks.md."""

import argparse
import shutil
import sys
from importlib import import_module

from benchmarks.player import TANGLET
from benchmarks.report import HEADER
from tests.lan import lab, screen
from tests.phones import browser

ON_A_SCREEN = ("launch", "memory", "frames", "reveal", "idle", "history", "disk", "phones", "league")
GROUPS = (*ON_A_SCREEN, "boards", "crowd", "halves")
"""Each is a module here, with `rows(runs)`."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"of {', '.join(GROUPS)}; default: all")
    parser.add_argument("--runs", type=int, default=5, help="of each measurement; default: 5")
    options = parser.parse_args()
    if unknown := [group for group in options.groups if group not in GROUPS]:
        parser.error(f"there is no group {unknown[0]!r}")
    if options.runs < 1:
        parser.error("--runs takes 1 or more")
    groups = options.groups or GROUPS
    if reason := lab.why_not() or (set(groups) & set(ON_A_SCREEN) and screen.why_not()):
        sys.exit(f"The benchmark cannot run: {reason}.")
    if "launch" in groups and not shutil.which(TANGLET):
        sys.exit("The benchmark cannot run without the package tanglet.")
    if "phones" in groups and (reason := browser.why_not()):
        sys.exit(f"The benchmark cannot run: {reason}.")
    if "league" in groups and not shutil.which("trayer"):
        sys.exit("The benchmark cannot run without the package trayer.")
    if "disk" in groups and not shutil.which("cc"):
        sys.exit("The benchmark cannot run without the package gcc.")
    print(HEADER, flush=True)
    met = True
    for group in groups:
        for result in import_module(f"benchmarks.{group}").rows(options.runs):
            print(result.line(), flush=True)
            met &= result.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
