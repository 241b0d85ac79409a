"""lanwords doctor: says what this machine sees of the network, and what to try."""

from argparse import Namespace

from lanwords.cli.scan import look_around
from lanwords.client.diagnosis import describe, diagnose
from lanwords.core.text import one_line
from lanwords.store.folders import data_folder
from lanwords.store.logfile import log_path

LOOK_FOR = 2.5


def run(options: Namespace) -> None:
    nearby = look_around(options, LOOK_FOR)
    diagnosis = diagnose(nearby)
    sections = {
        "Adapters": [describe(adapter) for adapter in nearby.adapters.found] or ["none"],
        "What this machine sees": [
            *map(str, diagnosis.findings),
            *(f"{listing.summary.name} at {listing.addresses[0]}" for listing in nearby.listings),
        ],
        "If a table is missing": list(map(str, diagnosis.advice)),
        "Log file": [str(log_path(data_folder(options.data_dir)))],
    }
    for title, lines in sections.items():
        print(title, *(one_line(line, 400) for line in lines), sep="\n  ")
