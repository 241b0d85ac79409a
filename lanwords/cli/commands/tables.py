"""lanwords tables: lists the tables nearby."""

import json
from argparse import Namespace

from lanwords.cli.scan import look_around

LOOK_FOR = 1.5


def run(options: Namespace) -> None:
    tables = [
        {
            "table": listing.summary.table,
            "name": listing.summary.name,
            "game": listing.summary.game,
            "players": len(listing.summary.colours),
            "address": listing.addresses[0],
            "private": listing.summary.private,
            "language": listing.summary.language,
            "playing": listing.summary.seconds_left is not None,
            "trouble": listing.trouble and str(listing.trouble),
        }
        for listing in look_around(options, LOOK_FOR).listings
    ]
    if options.json:
        print(json.dumps(tables, ensure_ascii=False))
        return
    for table in tables:
        note = table["trouble"] or ("needs a code" if table["private"] else "open")
        print(table["name"], table["game"], f"{table['players']} seated", table["address"], note, sep="\t")
    if not tables:
        print("No table answers on this network. 'lanwords doctor' says what to try.")
