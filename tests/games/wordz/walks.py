"""As many different entries as a test or a benchmark wants."""

from collections.abc import Iterator

from lanwords.games.wordz.boards.board import Board, Path


def walks(board: Board) -> Iterator[Path]:
    near = board.neighbours()
    found = ((a, b, c, d) for a in range(len(near)) for b in near[a] for c in near[b] for d in near[c])
    return iter({board.spell(walk): walk for walk in found}.values())
