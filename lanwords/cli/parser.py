"""Reads the command line."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence


def parse(arguments: Sequence[str] | None) -> Namespace:
    """The options that the arguments give; by default, those of this process."""
    arguments = sys.argv[1:] if arguments is None else arguments
    loopback = os.environ.get("LANWORDS_LOOPBACK") == "1"
    defaults = Namespace(
        command=None, data_dir=None, name=None, join=None, tray=False, big_screen=False, loopback=loopback
    )
    if not arguments:
        return defaults  # a click on the icon need not wait for the grammar, which loads every game
    from lanwords.cli.grammar import read

    return read(arguments, defaults)
