"""lanwords board: prints boards of Wordz as JSON, one a line."""

import json
from argparse import Namespace
from datetime import date
from random import Random, SystemRandom

from lanwords.core.records import to_builtins
from lanwords.games.wordz.boards.daily import seed_of
from lanwords.games.wordz.boards.generator import generate
from lanwords.store.library import BuiltInLibrary


def run(options: Namespace) -> None:
    lexicon = BuiltInLibrary().lexicon(options.language)
    first = SystemRandom().getrandbits(48) if options.seed is None else options.seed
    if options.today:
        first = seed_of(*date.today().timetuple()[:3])
    for seed in range(first, first + options.count):
        # As text, since Random takes -1 and 1 for the same seed.
        print(json.dumps(to_builtins(generate(lexicon, Random(str(seed)))), ensure_ascii=False), flush=True)
