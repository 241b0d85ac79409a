"""lanwords solve: lists a board's words, the common ones first."""

import json
from argparse import Namespace

from lanwords.games.wordz.boards.solver import solve
from lanwords.games.wordz.files.boards import read_board
from lanwords.games.wordz.scoring import points
from lanwords.store.library import BuiltInLibrary
from lanwords.words.lexicon import Tier


def run(options: Namespace) -> None:
    lexicon = BuiltInLibrary().lexicon(options.language)
    board = read_board(options.file, lexicon.alphabet)
    offered = [entry for entry in solve(board, lexicon) if entry.tier.offered]
    offered.sort(key=lambda entry: (entry.tier < Tier.COMMON, -len(entry.tiles), entry.tiles))
    rows = [(e.tiles, board.walks(e.tiles)[0], points(e.tiles), e.tier >= Tier.COMMON) for e in offered]
    if options.json:
        fields = ("word", "path", "points", "common")
        print(json.dumps([dict(zip(fields, row, strict=True)) for row in rows], ensure_ascii=False))
        return
    for word, path, worth, common in rows:
        print(word, worth, "common" if common else "rare", " ".join(map(str, path)), sep="\t")
